"""Lowerings of the rules on which digits may stand near each other."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from fpuzzles_bridge.model.geometry import DIAGONAL, DOWN, KNIGHT, UP, Grid, Pair, Vector
from fpuzzles_bridge.solver.layout import layout_of
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.chess import AntiLeaper, AntiQueen, KnightTwins
from fpuzzles_bridge.variants.flatmates import Flatmates
from fpuzzles_bridge.variants.neighbours import CloseNeighbours, NotNeighbours
from fpuzzles_bridge.variants.taxicab import AntiTaxicab


@lru_cache(maxsize=32)
def _a_move_apart(grid: Grid, moves: tuple[Vector, ...]) -> list[Pair]:
    """The pairs that share no house, and so could hold the same digit."""
    layout = layout_of(grid)
    pairs = grid.pairs(moves)
    return [(a, b) for a, b in pairs if not layout.in_one_house((layout.index[a], layout.index[b]))]


def keep_apart(problem: Problem, digits: Collection[int] | None, moves: Iterable[Vector]) -> None:
    """None of the digits, or with None no digit at all, repeats one of the moves away."""
    pairs = _a_move_apart(problem.grid, tuple(moves))
    problem.relate(pairs, lambda x, y: x != y or (digits is not None and x not in digits))


def _every_way(down: int, right: int) -> set[Vector]:
    """A step with its turns and mirror images."""
    legs = ((down, right), (right, down))
    return {Vector(a * sign.down, b * sign.right) for a, b in legs for sign in DIAGONAL}


@lowers(AntiQueen)
def anti_queen(rule: AntiQueen, problem: Problem) -> None:
    moves = [move for n in range(1, problem.grid.rows) for move in _every_way(n, n)]
    keep_apart(problem, rule.digits, moves)


@lowers(AntiLeaper)
def anti_leaper(rule: AntiLeaper, problem: Problem) -> None:
    keep_apart(problem, rule.digits, _every_way(*rule.leap))


@lowers(AntiTaxicab)
def anti_taxicab(rule: AntiTaxicab, problem: Problem) -> None:
    for digit in problem.grid.digits:
        moves = {move for down in range(digit) for move in _every_way(down, digit - down)}
        keep_apart(problem, (digit,), moves)


@lowers(KnightTwins)
def knight_twins(rule: KnightTwins, problem: Problem) -> None:
    grid = problem.grid
    for cell in grid.cells:
        for digit in grid.digits if rule.digits is None else rule.digits:
            twins = (problem.holds(other, digit) for other in grid.neighbours(cell, KNIGHT))
            problem.clause(-problem.holds(cell, digit), *twins)


@lowers(NotNeighbours)
def not_neighbours(rule: NotNeighbours, problem: Problem) -> None:
    problem.relate(problem.grid.pairs(), lambda x, y: not {x, y} <= set(rule.digits))


@lowers(CloseNeighbours)
def close_neighbours(rule: CloseNeighbours, problem: Problem) -> None:
    problem.relate(problem.grid.pairs(), lambda x, y: abs(x - y) <= rule.difference)


@lowers(Flatmates)
def flatmates(rule: Flatmates, problem: Problem) -> None:
    grid = problem.grid
    for cell in grid.cells:
        above = (problem.holds(other, rule.above) for other in grid.neighbours(cell, [UP]))
        below = (problem.holds(other, rule.below) for other in grid.neighbours(cell, [DOWN]))
        problem.clause(-problem.holds(cell, rule.digit), *above, *below)
