import json

import pytest

from fpuzzles_bridge.formats.fpuzzles.keys import KEYS
from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.puzzle import Given, Pencilling
from fpuzzles_bridge.model.scene import Outline, Shape, Stroke
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine
from fpuzzles_bridge.variants.lines.modular import ModularLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Nabner, Renban
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.lines.zippers import ZipperLine
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.parity import Even, Odd
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoPairSum, NoRatio
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.outside.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.chess import AntiKnight
from tests.formats.samples import cells, fpuzzles, names, read, refusal, sample, unread

PATH = "r2c1 r1c2 r1c3 r1c4"
LINE = {"lines": [names(PATH)]}
PAIR = "r1c2 r1c1"
CORNER = cells("r1c1")
ROW_2_LEFTWARD = cells("r2c6 r2c5 r2c4 r2c3 r2c2 r2c1")
BESIDE = {"cell": "R2C7", "value": "3"}

ENTRIES = {
    "killercage": ({"cells": names(PAIR), "value": "7"}, KillerCage(cells(PAIR), 7)),
    "extraregion": ({"cells": names(PATH)}, ExtraRegion(cells(PATH))),
    "clone": (
        {"cells": names(PAIR), "cloneCells": names("r4c5 r4c4")},
        Clone(cells(PAIR), cells("r4c5 r4c4")),
    ),
    "thermometer": (LINE, Thermometer(cells(PATH))),
    "palindrome": (LINE, Palindrome(cells(PATH))),
    "betweenline": (LINE, BetweenLine(cells(PATH))),
    "arrow": (
        {"cells": names("r1c1 r2c1"), **LINE},
        Arrow(cells(PATH)[1:], cells("r1c1 r2c1")),
    ),
    "difference": ({"cells": names(PAIR)}, Difference(cells(PAIR), 1)),
    "ratio": ({"cells": names(PAIR), "value": "3"}, Ratio(cells(PAIR), 3)),
    "xv": ({"cells": names(PAIR), "value": "v"}, PairSum(cells(PAIR), 5)),
    "quadruple": ({"cells": names(PATH), "values": [2, "2"]}, Quadruple(cells(PATH), (2, 2))),
    "odd": ({"cell": "R1C1"}, Odd(CORNER)),
    "even": ({"cell": "R1C1"}, Even(CORNER)),
    "minimum": ({"cell": "R1C1"}, Minimum(CORNER, cells("r1c2 r2c1"))),
    "maximum": ({"cell": "R1C1"}, Maximum(CORNER, cells("r1c2 r2c1"))),
    "littlekillersum": (
        {"cell": "R0C3", "direction": "DL", "value": "5"},
        LittleKiller(cells("r1c2 r2c1"), Cell(0, 3), 5),
    ),
    "sandwichsum": (BESIDE | {"value": "0"}, Sandwich(ROW_2_LEFTWARD, Cell(2, 7), 0)),
    "xsum": (BESIDE, XSum(ROW_2_LEFTWARD, Cell(2, 7), 3)),
    "skyscraper": (BESIDE, Skyscraper(ROW_2_LEFTWARD, Cell(2, 7), 3)),
    "numberedroom": (BESIDE, NumberedRoom(ROW_2_LEFTWARD, Cell(2, 7), 3)),
    "renban": (LINE, Renban(cells(PATH))),
    "whispers": (LINE, Whisper(cells(PATH), difference=3)),
    "regionsumline": (LINE, RegionSumLine(cells(PATH))),
    "entropicline": (LINE, EntropicLine(cells(PATH))),
    "modularline": (LINE, ModularLine(cells(PATH))),
    "nabner": (LINE, Nabner(cells(PATH))),
    "doublearrow": (LINE, DoubleArrow(cells(PATH))),
    "zipperline": (LINE, ZipperLine(cells(PATH))),
    "slowthermometer": (LINE, SlowThermometer(cells(PATH))),
    "lockout": (LINE, LockoutLine(cells(PATH), 3)),
    "rowindexer": ({"cells": ["R1C1"]}, Indexer(CORNER, "row")),
    "columnindexer": ({"cells": ["R1C1"]}, Indexer(CORNER, "column")),
    "boxindexer": ({"cells": ["R1C1"]}, Indexer(CORNER, "box")),
}


def with_cell(**fields):
    data = fpuzzles()
    data["grid"][0][1] = fields
    return data


@pytest.mark.parametrize("key", KEYS)
def test_each_key_gives_its_constraint(key):
    entry, constraint = ENTRIES[key]
    (clue,) = read(fpuzzles(**{key: [entry]})).clues
    assert (clue.key, clue.constraint) == (key, constraint)


def test_switches():
    puzzle = read(fpuzzles(4, antiknight=True, antiking=False, disjointgroups="true"))
    assert puzzle.constraints == (AntiKnight(), DisjointGroups())


def test_the_plus_diagonal_rises():
    (diagonal,) = read(fpuzzles(4, **{"diagonal+": True})).constraints
    assert diagonal.cells == cells("r4c1 r3c2 r2c3 r1c4")


