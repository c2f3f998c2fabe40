"""Minimum and maximum cells, and the rules that all of them are marked."""

from fpuzzles_bridge.model.bases import CellRule, GridRule
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid


class Extreme(CellRule, frozen=True):
    """`others` are as a rule the orthogonal neighbours that lack the same mark."""

    others: Cells = ()


class Minimum(Extreme, frozen=True, tag="minimum"):
    """The digit is less than each digit in `others`."""


class Maximum(Extreme, frozen=True, tag="maximum"):
    """The digit is greater than each digit in `others`."""


class NoExtreme(GridRule, frozen=True):
    """A rule on each cell and its orthogonal neighbours, but for the `exempt` cells."""

    exempt: Cells = ()

    def surroundings(self, grid: Grid) -> dict[Cell, Cells]:
        return {cell: grid.neighbours(cell) for cell in grid.cells if cell not in self.exempt}


class NoMaximum(NoExtreme, frozen=True, tag="no-maximum"):
    """No unmarked digit is greater than all its orthogonal neighbours."""


class NoMinimum(NoExtreme, frozen=True, tag="no-minimum"):
    """No unmarked digit is less than all its orthogonal neighbours."""
