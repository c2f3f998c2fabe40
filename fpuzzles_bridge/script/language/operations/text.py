"""Values as text, as `str`, `repr` and f-strings write them."""

import re
from collections.abc import Iterable, Iterator

from fpuzzles_bridge.logic.terms import Term
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations.iterating import walk
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.values import Chosen, Filtered, Value, describe, unwrapped

_BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    dict: ("{", "}"),
    frozenset: ("frozenset({", "})"),
}


def joined(state: State, pieces: Iterable[str]) -> str:
    found, size = [], 0
    for piece in pieces:
        size += len(piece)
        limits.TEXT.check(size)
        state.charge(3 + len(piece) // 8)
        found.append(piece)
    return "".join(found)


def written(state: State, value: Value, *, quoted: bool = False) -> str:
    if isinstance(value, str) and not quoted:
        return value
    return joined(state, _pieces(state, value, 0))


def brief(state: State, key: Value) -> str:
    text = written(state, key, quoted=True)
    return text if len(text) <= 40 else f"{text[:37]}..."


def formatted(state: State, value: Value, style: str) -> str:
    if not style:
        return written(state, value)
    is_modest = len(style) <= 20 and not re.search(r"\d{4}", style) and style[-1] not in "cn"
    try:
        if is_modest:
            return format(value if isinstance(value, int) else written(state, value), style)
    except ValueError as error:
        if type(error) is not ValueError:
            raise
    raise mistake(f"{describe(value)} cannot be written in the format {style[:20]!r}")


def _pieces(state: State, value: Value, depth: int) -> Iterator[str]:
    limits.DEPTH.check(depth)
    state.charge(2 + depth)
    value = unwrapped(value)
    if isinstance(value, (Term, Chosen, Filtered)):
        raise mistake(
            f"{describe(value)} has no text until the grid is filled; "
            "for the decimal digits of a number, write x // 10 and x % 10"
        )
    if isinstance(value, Cell):
        yield str(value)
    elif value is None or isinstance(value, (int, str, range)):
        yield repr(value)
    elif type(value) not in _BRACKETS:
        yield f"<{describe(value)}>"
    elif not value:
        yield repr(value)
    else:
        opening, closing = _BRACKETS[type(value)]
        for n, item in enumerate(walk(state, value)):
            yield ", " if n else opening
            yield from _pieces(state, item, depth + 1)
            if isinstance(value, dict):
                yield ": "
                yield from _pieces(state, value[item], depth + 1)
        yield f",{closing}" if type(value) is tuple and len(value) == 1 else closing
