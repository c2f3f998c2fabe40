"""Skyscrapers."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, is_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, Expr, among, apply, total
from fpuzzles_bridge.model.bases import OutsideClue


class Skyscraper(OutsideClue, frozen=True, tag="skyscraper"):
    """The clue counts the digits that are greater than every digit before them."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        heights = scope.values_in(self.cells)
        for place, height in enumerate(heights, 1):
            # Each one seen behind this cell needs a greater value of its own.
            yield Part(
                among(height, scope.values[: max(0, len(scope.values) - self.value + place)])
            )
        seen: list[Cond] = [True]
        tallest: Expr = heights[0]
        for height in heights[1:]:
            seen.append(height > tallest)
            tallest = apply("max", (tallest, height))
        say = f"{scope.grid.side(self.clue)} sees {{x}} of the skyscrapers, not {self.value}"
        yield is_number("skyscraper-count", total(seen), self.value, self.cells, say)
