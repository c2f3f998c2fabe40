"""Kropki dots, X and V."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, any_of, equal
from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.model.geometry import Cell


class Difference(Dot, frozen=True, tag="difference"):
    """The two digits differ by `value`; with 1 it is a white Kropki dot."""

    value: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{BOTH} do not differ by {self.value}"
        yield each_pair("difference-wrong", scope.value, [self.cells], differ_by(self.value), say)


class Ratio(Dot, frozen=True, tag="ratio"):
    """One digit is `value` times the other; with 2 it is a black Kropki dot."""

    value: int = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{BOTH} are not in the ratio 1:{self.value}"
        yield each_pair("ratio-wrong", scope.value, [self.cells], in_ratio(self.value), say)


class PairSum(Dot, frozen=True, tag="pair-sum"):
    """The two digits sum to `value`: 10 for an X and 5 for a V."""

    value: int = 10

    def parts(self, scope: Scope) -> Iterator[Part]:
        def say(a: Cell, b: Cell, x: int, y: int) -> str:
            return f"{x} at {a} and {y} at {b} sum to {x + y}, not {self.value}"

        yield each_pair("pair-sum-wrong", scope.value, [self.cells], sum_to(self.value), say)


def differ_by(difference: int) -> Cond:
    return equal(abs(X - Y), difference)


def in_ratio(ratio: int) -> Cond:
    return any_of((equal(X, ratio * Y), equal(Y, ratio * X)))


def sum_to(value: int) -> Cond:
    return equal(X + Y, value)
