"""Look-and-say cages."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, is_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import total
from fpuzzles_bridge.model.constraint import Constraint


class LookAndSayCage(Constraint, frozen=True, tag="look-and-say-cage"):
    """For each (count, digit) of `counts`, the cage holds that digit exactly so many times."""

    counts: tuple[tuple[int, int], ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        for count, digit in self.counts:
            found = total(scope.holds(cell, digit) for cell in self.cells)
            say = f"the cage at {min(self.cells)} has {{x}} of the digit {digit}, not {count}"
            yield is_number("cage-count", found, count, self.cells, say)
