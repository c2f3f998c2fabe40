"""Which cells typed digits clear of fog."""

import json

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.formats.fog import lit_by
from fpuzzles_bridge.model.example import FOUR, at
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Foreign, Given, Margin, Puzzle
from fpuzzles_bridge.model.scene import Scene

SOLUTION = ((1, 2, 3, 4), (3, 4, 1, 2), (2, 3, 4, 1), (4, 1, 2, 3))
FOGGY = Puzzle(FOUR, (Given(Cell(4, 4), 3),), scene=Scene(lit=()), solution=SOLUTION)


def cleared(puzzle=FOGGY, **typed):
    return tuple(sorted(lit_by(puzzle, {Cell.parse(name): d for name, d in typed.items()})))


def keeping(key, *entries):
    return replace(FOGGY, foreign=(Foreign(key, json.dumps(entries)),))


def effect(cell, cells):
    return {"trigger": {"cell": cell}, "effect": {"type": "foglight", "cells": cells}}


def test_a_right_digit_clears_its_neighbours_and_a_given_only_itself():
    assert cleared(r1c1=1, r3c3=1) == at("r1c1 r1c2 r2c1 r2c2")
    assert cleared(r4c4=3) == at("r4c4")


def test_without_a_stored_solution_any_digit_clears():
    assert cleared(replace(FOGGY, solution=None), r1c1=4, r4c4=1) == at("r1c1 r1c2 r2c1 r2c2")


def test_triggers_replace_the_usual_rule_and_count_the_padding():
    puzzle = keeping("triggereffect", effect("r1c1r1c2", "r2c2r3c3-r4c4"))
    assert cleared(puzzle, r1c1=1) == ()
    assert cleared(puzzle, r1c1=1, r1c2=2) == at("r2c2 r3c3 r3c4 r4c3 r4c4")
    padded = replace(keeping("triggereffect", effect("r2c2", "r1c1r5c5")), margin=Margin(1, 1))
    assert cleared(padded, r1c1=1) == at("r4c4")


def test_sudokumaker_has_patterns_and_labelled_triggers():
    labelled = {"triggers": [{"label": "a", "cells": [1]}]}
    labelled["effects"] = [{"label": "a", "cells": [15]}, {"label": "b", "cells": [14]}]
    puzzle = keeping(
        "constraints", {"type": 4001, "patterns": [0, 2], "overrides": [1], **labelled}
    )
    assert cleared(puzzle, r1c1=1, r1c2=2) == at("r1c1 r2c2 r4c4")


@pytest.mark.parametrize("entry", [7, {"trigger": 7}, effect([], {}), effect("", "r1c1")])
def test_a_malformed_trigger_clears_nothing(entry):
    assert cleared(keeping("triggereffect", entry, effect("r1c1", "r4c4")), r1c1=1) == at("r4c4")
