"""A constraint on a tiny board, with digits that keep it and digits that break it."""

from collections.abc import Mapping

from msgspec import Struct

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import REGIONS, Filling, Layer
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.puzzle import Clue, Puzzle

FOUR = Grid.standard(4)


def at(names: str) -> Cells:
    """Cells by name.

    >>> at("r1c1 r1c2")
    (Cell(row=1, column=1), Cell(row=1, column=2))
    """
    return tuple(map(Cell.parse, names.split()))


class Example(Struct, frozen=True):
    """`holds` are digits that keep the rule, and `breaks` has digits for each violation code.

    They go into the cells of `at`, or else into the constraint's own cells; "." leaves a cell
    empty. In `breaks`, layers may follow the digits, each after a semicolon: "12; path=r1c1 r1c2".
    """

    constraint: Constraint
    holds: str
    breaks: Mapping[str, str]
    at: Cells = ()
    grid: Grid = FOUR

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.grid, clues=(Clue(self.constraint),))

    def filling(self, written: str) -> Filling:
        digits, *layers = written.split("; ")
        named = (layer.split("=") for layer in layers)
        places = zip(self.at or self.constraint.involved, digits, strict=True)
        return Filling(
            {cell: int(digit) for cell, digit in places if digit != "."},
            {name: self._layer(name, written) for name, written in named},
        )

    def _layer(self, name: str, written: str) -> Layer:
        if name != REGIONS:
            return Layer("shade", at(written))
        return Layer("regions", self.grid.cells, numbers=tuple(map(int, written.replace(" ", ""))))
