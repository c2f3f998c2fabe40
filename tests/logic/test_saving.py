"""A term as text, and the limits on one from outside."""

import random

import pytest

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.storage import saving
from fpuzzles_bridge.logic.storage.restoring import restore
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError, LimitError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.solver import search
from fpuzzles_bridge.variants.paths import Path
from fpuzzles_bridge.variants.script_rules import ScriptRule
from tests.examples import FOUR, at, puzzle_of
from tests.logic.random_terms import Terms
from tests.solver.oracle import fillings

NINE = Scope(Grid.standard(9))
UNSAVED = (p.Related, p.EachTwo, p.Covers, p.Makes, p.Enclosed, p.Accepts)
DIGITS = NINE.digits_in(NINE.grid.cells)


def restored(truth, scope=NINE):
    return restore(saving.save(truth), Scope(scope.grid))


def test_a_saved_truth_means_what_it_did():
    dice, scope = random.Random(1), Scope(FOUR)
    truths = (Terms(dice, scope).truth(2) for _ in range(600))
    plain = [x for x in truths if not any(isinstance(each, UNSAVED) for each in t.subterms(x))]
    assert len(plain) > 200
    for truth in plain:
        for filling in dice.sample(fillings(FOUR), 5):
            board = Board(scope, filling)
            assert board.truth(restored(truth, scope)) == board.truth(truth)


@pytest.mark.parametrize(
    "text",
    ["", "digit 0", "digit 2; not $0", "digit 0; not $0", "== $0 1", "== 1", "import os", "in 1 2"],
)
def test_a_malformed_term_is_refused(text):
    with pytest.raises(InputError, match="term"):
        ScriptRule(at("r1c1"), text)


def nested(steps):
    """Each step uses the one before three times, so the term is far larger as a tree."""
    run = DIGITS[0]
    for digit in DIGITS[1:steps]:
        run = t.choice(run > digit, run, digit)
    return run


def test_a_term_at_the_limit_of_depth_is_solved_and_checked():
    puzzle = puzzle_of(NINE.grid, ScriptRule.of(t.equal(nested(limits.TERM_DEPTH.most // 2), 9)))
    [solution] = search(puzzle, limit=1).solutions
    assert violations(puzzle, solution) == []


@pytest.mark.parametrize(
    ("truth", "limit"),
    [
        (nested(81) > 1, limits.TERM_DEPTH),
        (t.product(DIGITS) > 1, limits.TERM_DIGITS),
        (t.apply("power", [DIGITS[0], DIGITS[1] * 10**12]) > 1, limits.TERM_DIGITS),
        (
            t.all_of(t.total(DIGITS[n:]) + k * DIGITS[0] > 1 for n in range(40) for k in (1, 2)),
            limits.TERM_BULK,
        ),
    ],
    ids=["depth", "product", "power", "bulk"],
)
def test_a_term_past_a_limit_is_refused(truth, limit):
    with pytest.raises(LimitError, match=limit.what):
        restored(truth)


def test_the_shape_of_a_path_is_not_negated():
    with pytest.raises(InputError, match="only be stated by itself"):
        restored(~t.Holds(Path()))


def test_a_violation_names_only_the_cells_that_decide_it():
    scope, row = Scope(FOUR), FOUR.row(1)
    pointed = t.element(scope.digit(row[0]) - 1, scope.digits_in(row))
    puzzle = puzzle_of(FOUR, ScriptRule.of(t.equal(pointed, 4), "It points at the 4", 2))
    [fault] = violations(puzzle, Filling(dict(zip(row, (3, 4, 1, 2), strict=True))))
    assert fault.cells == at("r1c1 r1c3")
    assert "It points at the 4" in fault.message
