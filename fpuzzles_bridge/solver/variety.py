"""Lowerings of the rules on how alike or how varied some digits are."""

from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.digit_counts import DigitCount
from fpuzzles_bridge.variants.friendly_cells import Friendly
from fpuzzles_bridge.variants.parity import MixedParity


@lowers(DigitCount)
def digit_count(rule: DigitCount, problem: Problem) -> None:
    used = [
        problem.either([problem.holds(cell, digit) for cell in rule.cells])
        for digit in problem.grid.digits
    ]
    problem.count(used, rule.count)


@lowers(MixedParity)
def mixed_parity(rule: MixedParity, problem: Problem) -> None:
    for parity in (0, 1):
        digits = [digit for digit in problem.grid.digits if digit % 2 == parity]
        for square in problem.grid.squares():
            problem.clause(*(problem.holds(cell, digit) for cell in square for digit in digits))


@lowers(Friendly)
def friendly(mark: Friendly, problem: Problem) -> None:
    problem.restrict(mark.cell, mark.numbers(problem.grid))
