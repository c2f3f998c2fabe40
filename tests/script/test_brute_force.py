"""The solver against brute force through the evaluator, on random scripts."""

import random

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.logic.checking import violations
from tests.script.language.random_scripts import random_condition
from tests.solver.oracle import fillings
from tests.solver.random_clues import VARIATIONS

BOARDS = [
    'grid(3, 3, digits=[1, 2, 3, 4], latin=False); givens("...", "111", "111")',
    'grid(3, 3, digits=[0, 1, 2], latin=False); givens("..1", "..1", "111")',
    'grid(3, 3, digits=[1, 2, 3, 5]); givens("...", "...", "312")',
]


def check_seed(seed):
    """Returns whether the script allows some grids and bars others."""
    dice = random.Random(seed)
    board = dice.choice(BOARDS)
    bare = fpb.load(board)
    blanks = set(bare.grid.cells).difference(given.cell for given in bare.givens)
    script = f"{board}\n{random_condition(dice, [str(cell) for cell in sorted(blanks)])}"
    puzzle, every = fpb.load(script), fillings(bare.grid, bare.givens)
    expected = sorted(each.rows(puzzle.grid) for each in every if not violations(puzzle, each))
    assert sorted(tuple(map(tuple, each.rows)) for each in fpb.solutions(puzzle)) == expected, (
        script
    )
    return 0 < len(expected) < len(every)


@pytest.mark.parametrize("batch", range(2 * VARIATIONS))
def test_a_random_script_has_the_solutions_of_brute_force(batch):
    assert sum(map(check_seed, range(40 * batch, 40 * batch + 40))) >= 10
