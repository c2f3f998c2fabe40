"""Comparisons that Python would call unequal on every grid. Each is a slip that loses a rule."""

from collections.abc import Collection
from itertools import islice

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations.calling import CELL_HINT
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.values import (
    Closure,
    Filtered,
    Function,
    Record,
    Stream,
    Value,
    describe,
    is_cell,
)

_GROUPS = (list, tuple, set, frozenset)
_SAMPLE = 8
_WITHIN = "; write cell in x, or for a list of them, any(cell in x for x in ...)"
_AS_SETS = "; to compare their cells, write set(a) == set(b)"


def check_comparable(state: State, a: Value, b: Value) -> None:
    if complaint := _slip(state, a, b):
        raise mistake(complaint)


def check_sought(state: State, item: Value, keys: Collection[Value]) -> None:
    """Refuse an item that is like none of the keys of a set or a dict. Only a few are tried."""
    complaint = ""
    for key in islice(keys, _SAMPLE):
        state.charge(2)
        if not (complaint := _slip(state, item, key)):
            break
    if not complaint and state.labels and isinstance(item, str):
        state.charge(len(keys) // 4)
        named = (key for key in keys if id(key) in state.labels or id(item) in state.labels)
        complaint = next(filter(None, (_slip(state, item, key) for key in named)), "")
    if not complaint and state.has_figure_keys and is_cell(item):
        state.charge(len(keys) // 4)
        wide = next((key for key in keys if isinstance(key, Record) and not is_cell(key)), None)
        complaint = _slip(state, item, wide)
    if complaint:
        raise mistake(complaint)


def check_alike(state: State, first: Collection[Value], second: Collection[Value]) -> None:
    """Refuse two sets that can have no item in common."""
    for one, other in ((first, second), (second, first)):
        if one and len(set(map(type, islice(one, _SAMPLE)))) == 1:
            check_sought(state, next(iter(one)), other)


def _slip(state: State, a: Value, b: Value) -> str:
    if a is None or b is None or a is b:
        return ""
    return _one_way(state, a, b) or _one_way(state, b, a)


def _one_way(state: State, a: Value, b: Value) -> str:
    if isinstance(a, str):
        return _of_text(state, a, b)
    if isinstance(a, Record):
        return _of_figure(state, a, b)
    if type(a) is Cell:
        return _of_cell(a, b)
    if isinstance(a, Filtered) and not a.is_set:
        return f"{describe(a)} cannot be compared; compare its len, sum or set"
    if isinstance(a, (Function, Closure, Stream)) and not isinstance(b, (Function, Closure)):
        hint = "write list(...) around it" if isinstance(a, Stream) else "call it"
        return f"{describe(a)} cannot be compared; {hint}"
    if type(b) is Cell or isinstance(b, Record):
        return ""
    if isinstance(a, (t.Term, Filtered)) and not isinstance(b, (int, t.Term)):
        return _never(a, b)
    return _of_group(a, b) if isinstance(a, _GROUPS) else ""


def _never(a: Value, b: Value, hint: str = "") -> str:
    return f"{describe(a)} is never equal to {describe(b)}{hint}"


def _of_text(state: State, text: str, other: Value) -> str:
    if type(other) is int and len(text) < 50 and text.removeprefix("-").isdecimal():
        return (
            f"the string {text!r} is never equal to a number; "
            "compare a figure's .number with numbers, and its .text with strings"
        )
    if id(text) in state.labels and id(other) not in state.labels:
        _, owner, name = state.labels[id(text)]
        state.charge(20)
        return owner.misnamed(name, other)
    return ""


def _of_cell(cell: Value, other: Value) -> str:
    if isinstance(other, (int, t.Term)):
        return f"a cell is not a number{CELL_HINT}"
    if isinstance(other, str):
        return _never(cell, other, "; write a cell's name with no quotes")
    is_place = isinstance(other, tuple) and not holds_cells(other)
    if is_cell(other) or (is_place and not isinstance(other, Record)):
        return ""
    return _never(cell, other, _WITHIN) if isinstance(other, (*_GROUPS, Record, dict)) else ""


def _of_figure(state: State, figure: Record, other: Value) -> str:
    if figure.cells is None:
        return "" if isinstance(other, Record) else f"{describe(figure)} cannot be compared"
    if isinstance(other, (int, t.Term)):
        return _never(figure, other, f"; what it shows is its .number{CELL_HINT}")
    if isinstance(other, str):
        return _never(figure, other, "; compare its .text, .form or .colour")
    if isinstance(other, Record):
        return "" if other.kind == figure.kind else _of_figures(state, figure, other)
    if type(other) is Cell or (is_cell(figure) and type(other) is tuple and not holds_cells(other)):
        return ""
    if not isinstance(other, list):
        return _never(figure, other, _AS_SETS)
    if figure.is_mark and other[1:] and holds_cells(other):
        return _never(figure, other, _WITHIN)
    state.charge(len(other))
    if not figure.is_directed and len(other) == len(figure.cells) and all(map(is_cell, other)):
        cells = list(figure.cells)
        if cells != other and set(cells) == set(other):
            return f"{describe(figure)} has these cells in another order{_AS_SETS}"
    return ""


def _of_figures(state: State, a: Record, b: Record) -> str:
    """Two figures of different forms."""
    if is_cell(b) or a.cells is None or b.cells is None:
        return ""
    if a.is_mark:
        return _never(a, b, f"{_WITHIN}; to tell them apart, compare their .form")
    state.charge(len(a.cells))
    is_twin = len(a.cells) == len(b.cells) and set(a.cells) == set(b.cells)
    return _never(a, b, _AS_SETS) if is_twin else ""


def _of_group(group: Value, other: Value) -> str:
    is_ordered = isinstance(group, (list, tuple))
    if isinstance(other, type(group) if is_ordered else (set, frozenset)):
        return ""
    if is_ordered and any(isinstance(item, t.Term) for item in group[:50]):
        hint = f"compare it with {describe(group)}"
        return f"{describe(group)} of unknowns is never equal to {describe(other)}; {hint}"
    if not holds_cells(group):
        return ""
    hint = _AS_SETS if isinstance(other, _GROUPS) else CELL_HINT
    return f"{describe(group)} of cells is never equal to {describe(other)}{hint}"


def holds_cells(value: Value) -> bool:
    """Whether it is a list, tuple or set of nothing but cells, as far as its first items show."""
    is_group = type(value) in _GROUPS and bool(value)
    return is_group and all(map(is_cell, islice(value, _SAMPLE)))
