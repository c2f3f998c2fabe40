"""One entry of an f-puzzles key to its constraints, with a function for each layout.

An entry that asks nothing, such as a sandwich with no value, gives none. One that is malformed
raises `InputError`.
"""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.unknown_fields import may_be_rule
from fpuzzles_bridge.formats.fpuzzles.keys import DIRECTIONS, KEYS, XV, default_value
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.bases import Line, Loopable
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import DIAGONAL, Cells, Grid
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.marks.dots import PairSum
from fpuzzles_bridge.variants.marks.quadruples import Quadruple

_PLACES = ("cell", "cells", "lines", "cloneCells")
_FIELDS = frozenset((*_PLACES, "value", "values", "direction", "outlineC", "fontC", "baseC"))


def constraints(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    for name in entry.keys() - _FIELDS:
        _require(not may_be_rule(name, entry[name]), f"it has the unknown field {name[:40]!r}")
    if not any(map(entry.get, _PLACES)):
        _require(not (entry.get("value") or entry.get("values")), "it has a value and no cells")
        return []
    if not KEYS[key].parameter:
        _require(not entry.get("value"), "it takes no value")
    return _LAYOUTS[KEYS[key].layout](key, entry, grid)


def paths(entry: Document) -> list[Cells]:
    """An entry's lines. A cell that is named twice running counts once."""
    found = values.items(entry.get("lines"))
    if found and isinstance(found[0], str):
        found = [found]
    limits.CONSTRAINTS.check(len(found))
    return [tuple([cell for cell, _ in groupby(values.cells(path))]) for path in found]


def place(entry: Document) -> Cells:
    """The cells that an entry names in `cell` or `cells`, each once."""
    return tuple(dict.fromkeys(values.cells(entry.get("cell") or entry.get("cells"))))


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise InputError("bad-constraint", complaint)


def _build(key: str, entry: Document, grid: Grid, cells: Cells, **fields: Any) -> Constraint:
    if parameter := KEYS[key].parameter:
        fields[parameter] = values.whole(entry.get("value"), default_value(key, grid.rows))
        _require(fields[parameter] >= 0, "its value is negative")
    return KEYS[key].kind(cells, **fields)


def _lines(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    _require(entry.get("lines"), "it has no lines")
    kind = KEYS[key].kind
    found = []
    for path in paths(entry):
        if len(path) < 2:
            continue
        if kind is RegionSumLine:
            _require(all(cell in grid.box_of for cell in path), "it runs outside every region")
        if not issubclass(kind, Line):
            found.append(_build(key, entry, grid, tuple(dict.fromkeys(path))))
        elif issubclass(kind, Loopable) and len(path) > 3 and path[0] == path[-1]:
            found.append(_build(key, entry, grid, path[:-1], closed=True))
        else:
            found.append(_build(key, entry, grid, path))
    return found


def _arrow(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    shafts = [path for path in paths(entry) if len(path) > 1]
    bulb = place(entry)
    _require(len(bulb) <= 4, "its bulb is longer than four cells")
    for start, *shaft in shafts:
        _require(start in bulb, "its line does not start in its bulb")
        _require(set(bulb).isdisjoint(shaft), "its line runs through its bulb")
    return [Arrow(shaft[1:], bulb) for shaft in shafts]


def _cage(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    if values.is_blank(entry.get("value")):
        return [KEYS[key].kind(place(entry))]
    return [_build(key, entry, grid, place(entry))]


def _clone(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    return [Clone(values.cells(entry.get("cells")), values.cells(entry.get("cloneCells")))]


def _dot(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    _require(values.whole_or_none(entry.get("value")) != 0, "its value is 0")
    return [_build(key, entry, grid, place(entry))]


def _xv(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    letter = values.text(entry.get("value")).strip().upper()
    _require(not letter or letter in XV, "it is neither X nor V")
    return [PairSum(place(entry), XV[letter])] if letter else []


def _quadruple(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    digits = values.wholes(entry.get("values"))
    return [Quadruple(place(entry), digits)] if digits else []


def _cell(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    _require(place(entry), "it has no cell")
    return [_build(key, entry, grid, (cell,)) for cell in place(entry)]


def _indexer(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    axis = key.removesuffix("indexer")
    _require(place(entry), "it has no cell")
    _require(axis != "box" or all(cell in grid.box_of for cell in place(entry)), "it is in no box")
    return [_build(key, entry, grid, (cell,), axis=axis) for cell in place(entry)]


def _outside(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    if values.is_blank(entry.get("value")):
        return []
    clue = values.cell(entry.get("cell"))
    step = grid.inward(clue)
    if step is None:
        raise InputError("bad-constraint", f"{clue} is not beside a row or column")
    return [_build(key, entry, grid, grid.ray(clue, step), clue=clue)]


def _diagonal(key: str, entry: Document, grid: Grid) -> list[Constraint]:
    """A little killer names its diagonal twice. Either way will do, but they must agree."""
    if values.is_blank(entry.get("value")):
        return []
    clue = values.cell(entry.get("cell"))
    listed = set(values.cells(entry.get("cells")))
    named = DIRECTIONS.get(values.text(entry.get("direction")).strip().upper())
    rays = [grid.ray(clue, step) for step in ([named] if named else DIAGONAL)]
    rays = [ray for ray in rays if ray and (not listed or set(ray) == listed)]
    _require(len(rays) == 1, "its direction and cells do not name one diagonal")
    return [_build(key, entry, grid, rays[0], clue=clue)]


_LAYOUTS: dict[str, Callable[[str, Document, Grid], list[Constraint]]] = {
    "lines": _lines,
    "arrow": _arrow,
    "cage": _cage,
    "clone": _clone,
    "dot": _dot,
    "xv": _xv,
    "quadruple": _quadruple,
    "cell": _cell,
    "indexer": _indexer,
    "outside": _outside,
    "diagonal": _diagonal,
}
