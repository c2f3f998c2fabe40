"""Lines that fix or bar one difference between neighbours."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal, unequal
from fpuzzles_bridge.model.bases import Loopable


class NonConsecutiveLine(Loopable, frozen=True, tag="non-consecutive-line"):
    """No two neighbours on the line are consecutive. They may be equal."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{BOTH} are consecutive neighbours on a line"
        yield each_pair("line-consecutive", scope.value, self.steps(), unequal(abs(X - Y), 1), say)


class StepLine(Loopable, frozen=True, tag="step-line"):
    """Neighbours on the line differ by exactly `difference`: with 1, they are consecutive."""

    difference: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        exact = equal(abs(X - Y), self.difference)
        say = f"{BOTH} do not differ by {self.difference}"
        yield each_pair("step-wrong", scope.value, self.steps(), exact, say)
