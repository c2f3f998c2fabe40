"""SudokuMaker's JSON, both ways. What each type means was read from its own solver."""

import pytest

from fpuzzles_bridge.formats.export.equivalence import same_puzzle
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given, Pencilling
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.between_lines import LockoutLine
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum
from fpuzzles_bridge.variants.marks.extremes import Maximum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.parity import ParityLine
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from tests.examples import FOUR, at
from tests.formats.copies import (
    SOLVED_FOUR,
    WIDE,
    copy,
    document,
    load,
    loss_kinds,
    maker,
    native,
)

EDGE = at("r1c1 r1c2")
BOTH_WAYS = [
    ({"type": 11}, Diagonal(FOUR.diagonal(rising=True))),
    ({"type": 10}, Diagonal(FOUR.diagonal(rising=False))),
    ({"type": 15}, NoDifference()),
    ({"type": 102, "cells": [0]}, Maximum(at("r1c1"), at("r1c2 r2c1"))),
    ({"type": 200, "clues": [{"value": 2, "edge": 9}]}, Difference(at("r2c1 r2c2"), 2)),
    ({"type": 202, "clues": [{"value": 5, "edge": 7}]}, PairSum(at("r1c4 r2c4"), 5)),
    ({"type": 300, "slow": True, "thermometers": [[4, 1]]}, SlowThermometer(at("r2c1 r1c2"))),
    ({"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}, KillerCage(EDGE)),
    ({"type": 302, "groups": [[0, 10], [1, 11]]}, Clone(EDGE, at("r3c3 r3c4"))),
    (
        {"type": 303, "clues": [{"corner": 7, "digits": [1, 3]}]},
        Quadruple(at("r1c2 r1c3 r2c2 r2c3"), (1, 3)),
    ),
    (
        {"type": 406, "lines": [[0, 1, 5, 4, 0]], "groups": [20, 10]},
        ParityLine(at("r1c1 r1c2 r2c2 r2c1"), closed=True),
    ),
    ({"type": 407, "lines": [[0, 1, 2]]}, LockoutLine(at("r1c1 r1c2 r1c3"), 2)),
    (
        {"type": 408, "bulbsWithArrows": [{"bulbCells": [0, 1], "arrows": [[1, 6, 11]]}]},
        Arrow(at("r2c3 r3c4"), EDGE),
    ),
    (
        {"type": 500, "clues": [{"value": 5, "outerCell": 3, "diagonal": 1}]},
        LittleKiller(at("r1c2 r2c1"), Cell(0, 3), 5),
    ),
    (
        {"type": 502, "clues": [{"value": 6, "outerCell": 17}]},
        XSum(FOUR.row(2)[::-1], Cell(2, 5), 6),
    ),
    ({"type": 600, "cells": [1]}, Indexer(at("r1c2"), "row")),
]


def entries_of(puzzle):
    return document(puzzle, "sudokumaker")["puzzle"]["constraints"]


@pytest.mark.parametrize(("entry", "constraint"), BOTH_WAYS, ids=[c.kind for _, c in BOTH_WAYS])
def test_a_constraint_has_the_numbers_of_sudokumaker(entry, constraint):
    assert load(maker(entry)).constraints == (constraint,)
    assert entry.items() <= entries_of(native(FOUR, constraint))[-1].items()


def test_a_custom_grid_has_nine_digits_and_no_rows_unless_it_says_so():
    bare = maker(type="custom", width=5, height=3, constraints=[])
    assert load(bare).grid == Grid(3, 5, tuple(range(1, 10)), (), latin=False)
    assert copy(native(WIDE), "sudokumaker").grid == WIDE


def test_digits_are_givens_progress_or_the_solution():
    partly = load(maker(cells=[{"value": 2, "given": True}, {"value": 3}, {"candidates": 18}]))
    assert partly.givens == (Given(Cell(1, 1), 2),)
    assert partly.pencillings == (Pencilling(Cell(1, 2), 3), Pencilling(Cell(1, 3), None, (1, 4)))
    solved = load(maker(cells=[{"value": digit} for row in SOLVED_FOUR for digit in row]))
    assert (solved.solution, solved.pencillings) == (SOLVED_FOUR, ())


@pytest.mark.parametrize("overrides", [True, False])
def test_a_black_dot_lifts_nonconsecutive_only_where_its_entry_says_so(overrides):
    black = {"type": 201, "clues": [{"edge": 1}], "overrideNegativeDifferences": overrides}
    puzzle = load(maker({"type": 15}, black))
    assert puzzle.constraints[-1] == NoDifference(exempt=(EDGE,) * overrides)
    assert set(copy(puzzle, "sudokumaker").constraints) == set(puzzle.constraints)


def test_lines_that_touch_are_one_renban_only_within_one_entry():
    assert len(load(maker({"type": 400, "lines": [[0, 1], [1, 5]]})).constraints) == 1
    two = native(FOUR, Renban(EDGE), Renban(at("r1c2 r2c2")))
    assert copy(two, "sudokumaker").constraints == two.constraints


def test_a_branching_region_sum_line_has_equal_sums():
    (rule,) = load(maker({"type": 404, "lines": [[0, 1, 2], [1, 5, 9]]})).constraints
    assert set(rule.groups) == {at("r1c1 r1c2 r2c2"), at("r1c3"), at("r3c2")}


def test_a_lockout_with_another_difference_is_drawn_and_said():
    puzzle = native(FOUR, LockoutLine(at("r1c1 r1c2 r1c3"), 3))
    assert 407 not in {entry["type"] for entry in entries_of(puzzle)}
    assert loss_kinds(puzzle, "sudokumaker") == {"constraint"}
    assert same_puzzle(copy(puzzle, "sudokumaker"), puzzle)


def test_the_text_can_speak_of_a_constraint_by_its_own_colour():
    line = {"type": 400, "lines": [[0, 1, 2]], "style": {"color": "#ff2020ff", "thickness": 0.15}}
    text = "Digits on a red line form a set of consecutive digits in any order."
    puzzle = load(maker(line, comment=text))
    assert puzzle.complete
    assert entries_of(puzzle)[-1]["style"]["color"] == "#ff2020"


@pytest.mark.parametrize(
    "entry",
    [
        {"type": 1000, "definition": {"name": "Mine", "backend": {"code": "exit(1)"}}},
        {"type": 777, "cells": [1]},
        {"type": 402, "lines": [[0, 1, 2]], "mirrored": True},
        {"type": 406, "lines": [[0, 1, 2]], "groups": [6, 24]},
        {"type": 101, "cells": [99]},
        {"type": 13, "solverIgnored": True},
    ],
)
def test_what_we_have_no_kind_for_is_unread_and_survives(entry):
    puzzle = load(maker(entry))
    assert (puzzle.constraints, puzzle.complete) == ((), False)
    assert entry in entries_of(puzzle)
    assert "unread" in loss_kinds(puzzle, "fpuzzles")
    assert not copy(puzzle, "fpuzzles").complete


def test_a_disabled_constraint_is_no_rule_and_survives():
    entry = {"type": 13, "disabled": True}
    puzzle = load(maker(entry))
    assert (puzzle.constraints, puzzle.complete) == ((), True)
    assert entry in entries_of(puzzle)


def test_a_constraint_that_its_solver_ignores_is_only_a_drawing():
    puzzle = load(maker({"type": 402, "lines": [[0, 1, 2]], "solverIgnored": True}))
    assert (puzzle.constraints, [item.kind for item in puzzle.reading.unread]) == ((), ["drawing"])


def test_cosmetics_and_fog_survive():
    circle = {"type": "ellipse", "rx": 0.4, "ry": 0.3, "fill": "#ff0000", "strokeWidth": 0}
    word = {"type": "text", "text": "<b>", "size": 0.5, "fill": "#000000", "angle": 90}
    arrow = {"type": "arrow", "length": 1, "angle": 90, "headSize": 0.3, "stroke": "#000000"}
    params = [circle, word, arrow | {"strokeWidth": 0.05}]
    puzzle = load(
        maker(
            {"type": 2000, "lines": [[{"x": 0, "y": 1}, {"x": 2.5, "y": 3}]]},
            {"type": 2002, "params": params, "symbols": [[0.5, 1.5], [-0.5, 1, 1], [2, 2, 2]]},
            {"type": 4000, "cells": [3]},
        )
    )
    assert puzzle.scene.drawings[1].centre == Cell(2, 1).centre
    assert puzzle.scene.lit == at("r1c4")
    assert copy(puzzle, "sudokumaker").scene == puzzle.scene


def test_fog_lights_have_sudokumakers_own_field():
    lights = {"type": 4000, "lightCells": [0, 5]}
    puzzle = load(maker(lights))
    assert (puzzle.scene.lit, puzzle.complete) == (at("r1c1 r2c2"), True)
    assert lights in document(puzzle, "sudokumaker")["puzzle"]["constraints"]


def test_a_later_format_is_refused():
    with pytest.raises(InputError, match=r"'2\.0\.0' is not one we know"):
        load(maker() | {"formatVersion": "2.0.0"})
