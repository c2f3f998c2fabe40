"""Friendly cells."""

from fpuzzles_bridge.model.bases import CellRule
from fpuzzles_bridge.model.geometry import Grid


class Friendly(CellRule, frozen=True, tag="friendly"):
    """The digit is the number of its row, of its column or of its box."""

    def numbers(self, grid: Grid) -> set[int]:
        row, column = self.cell
        return {row, column, grid.box_of.get(self.cell, row)}
