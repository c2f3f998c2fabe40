"""Drawings that dress a clue, or that the text shows to be a part of one, with near misses."""

import pytest

from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from tests.examples import at
from tests.rules.binding.scenes import (
    ARROW,
    BLUE,
    GREEN,
    GREY,
    KILLER,
    ORANGE,
    PURPLE,
    RENBAN,
    THERMO,
    WHISPER,
    Point,
    arrow,
    cage,
    disc,
    doubts_of,
    line,
    ring,
    rules_of,
    stroke,
    text,
    thermo,
)

ODD = "A grey circle contains an odd digit. "
UNEXPLAINED = "no rule explains it"
LINES = line("r1c1 r1c3"), line("r5c1 r5c3", GREEN)


def kinds(rules, *drawings):
    return sorted(each.kind for each in rules_of(rules, *drawings))


def test_a_line_may_be_labelled_with_its_rule():
    labels = text("r5c1", "GW"), cage("r1c2", "REN", colour="#fff"), cage("r1c3", colour="#fff")
    assert kinds(RENBAN + WHISPER, *LINES, *labels) == ["renban", "whisper"]


@pytest.mark.parametrize(
    ("cell", "label"), [("r1c1", "GW"), ("r5c1", "DW"), ("r9c9", "GW"), ("r1c1", "R")]
)
def test_a_label_that_does_not_name_its_line_is_unread(cell, label):
    assert f"text: {label}" in doubts_of(RENBAN + WHISPER, *LINES, text(cell, label))


def test_a_stroke_that_retraces_a_clue_is_a_copy():
    clue = ring("r1c1"), arrow("r1c1 r1c4")
    assert kinds(ARROW, *clue, stroke((0.5, 0.9), (0.5, 2), colour="#aaa", thickness=5)) == [
        "arrow"
    ]
    assert doubts_of(ARROW, *clue, stroke((0.5, 0.9), (0.5, 2), colour=BLUE, thickness=5))
    assert doubts_of(ARROW, *clue, stroke((0.5, 0.9), (0.5, 2), colour="#aaa", thickness=12))
    assert doubts_of(ARROW, *clue, stroke((0.5, 1.5), (0.9, 1.5), colour="#aaa", thickness=3))


def test_a_stub_that_bridges_two_lines_is_unread():
    def purple(*xs):
        return stroke(*((0.5, x) for x in xs), colour=PURPLE, thickness=9.6)

    assert kinds(RENBAN, purple(0.5, 2.3), purple(2.2, 2.45)) == ["renban"]
    assert doubts_of(RENBAN, purple(0.5, 2.3), purple(2.2, 2.5), purple(2.65, 4.5))


def test_a_pattern_on_every_thermometer_is_no_clue():
    ways = "r1c1 r1c3", "r5c1 r5c3"
    tubes = [drawing for way in ways for drawing in thermo(way)]
    stripes = [line(way, ORANGE, 4) for way in ways]
    pips = [disc(way.split()[0], BLUE, 0.3) for way in ways]
    assert kinds(THERMO, tubes, stripes, pips) == ["thermometer"] * 2
    assert UNEXPLAINED in doubts_of(THERMO, tubes, stripes[0])
    assert UNEXPLAINED in doubts_of(THERMO, tubes, pips[0])
    assert UNEXPLAINED in doubts_of(THERMO, tubes[:2], stripes[0])


def test_a_bulb_may_have_another_colour_where_no_rule_wants_either():
    parts = disc("r1c1", ORANGE), line("r1c1 r1c3", GREEN)
    assert rules_of(THERMO, *parts) == {Thermometer(at("r1c1 r1c2 r1c3"))}
    assert "orange circle" in doubts_of(THERMO + WHISPER, *parts, thermo("r5c1 r5c2"))
    assert "no thermometer" in doubts_of(THERMO, *parts, disc("r1c3", ORANGE))
    assert "green line" in doubts_of(THERMO + ODD, *parts, thermo("r5c1 r5c2"), disc("r9c9"))


def test_a_bulb_may_look_like_an_odd_circle():
    parts = disc("r1c1"), line("r1c1 r1c3", GREY, 12), disc("r9c9")
    assert kinds(THERMO + ODD, *parts) == ["odd", "thermometer"]
    rules = THERMO + ODD + "Grey lines are palindromes. "
    assert kinds(rules, *parts) == ["odd", "odd", "palindrome"]


def test_a_line_with_a_bulb_at_each_end_is_between_circles():
    rule = "Digits along a between line must be between the digits in the circles at its ends. "
    parts = thermo("r5c1 r5c3"), disc("r1c1"), disc("r1c3"), line("r1c1 r1c3", GREY, 3)
    assert kinds(THERMO + rule, *parts) == ["between-line", "thermometer"]
    assert "which way it runs" in doubts_of(THERMO, *parts)


def test_a_total_may_stand_in_any_cell_of_its_cage():
    total, want = Shape(Point(1.2, 0.2), text="9"), {KillerCage(at("r1c1 r2c1"), 9)}
    assert rules_of(KILLER, cage("r1c1 r2c1"), total) == want
    assert rules_of(KILLER, cage("r1c1 r2c1", 9), cage("r2c1", 9, colour="#fff0")) == want
    assert "text: 9" in doubts_of(KILLER, cage("r1c1 r2c1", 8), total)
    assert "text: 9" in doubts_of(KILLER, cage("r1c1 r2c1"), text("r2c1", "9"))
    assert "text: 9" in doubts_of(KILLER, cage("r1c1 r2c1"), cage("r2c1 r2c2", 5), total)
    assert "texts: 9" in doubts_of(
        KILLER, cage("r1c1 r2c1"), total, Shape(Point(5.2, 5.2), text="9")
    )


def test_a_black_circle_on_a_corner_may_be_black_in_its_rim():
    rule = "A digit in a black circle must appear in at least one of the four surrounding cells. "
    corner = "r1c1 r1c2 r2c1 r2c2"
    assert kinds(rule, ring(corner, "#000", 0.7, text="12")) == ["quadruple"]
    assert "was found" in doubts_of(rule, ring(corner, BLUE, 0.7, text="12"))


def test_a_short_arrow_across_an_edge_is_a_sign():
    rule = "Inequality signs point to the smaller digit. "
    assert rules_of(rule, stroke((0.5, 1.15), (0.5, 0.85), head=0.1)) == {
        GreaterThan(at("r1c2 r1c1"))
    }
    assert "arrow" in doubts_of(rule, arrow("r1c2 r1c1"))


def test_an_arrow_marks_the_summed_diagonal_where_no_line_could():
    rule = RENBAN + "The indicated diagonal sums to 45. "
    clue = stroke((-0.2, -0.2), (0, 0), head=0.1), text("r0c0", "45")
    assert kinds(rule, line("r1c4 r1c6"), *clue) == ["little-killer", "renban"]
    assert "diagonal clue" in doubts_of(rule, line("r1c4 r4c7"), *clue)
