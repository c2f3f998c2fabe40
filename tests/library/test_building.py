"""A puzzle that a program puts together keeps every rule, or is refused with the cause."""

import re

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge import Cell, Given, Grid, Puzzle, kinds
from fpuzzles_bridge.model.puzzle import Clue
from tests.examples import EXAMPLES

FOUR = Grid.standard(4)
TWO = (Cell(1, 1), Cell(1, 2))
CAGE = kinds.KillerCage(TWO, total=3)
PLAIN = "Normal sudoku rules apply."


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.constraint.kind)
def test_every_kind_is_built_read_anew_and_saved(example):
    puzzle = fpb.build(example.grid, constraints=[example.constraint])
    for source in (puzzle, fpb.load(puzzle, rules=""), fpb.convert(puzzle, "json").output):
        assert fpb.show(source).constraint_objects == (example.constraint,)
    assert fpb.solve(puzzle).complete


@pytest.mark.parametrize("to", ["fpuzzles", "sudokupad", "sudokumaker", "iss"])
def test_a_built_puzzle_becomes_a_link(to):
    link = fpb.convert(fpb.build(FOUR, [Given(Cell(1, 1), 2)], [CAGE]), to).output
    solved = fpb.solve(link, count=100)
    assert (solved.complete, solved.count) == (True, 24)


def test_lists_names_pairs_and_iterators_are_taken():
    grid = Grid(4, 4, range(1, 5), [list(region) for region in FOUR.regions])
    rules = iter([kinds.KillerCage(["R1C1", (1, 2)], 3)])
    exact = fpb.build(FOUR, [Given(Cell(2, 1), 3)], [CAGE])
    assert fpb.build(grid, {Given("r2c1", 3)}, rules) == exact


def test_a_built_grid_is_not_taken_for_a_padded_one():
    grid = Grid(6, 6, (1, 2, 3, 4, 5, 6), FOUR.regions)
    assert fpb.solve(fpb.build(grid, title="Killer thermo")).puzzle.grid == grid


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"grid": 4}, "grid must be a Grid, not 4"),
        ({"grid": Grid(4, "4", (1, 2))}, "grid.columns must be a whole number"),
        ({"grid": Grid(4, 4, (4, 3, 2, 1))}, "rising numbers"),
        ({"grid": Grid(4, 4, (1, 2, 3))}, "row 1 has more cells than the 3 digits"),
        ({"grid": Grid.standard(25)}, "the largest is 16x16"),
        ({"givens": {Cell(1, 1): 1}}, "givens must be a tuple or list"),
        ({"givens": [(Cell(1, 1), 1)]}, "givens[0] must be a Given"),
        ({"givens": [Given(Cell(1, 1), 5)]}, "the given 5 in r1c1 is not one of"),
        ({"givens": [Given(Cell(1, 1), True)]}, "givens[0].digit must be a whole number"),
        ({"givens": [Given(Cell(0, 0), 1)]}, "r0c0, outside"),
        ({"givens": [Given(Cell(1.5, 1), 1)]}, "givens[0].cell must be a Cell"),
        ({"givens": [Given(Cell(1, 1), 1), Given(Cell(1, 1), 2)]}, "two givens"),
        ({"constraints": CAGE}, "constraints must be a tuple or list"),
        ({"constraints": [CAGE, kinds.AntiKing]}, "constraints[1] must be an instance"),
        ({"constraints": [fpb.Constraint(TWO)]}, "constraints[0] must be an instance"),
        ({"constraints": [kinds.KillerCage(TWO, "3")]}, "total must be a whole number or None"),
        ({"constraints": [kinds.KillerCage(Cell(1, 1))]}, "cells[0] must be a Cell, not 1"),
        ({"constraints": [kinds.KillerCage([(5, 1)])]}, "r5c1, outside"),
        ({"constraints": [kinds.Thermometer(set(TWO))]}, "cells must be a tuple or list"),
        ({"constraints": [kinds.Path(touching="no")]}, "must be 'allowed' or 'diagonal' or"),
        ({"constraints": [kinds.Path(["r1c1", (1, 1)])]}, "two different ends"),
        ({"constraints": [kinds.NoRatio(exempt=[TWO[:1]])]}, "must have 2 items, not 1"),
        ({"constraints": [kinds.Sandwich(FOUR.row(1), value=5)]}, "r1c1 needs `clue`"),
        ({"title": None}, "title must be a text"),
    ],
)
def test_a_malformed_puzzle_is_refused(parts, message):
    with pytest.raises(fpb.InputError, match=re.escape(message)):
        fpb.build(**{"grid": FOUR, **parts})


def test_a_users_subclass_is_refused_since_its_meaning_is_unknown():
    class Mine(kinds.KillerCage, frozen=True, tag="killer-cage"):
        pass

    with pytest.raises(fpb.InputError, match="must be an instance"):
        fpb.build(FOUR, constraints=[Mine(TWO)])


@pytest.mark.parametrize("added", [CAGE, Clue(CAGE)])
@pytest.mark.parametrize("puzzle", [Puzzle(FOUR), fpb.load("." * 16)])
def test_a_constraint_among_the_clues_outlasts_a_new_reading(puzzle, added):
    puzzle = replace(puzzle, clues=(added,))
    assert fpb.load(fpb.load(puzzle), rules=PLAIN).constraints == (CAGE,)


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (Puzzle(None), "puzzle.grid must be a Grid"),
        (Puzzle(FOUR, (), (CAGE,)), "puzzle.pencillings[0] must be a Pencilling"),
        (Puzzle(FOUR, clues=CAGE), "puzzle.clues must be a tuple or list"),
        (Puzzle(FOUR, clues=("cage",)), "must be an instance"),
        (Puzzle(FOUR, (Given(Cell(9, 9), 1),)), "r9c9, outside"),
    ],
)
def test_a_malformed_puzzle_object_is_refused(puzzle, message):
    with pytest.raises(fpb.InputError, match=re.escape(message)):
        fpb.solve(puzzle)


def test_rule_text_does_not_replace_a_built_constraint():
    puzzle = fpb.build(FOUR, constraints=[kinds.Difference(TWO, 1)])
    rules = f"{PLAIN} Digits separated by a white dot have a difference of 2."
    with pytest.raises(fpb.InputError, match="another meaning to the difference"):
        fpb.solve(puzzle, rules=rules)
