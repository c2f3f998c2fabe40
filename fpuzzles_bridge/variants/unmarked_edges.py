"""What the lack of a dot, an X or a V says."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import negation
from fpuzzles_bridge.model.bases import Negative
from fpuzzles_bridge.variants.dots import differ_by, in_ratio, sum_to


class NoDifference(Negative, frozen=True, tag="no-difference"):
    """Unmarked neighbours do not differ by `value`; with 1 it is non-consecutive sudoku."""

    value: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs, fits = self.pairs(scope.grid), negation(differ_by(self.value))
        say = f"the neighbours {BOTH} may not differ by {self.value}"
        yield each_pair("unmarked-difference", scope.value, pairs, fits, say)


class NoRatio(Negative, frozen=True, tag="no-ratio"):
    """Neither of two unmarked neighbours is `value` times the other."""

    value: int = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs, fits = self.pairs(scope.grid), negation(in_ratio(self.value))
        say = f"the neighbours {BOTH} may not be in the ratio 1:{self.value}"
        yield each_pair("unmarked-ratio", scope.value, pairs, fits, say)


class NoPairSum(Negative, frozen=True, tag="no-pair-sum"):
    """Unmarked neighbours do not sum to `value`."""

    value: int = 10

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs, fits = self.pairs(scope.grid), negation(sum_to(self.value))
        say = f"the neighbours {BOTH} may not sum to {self.value}"
        yield each_pair("unmarked-sum", scope.value, pairs, fits, say)
