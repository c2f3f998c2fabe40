"""What a puzzle offers to a solution code, besides its grid."""

import re

from fpuzzles_bridge.codes.setting import Setting
from fpuzzles_bridge.logic.puzzle_scope import scope_of, shown_plans
from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.variants.layers.modifiers import Modifiers

_OF_VALUES = r"(?i)\b(?:values?\b|doubl|negat(?:or|e)|halve|wert)"


def setting_of(puzzle: Puzzle) -> Setting:
    scope = scope_of(puzzle.grid, puzzle.constraints)
    plans = shown_plans(puzzle)
    drawn: dict[str, Layer] = {}
    for rule in puzzle.constraints:
        if isinstance(rule, Modifiers) and rule.name not in plans:
            earlier = drawn[rule.name].cells if rule.name in drawn else ()
            drawn[rule.name] = Layer("shade", earlier + rule.cells)
    doubted = any(re.search(_OF_VALUES, item.text) for item in puzzle.unread)
    return Setting(plans, drawn, frozenset(puzzle.grid.cells if doubted else scope.changed))