def test_a_dot_of_either_colour_is_exempt_from_both_negatives():
    data = fpuzzles(
        ratio=[{"cells": names(PAIR)}],
        difference=[{"cells": names("r3c3 r3c4")}],
        xv=[{"cells": names("r5c5 r6c5"), "value": "X"}],
        nonconsecutive=True,
        negative=["ratio", "xv"],
    )
    dotted, lettered = (cells("r1c1 r1c2"), cells("r3c3 r3c4")), (cells("r5c5 r6c5"),)
    assert read(data).constraints[3:] == (
        NoDifference(exempt=dotted),
        NoRatio(exempt=dotted),
        NoPairSum(exempt=lettered, value=10),
        NoPairSum(exempt=lettered, value=5),
    )


def test_the_negative_ratio_follows_the_dots():
    data = fpuzzles(ratio=[{"cells": names(PAIR), "value": 3}], negative=["ratio"])
    assert [rule.value for rule in read(data).constraints] == [3, 3]


def test_neighbouring_maxima_are_not_compared():
    data = fpuzzles(maximum=[{"cell": "R1C1"}, {"cell": "R1C2"}], minimum=[{"cell": "R2C1"}])
    assert Maximum(CORNER, cells("r2c1")) in read(data).constraints


def test_each_branch_of_an_arrow_sums_alone_even_with_one_cell():
    arrow = {"cells": ["R1C1"], "lines": [names("r1c1 r1c2"), names("r1c1 r2c1 r3c1")]}
    assert read(fpuzzles(arrow=[arrow], even=[{"cell": "R1C2"}])).constraints == (
        Arrow(cells("r1c2"), CORNER),
        Arrow(cells("r2c1 r3c1"), CORNER),
        Even(cells("r1c2")),
    )


@pytest.mark.parametrize(
    "paths", [["r1c3 r1c4 r2c4 r2c3 r1c3"], ["r1c3 r1c4 r2c4 r2c3", "r1c3 r2c3"]]
)
def test_a_loop_is_one_line(paths):
    entries = [{"lines": [names(path)]} for path in paths]
    loop = cells("r1c3 r1c4 r2c4 r2c3")
    assert read(fpuzzles(renban=entries, regionsumline=entries)).constraints == (
        Renban(loop),
        RegionSumLine(loop, closed=True),
    )


def test_a_value_without_given_is_no_clue():
    puzzle = read(with_cell(value=3, centerPencilMarks=[1, 2], cornerPencilMarks=["4"]))
    assert not puzzle.givens
    assert puzzle.pencillings == (Pencilling(Cell(1, 2), 3, (1, 2), (4,)),)


def test_clues_in_a_cell():
    assert read(with_cell(value="3", given=True)).givens == (Given(Cell(1, 2), 3),)
    assert read(with_cell(givenPencilMarks=[1, 5], parity="Odd")).constraints == (
        Candidates(cells("r1c2"), (1, 5)),
        Odd(cells("r1c2")),
    )


@pytest.mark.parametrize("size", [3, 4, 6, 7, 8, 12, 16])
def test_default_regions(size):
    assert read(fpuzzles(size)).grid == Grid.standard(size)


def test_a_cell_may_be_in_another_region_or_in_none():
    assert read(with_cell(region="1")).grid.box_of[Cell(1, 2)] == 2
    assert Cell(1, 2) not in read(with_cell(region=None)).grid.box_of


def test_cosmetics_have_sudokupads_sizes():
    data = with_cell(c="#FFA0A0") | {
        "line": [{"lines": [names(PAIR)], "outlineC": "#00FF00", "width": 0.25}],
        "cage": [{"cells": names(PAIR), "value": "sum: odd"}],
        "circle": [{"cells": names(PAIR), "baseC": "#fff", "width": "0.3", "height": 0.3}],
        "text": [{"cells": ["R0C1"], "value": 12, "size": 0.5}],
    }
    assert read(data).scene.drawings == (
        Shape(Point(0.5, 1.5), 1, 1, fill="#FFA0A0", under=True, id="d1"),
        Stroke((Point(0.5, 1.5), Point(0.5, 0.5)), "#00FF00", 8, id="d2"),
        Outline(cells(PAIR), "sum: odd", id="d3"),
        Shape(Point(0.5, 1), 0.3, 0.3, True, "#fff", thickness=1, id="d4"),
        Shape(Point(-0.5, 0.5), 0.25, 0.25, text="12", font_size=16, id="d5"),
    )


@pytest.mark.parametrize(
    ("drawn", "tied"),
    [
        ([{"fromConstraint": "Renban"}], ("d1",)),
        ([{"isNewConstraint": True}], ("d1",)),
        ([{}], ("d1",)),
        ([{}, {"fromConstraint": "Renban"}], ("d2",)),
        ([{"fromConstraint": "Nabner"}], ()),
        ([{"fromConstraint": "Renban", "lines": [names(PAIR)]}], ()),
    ],
)
def test_only_a_true_double_is_tied_to_its_clue(drawn, tied):
    (clue,) = read(fpuzzles(renban=[LINE], line=[LINE | more for more in drawn])).clues
    assert clue.drawings == tied


