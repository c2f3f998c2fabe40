"""Little killers."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import BLACK, label, toward
from fpuzzles_bridge.logic.parts import Part, sums_to
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.scene import Drawing, Stroke
from fpuzzles_bridge.rules.binding.binders.outside_rules import numbered_clue
from fpuzzles_bridge.rules.binding.binders.tracing import is_diagonal
from fpuzzles_bridge.rules.binding.claims import Claim, adjusts
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.registry import BINDERS, Rule, binds_each
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.variants.bounded_sums import bound_of, bounded_sum


class LittleKiller(OutsideClue, frozen=True, tag="little-killer"):
    """The digits on the diagonal sum to the clue. They may repeat."""

    sum_field: ClassVar[str] = "value"

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"the diagonal from {self.cells[0]} to {self.cells[-1]} sums to"
        yield sums_to("little-killer-sum", scope, self.cells, self.value, say)


def _paint_little_killer(clue: LittleKiller, grid: Grid, colour: str) -> Iterator[Drawing]:
    place, first = clue.clue.centre, clue.cells[0].centre
    yield Stroke((toward(place, first, 0.424), toward(place, first, 0.679)), colour, 2, head=0.15)
    yield label(place, clue.value, 28, colour)


add_look(
    LittleKiller,
    "little killer",
    "a number outside, with a diagonal arrow",
    _paint_little_killer,
    form="arrow",
    colour=BLACK,
    qualities=("outside",),
)


add_wordings(
    __name__,
    r"""
name little-killer
    called little killer | diagonal sum
    means little-killer on outside clue
rule little-killer
    means (is (sum it) (= clue))
    on outside arrow as outside clue
group mark
    <determined> [numbered] arrow [with digit] <beyond> {form=clue quality=outside}
    <determined> [<colours>] clue/digit <beyond> with arrow {form=clue quality=outside}
    <determined> [<colours>] clue/digit with/without arrow [<beyond>] {form=clue quality=outside}
    <determined> [<colours>] clue/digit <beyond> without arrow {form=clue quality=outside}
    <determined> [<colours>] clue/digit outside [of] row or column {form=clue quality=outside}
    <determined> <colours> clue {form=clue}
    <determined> [less/greater/small/large] clue \( [not] attached with arrow \) <beyond> {form=clue quality=outside}
    <start> <determined> clue {form=clue}
    <start> outside [of] grid [,] <determined> clue/digit {form=clue quality=outside}
    <determined> clue/digit (to/at/in left of | beside | next to) [each] row [or/and] above [each] column {form=clue quality=outside}
    <determined> clue/digit (above [or/and] (to left of | beside) | to left [of] or/and above) grid {form=clue quality=outside}
    <determined> clue/digit (adjacent to | next to | beside) row or column {form=clue quality=outside}
    <determined> clue/digit (beside | next to | in) arrow <beyond> {form=clue quality=outside}
    <determined> diagonal/arrow clue/digit <beyond> {name=little-killer}
rule little-killer
    means (is clue (= (sum ray)))
    means (is clue (= (sum pointed)))
    means (is (sum pointed) (= clue))
    on outside clue, nothing as outside clue
say little-killer: A clue outside the grid with an arrow gives the sum of the digits on the indicated diagonal.
""",  # noqa: E501
)


@binds_each(LittleKiller, "pointer")
def _bind_little_killer(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    if bound_of(figure):
        return bounded_sum("it", figure, rule)
    return numbered_clue(LittleKiller, figure, rule)


@adjusts
def _follow_pointers(claims: Sequence[Claim], ledger: Ledger) -> None:
    """Make "each marked diagonal sums to 15" a little killer, where only arrows mark them."""
    for claim in claims:
        is_summed = claim.name == "killer-cage" and "total" in claim.values
        if is_summed and claim.mark == Mark("diagonal") and claim.values.get("repeats", True):
            lines = (f for f in ledger.figures if f.form in ("diagonal", "line"))
            if any(f.form == "pointer" for f in ledger.figures) and not any(
                map(is_diagonal, lines)
            ):
                claim.binder = BINDERS["little-killer"]
                claim.values = {"value": claim.values["total"]}


def examples() -> list[Example]:
    return [
        Example(
            LittleKiller(at("r1c2 r2c3 r3c4"), Cell(0, 1), 6), "222", {"little-killer-sum": "42."}
        )
    ]
