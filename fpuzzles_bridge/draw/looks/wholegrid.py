"""How rules on the whole grid look: but for a diagonal, only the text tells of them."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.scene import Drawing, Stroke
from fpuzzles_bridge.variants.chess import AntiKing, AntiKnight
from fpuzzles_bridge.variants.diagonals import Diagonal
from fpuzzles_bridge.variants.entropy import GlobalEntropy
from fpuzzles_bridge.variants.extra_regions import DisjointGroups
from fpuzzles_bridge.variants.modular import GlobalModular


def _far_corner(end: Cell, inner: Cell) -> Point:
    step = inner.to(end)
    return Point(end.centre.y + step.down / 2, end.centre.x + step.right / 2)


def _diagonal(diagonal: Diagonal, grid: Grid, colour: str) -> Iterator[Drawing]:
    cells = diagonal.cells
    yield Stroke((_far_corner(cells[0], cells[1]), _far_corner(cells[-1], cells[-2])), colour, 2)


add_look(
    Diagonal,
    "diagonal",
    "a thin blue line from corner to corner",
    _diagonal,
    form="diagonal",
    colour=("blue", "#34BBE6"),
)
add_look(AntiKnight, "anti-knight")
add_look(AntiKing, "anti-king")
add_look(DisjointGroups, "disjoint groups")
add_look(GlobalEntropy, "global entropy")
add_look(GlobalModular, "global modular")
