"""Brute force through the oracle, against which the solver is tested."""

from functools import cache

from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.solver import search
from tests.oracle import violations


@cache
def fillings(grid, givens=()):
    """Every full grid that keeps the houses and the givens."""
    bare = Puzzle(grid, givens)
    found = [{given.cell: given.digit for given in givens}]
    for cell in grid.cells:
        if cell not in found[0]:
            grown = (digits | {cell: digit} for digits in found for digit in grid.digits)
            found = [digits for digits in grown if not violations(bare, Filling(digits))]
    return [Filling(digits) for digits in found]


def brute_force(puzzle):
    full = fillings(puzzle.grid, puzzle.givens)
    return sorted(each.rows(puzzle.grid) for each in full if not violations(puzzle, each))


def solved(puzzle, **options):
    outcome = search(puzzle, limit=10**6, keep=10**6, **options)
    assert outcome.exhausted
    return sorted(each.rows(puzzle.grid) for each in outcome.solutions)
