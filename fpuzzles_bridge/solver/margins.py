"""Lowerings of the outside clues that list digits or speak of the nearest cells."""

from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.frame_sums import FrameSum
from fpuzzles_bridge.variants.outside_digits import NextToDigit, OutsideDigits


@lowers(OutsideDigits)
def outside_digits(clue: OutsideDigits, problem: Problem) -> None:
    for digit in clue.values:
        problem.clause(*(problem.holds(cell, digit) for cell in clue.cells))


@lowers(NextToDigit)
def next_to_digit(clue: NextToDigit, problem: Problem) -> None:
    places = [problem.holds(cell, clue.digit) for cell in clue.cells]
    problem.clause(*places)
    for place, is_here in enumerate(places):
        beside = [cell for i, cell in enumerate(clue.cells) if abs(i - place) == 1]
        if len(beside) != len(clue.values):
            problem.clause(-is_here)
        for digit in clue.values:
            problem.clause(-is_here, *(problem.holds(cell, digit) for cell in beside))


@lowers(FrameSum)
def frame_sum(clue: FrameSum, problem: Problem) -> None:
    problem.total(clue.cells, clue.value)
