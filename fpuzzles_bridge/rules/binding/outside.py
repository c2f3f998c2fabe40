"""Binding the clues outside the grid."""

from collections.abc import Iterator, Sequence

from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.claims import Claim
from fpuzzles_bridge.rules.binding.registry import (
    BINDERS,
    Rule,
    binds_each,
    is_blank,
    number_of,
    require,
)
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.variants.little_killers import LittleKiller
from fpuzzles_bridge.variants.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.sandwiches import Sandwich
from fpuzzles_bridge.variants.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.x_sums import XSum

BLANK_CLUE = "a clue outside the grid that shows no number says nothing"


def _add_clue(kind: type[OutsideClue], form: str = "clue") -> None:
    @binds_each(kind, form)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        fields, digits = rule.fields(kind), rule.grid.digits
        if crusts := fields.get("crusts"):
            require(set(crusts) <= set(digits), "the grid lacks a digit that the rule names")
            fields["crusts"] = None if set(crusts) == {digits[0], digits[-1]} else tuple(crusts)
        if not is_blank(figure):
            value = fields.setdefault("value", number_of(figure))
            require(value == figure.number, f"the text gives it the value {value}")
        require("value" in fields or figure.text, "no number was found for it")
        if "value" in fields and figure.place:
            yield kind(figure.cells, figure.place, **fields)
        else:
            rule.add_nothing(BLANK_CLUE, figure)


_add_clue(LittleKiller, "pointer")
_add_clue(Sandwich)
_add_clue(XSum)
_add_clue(Skyscraper)
_add_clue(NumberedRoom)


def follow_pointers(claim: Claim, figures: Sequence[Figure]) -> None:
    """Make "each marked diagonal sums to 15" a little killer, where only arrows mark them."""
    is_summed = claim.name == "killer-cage" and "total" in claim.values
    if is_summed and claim.mark == Mark("diagonal") and claim.values.get("repeats", True):
        forms = {figure.form for figure in figures}
        if "pointer" in forms and forms.isdisjoint(("diagonal", "line")):
            claim.binder, claim.values = BINDERS["little-killer"], {"value": claim.values["total"]}
