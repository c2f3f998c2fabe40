"""Binding the rules on which digits may stand near each other. They need no drawing."""

from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.variants.chess import AntiLeaper, AntiQueen, KnightTwins
from fpuzzles_bridge.variants.flatmates import Flatmates
from fpuzzles_bridge.variants.neighbours import CloseNeighbours, NotNeighbours
from fpuzzles_bridge.variants.taxicab import AntiTaxicab


def _add_rule(kind: type[GridRule]) -> None:
    @binds(kind)
    def bind(rule: Rule) -> None:
        fields = rule.fields(kind)
        if "digits" in fields:
            fields["digits"] = tuple(d for d in rule.grid.digits if d in fields["digits"])
        rule.add(kind(**fields))


_add_rule(AntiQueen)
_add_rule(AntiLeaper)
_add_rule(AntiTaxicab)
_add_rule(KnightTwins)
_add_rule(NotNeighbours)
_add_rule(CloseNeighbours)


@binds(Flatmates)
def _flatmates(rule: Rule) -> None:
    mates = Flatmates(**rule.fields(Flatmates))
    named = {mates.digit, mates.above, mates.below}
    require(named <= set(rule.grid.digits), "the grid lacks a digit that the rule names")
    rule.add(mates)
