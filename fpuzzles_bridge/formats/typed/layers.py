"""A layer as a user types it: a list of cells, or a picture with a mark for each cell."""

import re
from collections.abc import Iterable

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Layer, LayerPlan
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid

_CELL = re.compile(r"(?i)r\d+c\d+")
_IN, _OUT, _OPEN = "#xX1", ".oO0-", "?_"
_BORDERS = re.compile(r"[\s,;/|\[\]\"']+")


def is_listed(text: str) -> bool:
    """Whether a text lists cells, and is no picture."""
    return bool(_CELL.search(text)) or not _BORDERS.sub("", text)


def read_layer(text: str, plan: LayerPlan, grid: Grid) -> Layer:
    """Raises `InputError`.

    >>> read_layer("#. ?.", LayerPlan("shaded"), Grid(2, 2, (1, 2))).open
    (Cell(row=2, column=1),)
    """
    if plan.form in ("regions", "numbers"):
        return _numbers(text, plan, grid)
    if is_listed(text) or not set(_BORDERS.sub("", text)) <= {*_IN, *_OUT, *_OPEN}:
        return Layer("shade", listed_cells(text, plan.name, grid))
    picture = _marks(_BORDERS.sub("", text), plan.name, len(grid.cells))
    marks = dict(zip(grid.cells, picture, strict=True))
    inside, still_open = (tuple(c for c in marks if marks[c] in each) for each in (_IN, _OPEN))
    return Layer("shade", inside, still_open)


def listed_cells(text: str, name: str, grid: Grid) -> Cells:
    words = re.findall(r"(?i)r\d+c\d+|[^\s,;>→\-\[\]\"']+", text)
    cells = tuple(map(Cell.parse, words))
    if outside := [cell for cell in cells if cell not in grid]:
        raise _refusal(name, f"names {outside[0]}, outside the grid")
    return cells


def regions_of(groups: Iterable[Cells], grid: Grid) -> Layer:
    """Regions from the cells of some of them."""
    labels: dict[Cell, int] = {}
    for label, cells in enumerate(groups, 1):
        if twice := [cell for cell in cells if labels.setdefault(cell, label) != label]:
            raise _refusal("regions", f"has {twice[0]} in two regions")
    return Layer("regions", grid.cells, numbers=tuple(map(labels.get, grid.cells)))


def _numbers(text: str, plan: LayerPlan, grid: Grid) -> Layer:
    if plan.form == "regions" and is_listed(text):
        return regions_of((listed_cells(each, plan.name, grid) for each in text.split(";")), grid)
    marks = _marks(text, plan.name, plan.count or len(grid.cells))
    labels = {mark: n for n, mark in enumerate(dict.fromkeys(marks))}
    if plan.form == "numbers":
        labels = {str(value): value for value in plan.values}
    labels = {mark: n for mark, n in labels.items() if mark not in (".", *_OPEN)}
    if strange := [mark for mark in marks if mark not in (*labels, ".", *_OPEN)]:
        raise _refusal(plan.name, f"cannot hold {strange[0][:20]!r}")
    return Layer(plan.form, () if plan.count else grid.cells, numbers=tuple(map(labels.get, marks)))


def _marks(text: str, name: str, count: int) -> list[str]:
    """Each word is a mark, or else each character."""
    words = _BORDERS.sub(" ", text).split()
    marks = words if len(words) == count else list("".join(words))
    if len(marks) != count:
        raise _refusal(name, f"has {len(marks)} marks, and needs {count}; write ? for an open one")
    return marks


def _refusal(name: str, complaint: str) -> InputError:
    return InputError("bad-layer", f"the layer {name} {complaint}")
