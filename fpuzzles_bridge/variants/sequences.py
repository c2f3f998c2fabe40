"""Lines whose steps are all of one size, which is not given."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.patterns import X, Y, related
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, equal
from fpuzzles_bridge.model.bases import Line, Loopable
from fpuzzles_bridge.model.geometry import Pair


class SequenceLine(Line, frozen=True, tag="sequence-line"):
    """The digits, in order, go up or down by a constant step, which may be 0."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        steps = list(pairwise(self.cells))
        yield _one_step("sequence-uneven", scope, steps, "a sequence line", signed=True)


class SameDifferenceLine(Loopable, frozen=True, tag="same-difference-line"):
    """All neighbours on the line differ by the same amount, which may be 0."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = "a same-difference line"
        yield _one_step("differences-unequal", scope, self.steps(), what, signed=False)


def _one_step(code: str, scope: Scope, steps: list[Pair], what: str, *, signed: bool) -> Part:
    def size(x: Any, y: Any) -> Any:
        return y - x if signed else abs(y - x)

    def faults(board: Board) -> Faults:
        sized = ((*step, board.known(size(*scope.values_in(step)))) for step in steps)
        for (a, b, first), (c, d, second) in pairwise(s for s in sized if s[2] is not None):
            if first != second:
                both = f"by {first} from {a} to {b}, but by {second} from {c} to {d}"
                yield dict.fromkeys((a, b, c, d)), f"{what} steps {both}"

    pairs = [scope.values_in(step) for step in steps]
    sizes = sorted({size(x, y) for x in scope.values for y in scope.values})
    return Part(any_of(related(equal(size(X, Y), n), pairs) for n in sizes), code, (), faults)
