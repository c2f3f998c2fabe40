"""Lowerings of the rules that hold all over the grid."""

from collections.abc import Sequence

from fpuzzles_bridge.model.geometry import KING, KNIGHT
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.neighbours import keep_apart
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.chess import AntiKing, AntiKnight
from fpuzzles_bridge.variants.diagonals import Diagonal
from fpuzzles_bridge.variants.entropy import GlobalEntropy
from fpuzzles_bridge.variants.extra_regions import DisjointGroups
from fpuzzles_bridge.variants.modular import GlobalModular


@lowers(AntiKnight)
def anti_knight(rule: AntiKnight, problem: Problem) -> None:
    keep_apart(problem, rule.digits, KNIGHT)


@lowers(AntiKing)
def anti_king(rule: AntiKing, problem: Problem) -> None:
    keep_apart(problem, rule.digits, KING)


@lowers(DisjointGroups)
def disjoint_groups(rule: DisjointGroups, problem: Problem) -> None:
    for group in rule.groups(problem.grid):
        problem.distinct(group)


@lowers(Diagonal)
def diagonal(rule: Diagonal, problem: Problem) -> None:
    problem.distinct(rule.cells)


def _in_every_square(problem: Problem, groups: Sequence[Sequence[int]]) -> None:
    for square in problem.grid.squares():
        for group in groups:
            problem.clause(*(problem.holds_any(cell, group) for cell in square))


@lowers(GlobalEntropy)
def global_entropy(rule: GlobalEntropy, problem: Problem) -> None:
    _in_every_square(problem, problem.grid.digit_thirds())


@lowers(GlobalModular)
def global_modular(rule: GlobalModular, problem: Problem) -> None:
    digits = problem.grid.digits
    _in_every_square(problem, [[digit for digit in digits if digit % 3 == n] for n in range(3)])
