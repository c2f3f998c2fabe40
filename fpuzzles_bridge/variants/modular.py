"""Rules on remainders."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import BOTH, Part, all_unlike, each_two, includes
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal
from fpuzzles_bridge.model.bases import GridRule, Loopable


class ModularLine(Loopable, frozen=True, tag="modular-line"):
    """No two of any `modulus` cells in a run leave the same remainder."""

    modulus: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.modulus >= 2, "needs a modulus of at least 2")

    def parts(self, scope: Scope) -> Iterator[Part]:
        remainder = {cell: scope.value(cell) % self.modulus for cell in self.cells}
        why = f"are equal modulo {self.modulus}, within {self.modulus} cells of a modular line"
        for run in self.windows(self.modulus):
            yield all_unlike("modular-repeat", run, remainder, why)


class UnimodularLine(Loopable, frozen=True, tag="unimodular-line"):
    """All digits on the line leave one remainder by `modulus`: with 2, all are odd or all even."""

    modulus: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.modulus >= 2, "needs a modulus of at least 2")

    def parts(self, scope: Scope) -> Iterator[Part]:
        alike = equal(X % self.modulus, Y % self.modulus)
        say = f"{BOTH} differ modulo {self.modulus} on one line"
        yield each_two("remainders-differ", scope.value, self.cells, alike, say)


class GlobalModular(GridRule, frozen=True, tag="global-modular"):
    """Every 2x2 square holds a digit of each remainder on division by 3."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        groups = [
            (f"a digit that is {n} modulo 3", frozenset(v for v in scope.values if v % 3 == n))
            for n in range(3)
        ]
        for square in scope.grid.squares():
            what = f"the 2x2 square at {square[0]} lacks"
            yield includes("square-lacks-remainder", scope.value, square, groups, what)
