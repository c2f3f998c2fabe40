"""Our own JSON after an edit: the clues, the text and the drawings never part company."""

import json

import pytest

from fpuzzles_bridge import formats, rules
from fpuzzles_bridge.model.errors import InputError
from tests.formats.copies import document, load, scl
from tests.formats.samples import fpuzzles, names

CAGES = scl(
    "Normal sudoku rules apply. Digits in a cage do not repeat, and sum to its clue.",
    cages=[{"cells": [[0, 0], [0, 1]], "value": "3"}, {"cells": [[3, 0], [3, 1]], "value": "7"}],
)
RENBAN = fpuzzles(
    renban=[{"lines": [names("r1c1 r1c2")]}],
    line=[{"lines": [names("r1c1 r1c2")], "outlineC": "#f067f0", "fromConstraint": "Renban"}],
)


@pytest.fixture(params=["new", "released", "none"])
def saved(request):
    """Saves a puzzle with each kind of checksum."""

    def save(source):
        file = document(load(source), "json")
        checksum = file.pop("checksum")
        kept = {"new": checksum, "released": checksum[:8]}.get(request.param)
        return file | ({"checksum": kept} if kept else {})

    return save


def reopen(file):
    puzzle = formats.read(json.dumps(file), files=False, understand=rules.understand)
    return puzzle if puzzle.reading else rules.understand(puzzle)


def totals(puzzle):
    return [constraint.total for constraint in puzzle.constraints]


@pytest.mark.parametrize("source", [CAGES, RENBAN])
def test_a_file_with_the_same_clues_opens_as_it_was(saved, source):
    file = saved(source)
    assert reopen(file) == load(source)
    file["puzzle"]["title"] = "Another"
    assert reopen(file).clues == load(source).clues


def test_an_edited_clue_is_a_conflict_until_its_drawing_follows(saved):
    file = saved(CAGES)
    file["puzzle"]["clues"][0]["constraint"]["total"] = 4
    with pytest.raises(InputError, match=r"total=4 at r1c1 r1c2.* d1 give .*total=3"):
        reopen(file)
    file["puzzle"]["scene"]["drawings"][0]["text"] = "4"
    assert totals(reopen(file)) == [4, 7]


def test_a_deleted_clue_is_a_conflict_until_its_drawing_goes(saved):
    file = saved(CAGES)
    del file["puzzle"]["clues"][0]
    with pytest.raises(InputError, match="which its clues lack"):
        reopen(file)
    del file["puzzle"]["scene"]["drawings"][0]
    assert totals(reopen(file)) == [7]


def test_the_clues_follow_an_edited_drawing():
    file = document(load(CAGES), "json")
    file["puzzle"]["scene"]["drawings"][0]["text"] = "4"
    assert totals(reopen(file)) == [4, 7]


def test_the_clues_follow_edited_text(saved):
    file = saved(CAGES)
    file["puzzle"]["rules"] = "Normal sudoku rules apply. Anti-king."
    puzzle = reopen(file)
    assert [constraint.kind for constraint in puzzle.constraints] == ["anti-king"]
    assert not puzzle.complete


def test_a_clue_may_be_added(saved):
    file = saved(CAGES)
    file["puzzle"]["clues"].append({"constraint": {"kind": "odd", "cells": ["r2c2"]}})
    assert len(reopen(file).constraints) == 3


def test_a_moved_native_clue_does_not_keep_its_old_drawing(saved):
    file = saved(RENBAN)
    file["puzzle"]["clues"][0]["constraint"]["cells"] = ["r3c1", "r3c2"]
    puzzle = reopen(file)
    assert not puzzle.clues[0].drawings
    assert not puzzle.complete
