"""Diagonals on which no digit repeats."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.logic.parts import Part, no_repeats
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint


class Diagonal(Constraint, frozen=True, tag="diagonal"):
    """No digit repeats on the diagonal, whose cells run from left to right."""

    fewest_cells: ClassVar[int] = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        where = f"on the diagonal from {self.cells[0]}"
        yield no_repeats("diagonal-repeat", scope.digit, self.cells, where)
