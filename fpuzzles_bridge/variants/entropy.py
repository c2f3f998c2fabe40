"""Rules that mix the low, middle and high digits."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, all_unlike, includes
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import total
from fpuzzles_bridge.model.bases import GridRule, Loopable


class EntropicLine(Loopable, frozen=True, tag="entropic-line"):
    """No two of any three cells in a run are both low, both middle or both high."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        low, _, high = scope.grid.digit_thirds()
        bounds = (low[-1] + 1, high[0]) if low else ()
        third = {c: total(scope.value(c) >= bound for bound in bounds) for c in self.cells}
        why = "are both low, both middle or both high, within three cells of an entropic line"
        for run in self.windows(3):
            yield all_unlike("entropic-repeat", run, third, why)


class GlobalEntropy(GridRule, frozen=True, tag="global-entropy"):
    """Every 2x2 square holds a low, a middle and a high digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        words = ("a low digit", "a middle digit", "a high digit")
        groups = list(zip(words, map(frozenset, scope.grid.digit_thirds()), strict=True))
        for square in scope.grid.squares():
            what = f"the 2x2 square at {square[0]} lacks"
            yield includes("square-lacks-entropy", scope.value, square, groups, what)
