"""Doppelganger on the smallest grid with boxes, which is too large for its example."""

from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Given
from fpuzzles_bridge.variants.wholegrid.doppelganger import Doppelganger
from tests.examples import FOUR, puzzle_of
from tests.solver.oracle import brute_force, fillings, solved


def test_the_solver_and_the_evaluator_agree_with_the_oracle():
    grid, givens = Grid(4, 4, (0, 1, 2, 3, 4), FOUR.regions), map(Given, FOUR.row(1), range(4))
    puzzle = puzzle_of(grid, Doppelganger(), givens=tuple(givens))
    passed = (each for each in fillings(grid, puzzle.givens) if not violations(puzzle, each))
    assert solved(puzzle) == sorted(each.rows(grid) for each in passed) == brute_force(puzzle) != []
