"""Arrows and double arrows."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Part, equal_sums, written_sum
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal, linear, total
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells


class Arrow(Constraint, frozen=True, tag="arrow"):
    """The digits on the shaft, `cells`, sum to the bulb. A longer bulb is read as one number."""

    bulb: Cells = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(1 <= len(self.bulb) <= 4, "needs a bulb of one to four cells")

    @property
    def involved(self) -> Cells:
        return self.bulb + self.cells

    def parts(self, scope: Scope) -> Iterator[Part]:
        places = enumerate(scope.values_in(reversed(self.bulb)))
        bulb, shaft = linear((10**n, v) for n, v in places), total(scope.values_in(self.cells))

        def fault(board: Board) -> str:
            if (number := board.known(bulb)) is None:
                return ""
            made = written_sum(board, self.cells, number)
            return f"the arrow from {self.bulb[0]} sums to {made}, not {number}"

        yield Part(equal(shaft, bulb), "arrow-sum", self.involved, fault)


class DoubleArrow(Line, frozen=True, tag="double-arrow"):
    """The inner digits have the same sum as the two ends."""

    fewest_cells: ClassVar[int] = 3

    def parts(self, scope: Scope) -> Iterator[Part]:
        groups = [(self.cells[0], self.cells[-1]), self.cells[1:-1]]
        yield equal_sums(
            "double-arrow-sum", scope, groups, f"the double arrow from {self.cells[0]}"
        )
