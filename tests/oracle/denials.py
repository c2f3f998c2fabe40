"""Checks of the marks that say what does not hold."""

from fpuzzles_bridge.variants.denied_dots import AntiDifference, AntiPairSum, AntiRatio
from fpuzzles_bridge.variants.extremes import NoMaximum, NoMinimum
from fpuzzles_bridge.variants.quadruples import AntiQuadruple
from tests.oracle.board import Board, Faults, checks


@checks(AntiDifference, "denied-difference")
def anti_difference(dot: AntiDifference, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs([(dot.cells[0], dot.cells[1])]):
        if abs(x - y) == dot.value:
            yield (a, b), f"{x} at {a} and {y} at {b} may not differ by {dot.value}"


@checks(AntiRatio, "denied-ratio")
def anti_ratio(dot: AntiRatio, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs([(dot.cells[0], dot.cells[1])]):
        if x * dot.value == y or y * dot.value == x:
            yield (a, b), f"{x} at {a} and {y} at {b} may not be in a 1:{dot.value} ratio"


@checks(AntiPairSum, "denied-sum")
def anti_pair_sum(dot: AntiPairSum, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs([(dot.cells[0], dot.cells[1])]):
        if x + y == dot.value:
            yield (a, b), f"{x} at {a} and {y} at {b} may not sum to {dot.value}"


@checks(AntiQuadruple, "denied-digit")
def anti_quadruple(circle: AntiQuadruple, board: Board) -> Faults:
    for cell, digit in board.placed(circle.cells):
        if digit in circle.values:
            yield (cell,), f"{digit} at {cell} touches a circle that bars it"


@checks(NoMaximum, "unmarked-maximum")
def no_maximum(rule: NoMaximum, board: Board) -> Faults:
    for cell, others in rule.surroundings(board.grid).items():
        if board.full((cell, *others)) and all(
            board.digits[cell] > d for d in board.values(others)
        ):
            yield (cell, *others), f"{cell} has no mark, but is greater than all its neighbours"


@checks(NoMinimum, "unmarked-minimum")
def no_minimum(rule: NoMinimum, board: Board) -> Faults:
    for cell, others in rule.surroundings(board.grid).items():
        if board.full((cell, *others)) and all(
            board.digits[cell] < d for d in board.values(others)
        ):
            yield (cell, *others), f"{cell} has no mark, but is less than all its neighbours"
