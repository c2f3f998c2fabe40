"""What rules on cages share: which cells make a cage, and whether digits repeat in it."""

from itertools import combinations

from fpuzzles_bridge.model.geometry import Cells, Grid
from fpuzzles_bridge.rules.binding.binders.tracing import sets_of
from fpuzzles_bridge.rules.binding.registry import Rule, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure

CAGE_REPEATS = add_option(
    "cage-repeats",
    {"no": "no digit repeats in a cage", "yes": "digits may repeat in a cage"},
)


def repeats_in(figure: Figure, rule: Rule) -> bool:
    """Whether digits may repeat in a cage: as the text says, or else by default."""
    if "repeats" in rule.values:
        return bool(rule.values["repeats"])
    if figure.form != "cage":
        return True
    if (
        figure.native
        and not rule.ledger.is_chosen(CAGE_REPEATS)
        and figure.native.kind == rule.name
    ):
        return bool(getattr(figure.native, "repeats", False))
    if not could_repeat(figure.cells, rule.grid):
        return False
    if rule.named and not rule.ledger.is_chosen(CAGE_REPEATS):
        return False
    return rule.ledger.choose(CAGE_REPEATS) == "yes"


def could_repeat(cells: Cells, grid: Grid) -> bool:
    if len(cells) > len(grid.digits) or not grid.latin:
        return True
    box = grid.box_of.get
    return any(
        a.row != b.row and a.column != b.column and box(a, 0) != box(b, -1)
        for a, b in combinations(cells, 2)
    )


def cages_of(figure: Figure, rule: Rule, value: str) -> list[Cells]:
    """A line or a diagonal stands for a cage where the text gives its value."""
    if figure.form == "cage":
        return [figure.cells]
    require(value in rule.values, f"the text gives no {value} for it")
    return sets_of(figure, rule, distinct=False)
