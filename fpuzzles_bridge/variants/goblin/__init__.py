"""Goblins, which walk through the grid as its digits tell them."""

from collections.abc import Iterator
from typing import Literal

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import number
from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import FOUR, Example, at
from fpuzzles_bridge.model.geometry import DOWN, LEFT, ORTHOGONAL, RIGHT, UP, Cell, Vector
from fpuzzles_bridge.rules.binding.binders.defaults import assume_unsaid, settled
from fpuzzles_bridge.rules.binding.binders.outside_rules import BLANK_CLUE
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, is_blank, number_of, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.text.stories import add_story

_SIDES = {RIGHT: "left", LEFT: "right", DOWN: "top", UP: "bottom"}


class Goblin(OutsideClue, frozen=True, tag="goblin"):
    """The clue counts the squares that a goblin walks, the first included.

    It starts beside its clue, heading into the grid. The digit where a leg starts is the number
    of further squares in that leg, and between legs the goblin makes a quarter turn. It turns
    to the side that it `prefers`, unless the whole leg fits only on the other. A leg fits when
    it stays in the grid and meets no square that this goblin has visited.

    A leg that is cut short ends the walk, unless `turns_when_cut_short`; a leg of no steps
    always does. Where neither side fits, the goblin takes the one it prefers, unless it
    `dodges` and only the other has room for a step. A whole leg that ends facing the grid's
    edge is followed by a turn, unless it `stops_at_edge`.
    """

    prefers: Literal["right", "left"] = "right"
    turns_when_cut_short: bool = False
    dodges: bool = False
    stops_at_edge: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.heading in ORTHOGONAL, "must start beside its clue")

    @property
    def heading(self) -> Vector:
        return self.clue.to(self.cells[0])

    @property
    def layer_name(self) -> str:
        """The name of its walk: the side of its clue, then the clue's row or column."""
        line = self.clue.column if self.heading.down else self.clue.row
        return f"goblin-{_SIDES[self.heading]}-{line}"

    @property
    def derived_layer_names(self) -> tuple[str, ...]:
        return (self.layer_name,)

    def parts(self, scope: Scope) -> Iterator[Part]:
        from fpuzzles_bridge.variants.goblin.walking import GoblinWalk

        walk = GoblinWalk(self)
        yield Part(walk, "goblin-count", self.cells, walk.violations)


add_look(
    Goblin, "goblin", "a green number outside", number, form="clue", colour=("green", "#1E8A32")
)


add_wordings(
    __name__,
    r"""
list topical: goblin

say goblin: Each {colour} number outside the grid is a goblin, and counts the squares that it walks,
    the first included. A goblin starts next to its clue, heading into the grid. The digit in its
    first square is the number of further squares in its first leg. After each leg it turns 90
    degrees, and the digit where it turns is the length of its next leg.
add goblin prefers=right: It turns right, unless the whole leg fits only to the left.
add goblin prefers=left: It turns left, unless the whole leg fits only to the right.
add goblin: A leg fits when it stays in the grid and meets no square that this goblin has visited.
add goblin dodges=no prefers=right: If neither side fits, it turns right and walks as far as it can.
add goblin dodges=no prefers=left: If neither side fits, it turns left and walks as far as it can.
add goblin: It stops when its next step would leave the grid or revisit a square. Reaching its clue's
    number does not stop it.
add goblin turns_when_cut_short=no: If a leg is cut short, the goblin stops and does not turn.
add goblin turns_when_cut_short=yes: If a leg is cut short, the goblin turns there and continues.
add goblin stops_at_edge=no: If a whole leg ends facing the edge, the goblin turns.
add goblin stops_at_edge=yes: If a whole leg ends facing the edge, the goblin stops.
add goblin dodges=yes: If its preferred side is blocked at the first step, it takes the opposite side.
add goblin: Goblins ignore other goblins.
""",  # noqa: E501
)
add_story(f"{__name__}.story", r"\b(?:goblin|gremlin|imps?\b|kobold|creature|walker)", rank=1)


OPEN_POINTS = {
    "turns_when_cut_short": add_option(
        "goblin-turns-when-cut-short",
        {
            "no": "a goblin's leg that is cut short ends its walk, with no turn",
            "yes": "a goblin turns where its leg is cut short, and walks on",
        },
    ),
    "stops_at_edge": add_option(
        "goblin-stops-at-edge",
        {
            "no": "a goblin's leg that ends exactly at the edge is whole, so the goblin turns",
            "yes": "a goblin stops where a leg ends facing the edge",
        },
    ),
    "dodges": add_option(
        "goblin-dodges",
        {
            "no": "a goblin blocked at once on its usual side stops, unless the other fits",
            "yes": "a goblin blocked at once on its usual side takes the other, as far as it can",
        },
    ),
}


@binds_each(Goblin, "clue", values=["assumed"])
def _bind_goblin(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    require(rule.grid.digits[0] > 0, "the rules do not say what a goblin does on a 0")
    rule.ledger.assume("a goblin ignores the other goblins")
    assume_unsaid(rule)
    if figure.place and not is_blank(figure):
        fields = rule.fields(Goblin) | settled(OPEN_POINTS, rule)
        yield Goblin(figure.cells, figure.place, number_of(figure), **fields)
    else:
        rule.add_nothing(BLANK_CLUE, figure)


def examples() -> list[Example]:
    return [
        Example(
            Goblin(FOUR.row(2), Cell(2, 0), 5),
            "23",
            {"goblin-count": "4.", "goblin-walk-differs": "2.; goblin-left-2=r2c1"},
            at("r2c1 r2c3"),
        )
    ]
