"""Binding the marks that say what does not hold."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.cells import digits_in
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.variants.denied_dots import AntiDifference, AntiPairSum, AntiRatio
from fpuzzles_bridge.variants.extremes import (
    Extreme,
    Maximum,
    Minimum,
    NoExtreme,
    NoMaximum,
    NoMinimum,
)
from fpuzzles_bridge.variants.quadruples import AntiQuadruple


def _add_dot(kind: type[AntiDifference | AntiRatio | AntiPairSum]) -> None:
    @binds_each(kind, "dot", "letter")
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        is_called = any(mark.text for mark in rule.marks)
        require(is_called or not figure.text, "no sentence says what its text means")
        yield kind(figure.cells, rule.values["value"])


_add_dot(AntiDifference)
_add_dot(AntiRatio)
_add_dot(AntiPairSum)


@binds_each(AntiQuadruple, "corner")
def _anti_quadruple(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    yield AntiQuadruple(figure.cells, digits_in(figure, rule))


def _add_no_extreme(kind: type[NoExtreme], marked: type[Extreme]) -> None:
    @binds(kind, late=True)
    def bind(rule: Rule) -> None:
        exempt = {c.cell for c in rule.ledger.constraints if isinstance(c, marked)}
        is_apart = all(exempt.isdisjoint(rule.grid.neighbours(cell)) for cell in exempt)
        require(is_apart, "marked cells touch, so it is not clear what the lack of a mark says")
        rule.add(kind(exempt=tuple(sorted(exempt))))


_add_no_extreme(NoMaximum, Maximum)
_add_no_extreme(NoMinimum, Minimum)
