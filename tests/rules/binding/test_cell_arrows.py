"""Small arrows within a cell, and clues whose text is more than a number."""

import pytest

from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.rules.shapes import find_figures
from fpuzzles_bridge.rules.understanding import study
from fpuzzles_bridge.script.scene.figures import listed_figures
from tests.rules.binding.scenes import NINE, SUDOKU, Point, cage, doubts_of, drawn, stroke, text

BLOCK = [(1.4, 1.1), (1.4, 1.5), (1.2, 1.5), (1.5, 1.9), (1.8, 1.5), (1.6, 1.5), (1.6, 1.1)]
CROSS = [(1.4, 1.1), (1.4, 1.4), (1.1, 1.5), (1.4, 1.6), (1.5, 1.9), (1.6, 1.6), (1.9, 1.5)]
VEE = stroke((1.3, 1.4), (1.2, 1.5), (1.3, 1.6))


def figures(*drawings):
    return find_figures(drawn("", *drawings).scene.drawings, NINE)


def arrows(*drawings):
    return [(str(*f.cells), *f.qualities) for f in figures(*drawings) if f.form == "cell-arrow"]


@pytest.mark.parametrize(
    ("drawings", "ways"),
    [
        ([stroke((1.5, 1.7), (1.5, 1.96), head=0.12)], ["right"]),
        ([stroke((1.2, 1.2), (1, 1), head=0.2)], ["up-left"]),
        ([stroke((1.99, 1.5), (2.01, 1.5), head=0.2)], ["down"]),
        ([stroke((1.2, 1.8), (1.2, 1.2), head=0.1)], ["left"]),
        ([stroke(*BLOCK, fill="#cfcfcf")], ["right"]),
        ([stroke((1.8, 1.5), (1.2, 1.5)), VEE], ["up"]),
        ([text("r2c2", "↙")], ["down-left"]),
        ([text("r2c2", "→", angle=90)], ["down"]),
        ([text("r2c2", "← ↑")], ["left", "up"]),
    ],
)
def test_an_arrow_in_a_cell_has_its_direction_and_is_unread(drawings, ways):
    assert arrows(*drawings) == [("r2c2", way) for way in ways]
    assert "small arrow" in doubts_of("", *drawings)


@pytest.mark.parametrize(
    "drawing",
    [
        stroke((1.75, 1.5), (2.25, 1.5), head=0.3),
        stroke((2, 1.2), (2, 1.8), head=0.1),
        stroke((1.2, 1.2), (1.5, 1.9), head=0.1),
        stroke((1.2, 1.2), (1.2, 1.8), (1.8, 1.8), head=0.1),
        stroke(*CROSS, fill="#cfcfcf"),
        stroke((1.8, 1.5), (1.2, 1.5)),
        text("r2c2 r2c3", "→"),
        text("r2c2", "3→"),
    ],
)
def test_what_is_no_arrow_in_one_cell(drawing):
    assert arrows(drawing) == []


def test_a_script_takes_small_arrows_as_other_drawings_and_texts():
    drawings = stroke(*BLOCK, fill="#cfcfcf"), text("r3c3", "↑"), text("r4c4", "←↑")
    listed = listed_figures(study(drawn(SUDOKU, *drawings)), {})
    assert [(each.form, each.source.text, each.direction) for each in listed] == [
        ("other", "", (0, 1)),
        ("text", "↑", (-1, 0)),
        ("text", "←↑", None),
    ]


@pytest.mark.parametrize("words", ["-7", "<12", ">5", "≤9", "−7"])
def test_a_sign_stays_with_its_number(words):
    apart = [cage("r5c5 r5c6"), Shape(Point(4.2, 4.2), text=words)]
    found = figures(cage("r1c1 r1c2", words), apart, text("r0c3", words))
    assert [(f.form, f.text, f.number) for f in found] == [
        (form, words, None) for form in ("cage", "cage", "clue")
    ]
