"""A clue such as "<12", which bounds a sum where a number would give it."""

import re
from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.registry import Rule
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.trees import Tree
from fpuzzles_bridge.variants.script_rules import ScriptRule

_SIGNS = {"<": "<", ">": ">", "≤": "<=", "≥": ">=", "<=": "<=", ">=": ">="}


def bound_of(figure: Figure) -> Tree:
    """The test that the figure's text states, if it is a sign and a number."""
    found = not figure.text.isdecimal() and re.fullmatch(r"([<>]=?|[≤≥]) ?(\d{1,3})", figure.text)
    return (_SIGNS[found[1]], int(found[2])) if found else None


def bounded_sum(group: Tree, figure: Figure, rule: Rule) -> Iterator[Constraint]:
    """That the sum of a group of the figure's cells keeps within its bound."""
    from fpuzzles_bridge.rules.worded.building import truth_on

    truth = truth_on(("is", ("sum", group), bound_of(figure)), figure, rule)
    rule.ledger.assume('a clue such as "<12" is a bound on its sum')
    if truth is True:
        rule.ledger.explained.add(figure)
    else:
        yield ScriptRule.of(truth, f"The sum for the clue at {figure.cells[0]} is {figure.text}.")
