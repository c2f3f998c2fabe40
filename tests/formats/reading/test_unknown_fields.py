"""No field that may hold a rule, or change what is seen, is dropped without a word."""

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.formats.sudokumaker import provided
from fpuzzles_bridge.formats.sudokumaker.types import Type
from tests.formats.samples import RULES, cells, fpuzzles, names, read, scl, unread

LIE = "One clue lies."
LINE = {"wayPoints": [[0.5, 0.5], [0.5, 1.5]], "color": "#f00", "thickness": 8}
DISC = {"center": [0.5, 0.5], "width": 0.5, "height": 0.5, "backgroundColor": "#ccc"}
CLEAR = {"cells": ["R1C1"], "fontC": "#0000", "outlineC": "#0000"}


def pad(metadata=(), **keys):
    return scl(metadata={"rules": RULES, **dict(metadata)}, **keys)


def maker(*constraints, **keys):
    puzzle = {"size": 4, "comment": RULES, "constraints": list(constraints), **keys}
    return {"formatVersion": "1.6.0", "puzzle": puzzle}


def cages(value, listed):
    return {"type": 2001, "cages": [{"value": value, "cells": listed}]}


@pytest.mark.parametrize(
    "source",
    [
        pad(rules=LIE),
        pad(ruleset=[LIE]),
        pad(metaData={"rules": LIE}),
        pad(notes=LIE),
        pad(more={"deep": {"antiking": 1}}),
        pad(type="killer"),
        pad(settings={"antiknight": 1}),
        pad({"description": LIE}),
        pad({"hints": [LIE]}),
        pad({"customstyle": "{}"}),
        pad({"BGImage": "a.png"}),
        *(
            pad(cages=[{"value": v}])
            for v in (f"rules: {LIE}", f"note: {LIE}", LIE, "queens: true")
        ),
        pad(cages=[{"value": "The clue that lies is: red"}]),
        pad(cages=[{"note": LIE}]),
        pad(lines=[LINE | {"rule": LIE}]),
        pad(lines=[{"text": LIE}]),
        pad(overlays=[DISC | {"style": "fill:red"}]),
        pad(triggereffect=[{"effect": {"type": "swap"}}]),
        fpuzzles(ruleset=RULES, rules=LIE),
        fpuzzles(comment=LIE),
        fpuzzles(cage=[{"value": LIE}]),
        fpuzzles(cage=[CLEAR | {"value": f"note: {LIE}"}]),
        fpuzzles(text=[{"value": LIE}]),
        fpuzzles(circle=[{"cells": ["R1C1"], "note": LIE}]),
        fpuzzles(odd=[{"cell": "R1C1", "note": LIE}]),
        fpuzzles(3, grid=[[{"value": LIE}, {}, {}], [{}] * 3, [{}] * 3]),
        fpuzzles(ruleset=RULES, arrow=[{"cells": names("r1c1 r1c2"), "lines": []}]),
        fpuzzles(ruleset=RULES, thermometer=[{"lines": [["R1C1"]]}]),
        fpuzzles(ruleset=RULES, littlekillersum=[{"cell": "R0C1", "direction": "DR"}]),
        maker() | {"rules": LIE},
        maker(description=LIE),
        maker(export={"sudokuPad": {"rules": LIE}}),
        maker(cells=[{"note": LIE}]),
        maker(cells=[{}] * 16 + [{"value": 1, "given": True}]),
        maker({"type": 0, "disabled": True}, cells=[{"value": 1, "given": True}]),
        maker(cages(LIE, [])),
        maker({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": []}]}),
        {"puzzles": [pad()], "rules": LIE},
        {"puzzles": [{"puzzle": "scf" + "0" * 81, "rules": LIE}]},
        f".Thermo~R1C1~R1C2\n# rules: {LIE}",
    ],
)
def test_what_may_be_a_rule_is_unread_and_stays_so_in_a_copy(source):
    puzzle = read(source)
    assert unread(puzzle)
    understood = fpb.load(puzzle, rules="Normal sudoku rules apply.")
    assert not understood.complete
    converted = fpb.convert(understood, puzzle.origin)
    assert converted.losses or not fpb.load(converted.output).complete


@pytest.mark.parametrize(
    "source",
    [
        pad(rules=RULES, cages=[{"value": f"rules: {RULES[:26]}"}]),
        pad(cages=[{"value": "authpr: Both of us"}, {"value": "source: A tool 2"}, {"value": "7"}]),
        pad({"createdAt": "1 May 2024", "difficulty": "quite hard", "msgcorrect": "Well done"}),
        pad(settings={"conflictchecker": 0, "arrowsabovelines": True}),
        pad(lines=[LINE | {"stroke-linecap": "round", "font-family": "Some Sans"}]),
        fpuzzles(thermometer=[{"lines": [["R1C1"]]}]),
        fpuzzles(ruleset=RULES, thermometer=[{"lines": [["R1C1"], names("r1c1 r1c2")]}]),
        {"title": "Our pack", "puzzles": [{"puzzle": "scf" + "0" * 81, "title": "The first"}]},
    ],
)
def test_bookkeeping_is_no_rule(source):
    assert unread(read(source)) == []


def test_every_text_that_a_player_of_f_puzzles_may_see_is_read():
    source = fpuzzles(ruleset="One.", metadata={"rules": "Two."}, cage=[{"value": "rules: Three."}])
    assert sorted(read(source).rules.split()) == ["One.", "Three.", "Two."]


def test_a_cage_shows_what_sudokupad_would_show():
    listed = [{"cells": [[0, 0]], "cageValue": "r1c1=5"}, {"cells": [[1, 1]], "value": "source: 3"}]
    assert [cage.text for cage in read(pad(cages=listed)).scene.drawings] == ["5", "source: 3"]


@pytest.mark.parametrize(
    "source",
    [
        maker(cages("foglight", [0, 1])),
        maker(cages("FOGLIGHT", [0, 1])),
        maker(cages("foglight: r1c2", [0])),
        fpuzzles(cage=[{"value": "Foglight", "cells": names("r1c1 r1c2")}]),
        fpuzzles(killercage=[{"value": "FOGLIGHT", "cells": names("r1c1 r1c2")}]),
        pad(cages=[{"value": "foglight: r1c2", "cells": [[0, 0]]}]),
        pad(cages=[{"cells": [[0, 1], [0, 0]]}], overlays=[DISC | {"text": "FOGLIGHT"}]),
    ],
)
def test_a_cage_of_light_is_fog_in_every_format(source):
    puzzle = read(source)
    assert (puzzle.scene.lit, puzzle.scene.drawings, unread(puzzle)) == (cells("r1c1 r1c2"), (), [])


def test_sudokumaker_s_cages_may_carry_metadata():
    puzzle = read(maker(cages("msgcorrect: Well done", [0]), cages(f"rules: {LIE}", [1])))
    assert (puzzle.rules, puzzle.scene.drawings, unread(puzzle)) == (f"{RULES}\n{LIE}", (), [])


def test_rows_and_columns_are_known_by_their_code_and_not_their_name(monkeypatch):
    code = "for (const line of lines('all')) differ(line)"
    monkeypatch.setitem(provided.BY_DIGEST, provided.digest(code), Type.ROWS_AND_COLUMNS)

    def reading(code, components=(), **fields):
        definition = {"name": "Rows & Columns", "backend": {"code": code}, "components": components}
        entry = {"type": 1000, "input": {}, "style": {}, "definition": definition, **fields}
        puzzle = read(maker(entry, type="custom", width=4, height=4, maxDigit=4))
        return puzzle.grid.latin, bool(unread(puzzle))

    assert reading(code) == reading(code.replace(" ", "\r\n ") + ";") == (True, False)
    assert reading(code.replace("all", "some")) == reading(code, [{"code": "x"}]) == (False, True)
    assert reading(code, solverIgnored=True) == (False, True)
    assert reading(code, disabled=True) == (False, False)
