"""Lowerings of the rules on totals that are not given."""

from collections import defaultdict

from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.solver.logic import TRUE, Lit
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.unknown_totals import DifferentSums, TotalAmong


@lowers(TotalAmong)
def total_among(rule: TotalAmong, problem: Problem) -> None:
    allowed = set(rule.totals)
    problem.automaton(rule.cells, [0], lambda total, digit: total + digit, allowed.__contains__)


def _sums(cells: Cells, problem: Problem) -> dict[int, Lit]:
    """For each sum that the cells can make, a literal that is true when they make it."""
    sums = {0: TRUE}
    for cell in cells:
        longer: dict[int, Lit] = defaultdict(problem.boolean)
        for total, reached in sums.items():
            for digit in problem.grid.digits:
                problem.clause(-reached, -problem.holds(cell, digit), longer[total + digit])
        sums = longer
    return sums


@lowers(DifferentSums)
def different_sums(rule: DifferentSums, problem: Problem) -> None:
    makers = defaultdict(list)
    for group in rule.groups:
        for total, made in _sums(group, problem).items():
            makers[total].append(made)
    for lits in makers.values():
        problem.count(lits, 0, 1)
