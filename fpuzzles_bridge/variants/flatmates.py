"""Dutch flatmates."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, implies
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.geometry import DOWN, UP


class Flatmates(GridRule, frozen=True, tag="flatmates"):
    """Each `digit` has `above` directly above it, or `below` directly below it, or both."""

    digit: int = 5
    above: int = 1
    below: int = 9

    def parts(self, scope: Scope) -> Iterator[Part]:
        lacks = f"neither {self.above} above it nor {self.below} below it"
        for cell in scope.grid.cells:
            mates = {cell.moved(UP): self.above, cell.moved(DOWN): self.below}
            has_mate = any_of(
                scope.holds(at, mate) for at, mate in mates.items() if at in scope.grid
            )
            rule = implies(scope.holds(cell, self.digit), has_mate)
            yield Part(rule, "no-flatmate", (cell,), f"{self.digit} at {cell} has {lacks}")
