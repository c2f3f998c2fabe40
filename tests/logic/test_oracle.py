"""Each kind's parts against its hand-written oracle."""

import random

import pytest

from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.filling import Filling, Layer
from tests import oracle
from tests.custom.boards import walks
from tests.examples import EXAMPLES, at
from tests.solver.oracle import fillings
from tests.solver.random_clues import BOARDS, VARIATIONS, varied_puzzles

ORDINARY = [e for e in EXAMPLES if e.constraint.kind != "dungeon"]
every_example = pytest.mark.parametrize("example", ORDINARY, ids=lambda e: e.constraint.kind)


def puzzles_like(example):
    yield example.puzzle
    for board in () if example.constraint.layer_names else BOARDS:
        yield from varied_puzzles(example.constraint, board, VARIATIONS, seed=1)


def grids_for(puzzle, dice):
    """Full grids that keep the houses, and others that do not; each with a path if it needs one."""
    grid = puzzle.grid
    valid = [each.digits for each in dice.choices(fillings(grid, puzzle.givens), k=4)]
    wild = [{cell: dice.choice(grid.digits) for cell in grid.cells} for _ in range(4)]
    if not puzzle.constraints[0].layer_names:
        return map(Filling, valid + wild)
    if (name := puzzle.constraints[0].layer_names[0]) != "path":
        return (
            Filling(dice.choice(valid + wild), {name: layer_like(name, grid, dice)})
            for _ in range(40)
        )
    closed = getattr(puzzle.constraints[0], "closed", False)
    paths = dice.sample(walks(grid.rows, grid.columns, closed), 30)
    paths += [tuple(dice.sample(grid.cells, 3)) for _ in range(5)]
    return (Filling(dice.choice(valid + wild), {"path": Layer("shade", path)}) for path in paths)


def layer_like(name, grid, dice):
    """A layer that keeps the examples' rules, but for a few cells."""
    if name == "regions":
        labels = list(map(grid.standard(4).box_of.get, grid.cells))
        for a in dice.sample(range(15), dice.randrange(3)):
            labels[a], labels[a + 1] = labels[a + 1], labels[a]
        return Layer("regions", grid.cells, numbers=tuple(labels))
    usual = "r2c1 r2c2 r2c3 r2c4 r3c2 r4c2" if name == "shaded" else "r1c1 r2c3 r3c2 r4c4"
    return Layer("shade", tuple(set(at(usual)) ^ set(dice.sample(grid.cells, dice.randrange(4)))))


def codes(check, puzzle, filling):
    return {violation.code for violation in check(puzzle, filling)}


@every_example
def test_a_full_grid_has_the_oracles_violations(example):
    dice = random.Random(repr(example))
    for puzzle in puzzles_like(example):
        for filling in grids_for(puzzle, dice):
            expected = codes(oracle.violations, puzzle, filling)
            assert codes(violations, puzzle, filling) == expected, (puzzle.constraints, filling)


@every_example
def test_a_partial_grid_shows_what_the_oracle_sees_and_nothing_that_could_be_mended(example):
    dice = random.Random(repr(example))
    for puzzle in puzzles_like(example):
        for full in grids_for(puzzle, dice):
            share = dice.random()
            kept = {cell: digit for cell, digit in full.digits.items() if dice.random() < share}
            part = Filling({g.cell: full.digits[g.cell] for g in puzzle.givens} | kept, full.layers)
            seen, broken = (codes(oracle.violations, puzzle, each) for each in (part, full))
            assert seen & broken <= codes(violations, puzzle, part) <= broken | seen, (puzzle, part)
