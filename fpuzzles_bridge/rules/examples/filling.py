"""Whether a few digits can stand with a few rules, by the evaluator alone."""

from collections.abc import Iterable, Mapping, Sequence

from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Holds
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell

_MOST_TRIES = 300


def keeps(rules: Iterable[Constraint], digits: Mapping[Cell, int], scope: Scope) -> bool:
    """Whether the digits break none of the rules as they stand."""
    board = Board(scope, Filling(dict(digits)))
    return all(board.truth(Holds(rule)) is not False for rule in rules)


def fills(rules: Sequence[Constraint], digits: Mapping[Cell, int], scope: Scope) -> bool | None:
    """Whether the marks on which the digits lie can be filled, or None if that takes too long."""
    if not keeps(rules, digits, scope):
        return False
    met = [rule for rule in rules if not digits.keys().isdisjoint(rule.involved)]
    cells = list(dict.fromkeys(cell for rule in met for cell in rule.involved))
    started = [dict(digits)]
    for _ in range(_MOST_TRIES):
        if not started:
            return False
        placed = started.pop()
        if keeps(met, placed, scope):
            empty = next((cell for cell in cells if cell not in placed), None)
            if empty is None:
                return True
            started += (placed | {empty: digit} for digit in scope.grid.digits)
    return None
