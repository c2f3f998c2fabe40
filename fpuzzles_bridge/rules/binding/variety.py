"""Binding the rules on how alike or how varied some digits are."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.rules.binding.cages import areas
from fpuzzles_bridge.rules.binding.lines import sets_of
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, require
from fpuzzles_bridge.rules.binding.selection import is_specific
from fpuzzles_bridge.rules.binding.wholegrid import is_diagonal
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.variants.digit_counts import DigitCount
from fpuzzles_bridge.variants.friendly_cells import Friendly
from fpuzzles_bridge.variants.parity import MixedParity

_IN_CELLS = ("cell", "region", "circle", "square", "diamond")


def _is_plain(figure: Figure) -> bool:
    return not figure.text and (figure.form != "line" or is_diagonal(figure))


@binds(
    DigitCount,
    "diagonal",
    "line",
    *_IN_CELLS,
    values=["each", "differ", "which", "apart"],
    suits=_is_plain,
    bulbs=True,
)
def _digit_count(rule: Rule) -> None:
    """The marks count together, unless the text speaks of `each` diagonal or region."""
    if rule.values.get("each"):
        lines = [figure for figure in rule.figures if figure.form == "line"]
        groups = [(piece, [line]) for line in lines for piece in line.pieces]
        groups += areas([figure for figure in rule.figures if figure not in lines], rule)
        is_marked = rule.values.get("which") in (None, "both" if len(groups) == 2 else None)
        require(is_marked, "the diagonals that it names are not the marked ones")
    else:
        is_split = rule.is_split(DigitCount) and not rule.values.get("apart")
        is_one_kind = len({figure.style for figure in rule.figures}) == 1 and not is_split
        require(is_one_kind, "it is not clear whether its kinds of mark count together")
        alike = {f for f in rule.ledger.figures if f.form == rule.figures[0].form and not f.faint}
        is_all = any(map(is_specific, rule.marks)) or alike <= {*rule.figures}
        require(is_all, "it is not clear whether every such mark counts")
        groups = [(tuple(sorted(cells_of(rule.figures))), list(rule.figures))]
    for cells, figures in groups:
        count = len(cells) if rule.values.get("differ") else rule.values["count"]
        require(len(cells) > 1, "it needs two cells, and there is one")
        least = max((len({*cells} & {*house}) for house in rule.grid.houses.values()), default=1)
        is_possible = least <= count <= min(len(cells), len(rule.grid.digits))
        require(is_possible, f"its {len(cells)} cells cannot hold exactly {count} different digits")
        rule.add(DigitCount(cells, count), *figures)


@binds_each("equal-digits", "line", "cage", suits=lambda figure: not figure.text)
def _equal_digits(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    for cells in sets_of(figure, rule, distinct=False):
        is_possible = all(len({*cells} & {*house}) < 2 for house in rule.grid.houses.values())
        require(is_possible, "two of its cells cannot hold the same digit")
        yield DigitCount(cells, 1)


@binds(MixedParity)
def _mixed_parity(rule: Rule) -> None:
    rule.add(MixedParity())


@binds_each(Friendly, *_IN_CELLS, suits=_is_plain)
def _friendly(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    is_usual = rule.grid.regions == Grid.standard(rule.grid.rows).regions
    require(is_usual, "only the usual boxes have numbers")
    return (Friendly((cell,)) for cell in figure.cells)
