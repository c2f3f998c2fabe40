"""Lowerings of the rules that a mark in a cell gives."""

from operator import gt, lt

from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.candidates import Candidates
from fpuzzles_bridge.variants.counting_circles import CountingCircles
from fpuzzles_bridge.variants.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.indexing import Indexer
from fpuzzles_bridge.variants.parity import Even, Odd


@lowers(Odd)
def odd(mark: Odd, problem: Problem) -> None:
    problem.restrict(mark.cell, (digit for digit in problem.grid.digits if digit % 2))


@lowers(Even)
def even(mark: Even, problem: Problem) -> None:
    problem.restrict(mark.cell, (digit for digit in problem.grid.digits if not digit % 2))


@lowers(Candidates)
def candidates(mark: Candidates, problem: Problem) -> None:
    problem.restrict(mark.cell, mark.digits)


@lowers(Minimum)
def minimum(mark: Minimum, problem: Problem) -> None:
    problem.relate(((mark.cell, other) for other in mark.others), lt)


@lowers(Maximum)
def maximum(mark: Maximum, problem: Problem) -> None:
    problem.relate(((mark.cell, other) for other in mark.others), gt)


def point(problem: Problem, pointer: Cell, targets: Cells, digit: int) -> None:
    """The pointer holds some X, and the Xth of the targets holds `digit`."""
    problem.restrict(pointer, range(1, len(targets) + 1))
    for place, target in enumerate(targets, 1):
        problem.clause(-problem.holds(pointer, place), problem.holds(target, digit))


@lowers(Indexer)
def indexer(mark: Indexer, problem: Problem) -> None:
    house = mark.house(problem.grid)
    point(problem, mark.cell, house, house.index(mark.cell) + 1)


@lowers(CountingCircles)
def counting_circles(marks: CountingCircles, problem: Problem) -> None:
    circles = tuple(dict.fromkeys(marks.cells))
    used = []
    for digit in problem.grid.digits:
        places = [problem.holds(cell, digit) for cell in circles]
        present = problem.either(places)
        used.append((digit, present))
        with problem.only_if(present):
            problem.count(places, digit)
    problem.weigh(used, len(circles))
