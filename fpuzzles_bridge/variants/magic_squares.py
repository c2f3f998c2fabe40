"""Magic squares."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.logic.parts import Part, equal_sums
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells


class MagicSquare(Constraint, frozen=True, tag="magic-square"):
    """The rows, columns and both diagonals of a 3x3 square, in reading order, share one sum."""

    fewest_cells: ClassVar[int] = 9
    most_cells: ClassVar[int | None] = 9

    def triples(self) -> list[Cells]:
        cells = self.cells
        rows = [cells[i : i + 3] for i in (0, 3, 6)]
        return [*rows, *(cells[i::3] for i in range(3)), cells[::4], cells[2:7:2]]

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the magic square at {self.cells[0]}"
        yield equal_sums("magic-square-sum", scope, self.triples(), what)
