"""Between lines and lockout lines, whose two ends bound the digits on the line."""

from collections.abc import Iterator, Sequence

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part, each_pair, with_number
from fpuzzles_bridge.logic.patterns import X, Y, related
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, among, any_of
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.geometry import Cell


class BetweenLine(Line, frozen=True, tag="between-line"):
    """Each inner digit lies strictly between the digits at the two ends."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        first, *inner, last = self.cells

        def faults(board: Board) -> Faults:
            x, y = (board.known(scope.value(end)) for end in (first, last))
            for cell in inner if x is not None and y is not None else ():
                if board.truth(_between(scope, first, [cell], last)) is False:
                    number = board.known(scope.value(cell))
                    what = f"{cell} cannot be" if number is None else f"{number} at {cell} is not"
                    yield (first, cell, last), f"{what} between {x} at {first} and {y} at {last}"

        yield Part(_between(scope, first, inner, last), "not-between", self.cells, faults)
        yield from (Part(among(scope.value(cell), scope.values[1:-1])) for cell in inner)


class LockoutLine(Line, frozen=True, tag="lockout-line"):
    """The ends differ by at least `difference`; no inner digit equals or lies between them."""

    difference: int = 4

    def parts(self, scope: Scope) -> Iterator[Part]:
        first, *inner, last = self.cells
        say = "the ends of a lockout line, {x} at {a} and {y} at {b}, differ by less than "
        apart, say = abs(X - Y) >= self.difference, f"{say}{self.difference}"
        yield each_pair("lockout-ends-too-close", scope.value, [(first, last)], apart, say)
        for cell in inner:
            pairs = tuple(scope.values_in((cell, end)) for end in (first, last))
            outside = any_of(related(side, pairs) for side in (X < Y, X > Y))
            say = f"{{x}} at {cell} is locked out by the ends of its line, {first} and {last}"
            yield Part(
                outside, "lockout-inside", (first, cell, last), with_number(scope.value(cell), say)
            )


def _between(scope: Scope, first: Cell, inner: Sequence[Cell], last: Cell) -> Cond:
    steps = [scope.values_in(step) for cell in inner for step in ((first, cell), (cell, last))]
    return related(X < Y, steps) | related(X > Y, steps)
