"""A whole solve is true, reaches the end, and says what a solver would."""

import random
from itertools import pairwise

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.hints.rules.pairs import PairRule
from fpuzzles_bridge.model.errors import InternalError
from tests.corpus import entries
from tests.examples import EXAMPLES
from tests.hints.boards import (
    CLASSIC,
    answers,
    assert_true_and_complete,
    named,
    pairs,
    with_givens,
)

KINDS = {example.constraint.kind: example for example in EXAMPLES}
ON_DIGITS = [
    example
    for example in KINDS.values()
    if not example.constraint.layer_names and len(example.grid.cells) <= 16
]


@pytest.mark.parametrize("example", ON_DIGITS, ids=lambda example: example.constraint.kind)
def test_the_steps_of_each_kind_agree_with_brute_force(example):
    kind, solutions = example.constraint.kind, answers(example.puzzle)
    if not solutions:
        assert fpb.solve(example.puzzle, steps=True).steps == []
        return
    puzzle = with_givens(example.puzzle, random.Random(kind).choice(solutions), 3, kind)
    left = [x for x in solutions if all(x[str(g.cell)] == g.digit for g in puzzle.givens)]
    assert_true_and_complete(puzzle, fpb.solve(puzzle, steps=True).steps, left)


def assert_solves(source):
    solved = fpb.solve(source, steps=True)
    assert solved.verdict == "yes"
    assert_true_and_complete(solved.puzzle, solved.steps, [named(solved.solution)])
    return solved


def cells_decided(solved, layer):
    facts = [fact for step in solved.steps for fact in step["decided"] if fact["layer"] == layer]
    return sorted(x["cells"][0] for x in facts if x["value"] is True and not x["cells"][1:])


def test_the_steps_find_a_shading():
    solved = assert_solves(
        'sudoku(4); givens("12..", "34..", "2.4.", "...1"); shaded = shading("shaded")\n'
        "require(shaded[c] == (digit(c) > 2) for c in cells)"
    )
    assert cells_decided(solved, "shaded") == sorted(solved.layers["shaded"])
    assert any("shaded" in step["because"] for step in solved.steps)


def test_the_steps_join_up_a_path():
    solved = assert_solves(
        'sudoku(4); givens("12..", "34..", "2.4.", "...1"); path(r1c1, r4c4)\n'
        'require(layer("path")[c] == (c.row == 1 or c.column == 4) for c in cells)'
    )
    facts = [fact for step in solved.steps for fact in step["decided"]]
    joined = {frozenset(x["cells"]) for x in facts if x["value"] and x["cells"][1:]}
    path = solved.layers["path"]
    assert joined == set(map(frozenset, pairwise(path)))


def test_the_steps_find_an_unknown_number():
    solved = assert_solves(
        'sudoku(4); givens("12..", "34..", "2.4.", "...1"); a = unknown("A", range(1, 9))\n'
        "killer_cage(r1c3, r1c4, total=a)"
    )
    facts = [fact for step in solved.steps for fact in step["decided"]]
    assert facts == [{"layer": "A", "cells": [], "value": 7}]


@pytest.mark.parametrize("entry", entries("custom")[::2])
def test_the_rellik_goblin_and_dungeon_puzzles_reach_the_end(entry):
    solved = assert_solves(entry["link"])
    assert solved.solution == entry["solution"]
    assert cells_decided(solved, "path") == sorted(solved.layers.get("path", []))


def first_with_marks(script, **marks):
    """The hint on a 9x9 grid whose cells all have pencil marks, so that any step will do."""
    rows = [[marks.get(f"r{r}c{c}", range(1, 10)) for c in range(1, 10)] for r in range(1, 10)]
    return fpb.hint(f"sudoku(9); {script}", rows, level=3)


def without(digit, cells):
    return {cell: [d for d in range(1, 10) if d != digit] for cell in cells}


ROWS_1_AND_5 = [f"r{r}c{c}" for r in (1, 5) for c in range(1, 10) if c not in (1, 5)]
BOX_1 = [f"r{r}c{c}" for r in (2, 3) for c in (1, 2, 3)]


@pytest.mark.parametrize(
    ("script", "marks", "said"),
    [
        (
            "killer_cage(r1c1, r1c2, total=17)",
            {},
            "[cage combination] The 17 killer cage at r1c1: r1c1+r1c2 = 17. Its digits can only be "
            "{8,9}. So r1c1 and r1c2 must be 8/9.",
        ),
        ("thermometer(r1c1, r1c2, r1c3)", {}, "is at least 2, then r1c3 (1-9) is at least 3."),
        ("arrow(r1c1, r1c2, r1c3)", {}, "r1c2+r1c3 is at least 1+2 = 3, so r1c1 cannot be 1/2."),
        ("whisper(r1c1, r1c2, r1c3)", {}, "No digit can pair with 5, so r1c1, r1c2 and r1c3"),
        ("difference(r1c1, r1c2)", {"r1c1": [1, 5]}, "r1c1 is 1/5, so r1c2 must be 2/4/6."),
        ("", without(7, BOX_1), "[pointing] The 7 of box 1 is in r1c1, r1c2 or r1c3; r1c4"),
        ("quadruple(r1c1, r1c2, r2c1, r2c2, values=[4])", {}, "It needs the digit 4, in r1c1"),
        ("", {"r1c1": [1, 2], "r1c9": [1, 2]}, "[naked pair] In row 1, r1c1 (1/2) and r1c9 (1/2)"),
        ("", without(7, ROWS_1_AND_5), "[X-wing] In row 1 and row 5, the digit 7 fits only in"),
        (
            "",
            {"r1c1": [1, 2], "r1c5": [1, 3], "r5c1": [2, 3]},
            "[what if] Suppose r5c5 is 3, which takes 3 from r1c5 and r5c1.",
        ),
    ],
)
def test_a_technique_has_the_name_and_the_facts_that_solvers_use(script, marks, said):
    assert said in first_with_marks(script, **marks).because


def test_innies_and_outies_give_a_digit():
    cages = "killer_cage(rows[0][:4], total=20); killer_cage(rows[0][4:8], total=20)"
    step = fpb.hint(f"sudoku(9); {cages}", level=3)
    assert "[innies and outies] The digits of row 1 sum to 45." in step.because
    assert pairs(step.placed) == [("r1c9", 5)]


def test_idle_eliminations_are_left_out():
    steps = fpb.solve(
        'sudoku(4); givens("12..", "34..", "2.4.", "...1"); thermometer(r2c3, r2c4)', steps=True
    ).steps
    assert [len(step["placed"]) for step in steps] == [1] * 9


def test_a_false_step_is_never_shown(monkeypatch):
    monkeypatch.setattr(PairRule, "narrow", lambda self, own: (own[0] & 1 or own[0], own[1]))
    with pytest.raises(InternalError, match="does not hold in every solution"):
        fpb.hint("sudoku(4); difference(r1c1, r1c2)", level=3)


def test_steps_are_only_there_when_asked_for():
    assert fpb.solve(CLASSIC).steps is None
    assert fpb.solve("11.. .... .... ....", steps=True).steps == []


def test_several_solutions_end_the_steps_early():
    solved = fpb.solve("123. .... .... ....", steps=True)
    assert [pairs(step["placed"]) for step in solved.steps] == [[("r1c4", 4)]]
    assert solved.remarks == ["the steps end where nothing more holds in every solution"]
