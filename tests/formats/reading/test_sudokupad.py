import pytest

from fpuzzles_bridge.formats.common import documents
from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.puzzle import Given, Pencilling
from fpuzzles_bridge.model.scene import Outline, Shape, Stroke
from tests.formats.samples import cells, pack, read, refusal, scl, unread

POINTS = [[0.5, 0.5], [0.5, 2.5]]
ON_PAGE = (Point(0.5, 0.5), Point(0.5, 2.5))
# A 4 in r1c1, a 7 in r1c3, then 78 empty cells.
CLASSIC = "E7" + "o" * 13


def regions(size):
    return [[[r - 1, c - 1] for r, c in box] for box in Grid.standard(size).regions]


@pytest.mark.parametrize("prefix", ["scl", "ctc"])
def test_the_canvas_is_the_grid(prefix):
    data = scl(4, 7)
    data["cells"][1][6] = {"value": "12", "centremarks": [1, "2"], "pencilMarks": [3]}
    puzzle = read(f"https://sudokupad.app/{prefix}{pack(data)}")
    assert puzzle.grid == Grid(4, 7, (1, 2, 3, 4, 5, 6, 7))
    assert puzzle.givens == (Given(Cell(2, 7), 12),)
    assert puzzle.pencillings == (Pencilling(Cell(2, 7), None, (1, 2), (3,)),)


def test_boxes_are_numbered_in_reading_order_and_overlaps_become_drawings():
    puzzle = read(scl(regions=[*regions(6)[::-1], regions(6)[0], [], [[0, 0], [5, 5]]]))
    assert puzzle.grid == Grid.standard(6)
    assert puzzle.scene.drawings == (Outline(cells("r1c1 r6c6"), style="box", id="d1"),)


def test_drawings_keep_their_fields():
    data = scl(
        overlays=[{"center": [1, 1], "width": "0.3", "height": 0.3, "rounded": True, "text": 0}],
        cages=[{"cells": [[0, 1]], "value": 5, "unique": True, "sum": 5}],
        lines=[{"wayPoints": POINTS, "color": "#67f067ff", "thickness": 9.6, "opacity": 0.5}],
        arrows=[{"wayPoints": POINTS, "color": "#aaa", "thickness": 3, "headLength": 0.3}],
        underlays=[{"center": [0.5, 0.5], "backgroundColor": "CFCFCF"}],
    )
    assert read(data).scene.drawings == (
        Shape(Point(0.5, 0.5), fill="#CFCFCF", under=True, id="d1"),
        Stroke(ON_PAGE, "#aaa", 3, head=0.3, id="d2"),
        Stroke(ON_PAGE, "#67f067ff", 9.6, extra='{"opacity":0.5}', id="d3"),
        Outline(cells("r1c2"), "5", unique=True, total=5, id="d4"),
        Shape(Point(1, 1), 0.3, 0.3, True, text="0", id="d5"),
    )


def test_an_svg_path_is_a_stroke_for_each_part():
    line, curve = read(scl(lines=[{"d": "M32 32H160M0 0Q64 0 64 64"}])).scene.drawings
    assert line.points == ON_PAGE
    assert (curve.points[3], curve.points[-1]) == (Point(0.25, 0.75), Point(1, 1))


def test_a_cage_that_only_helps_the_checker_is_hidden():
    (cage,) = read(
        scl(cages=[{"cells": [[0, 0]], "type": "disjoint", "style": None}])
    ).scene.drawings
    assert cage.hidden


@pytest.mark.parametrize(
    "keys",
    [
        {"metadata": {"title": "T", "author": "A", "rules": "One.\nTwo."}},
        {"metaData": {"title": "T", "author": "A", "rules": ["One.", "Two."]}},
        {"title": "T", "author": "A", "rules": "One.\nTwo."},
        {"cages": [{"value": v} for v in ("title: T", "author:A", "rules: One.", "rules: Two.")]},
        {
            "cages": [{"value": "title: Old", "cells": []}, {"value": "rules: One."}],
            "metadata": {"title": "T", "author": "A", "rules": "One.\nTwo.", "source": "x"},
        },
    ],
)
def test_metadata_in_each_spelling(keys):
    puzzle = read(scl(**keys))
    assert (puzzle.title, puzzle.author, puzzle.rules) == ("T", "A", "One.\nTwo.")
    assert unread(puzzle) == []


def test_the_stand_in_for_no_rules_is_no_text():
    text = "No rules provided for this puzzle. Please check the related video or website for rules."
    assert read(scl(metadata={"rules": text})).rules == ""


