"""Binding the rules on totals that are not given."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.cages import repeats_in
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, is_blank, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.variants.killer_cages import KillerCage
from fpuzzles_bridge.variants.unknown_totals import DifferentSums, TotalAmong


def _no_repeats(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    if not repeats_in(figure, rule):
        yield KillerCage(figure.cells)


@binds_each(TotalAmong, "cage", "pointer", "dot", values=["repeats"], suits=is_blank)
def _total_among(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    reach = len(figure.cells) * rule.grid.digits[-1]
    yield TotalAmong(figure.cells, tuple(n for n in rule.values["totals"] if n <= reach))
    yield from _no_repeats(figure, rule)


@binds(DifferentSums, "cage", values=["repeats"])
def _different_sums(rule: Rule) -> None:
    require(len(rule.figures) > 1, "it needs two cages, and there is one")
    require(all(map(is_blank, rule.figures)), "some of its cages have a total")
    for figure in rule.figures:
        for cage in _no_repeats(figure, rule):
            rule.add(cage, figure)
    rule.add(DifferentSums(groups=tuple(f.cells for f in rule.figures)), *rule.figures)
