"""Killer cages."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import cage
from fpuzzles_bridge.draw.looks.pieces import BLACK
from fpuzzles_bridge.logic.parts import Part, no_repeats, sums_to
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Cells, Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.binders.areas import one_group
from fpuzzles_bridge.rules.binding.binders.cage_rules import (
    CAGE_REPEATS,
    cages_of,
    could_repeat,
    repeats_in,
)
from fpuzzles_bridge.rules.binding.registry import (
    Rule,
    binds,
    binds_each,
    is_blank,
    number_of,
    require,
)
from fpuzzles_bridge.rules.binding.remarks import add_distinct
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.rules.shapes.places import grouped, patches
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import HAS_TOTAL, SHOWN_BY_SHADING, add_traits
from fpuzzles_bridge.variants.bounded_sums import bound_of, bounded_sum


class KillerCage(Constraint, frozen=True, tag="killer-cage"):
    """The digits sum to `total`, where there is one. None repeats, unless `repeats`."""

    total: int | None = None
    repeats: bool = False

    sum_field: ClassVar[str] = "total"

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the cage at {min(self.cells)}"
        if not self.repeats:
            yield no_repeats("cage-repeat", scope.digit, self.cells, f"in {what}")
        if self.total is not None:
            yield sums_to("cage-sum", scope, self.cells, self.total, f"{what} sums to")


def _paint_killer(killer: KillerCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(killer.cells, killer.total, colour, not killer.repeats, killer.total)


add_look(
    KillerCage,
    "killer cage",
    "a dashed cage with its total in the corner",
    _paint_killer,
    form="cage",
    colour=BLACK,
)


add_wordings(
    __name__,
    r"""
name killer
    called killer | cage rule
    means killer-cage on cage
    covers clone different-sums total-among product-cage look-and-say-cage equal-sums

rule killer-cage summed=yes
    means (is (sum it) (= clue))
    means (is clue (= (sum it)))
    also distinct if:unrepeated
    on cage
say killer-cage repeats=no: Digits in {marks} do not repeat, and sum to the number in its corner, if one is given.
say killer-cage: Digits in {marks} may repeat, and sum to the number in its corner, if one is given.
rule killer-cage summed=yes total
    means (is (sum it) (= $total))
    needs total
    allows unrepeated
    also distinct if:unrepeated
    forbids relative
    on cage
    tried first

rule killer-cage summed=yes total repeats=yes
    means (is (sum it) (= $total))
    needs total
    forbids relative every
    on line, diagonal
    tried first
rule cells-total total
    means (is (sum it) (= $total))
    needs total
    forbids relative every anaphor
    alone
    on cell
    tried first
""",  # noqa: E501
)


@binds_each(KillerCage, "cage", "line", "diagonal", values=["summed"])
def _bind_killer(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    if bound_of(figure) and figure.form == "cage" and "total" not in rule.values:
        require(rule.named or rule.values.get("summed"), "no sentence says what its text means")
        distinct = [] if repeats_in(figure, rule) else [KillerCage(figure.cells)]
        return chain(bounded_sum("it", figure, rule), distinct)
    total = rule.values.get("total")
    is_summed = rule.named or rule.values.get("summed") or "repeats" not in rule.values
    if not is_blank(figure):
        require(is_summed or figure.native, "no sentence says what its number means")
        require(total in (None, figure.number), f"the text gives it the total {total}")
        is_negative = "worth" in rule.ledger.remarked and re.fullmatch(r"[-−]\d{1,3}", figure.text)
        total = -int(figure.text[1:]) if is_negative else number_of(figure)
    elif total is None and rule.values.get("summed") and not rule.ledger.has_totals:
        rule.ledger.assume("no cage shows a total, so the rule on totals adds nothing")
    repeats, size, digits = repeats_in(figure, rule), len(figure.cells), rule.grid.digits
    is_default = "repeats" not in rule.values and not (repeats or figure.native)
    if (
        is_default
        and "worth" not in rule.ledger.remarked
        and not rule.ledger.is_chosen(CAGE_REPEATS)
        and could_repeat(figure.cells, rule.grid)
    ):
        option = f"(--option {CAGE_REPEATS.name})"
        said = f"the link lets its digits repeat, and the text does not {option}"
        require("repeating" not in figure.qualities, said)
        is_possible = total is None or sum(digits[:size]) <= total <= sum(digits[-size:])
        hint = f"it needs a repeated digit, which the text does not allow {option}"
        require(size <= len(digits) and is_possible, hint)
    return (KillerCage(cells, total, repeats) for cells in cages_of(figure, rule, "total"))


@binds("cells-total", "cell", "region", values=["total"], suits=is_blank)
def _bind_cells_total(rule: Rule) -> None:
    cells, digits = one_group(rule, KillerCage), rule.grid.digits
    total: int = rule.values["total"]

    def can_make(group: Cells) -> bool:
        return len(group) * digits[0] <= total <= len(group) * digits[-1]

    colours = grouped(rule.figures, lambda figure: figure.colour).values()
    for parts in (patches(cells, ORTHOGONAL), patches(cells, KING), [*map(cells_of, colours)]):
        is_each = len(parts) > 1 and all(can_make(tuple(part)) for part in parts)
        require(not is_each, "the total may be that of each patch, or of them all")
    require(can_make(cells), f"its {len(cells)} cells cannot sum to {total}")
    rule.add(KillerCage(cells, total, True), *rule.figures)


add_traits(KillerCage, SHOWN_BY_SHADING, HAS_TOTAL)
add_distinct(KillerCage, "cage")


def examples() -> list[Example]:
    return [
        Example(
            KillerCage(at("r1c1 r1c2 r2c3"), total=7),
            "124",
            {"cage-sum": "34.", "cage-repeat": "313"},
        ),
        Example(KillerCage(at("r1c2 r1c3 r2c3")), "124", {"cage-repeat": "313"}),
        Example(
            KillerCage(at("r1c2 r1c3 r2c3"), total=7, repeats=True), "313", {"cage-sum": "314"}
        ),
    ]