@pytest.mark.parametrize(
    ("stored", "rows"),
    [
        (123231312, ((1, 2, 3), (2, 3, 1), (3, 1, 2))),
        ("1?3.31312 ", ((1, None, 3), (None, 3, 1), (3, 1, 2))),
        ("012120201", ((0, 1, 2), (1, 2, 0), (2, 0, 1))),
        ("000012021", ((None, None, None), (None, 1, 2), (None, 2, 1))),
        ("1,2,3,2,3,1,3,1,12", ((1, 2, 3), (2, 3, 1), (3, 1, 12))),
        (".........", None),
        ("1234", None),
    ],
)
def test_stored_solutions(stored, rows):
    assert read(scl(3, 3, metadata={"solution": stored})).solution == rows


@pytest.mark.parametrize(("size", "other", "digits"), [(12, 1, [11, 1]), (12, 0, [0]), (9, 1, [1])])
def test_a_letter_is_a_digit_only_where_it_must_be(size, other, digits):
    data = scl(size, size, regions=regions(size))
    data["cells"][0][:2] = [{"value": "B"}, {"value": other}]
    puzzle = read(data)
    assert [given.digit for given in puzzle.givens] == digits
    assert [shape.text for shape in puzzle.scene.drawings] == ["B"] * (2 - len(digits))


def test_hints():
    data = scl(metadata={"antiknight": True, "antiking": False}, **{"global": ["antixv"]})
    assert read(data).scene.hints == ("antiknight", "antixv")


@pytest.mark.parametrize(
    "keys",
    [
        {"foglight": [[0, 0], [0, 1], []]},
        {"cages": [{"value": "FOGLIGHT", "cells": [[0, 0], [0, 1]]}]},
        {"cages": [{"value": "foglight: r1c1-r1c2"}]},
    ],
)
def test_fog(keys):
    scene = read(scl(**keys)).scene
    assert (scene.lit, scene.drawings) == (cells("r1c1 r1c2"), ())


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"metadata": {"bgimage": "https://example.com/clues.png"}}, "metadata.bgimage"),
        ({"cages": [{"value": "bgimage: clues.png"}]}, "cages"),
        ({"thermos": [{"wayPoints": POINTS}]}, "thermos"),
        ({"lines": [{"d": "M 1 Z 7 L"}]}, "lines"),
        ({"lines": [{"wayPoints": POINTS, "transform": "scale(2)"}]}, "lines"),
        ({"lines": [{"wayPoints": [[0, float("nan")], [1, 1]]}]}, "lines"),
        ({"overlays": [{"text": "5"}]}, "overlays"),
    ],
)
def test_what_may_hold_clues_is_unread(keys, key):
    assert unread(read(scl(**keys))) == [key]


@pytest.mark.parametrize(
    ("compact", "data"),
    [
        ("{ce:[[,,],[{v:1},,]]}", {"cells": [[{}, {}, {}], [{"value": 1}, {}, {}]]}),
        ("{r:t,hidden:f,t:'t'}", {"rounded": True, "hidden": False, "title": "t"}),
        ("{c:#0,c1:#F}", {"color": "#000000", "borderColor": "#FFFFFF"}),
        (
            "{c:123456,te:123456,fontC:12e456}",
            {"color": "#123456", "text": 123456, "fontC": "#12e456"},
        ),
        (r"{v:'it\'s [,,] {c:t} ’\n\\'}", {"value": "it's [,,] {c:t} ’\n\\"}),
        (
            "{v:'a \"b\"','stroke-width':2,d2:'M0 0'}",
            {"value": 'a "b"', "stroke-width": 2, "d": "M0 0"},
        ),
    ],
)
def test_compact_notation(compact, data):
    assert documents.parse(compact) == data


@pytest.mark.parametrize(
    "text",
    [
        f"scf{CLASSIC}",
        f"See sudokupad.app/scf{CLASSIC}. Extra",
        f"sudokupad.app/scf{CLASSIC}\nwow ok",
    ],
)
def test_a_classic_payload(text):
    puzzle = read(text)
    assert puzzle.givens == (Given(Cell(1, 1), 4), Given(Cell(1, 3), 7))
    assert (puzzle.clues, puzzle.foreign) == ((), ())


def test_a_classic_payload_with_variants():
    puzzle = read(f"https://sudokupad.app/scf{CLASSIC}*xwqtTwo**%20stars*aUs")
    assert [rule.kind for rule in puzzle.constraints] == ["diagonal"] * 2 + ["extra-region"] * 4
    assert (puzzle.title, puzzle.author, unread(puzzle)) == ("Two* stars", "Us", ["scf"])


def test_a_classic_payload_that_is_cut_is_refused():
    for end in range(len(CLASSIC)):
        assert refusal(f"https://sudokupad.app/scf{CLASSIC[:end]}").code == "cut-short"
