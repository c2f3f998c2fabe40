"""Dots that say what does not hold."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import negation
from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.variants.dots import differ_by, in_ratio, sum_to


class AntiDifference(Dot, frozen=True, tag="anti-difference"):
    """The two digits do not differ by `value`."""

    value: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        fits, say = negation(differ_by(self.value)), f"{BOTH} may not differ by {self.value}"
        yield each_pair("denied-difference", scope.value, [self.cells], fits, say)


class AntiRatio(Dot, frozen=True, tag="anti-ratio"):
    """Neither digit is `value` times the other."""

    value: int = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        fits, say = negation(in_ratio(self.value)), f"{BOTH} may not be in a 1:{self.value} ratio"
        yield each_pair("denied-ratio", scope.value, [self.cells], fits, say)


class AntiPairSum(Dot, frozen=True, tag="anti-pair-sum"):
    """The two digits do not sum to `value`."""

    value: int = 10

    def parts(self, scope: Scope) -> Iterator[Part]:
        fits, say = negation(sum_to(self.value)), f"{BOTH} may not sum to {self.value}"
        yield each_pair("denied-sum", scope.value, [self.cells], fits, say)