def test_doubles_of_ends_outside_clues_and_indexers():
    data = fpuzzles(
        lockout=[LINE],
        xsum=[BESIDE],
        rowindexer=[{"cells": names("r5c5")}],
        cage=[{"cells": names("r5c5"), "fromConstraint": "Row Indexer"}],
        rectangle=[{"cells": [name], "fromConstraint": "Lockout"} for name in names(PATH)],
        text=[{"cells": ["R2C7"], "value": text, "fromConstraint": "X Sum"} for text in "◯34"],
    )
    tied = {clue.key: set(clue.drawings) for clue in read(data).clues}
    assert tied == {"rowindexer": {"d1"}, "lockout": {"d2", "d5"}, "xsum": {"d6", "d7"}}


def test_cages_that_hold_metadata_and_fog_are_no_drawings():
    texts = ("solution: " + "1234" * 4, "rules: More.", "msgcorrect: Well done", "FOW")
    puzzle = read(fpuzzles(4, cage=[{"cells": ["R1C1"], "value": text} for text in texts]))
    assert (puzzle.scene.drawings, unread(puzzle), puzzle.rules) == ((), [], "More.")
    assert puzzle.solution == ((1, 2, 3, 4),) * 4
    assert puzzle.scene.lit == cells("r1c1 r1c2 r2c1 r2c2")


@pytest.mark.parametrize("value", ["<9", "?", "0", "7.5"])
def test_a_cage_with_a_label_is_a_drawing(value):
    puzzle = read(fpuzzles(killercage=[{"cells": names(PAIR), "value": value}]))
    assert not puzzle.clues
    assert puzzle.scene.drawings == (Outline(cells(PAIR), value, unique=True, id="d1"),)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("snake", [LINE]),
        ("antiqueen", True),
        ("antiknight", "sometimes"),
        ("negative", ["quadruple"]),
        ("thermometer", [{"lines": [names("r1c1 r1c9")]}]),
        ("thermometer", [LINE | {"slow": True}]),
        ("thermometer", [LINE | {"value": "2"}]),
        ("thermometer", ["R1C1"]),
        ("arrow", [{"cells": ["R5C5"], **LINE}]),
        ("difference", [{"cells": ["R1C1"]}]),
        ("ratio", [{"cells": names(PAIR), "value": "?"}]),
        ("xv", [{"cells": names(PAIR), "value": "XV"}]),
        ("sandwichsum", [{"cell": "R0C0", "value": 3}]),
        ("sandwichsum", [BESIDE | {"value": "<5"}]),
        ("littlekillersum", [{"cell": "R0C3", "direction": "DL", "cells": ["R1C4"], "value": 3}]),
        ("clone", [{"cells": names(PAIR), "cloneCells": ["R3C3"]}]),
        ("circle", [{"cells": ["R1C1"], "width": 1e9}]),
    ],
)
def test_what_may_be_a_rule_and_cannot_be_read_is_kept_as_unread(key, value):
    puzzle = read(fpuzzles(**{key: value}))
    (field,) = puzzle.foreign
    assert (field.key, field.id, json.loads(field.data)) == (key, "k1", value)
    assert field.description
    assert not puzzle.clues


def test_an_unknown_cell_field_is_unread():
    assert unread(read(with_cell(doubler=True, highlight="#FFE060"))) == ["grid.R1C2.doubler"]


@pytest.mark.parametrize(
    "more",
    [
        {"arrow": [], "ratio": None, "negative": None, "antiking": None, "solution": None},
        {"palindrome": [{"lines": []}, {"lines": [[]]}, {"lines": [["R1C1"]]}, {}, None]},
        {"sandwichsum": [{"cell": "R0C1"}, {"cell": "R0C2", "value": ""}]},
        {"extraregion": [{"cells": []}], "text": [{"cells": ["R1C1"], "value": ""}]},
        {"version": 3, "exportedBy": "a script", "disabledlogic": ["aic"], "snake": []},
        {"size": "6", "killercage": [{"cells": ["r2c1", "r2c2"], "value": 9.0}]},
        {"size": None, "thermometer": {"lines": [["r1c1", "r1c2", "r1c2", "r1c3"]]}},
        {"grid": [[cell or None for cell in row] for row in sample()["grid"]]},
    ],
)
def test_untidy_json_gives_the_same_puzzle(more):
    puzzle, clean = read(sample(**more)), read(sample())
    assert (puzzle.grid, puzzle.givens, puzzle.clues) == (clean.grid, clean.givens, clean.clues)
    assert (puzzle.scene, unread(puzzle)) == (clean.scene, [])


@pytest.mark.parametrize("escaped", [False, True])
def test_a_lone_surrogate_is_replaced_and_an_emoji_kept(escaped):
    text = json.dumps(sample(title="🐉 \ud83d!"), ensure_ascii=escaped)
    assert read(text).title == "🐉 \ufffd!"


@pytest.mark.parametrize("grid", [None, [], [[{}] * 6] * 5, [[{}] * 6] * 5 + [[{}] * 5]])
def test_a_grid_that_lacks_cells_is_refused(grid):
    assert refusal(sample(grid=grid)).code == "bad-grid"
