"""Skyscrapers."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import framed_number
from fpuzzles_bridge.draw.looks.pieces import BLACK
from fpuzzles_bridge.logic.parts import Part, is_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, Expr, all_of, among, apply, total, unequal
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.rules.binding.binders.outside_rules import bind_clue
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class Skyscraper(OutsideClue, frozen=True, tag="skyscraper"):
    """The clue counts the digits that are greater than every digit before them.

    A 0 is not counted if `skips_zero`.
    """

    skips_zero: bool = False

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
        if self.skips_zero:
            seen = [
                all_of((is_seen, unequal(h, 0))) for is_seen, h in zip(seen, heights, strict=True)
            ]
        say = f"{scope.grid.side(self.clue)} sees {{x}} of the skyscrapers, not {self.value}"
        yield is_number("skyscraper-count", total(seen), self.value, self.cells, say)


add_look(
    Skyscraper,
    "skyscraper",
    "a number outside, in a square",
    framed_number(rounded=False),
    form="clue",
    colour=BLACK,
)


add_wordings(
    __name__,
    r"""
name skyscraper
    called skyscraper
    means skyscraper on outside clue
part buildings
    skyscraper/building/tower
part height-word
    you/place/each/digit/cell/in/grid/show/be/of/that/whose/with/equal/pass/by/if/as/treat/attached
    skyscraper/building/tower
part shorter
    [view of] [equal or] less/shorter [1/building/skyscraper] [behind it]
phrase heights
    <height-word>+ height <height-word>* <pause>
    greater/taller [1/building/skyscraper] obscure/hide/box/obstruct <shorter> [from view]
    <buildings> hide <shorter>
    less/shorter <buildings> not be see if it be behind greater/taller [1/building/skyscraper]
    digit be visible if it be greater than all digit before it
    greater/taller digit obscure/hide/box [view of] less/shorter digit/1 [behind it]
    less/shorter <buildings> be hidden/obscure/box (by | behind) greater/taller [1/building/skyscraper]
    <buildings> be visible if there be no greater/taller <buildings> before it
    greater/taller [1/building/skyscraper] obscure/hide/box/obstruct view of [any] less/shorter [1/building/skyscraper] [behind it]
    treat/consider digit as <buildings> height
aside heights
    needs heights
    awaits seen
    on anywhere
phrase seen
    [count] (how many | digit of) [<buildings> | digit] [that] (may be see | be visible | visible | be see | see | you may see) [<buildings>] [[if] look [in grid | across row or column]]
    count [digit of] (digit | <buildings>) [that be] visible/see
    count [digit of] visible <buildings>
rule skyscraper skips_zero
    needs seen
    allows view heights
    on outside clue, outside circle, outside square
say skyscraper skips_zero=yes: Digits are the heights of skyscrapers, and a clue in a square outside the grid shows how many skyscrapers are visible from that side, not counting 0.
say skyscraper: Digits are the heights of skyscrapers, and a clue in a square outside the grid shows how many skyscrapers are visible from that side.
make setting
    [,] (not count | exclude) 0 => (fact skips_zero)
""",  # noqa: E501
)


bind_clue(Skyscraper)


def examples() -> list[Example]:
    from_zero = Grid(4, 4, (0, 1, 2, 3), FOUR.regions)
    skipping = Skyscraper(FOUR.column(3), Cell(0, 3), 2, skips_zero=True)
    return [
        Example(Skyscraper(FOUR.column(3), Cell(0, 3), 2), "2143", {"skyscraper-count": "123."}),
        Example(skipping, "0132", {"skyscraper-count": "0312"}, grid=from_zero),
    ]
