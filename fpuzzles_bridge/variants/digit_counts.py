"""Cells that hold so many different digits."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import apply, equal
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import names


class DigitCount(Constraint, frozen=True, tag="digit-count"):
    """The cells hold exactly `count` different digits; with 1 they are all the same."""

    count: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        wanted = f"exactly {self.count} different digits" if self.count > 1 else "the same digit"
        is_right = equal(apply("variety", scope.digits_in(self.cells)), self.count)
        yield Part(
            is_right, "digit-count-wrong", self.cells, f"{names(self.cells)} must hold {wanted}"
        )
