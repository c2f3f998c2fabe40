"""Our own JSON, which must stay readable for ever."""

import json
from pathlib import Path

import jsonschema
import pytest

from fpuzzles_bridge.formats.saved.codec import SCHEMA_PATH, read_saved, schema, write_saved
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.variants import KINDS
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.script_rules import ScriptRule
from tests.examples import EXAMPLES, at
from tests.formats.copies import copy, document, load, native, scl, scl_line

SCHEMA = json.loads(SCHEMA_PATH.read_text(encoding="utf-8"))
FROZEN = Path(__file__).with_name("version-1.json")
JOKE = scl("Normal sudoku rules apply. Wibble the frobs.", lines=[scl_line("#f00", (1, 1), (2, 2))])


def test_the_shipped_schema_is_that_of_the_model():
    remedy = "run: python -m tools.schema"
    assert json.loads(json.dumps(schema())) == SCHEMA, remedy


def test_every_kind_reads_back_and_fits_the_schema():
    rules = [example.constraint for example in EXAMPLES]
    rules.append(ScriptRule(at("r1c1"), "digit 0; in $0 1 2; holds 0; or $1 $2", (rules[0],)))
    assert {rule.kind for rule in rules} == set(KINDS)
    puzzle = native(EXAMPLES[0].grid, *rules)
    assert copy(puzzle, "json") == puzzle
    jsonschema.validate(document(puzzle, "json"), schema())


def test_version_1_always_opens():
    """This file was written by the first release. Never regenerate it."""
    text = FROZEN.read_text(encoding="utf-8")
    jsonschema.validate(json.loads(text), SCHEMA)
    puzzle = read_saved(json.loads(text))
    assert puzzle.title == "Frozen \u200b🧊"
    assert Thermometer(at("r1c2 r2c3 r3c4")) in puzzle.constraints
    assert len({constraint.kind for constraint in puzzle.constraints}) >= 50
    drawn = [type(drawing).__name__ for drawing in puzzle.scene.drawings]
    assert drawn == ["Stroke", "Shape", "Outline"]
    assert [item.id for item in puzzle.reading.unread] == ["s2"]


def test_cells_are_written_by_name():
    thermometer = next(each for each in EXAMPLES if each.constraint.kind == "thermometer")
    written = json.loads(write_saved(thermometer.puzzle))
    assert written["puzzle"]["clues"][0]["constraint"]["cells"] == ["r1c2", "r2c3", "r3c4"]


def test_a_later_version_is_named():
    with pytest.raises(InputError, match=r"version 2 .* upgrade"):
        load(document(load(JOKE), "json") | {"version": 2})


def test_what_the_user_dismissed_stays_dismissed():
    assert copy(load(JOKE, ignore=["s2", "d1"]), "json").complete


def test_an_edited_file_is_read_anew():
    edited = document(load(JOKE), "json")
    edited["puzzle"]["reading"]["unread"] = []
    edited["puzzle"]["clues"] = [{"constraint": {"kind": "odd", "cells": ["r1c1"]}}]
    puzzle = load(edited)
    assert [item.id for item in puzzle.reading.unread] == ["s2", "d1"]
    assert [constraint.kind for constraint in puzzle.constraints] == ["odd"]


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"clues": [{"constraint": {"kind": "wibble"}}]}, "wibble"),
        ({"clues": [{"constraint": {"kind": "odd", "cells": ["r1c1"], "not": True}}]}, "`not`"),
        ({"clues": [{"constraint": {"kind": "odd", "cells": ["r5c1"]}}]}, "outside the 4x4"),
        ({"clues": [{"constraint": {"kind": "thermometer", "cells": ["r1c1"]}}]}, "at least 2"),
        ({"givens": [{"cell": "a1", "digit": 1}]}, r"givens\[0\].cell"),
        ({"foreign": [{"key": "x", "data": "{"}]}, "JSON|cut short"),
    ],
)
def test_a_file_is_checked_like_any_input(fields, complaint):
    edited = document(load(JOKE), "json")
    edited["puzzle"] |= fields
    with pytest.raises(InputError, match=complaint):
        load(edited)
