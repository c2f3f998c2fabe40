"""What holds where the text leaves a point open."""

from collections.abc import Mapping
from typing import Any

from fpuzzles_bridge.rules.binding.registry import Rule
from fpuzzles_bridge.rules.options import Option


def settled(points: Mapping[str, Option], rule: Rule) -> dict[str, Any]:
    """For each open point, by its field: the user's choice, or the text's, or the default."""
    return {
        field: rule.ledger.choose(option) == "yes"
        for field, option in points.items()
        if field not in rule.values or rule.ledger.is_chosen(option)
    }


def assume_unsaid(rule: Rule) -> None:
    """List the defaults on which a story relies, where its text left something unsaid."""
    assumed = rule.values.get("assumed")
    for default in assumed if isinstance(assumed, tuple) else ():
        rule.ledger.assume(str(default))
