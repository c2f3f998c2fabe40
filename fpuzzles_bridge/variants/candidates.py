"""Cells that allow only some digits."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, with_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among
from fpuzzles_bridge.model.bases import CellRule


class Candidates(CellRule, frozen=True, tag="candidates"):
    """The digit is one of `digits`."""

    digits: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        digit = scope.digit(self.cell)
        say = f"{self.cell} holds {{x}}, but must be one of {' '.join(map(str, self.digits))}"
        yield Part(
            among(digit, self.digits), "not-a-candidate", self.cells, with_number(digit, say)
        )
