"""Rules on equal digits a chess move apart."""

from collections.abc import Iterable, Iterator

from fpuzzles_bridge.logic.parts import Part, Say, each_pair, with_number
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of, among, any_of, implies, unequal
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.geometry import DIAGONAL, KING, KNIGHT, Cell, Vector


class ChessRule(GridRule, frozen=True):
    """Where `digits` is not None, the rule holds only for those digits."""

    digits: tuple[int, ...] | None = None

    def kept_apart(self, code: str, scope: Scope, moves: Iterable[Vector], say: Say) -> Part:
        differ = unequal(X, Y)
        if self.digits is not None:
            differ = implies(among(X, self.digits), differ)
        return each_pair(code, scope.digit, scope.pairs(moves), differ, say)


class AntiKnight(ChessRule, frozen=True, tag="anti-knight"):
    """Cells a knight's move apart hold different digits."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = "{x} repeats a knight's move apart: {a} {b}"
        yield self.kept_apart("knight-repeat", scope, KNIGHT, say)


class AntiKing(ChessRule, frozen=True, tag="anti-king"):
    """Cells a king's move apart hold different digits."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = "{x} repeats a king's move apart: {a} {b}"
        yield self.kept_apart("king-repeat", scope, KING, say)


class AntiQueen(ChessRule, frozen=True, tag="anti-queen"):
    """Cells on one diagonal, of any length, hold different digits."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        moves = [Vector(n, n * side) for n in range(1, scope.grid.rows) for side in (-1, 1)]
        say = "{x} repeats a queen's move apart: {a} {b}"
        yield self.kept_apart("queen-repeat", scope, moves, say)


class AntiLeaper(ChessRule, frozen=True, tag="anti-leaper"):
    """Cells `leap` apart, so far one way and so far the other, hold different digits."""

    leap: tuple[int, int] = (1, 3)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(any(self.leap) and min(self.leap) >= 0, "needs a leap to another cell")

    def parts(self, scope: Scope) -> Iterator[Part]:
        def say(a: Cell, b: Cell, x: int, y: int) -> str:
            rows, columns = map(abs, a.to(b))
            return f"{x} repeats a leap of {rows} and {columns} apart: {a} {b}"

        legs = (self.leap, self.leap[::-1])
        moves = {Vector(a * sign.down, b * sign.right) for a, b in legs for sign in DIAGONAL}
        yield self.kept_apart("leap-repeat", scope, sorted(moves), say)


class KnightTwins(ChessRule, frozen=True, tag="knight-twins"):
    """Each digit stands again a knight's move away."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        digits = scope.grid.digits if self.digits is None else self.digits
        for cell in scope.grid.cells:
            seen = scope.grid.neighbours(cell, KNIGHT)
            has_twin = all_of(
                any_of((~scope.holds(cell, digit), *(scope.holds(other, digit) for other in seen)))
                for digit in digits
            )
            say = f"{{x}} at {cell} has no other {{x}} a knight's move away"
            yield Part(has_twin, "no-knight-twin", (cell,), with_number(scope.digit(cell), say))
