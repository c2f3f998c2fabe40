"""Anti-taxicab."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, unequal
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.geometry import Vector


class AntiTaxicab(GridRule, frozen=True, tag="anti-taxicab"):
    """A digit X is never exactly X orthogonal steps from another X."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = "{x} repeats at a taxicab distance of {x}: {a} {b}"
        for digit in (digit for digit in scope.grid.digits if digit > 0):
            steps = ((down, digit - down) for down in range(digit + 1))
            moves = sorted(
                {Vector(down, right * side) for down, right in steps for side in (-1, 1)}
            )
            not_both = any_of((unequal(X, digit), unequal(Y, digit)))
            yield each_pair("taxicab-repeat", scope.digit, scope.pairs(moves), not_both, say)
