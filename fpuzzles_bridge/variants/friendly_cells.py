"""Friendly cells."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, with_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among
from fpuzzles_bridge.model.bases import CellRule
from fpuzzles_bridge.model.geometry import Grid


class Friendly(CellRule, frozen=True, tag="friendly"):
    """The digit is the number of its row, of its column or of its box."""

    def numbers(self, grid: Grid) -> set[int]:
        row, column = self.cell
        return {row, column, grid.box_of.get(self.cell, row)}

    def parts(self, scope: Scope) -> Iterator[Part]:
        value, numbers = scope.value(self.cell), self.numbers(scope.grid)
        say = f"{{x}} at {self.cell} is not the number of its row, column or box"
        yield Part(among(value, numbers), "not-friendly", self.cells, with_number(value, say))
