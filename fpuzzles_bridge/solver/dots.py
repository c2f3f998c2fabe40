"""Lowerings of the rules on edges and corners."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from operator import gt
from typing import Any

from fpuzzles_bridge.model.bases import Dot, Negative
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.inequalities import GreaterThan
from fpuzzles_bridge.variants.quadruples import Quadruple
from fpuzzles_bridge.variants.unmarked_edges import NoDifference, NoPairSum, NoRatio


def _dot_and_negative(
    dot: type[Dot], negative: type[Negative], fits: Callable[[int, int, int], bool]
) -> None:
    """Register a dot whose two digits fit its value, and the rule that unmarked ones do not."""

    @lowers(dot)
    def marked(rule: Any, problem: Problem) -> None:
        problem.relate(pairwise(rule.cells), lambda x, y: fits(x, y, rule.value))

    @lowers(negative)
    def unmarked(rule: Any, problem: Problem) -> None:
        problem.relate(rule.pairs(problem.grid), lambda x, y: not fits(x, y, rule.value))


_dot_and_negative(Difference, NoDifference, lambda x, y, value: abs(x - y) == value)
_dot_and_negative(Ratio, NoRatio, lambda x, y, value: x * value == y or y * value == x)
_dot_and_negative(PairSum, NoPairSum, lambda x, y, value: x + y == value)


@lowers(GreaterThan)
def greater_than(sign: GreaterThan, problem: Problem) -> None:
    problem.relate(pairwise(sign.cells), gt)


@lowers(Quadruple)
def quadruple(circle: Quadruple, problem: Problem) -> None:
    if len(circle.values) >= len(circle.cells):
        for cell in circle.cells:
            problem.restrict(cell, circle.values)
    for digit, times in Counter(circle.values).items():
        places = [problem.holds(cell, digit) for cell in circle.cells]
        problem.count(places, times, len(places))
