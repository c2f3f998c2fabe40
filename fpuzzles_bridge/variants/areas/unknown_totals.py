"""Rules on totals that are not given."""

from collections.abc import Iterator
from itertools import combinations

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import cage
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part, equal_sums, written_sum
from fpuzzles_bridge.logic.patterns import distinct
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among, total
from fpuzzles_bridge.model.bases import Groups
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid, names
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.binders.areas import AREA_FORMS, areas
from fpuzzles_bridge.rules.binding.binders.cage_rules import repeats_in
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, is_blank, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import SHOWN_BY_SHADING, add_traits
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage


class EqualSums(Groups, frozen=True, tag="equal-sums"):
    """The digits of each of `groups` have the same sum, which is not given."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        yield equal_sums("sums-unequal", scope, self.groups, "a set of groups that must match")


class DifferentSums(Groups, frozen=True, tag="different-sums"):
    """No two of `groups` have the same sum."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        sums = [total(scope.values_in(group)) for group in self.groups]

        def faults(board: Board) -> Faults:
            for (a, x), (b, y) in combinations(
                zip(self.groups, map(board.known, sums), strict=True), 2
            ):
                if x is not None and x == y:
                    yield a + b, f"the groups at {min(a)} and {min(b)} both sum to {x}"

        yield Part(distinct(sums), "sums-equal", self.involved, faults)


class TotalAmong(Constraint, frozen=True, tag="total-among"):
    """The digits sum to one of `totals`, such as the squares or the primes."""

    totals: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        def fault(board: Board) -> str:
            made = written_sum(board, self.cells, min(self.totals, default=0))
            return f"{names(self.cells)} sum to {made}, which is not an allowed total"

        is_allowed = among(total(scope.values_in(self.cells)), self.totals)
        yield Part(is_allowed, "total-not-allowed", self.cells, fault)


def _paint_cages(sums: Groups, grid: Grid, colour: str) -> Iterator[Drawing]:
    return (cage(group, None, colour, False) for group in sums.groups)


add_look(
    EqualSums,
    "equal sums",
    "green cages with no total",
    _paint_cages,
    form="cage",
    colour=("green", "#209030"),
)


def _paint_bare_cage(rule: TotalAmong, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(rule.cells, None, colour, False)


add_look(
    TotalAmong,
    "cage with a special total",
    "an orange cage with no total",
    _paint_bare_cage,
    form="cage",
    colour=("orange", "#F08000"),
)
add_look(
    DifferentSums,
    "different sums",
    "brown cages with no total",
    _paint_cages,
    form="cage",
    colour=("brown", "#8B5A2B"),
)


add_wordings(
    __name__,
    r"""
rule equal-sums
    means (across same (sum it) marks)
    on cage
# After region sum lines, "all lines have the same sum" may speak of their segments.
rule equal-sums
    means (across same (sum it) marks)
    on line
    unless region-sum-line zipper-line
say equal-sums: Digits in each of {plural} sum to the same total, and may repeat.

part special-total
    [perfect] square [digit] <squares:totals>
    prime [digit/sum] <primes:totals>
    odd digit/sum <odds:totals>
    even digit/sum <evens:totals>
    multiple of <multiples:totals>
    digit/sum [that] [be] divisible by <multiples:totals>
    digit/sum [that] end in <endings:totals>
    (1 of | either) <digits:totals>
rule total-among totals
    means (is (sum it) #totals)
    also distinct if:unrepeated
    forbids relative
    on cage
rule total-among totals repeats=yes
    means (is (sum it/pointed) #totals)
    forbids relative
    on outside arrow
rule total-among totals repeats=yes
    means (is (sum it) #totals)
    on dot
group mark
    <determined> diagonal/diagonals given by arrow <beyond> {form=arrow quality=outside}
phrase unclued-among
    [all] (other/remaining/unclued/unnumbered) arrow point to/in/at diagonal/diagonals that [, but unclued/unnumbered ,] [also] sum to <special-total>
rule total-among totals repeats=yes
    needs unclued-among
    own-marks
    on nothing as outside arrow
    after little-killer
say total-among: Digits in {marks} may repeat, and sum to one of {totals}.

rule different-sums
    means (across distinct (sum it) marks)
    on cage
say different-sums: All of {plural} have different sums, and digits may repeat in them.
""",  # noqa: E501
)


@binds(EqualSums, *AREA_FORMS, "line", rides=("cage",), late=True)
def _bind_equal_sums(rule: Rule) -> None:
    found = areas(rule.figures, rule)
    require(len(found) > 1, "it needs two marked areas, and there is one")
    is_split = rule.is_split(EqualSums)
    require(not is_split, "it is not clear whether its kinds of mark all share one sum")
    require(all(len(f.pieces) < 2 for f in rule.figures), "its lines meet, so they may be one")
    split = (c.cells for c in rule.ledger.constraints if c.kind == "region-sum-line")
    is_whole = {*map(frozenset, split)}.isdisjoint(frozenset(cells) for cells, _ in found)
    require(is_whole, "it may speak of each line's total, or of the sum of its segments")
    if any(figure.form == "cage" and not figure.native for figure in rule.figures):
        _assume_repeats(rule)
    rule.add(EqualSums(groups=tuple(cells for cells, _ in found)), *rule.figures)


def _assume_repeats(rule: Rule) -> None:
    rule.ledger.assume("digits may repeat in a cage with no total, unless the text bars it")


def _no_repeats(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    if not repeats_in(figure, rule):
        yield KillerCage(figure.cells)


@binds_each(TotalAmong, "cage", "pointer", "dot", values=["repeats"], suits=is_blank)
def _bind_total_among(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    """`totals` start at 1, and are cut to what digits can make."""
    require("worth" not in rule.ledger.remarked, "such totals of changed values are not modelled")
    may_be_alike = all(len({*figure.cells} & {*house}) < 2 for house in rule.grid.houses.values())
    require(rule.grid.digits[0] > 0 or not may_be_alike, "it is not clear whether 0 is allowed")
    reach = len(figure.cells) * rule.grid.digits[-1]
    yield TotalAmong(figure.cells, tuple(n for n in rule.values["totals"] if n <= reach))
    yield from _no_repeats(figure, rule)


@binds(DifferentSums, "cage", values=["repeats"])
def _bind_different_sums(rule: Rule) -> None:
    require(len(rule.figures) > 1, "it needs two cages, and there is one")
    require(all(map(is_blank, rule.figures)), "some of its cages have a total")
    for figure in rule.figures:
        for killer in _no_repeats(figure, rule):
            rule.add(killer, figure)
    rule.add(DifferentSums(groups=tuple(f.cells for f in rule.figures)), *rule.figures)


add_traits(EqualSums, SHOWN_BY_SHADING)


def examples() -> list[Example]:
    return [
        Example(
            EqualSums(groups=(at("r1c2 r1c3"), at("r3c1 r4c1"))), "1423", {"sums-unequal": "1424"}
        ),
        Example(TotalAmong(at("r1c2 r1c3"), (4, 7)), "34", {"total-not-allowed": "23"}),
        Example(
            DifferentSums(groups=(at("r1c2 r1c3"), at("r3c1 r4c1"))), "1424", {"sums-equal": "1423"}
        ),
    ]
