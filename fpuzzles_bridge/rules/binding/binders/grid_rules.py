"""The binders that rules on the whole grid share. Such a rule needs no drawing."""

from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require


def bind_grid_rule(kind: type[GridRule]) -> None:
    """Enter a kind whose fields the text gives. Digits that the grid lacks are left out."""

    @binds(kind)
    def bind(rule: Rule) -> None:
        fields = rule.fields(kind)
        if "digits" in fields:
            fields["digits"] = tuple(d for d in rule.grid.digits if d in fields["digits"])
        rule.add(kind(**fields))


def bind_square_rule(kind: type[GridRule]) -> None:
    """Enter a kind that puts a digit from each of three groups in every 2x2 square."""

    @binds(kind)
    def bind(rule: Rule) -> None:
        require(len(rule.grid.digits) % 3 == 0, "the digits do not split into three equal groups")
        rule.add(kind())
