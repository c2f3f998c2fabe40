"""Killer cages."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, no_repeats, sums_to
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint


class KillerCage(Constraint, frozen=True, tag="killer-cage"):
    """The digits sum to `total`, where there is one. None repeats, unless `repeats`."""

    total: int | None = None
    repeats: bool = False

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the cage at {min(self.cells)}"
        if not self.repeats:
            yield no_repeats("cage-repeat", scope.digit, self.cells, f"in {what}")
        if self.total is not None:
            yield sums_to("cage-sum", scope, self.cells, self.total, f"{what} sums to")
