from fpuzzles_bridge.model.geometry import DOWN, UP
from fpuzzles_bridge.variants.wholegrid.flatmates import Flatmates
from tests.oracle.board import checks


@checks(Flatmates, "no-flatmate")
def flatmates(rule, board):
    for cell, digit in board.digits.items():
        mates = {cell.moved(UP): rule.above, cell.moved(DOWN): rule.below}
        possible = (at in board.grid and board.digits.get(at, d) == d for at, d in mates.items())
        if digit == rule.digit and not any(possible):
            yield (cell,), f"{cell} has no mate"
