"""Loops, branches and arrows in formats that have only plain lists of cells."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeVar

from fpuzzles_bridge.model.bases import Loopable
from fpuzzles_bridge.model.geometry import KING, Cell, Cells
from fpuzzles_bridge.variants.lines.arrows import Arrow

L = TypeVar("L", bound=Loopable)
T = TypeVar("T")


def unrolled(line: Loopable, window: int = 2) -> Cells:
    """An open line on which every run of `window` cells of this line is found."""
    if line.closed and (len(line.cells) > window or window == 2):
        return line.cells + line.cells[: window - 1]
    return line.cells


def rolled(kind: type[L], cells: Cells, window: int = 2, **values: Any) -> L:
    """The line of which `cells` is the unrolled form."""
    overlap = window - 1
    if len(cells) - overlap > window and cells[:overlap] == cells[-overlap:]:
        return kind(cells[:-overlap], closed=True, **values)
    return kind(cells, **values)


def walk(cells: Cells) -> Cells:
    """A line through the cells of a branched figure, which doubles back in place of a jump.

    >>> from fpuzzles_bridge.model.geometry import names
    >>> names(walk(tuple(map(Cell.parse, "r1c2 r2c2 r3c2 r4c2 r2c1".split()))))
    'r1c2 r2c2 r3c2 r4c2 r3c2 r2c1'
    """
    line = list(cells[:1])
    for cell in cells[1:]:
        near = [place for place, passed in enumerate(line) if passed.to(cell) in KING]
        line += [*line[near[-1] : -1][::-1], cell] if near else [cell]
    return tuple(line)


def connected(some_lines: Sequence[Sequence[T]]) -> list[tuple[T, ...]]:
    """The cells of each set of lines that touch, in the order in which they are drawn."""
    groups: dict[T, list[T]] = {cell: [cell] for line in some_lines for cell in line}
    order = {cell: place for place, cell in enumerate(groups)}
    for a, b in (step for line in some_lines for step in pairwise(line)):
        if groups[a] is not groups[b]:
            smaller, larger = sorted((groups[a], groups[b]), key=len)
            larger += smaller
            groups.update(dict.fromkeys(smaller, larger))
    distinct = {id(group): group for group in groups.values()}
    return [tuple(sorted(group, key=order.__getitem__)) for group in distinct.values()]


def root_of(arrow: Arrow) -> Cell:
    """The cell of the bulb from which the shaft starts."""
    return min(arrow.bulb, key=lambda cell: math.dist(cell, arrow.cells[0]))
