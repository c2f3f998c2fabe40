"""The compiler against brute force through the evaluator, on random terms."""

import random

import pytest

from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.patterns import distinct
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import total
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.compiler import Compiler, arithmetic, numbers, shapes
from fpuzzles_bridge.solver.engine.session import Session
from fpuzzles_bridge.solver.problem import Problem
from tests.logic.random_terms import Terms
from tests.solver.oracle import fillings
from tests.solver.random_clues import VARIATIONS

GRIDS = [
    Grid(2, 2, (0, 1, 2), latin=False),
    Grid(1, 4, (1, 2, 3, 4)),
    Grid(2, 2, (-1, 1, 2, 5)),
    Grid(2, 3, (1, 2, 3)),
]
TERMS_FOR_EACH_SEED = 25


def solutions(grid, state):
    problem = Problem(grid, Clock(None))
    state(Compiler(problem))
    session, found = Session(problem), []
    while model := session.solve():
        found.append(Filling(model.digits).rows(grid))
        session.add([-lit for lit in session.digit_lits(model)])
    return sorted(found)


def check(truth, grid):
    verdicts = {f.rows(grid): Board(Scope(grid), f).truth(truth) for f in fillings(grid)}
    assert set(verdicts.values()) <= {True, False}, truth
    for holds in (True, False):
        expected = sorted(rows for rows, verdict in verdicts.items() if verdict == holds)
        sign = 1 if holds else -1
        assert solutions(grid, lambda c: c.state(truth, holds)) == expected, (holds, truth)  # noqa: B023
        by_literal = solutions(grid, lambda c: c.problem.clause(sign * c.literal(truth)))  # noqa: B023
        assert by_literal == expected, (holds, truth)


def random_truths(seed):
    dice = random.Random(seed)
    for _ in range(TERMS_FOR_EACH_SEED):
        grid = dice.choice(GRIDS)
        yield Terms(dice, Scope(grid)).truth(dice.choice((1, 1, 2, 2, 3))), grid, dice


@pytest.mark.parametrize("seed", range(6 * VARIATIONS))
def test_a_term_and_its_negation_have_the_solutions_of_brute_force(seed):
    for truth, grid, _ in random_truths(seed):
        check(truth, grid)


@pytest.mark.parametrize("seed", range(3 * VARIATIONS))
def test_so_do_they_in_binary(seed, monkeypatch):
    monkeypatch.setattr(arithmetic, "MOST_PAIRS", 4)
    monkeypatch.setattr(arithmetic, "MOST_VALUES", 12)
    monkeypatch.setattr(numbers, "MOST_MODULUS", 2)
    monkeypatch.setattr(shapes, "MOST_SUM_PAIRS", 0)
    for truth, grid, _ in random_truths(f"binary {seed}"):
        check(truth, grid)


@pytest.mark.parametrize("seed", range(8))
def test_so_do_sums_that_differ_and_are_counted_by_size(seed, monkeypatch):
    monkeypatch.setattr(numbers, "COUNTED_DISTINCT", range(2, 9))
    dice, grid = random.Random(seed), GRIDS[seed % len(GRIDS)]
    groups = [dice.sample(grid.cells, size) for size in (1, 1, 2, 3)]
    check(distinct(total(Scope(grid).digits_in(group)) for group in groups), grid)


@pytest.mark.parametrize("seed", range(6 * VARIATIONS))
def test_what_a_partial_grid_shows_holds_however_it_is_filled(seed):
    for truth, grid, dice in random_truths(f"partial {seed}"):
        for full in dice.choices(fillings(grid), k=20):
            part = Filling({cell: d for cell, d in full.digits.items() if dice.random() < 0.6})
            early, late = (Board(Scope(grid), each).truth(truth) for each in (part, full))
            assert early in (None, late), (truth, part, full)
