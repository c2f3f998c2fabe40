from functools import partial

import pytest

from fpuzzles_bridge.logic.terms import Holds
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.compiler import Compiler
from fpuzzles_bridge.solver.engine.implied import thorough_formula
from fpuzzles_bridge.solver.engine.sat import GLUECARD, Engine
from fpuzzles_bridge.solver.engine.session import Session
from fpuzzles_bridge.solver.lowering import lower
from fpuzzles_bridge.solver.problem import Problem
from tests.examples import EXAMPLES
from tests.solver.oracle import brute_force, fillings, solved
from tests.solver.random_clues import BOARDS, VARIATIONS, varied_puzzles

DIGITS_ONLY = [example for example in EXAMPLES if not example.constraint.layer_names]


DIGITS_OR_PATHS = [e for e in EXAMPLES if e.constraint.layer_names[:1] in ((), ("path",))]
NEGATABLE = list({example.constraint.kind: example for example in DIGITS_ONLY}.values())


def kind(example):
    return example.constraint.kind


# The oracle needs any other layer to be given. tests/layers has the brute force for those.
@pytest.mark.parametrize("example", DIGITS_OR_PATHS, ids=kind)
def test_an_example_has_the_solutions_that_brute_force_finds(example):
    assert solved(example.puzzle) == brute_force(example.puzzle)


def accepted(puzzle, problem, answer):
    """Those of the board's full grids to which `answer` says yes, given their literals."""
    return sorted(
        each.rows(puzzle.grid)
        for each in fillings(puzzle.grid, puzzle.givens)
        if answer([problem.holds(cell, digit) for cell, digit in each.digits.items()])
    )


def has_model(session, case, lits):
    return session.solve([case, *lits]) is not None


def by_thorough_formula(puzzle):
    problem = lower(puzzle, Clock(None))
    engine = Engine(thorough_formula(problem), GLUECARD)
    return accepted(puzzle, problem, engine.solve)


def with_switch(puzzle):
    """The solutions with the constraint switched on, and switched off."""
    problem = Problem(puzzle.grid, Clock(None))
    switch = problem.boolean()
    with problem.only_if(switch):
        Compiler(problem).state_rule(puzzle.constraints[0])
    session = Session(problem)
    return [
        accepted(puzzle, problem, partial(has_model, session, lit)) for lit in (switch, -switch)
    ]


@pytest.mark.parametrize("example", DIGITS_ONLY, ids=kind)
def test_every_encoding_of_varied_constraints_agrees_with_brute_force(example):
    for board in BOARDS:
        for puzzle in varied_puzzles(example.constraint, board, VARIATIONS):
            expected = brute_force(puzzle)
            on, off = with_switch(puzzle)
            assert solved(puzzle) == expected, (board, puzzle.constraints)
            assert by_thorough_formula(puzzle) == expected, (board, puzzle.constraints)
            assert on == expected, (board, puzzle.constraints)
            assert len(off) == len(fillings(puzzle.grid, puzzle.givens))


@pytest.mark.parametrize("example", NEGATABLE, ids=kind)
def test_a_constraint_can_be_negated_and_given_a_literal(example):
    puzzles = (p for board in BOARDS for p in varied_puzzles(example.constraint, board, VARIATIONS))
    for puzzle in puzzles:
        holding = brute_force(puzzle)
        every = sorted(each.rows(puzzle.grid) for each in fillings(puzzle.grid, puzzle.givens))
        problem = Problem(puzzle.grid, Clock(None))
        compiler, truth, denied = Compiler(problem), Holds(*puzzle.constraints), problem.boolean()
        lit = compiler.literal(truth)
        with problem.only_if(denied):
            compiler.state(truth, False)
        session = Session(problem)
        for case in (lit, -lit, denied):
            found = accepted(puzzle, problem, partial(has_model, session, case))
            wanted = holding if case == lit else [rows for rows in every if rows not in holding]
            assert found == wanted, (puzzle.grid, puzzle.constraints)
