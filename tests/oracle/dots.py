"""The marks on edges and corners, and what the lack of a mark says."""

from collections import Counter

from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.model.geometry import Pair, names
from fpuzzles_bridge.variants.marks.denied_dots import AntiDifference, AntiPairSum, AntiRatio
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import NoMaximum, NoMinimum
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.quadruples import AntiQuadruple, Quadruple
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoPairSum, NoRatio
from tests.oracle.board import Board, Faults, checks


def _ends(dot: Dot) -> list[Pair]:
    return [(dot.cells[0], dot.cells[1])]


def _in_ratio(x: int, y: int, ratio: int) -> bool:
    return x == ratio * y or y == ratio * x


@checks(Difference, "difference-wrong")
def difference(dot: Difference, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(_ends(dot)):
        if abs(x - y) != dot.value:
            yield (a, b), f"{x} at {a} and {y} at {b} do not differ by {dot.value}"


@checks(Ratio, "ratio-wrong")
def ratio(dot: Ratio, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(_ends(dot)):
        if not _in_ratio(x, y, dot.value):
            yield (a, b), f"{x} at {a} and {y} at {b} are not in the ratio 1:{dot.value}"


@checks(PairSum, "pair-sum-wrong")
def pair_sum(dot: PairSum, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(_ends(dot)):
        if x + y != dot.value:
            yield (a, b), f"{x} at {a} and {y} at {b} sum to {x + y}, not {dot.value}"


@checks(GreaterThan, "not-greater")
def greater_than(sign: GreaterThan, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(_ends(sign)):
        if x <= y:
            yield (a, b), f"{x} at {a} is not greater than {y} at {b}"


@checks(Quadruple, "quadruple-missing")
def quadruple(circle: Quadruple, board: Board) -> Faults:
    digits = board.values(circle.cells)
    missing = Counter(circle.values) - Counter(digits)
    if missing.total() > len(circle.cells) - len(digits):
        lacks = " and ".join(map(str, missing.elements()))
        yield circle.cells, f"the quadruple at {names(circle.cells)} lacks {lacks}"


@checks(NoDifference, "unmarked-difference")
def no_difference(rule: NoDifference, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(rule.pairs(board.grid)):
        if abs(x - y) == rule.value:
            yield (a, b), f"the neighbours {x} at {a} and {y} at {b} may not differ by {rule.value}"


@checks(NoRatio, "unmarked-ratio")
def no_ratio(rule: NoRatio, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(rule.pairs(board.grid)):
        if _in_ratio(x, y, rule.value):
            neighbours = f"the neighbours {x} at {a} and {y} at {b}"
            yield (a, b), f"{neighbours} may not be in the ratio 1:{rule.value}"


@checks(NoPairSum, "unmarked-sum")
def no_pair_sum(rule: NoPairSum, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(rule.pairs(board.grid)):
        if x + y == rule.value:
            yield (a, b), f"the neighbours {x} at {a} and {y} at {b} may not sum to {rule.value}"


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
