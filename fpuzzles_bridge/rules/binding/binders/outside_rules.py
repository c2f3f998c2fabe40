"""What rules on the clues outside the grid share."""

from collections.abc import Iterator
from typing import Any

from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, is_blank, number_of, require
from fpuzzles_bridge.rules.shapes.figure import Figure

BLANK_CLUE = "a clue outside the grid that shows no number says nothing"


def numbered_clue(
    kind: type[OutsideClue], figure: Figure, rule: Rule, **own: object
) -> Iterator[Constraint]:
    """The figure's constraint, unless its number is unknown. `own` replace the text's values."""
    fields: dict[str, Any] = rule.fields(kind) | own
    if not is_blank(figure):
        value = fields.setdefault("value", number_of(figure))
        require(value == figure.number, f"the text gives it the value {value}")
    require("value" in fields or figure.text, "no number was found for it")
    if "value" in fields and figure.place:
        yield kind(figure.cells, figure.place, **fields)
    else:
        rule.add_nothing(BLANK_CLUE, figure)


def bind_clue(kind: type[OutsideClue], form: str = "clue") -> None:
    """Enter a kind whose clue is one number."""

    @binds_each(kind, form)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        return numbered_clue(kind, figure, rule)


def nearest_cells(figure: Figure, rule: Rule) -> Cells:
    """The first `depth` cells. The usual three are a box's width, which needs a 9x9 grid."""
    is_usual = (rule.grid.rows, rule.grid.columns) == (9, 9)
    require(is_usual or "depth" in rule.values, "the text does not say how far the clue reaches")
    depth: int = rule.values.get("depth", 3)
    require(0 < depth <= len(figure.cells), f"its line does not have {depth} cells")
    return figure.cells[:depth]
