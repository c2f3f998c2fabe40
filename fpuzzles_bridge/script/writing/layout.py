"""Values and calls as the text of a script."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import TextWrapper

from fpuzzles_bridge.formats.sources.links import tidy
from fpuzzles_bridge.model.geometry import Cell

WIDTH = 100
_INDENT = "    "
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_WRAPPER = TextWrapper(
    WIDTH - len(_INDENT) - 2,
    expand_tabs=False,
    replace_whitespace=False,
    drop_whitespace=False,
    break_on_hyphens=False,
)


def quoted(text: str) -> str:
    r"""A string that reads back as the text, and has no character that an editor would hide.

    >>> print(quoted('a "b"\n\x1b'))
    "a \"b\"\n\x1b"
    """
    letters = (
        _ESCAPES.get(each) or (each if each.isprintable() and tidy(each) else ascii(each)[1:-1])
        for each in text
    )
    return f'"{"".join(letters)}"'


def literal(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, tuple | list) and not isinstance(value, Cell):
        return f"[{', '.join(map(literal, value))}]"
    return str(value)


def arguments(values: Iterable[object], named: Mapping[str, object] = {}) -> list[str]:
    return [*map(literal, values), *(f"{name}={literal(value)}" for name, value in named.items())]


def call(word: str, parts: Sequence[str]) -> str:
    """A call on one line, or on as few as hold it. Only a list of plain items is ever cut."""
    if len(line := f"{word}({', '.join(parts)})") <= WIDTH:
        return line
    lines = [""]
    for part in parts:
        for piece in [part] if '"' in part else part.split(", "):
            if lines[-1] and len(_INDENT + lines[-1] + piece) >= WIDTH:
                lines.append("")
            lines[-1] += f"{piece}, "
    return _block(word, [line.rstrip() for line in lines])


def text_call(word: str, text: str) -> str:
    """A long text is cut into strings that follow each other."""
    if len(line := f"{word}({quoted(text)})") <= WIDTH:
        return line
    return _block(word, list(map(quoted, _WRAPPER.wrap(text))))


def rows_call(word: str, rows: Sequence[Sequence[object]]) -> str:
    return _block(word, table(rows))


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """One string for each row, with its columns aligned and a dot for None."""
    marks = [["." if each is None else str(each) for each in row] for row in rows]
    width = max(len(mark) for row in marks for mark in row)
    return [f'"{" ".join(mark.rjust(width) for mark in row)}",' for row in marks]


def _block(word: str, lines: Sequence[str]) -> str:
    return "\n".join([f"{word}(", *(_INDENT + line for line in lines), ")"])


def wrapped(statement: str) -> str:
    """A statement with a term, cut at its spaces. No string of one holds a space."""
    if len(statement) <= WIDTH:
        return statement
    name, equals, term = statement.partition(" = ")
    word, term = (f"{name} = ", term) if equals else statement[:-1].split("(", 1)
    wrapper = TextWrapper(WIDTH - len(_INDENT), break_long_words=False, break_on_hyphens=False)
    return _block(word, wrapper.wrap(term))
