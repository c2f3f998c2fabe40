import random
from itertools import combinations

import pytest

from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given, Puzzle
from fpuzzles_bridge.solver import Clash, candidates, clash
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.marks.dots import Ratio
from tests.examples import EXAMPLES, FOUR, at, puzzle_of
from tests.solver.oracle import brute_force, fillings


@pytest.mark.parametrize("total", [3, 6, 8, 9])
def test_candidates_are_the_digits_of_all_solutions(total):
    cage = KillerCage(at("r1c1 r1c2 r2c3"), total)
    puzzle = puzzle_of(FOUR, cage, Thermometer(at("r3c1 r3c2 r4c3")))
    solutions = brute_force(puzzle)
    assert candidates(puzzle).digits == {
        cell: tuple(sorted({rows[cell.row - 1][cell.column - 1] for rows in solutions}))
        for cell in FOUR.cells
    }


def test_nothing_is_claimed_without_time():
    assert candidates(Puzzle(FOUR), timeout=0) is None
    assert clash(Puzzle(FOUR, (Given(Cell(1, 1), 5),)), timeout=0) is None


def test_a_puzzle_with_a_solution_has_no_clash():
    assert clash(Puzzle(FOUR, (Given(Cell(1, 1), 1),)), timeout=None) is None


def test_one_impossible_cage_is_named_alone():
    cage, dot = KillerCage(at("r1c1 r1c2"), 18), Ratio(at("r1c1 r2c1"))
    puzzle = puzzle_of(Grid.standard(9), dot, cage, givens=(Given(Cell(1, 3), 9),))
    assert clash(puzzle, timeout=None) == Clash((cage,), irreducible=True, smallest=True)


def test_a_grid_that_cannot_be_filled_blames_no_clue():
    puzzle = Puzzle(Grid(1, 3, (1, 2)), (Given(Cell(1, 1), 1),))
    assert clash(puzzle, timeout=None) == Clash((), irreducible=True, smallest=True)


def grids_allowed_by(clue):
    alone = Puzzle(FOUR, (clue,)) if isinstance(clue, Given) else puzzle_of(FOUR, clue)
    return {n for n, each in enumerate(fillings(FOUR)) if not violations(alone, each)}


@pytest.mark.parametrize("seed", range(10))
def test_a_clash_is_as_small_as_brute_force_can_find(seed, request):
    if seed % 2:
        request.getfixturevalue("always_hard")
    rng = random.Random(seed)
    rules = [e.constraint for e in EXAMPLES if e.grid == FOUR and not e.constraint.layer_names]
    givens = tuple(Given(cell, rng.randint(1, 4)) for cell in rng.sample(FOUR.cells, 3))
    puzzle = puzzle_of(FOUR, *rng.sample(rules, 7), givens=givens)
    allowed = {clue: grids_allowed_by(clue) for clue in (*givens, *puzzle.constraints)}
    fewest = next(
        size
        for size in range(1, len(allowed) + 1)
        if any(not set.intersection(*some) for some in combinations(allowed.values(), size))
    )
    found = clash(puzzle, timeout=None)
    assert found.smallest and len(found.clues) == fewest
    assert not set.intersection(*map(allowed.get, found.clues))
