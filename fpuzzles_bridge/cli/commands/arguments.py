"""The arguments and flags that several commands share."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from fpuzzles_bridge.api.inputs.as_text import script_text
from fpuzzles_bridge.api.inputs.loading import HowToRead
from fpuzzles_bridge.formats.sources.files import decode_text, read_text_if_file, stdin
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError

Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A link, a bare payload, a file, or - for stdin.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Timeout = Annotated[
    float | None, typer.Option(metavar="SECONDS", min=0, help="Give up after this long.")
]
Layers = Annotated[
    list[str] | None,
    typer.Option(
        "--layer", metavar="NAME=CELLS", help="Your own layer, whole or in part; repeatable."
    ),
]
Output = Annotated[
    str | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, not stdout.")
]
OwnGrid = Annotated[
    str | None, typer.Option("--grid", metavar="GRID", help="Your own digits, a file, or -.")
]
Reveal = Annotated[bool, typer.Option("--reveal", help="Allow hints that spoil the puzzle.")]
TrustStored = Annotated[
    bool,
    typer.Option("--trust-stored", help="Where a rule is unread, let the setter's answer decide."),
]


def _reading(*names: str, **settings: Any) -> Any:
    return typer.Option(*names, rich_help_panel="Reading the puzzle", **settings)


def how_to_read(
    rules: Annotated[
        str | None, _reading(metavar="TEXT_OR_FILE", help="Replace the puzzle's rule text.")
    ] = None,
    script: Annotated[
        list[str] | None, _reading(metavar="TEXT_OR_FILE", help="Add rules, in the rule language.")
    ] = None,
    guess: Annotated[
        bool, _reading("--guess", help="Guess what is unread; the stored solution must confirm it.")
    ] = False,
    ask: Annotated[
        str | None, _reading(metavar="COMMAND", help="Let your command write the missing script.")
    ] = None,
    ignore: Annotated[
        list[str] | None, _reading(metavar="ID", help="Dismiss an unread item; repeatable.")
    ] = None,
    option: Annotated[
        list[str] | None, _reading(metavar="NAME=VALUE", help="Read an open point another way.")
    ] = None,
    index: Annotated[
        int | None, _reading(metavar="N", help="Which puzzle of a pack, from 1.")
    ] = None,
    offline: Annotated[
        bool, _reading("--offline", help="Take short links from the cache only.")
    ] = False,
) -> HowToRead:
    return HowToRead(
        rules=None if rules is None else text_or_file(rules),
        script=_one_script(script) if script else None,
        guess=guess,
        ask=ask,
        ignore=[each.strip() for ids in ignore or () for each in ids.split(",")],
        options=assignments("--option", option),
        index=index,
        offline=offline,
    )


def _one_script(arguments: list[str]) -> str | None:
    """Were the last one to win, as with other flags, rules would be lost unseen."""
    if arguments[1:]:
        raise InputError("usage", "--script can be given once: put all the rules in one script")
    [script] = arguments
    return f"{source_of(script)}\n" if script == "-" else script_text(script, files=True)


def with_reading_flags(command: Callable[..., int]) -> Callable[..., int]:
    """Give a command the flags of `how_to_read`, in place of its last parameter, `how`."""
    flags = inspect.signature(how_to_read).parameters
    *own, _ = inspect.signature(command).parameters.values()
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *flags.values())]

    @functools.wraps(command)
    def wrapper(**values: Any) -> int:
        require_one_stdin(*(value for name, value in values.items() if name != "output"))
        how = how_to_read(**{name: values.pop(name) for name in flags})
        return command(**values, how=how)

    wrapper.__dict__["__signature__"] = inspect.Signature(parameters)
    wrapper.__annotations__ = {p.name: p.annotation for p in parameters}
    return wrapper


def require_one_stdin(*arguments: object) -> None:
    if sum(argument in ("-", ["-"]) for argument in arguments) > 1:
        raise InputError("usage", "only one argument can be -, since there is one stdin")


def assignments(flag: str, items: list[str] | None) -> dict[str, str]:
    """The values of a repeatable NAME=VALUE flag, by name."""
    found: dict[str, str] = {}
    for item in items or ():
        name, equals, value = (part.strip() for part in item.partition("="))
        if not equals or name in found:
            raise InputError("usage", f"{flag} takes NAME=VALUE, once for each name: {item!r}")
        found[name] = value
    return found


def source_of(argument: str) -> str:
    """The text on stdin for "-", or else the argument itself."""
    if argument != "-":
        return argument
    data = stdin().read(limits.SOURCE.most + 1)
    limits.SOURCE.check(len(data))
    return decode_text(data)


def text_or_file(argument: str) -> str:
    """The text in the file of that name, or else as for a source."""
    content = None if argument == "-" else read_text_if_file(argument)
    return source_of(argument) if content is None else content
