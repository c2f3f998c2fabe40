"""Lowerings of the marks that say what does not hold."""

from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.denied_dots import AntiDifference, AntiPairSum, AntiRatio
from fpuzzles_bridge.variants.extremes import NoExtreme, NoMaximum, NoMinimum
from fpuzzles_bridge.variants.quadruples import AntiQuadruple


@lowers(AntiDifference)
def anti_difference(dot: AntiDifference, problem: Problem) -> None:
    problem.relate([(dot.cells[0], dot.cells[1])], lambda x, y: abs(x - y) != dot.value)


@lowers(AntiRatio)
def anti_ratio(dot: AntiRatio, problem: Problem) -> None:
    edge = dot.cells[0], dot.cells[1]
    problem.relate([edge], lambda x, y: x * dot.value != y and y * dot.value != x)


@lowers(AntiPairSum)
def anti_pair_sum(dot: AntiPairSum, problem: Problem) -> None:
    problem.relate([(dot.cells[0], dot.cells[1])], lambda x, y: x + y != dot.value)


@lowers(AntiQuadruple)
def anti_quadruple(circle: AntiQuadruple, problem: Problem) -> None:
    for cell in circle.cells:
        problem.restrict(cell, [d for d in problem.grid.digits if d not in circle.values])


@lowers(NoMaximum, NoMinimum)
def no_extreme(rule: NoExtreme, problem: Problem) -> None:
    """Whatever the digit, a neighbour holds it too or one that is nearer the extreme."""
    digits = problem.grid.digits[:: 1 if isinstance(rule, NoMaximum) else -1]
    for cell, others in rule.surroundings(problem.grid).items():
        for rank, digit in enumerate(digits):
            rivals = (problem.holds(other, rival) for other in others for rival in digits[rank:])
            problem.clause(-problem.holds(cell, digit), *rivals)
