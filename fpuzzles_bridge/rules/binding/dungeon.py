"""Binding a dungeon to the givens and the circles around them."""

from fpuzzles_bridge.rules.binding.paths import plain_circles, settled
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import cells_of
from fpuzzles_bridge.variants.dungeon import Dungeon

OPEN_POINTS = {
    "terrain_required": add_option(
        "dungeon-terrain-required",
        {
            "no": "a digit that may be ground or a ladder need not be",
            "yes": "a digit that may be ground or a ladder must be, unless it is given",
        },
    ),
    "floating_ground": add_option(
        "dungeon-floating-ground",
        {"yes": "ground needs nothing beneath it", "no": "ground has ground beneath it"},
    ),
    "sideways_steps": add_option(
        "dungeon-sideways-steps",
        {
            "no": "the hero never steps sideways from one ladder to another",
            "yes": "the hero may step sideways from one ladder to another",
        },
    ),
}


def assume_unsaid(rule: Rule) -> None:
    """List the defaults on which a story relies, where its text left something unsaid."""
    assumed = rule.values.get("assumed")
    for default in assumed if isinstance(assumed, tuple) else ():
        rule.ledger.assume(str(default))


@binds(Dungeon, values=["circles", "circled-givens", "assumed"], late=True)
def _dungeon(rule: Rule) -> None:
    ledger, fields = rule.ledger, rule.fields(Dungeon)
    givens = tuple(sorted(given.cell for given in ledger.puzzle.givens))
    named = {digit for name in fields if name.endswith("_digits") for digit in fields[name]}
    require(named <= set(rule.grid.digits), "the grid lacks a digit that the rules name")
    circles = plain_circles(rule) if rule.values.get("circles") else []
    if rule.values.get("circled-givens"):
        circles = [circle for circle in circles if circle.cells[0] in givens]
    fields["bare"] = givens if fields.get("bare", True) else ()
    if fields["bare"]:
        ledger.assume("a given that is no chest is an empty cell of the dungeon")
    ledger.assume(
        "the hero neither jumps nor falls: a vertical step has a ladder as its lower cell"
    )
    ledger.assume("two cells, there and back, are not a tour")
    assume_unsaid(rule)
    chests = tuple(sorted(cells_of(circles)))
    rule.add(Dungeon(chests, **fields | settled(OPEN_POINTS, rule)), *circles)
    ledger.explained.update(circles)
