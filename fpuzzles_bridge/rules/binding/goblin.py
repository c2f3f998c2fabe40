"""Binding goblins to the numbers outside the grid."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.dungeon import assume_unsaid
from fpuzzles_bridge.rules.binding.outside import BLANK_CLUE
from fpuzzles_bridge.rules.binding.paths import settled
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, is_blank, number_of, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.variants.goblin import Goblin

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
def _goblin(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    require(rule.grid.digits[0] > 0, "the rules do not say what a goblin does on a 0")
    rule.ledger.assume("a goblin ignores the other goblins")
    assume_unsaid(rule)
    if figure.place and not is_blank(figure):
        fields = rule.fields(Goblin) | settled(OPEN_POINTS, rule)
        yield Goblin(figure.cells, figure.place, number_of(figure), **fields)
    else:
        rule.add_nothing(BLANK_CLUE, figure)
