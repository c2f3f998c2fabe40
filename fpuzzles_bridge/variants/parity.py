"""Rules on odd and even digits."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_pair, with_number
from fpuzzles_bridge.logic.patterns import Covers, X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal, unequal
from fpuzzles_bridge.model.bases import CellRule, GridRule, Loopable
from fpuzzles_bridge.model.geometry import Cell, names


class Odd(CellRule, frozen=True, tag="odd"):
    """The digit is odd."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{self.cell} must be odd, but holds {{x}}"
        value = scope.value(self.cell)
        yield Part(equal(value % 2, 1), "not-odd", self.cells, with_number(value, say))


class Even(CellRule, frozen=True, tag="even"):
    """The digit is even."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{self.cell} must be even, but holds {{x}}"
        value = scope.value(self.cell)
        yield Part(equal(value % 2, 0), "not-even", self.cells, with_number(value, say))


class ParityLine(Loopable, frozen=True, tag="parity-line"):
    """Digits alternate between odd and even."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        def say(a: Cell, b: Cell, x: int, y: int) -> str:
            return (
                f"{x} at {a} and {y} at {b} are both {'odd' if x % 2 else 'even'} on a parity line"
            )

        code = "parity-not-alternating"
        yield each_pair(code, scope.value, self.steps(), unequal(X % 2, Y % 2), say)


class MixedParity(GridRule, frozen=True, tag="mixed-parity"):
    """Every 2x2 square holds an odd and an even digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        groups = tuple(frozenset(v for v in scope.values if v % 2 == n) for n in range(2))
        for square in scope.grid.squares():
            say = f"the digits in {names(square)} are all odd or all even"
            yield Part(Covers(scope.values_in(square), groups), "square-of-one-parity", square, say)
