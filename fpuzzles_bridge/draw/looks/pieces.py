"""The colours and pieces from which looks are made."""

import math
from collections.abc import Iterator, Sequence

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.scene import Shape

GREY = ("grey", "#CFCFCF")
BLACK = ("black", "#000000")
WHITE = ("white", "#FFFFFF")
INK, PAPER = BLACK[1], WHITE[1]


def centres(cells: Sequence[Cell]) -> tuple[Point, ...]:
    return tuple(cell.centre for cell in cells)


def off(cell: Cell, down: float, right: float) -> Point:
    """The point so far from the cell's centre."""
    return Point(cell.centre.y + down, cell.centre.x + right)


def middle(cells: Sequence[Cell]) -> Point:
    """The mean of the cells' centres: the edge between two, or the corner between four."""
    ys, xs = zip(*centres(cells), strict=True)
    return Point(sum(ys) / len(ys), sum(xs) / len(xs))


def toward(start: Point, goal: Point, distance: float) -> Point:
    """The point so far from `start` on the way to `goal`.

    >>> toward(Point(0.5, 0.5), Point(0.5, 2.5), 0.4)
    Point(y=0.5, x=0.9)
    """
    share = distance / (math.dist(start, goal) or 1)
    y, x = start.y + (goal.y - start.y) * share, start.x + (goal.x - start.x) * share
    return Point(round(y, 3), round(x, 3))


def disc(centre: Point, size: float, colour: str) -> Shape:
    """A solid circle beneath the grid lines. SudokuPad pales any colour that states no alpha."""
    if len(colour) == len("#rrggbb") and colour != GREY[1]:
        colour += "FF"
    return Shape(centre, size, size, rounded=True, fill=colour, border=colour, under=True)


def ring(centre: Point, size: float, colour: str, thickness: float = 2) -> Shape:
    """A white circle with a coloured border."""
    return Shape(centre, size, size, rounded=True, fill=PAPER, border=colour, thickness=thickness)


def label(centre: Point, text: object, size: float, colour: str = INK, angle: float = 0) -> Shape:
    """Text on a small white patch, which hides a grid line behind it."""
    return Shape(
        centre,
        0.25,
        0.25,
        fill=PAPER,
        border=PAPER,
        angle=angle,
        text=str(text),
        text_colour=None if colour == INK else colour,
        font_size=size,
    )


def shaded(constraint: Constraint, grid: Grid, colour: str) -> Iterator[Shape]:
    """A painter that fills each cell of the constraint."""
    return (Shape(cell.centre, 1, 1, fill=colour, under=True) for cell in constraint.involved)
