"""Checks of the rules on edges and corners."""

from collections import Counter

from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.model.geometry import Pair, names
from fpuzzles_bridge.variants.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.inequalities import GreaterThan
from fpuzzles_bridge.variants.quadruples import Quadruple
from fpuzzles_bridge.variants.unmarked_edges import NoDifference, NoPairSum, NoRatio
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
