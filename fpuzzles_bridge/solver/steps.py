"""Lowerings of the rarer rules along lines."""

from itertools import permutations

from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.indexing import IndexLine
from fpuzzles_bridge.variants.modular import UnimodularLine
from fpuzzles_bridge.variants.step_lines import NonConsecutiveLine, StepLine


@lowers(NonConsecutiveLine)
def non_consecutive_line(line: NonConsecutiveLine, problem: Problem) -> None:
    problem.relate(line.steps(), lambda x, y: abs(x - y) != 1)


@lowers(StepLine)
def step_line(line: StepLine, problem: Problem) -> None:
    problem.relate(line.steps(), lambda x, y: abs(x - y) == line.difference)


@lowers(UnimodularLine)
def unimodular_line(line: UnimodularLine, problem: Problem) -> None:
    problem.relate(line.steps(), lambda x, y: x % line.modulus == y % line.modulus)


@lowers(IndexLine)
def index_line(line: IndexLine, problem: Problem) -> None:
    for cell in line.cells:
        problem.restrict(cell, range(1, len(line.cells) + 1))
    for (m, a), (n, b) in permutations(enumerate(line.cells, 1), 2):
        problem.clause(-problem.holds(a, n), problem.holds(b, m))
