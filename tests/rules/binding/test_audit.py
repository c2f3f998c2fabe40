"""Every statement and every visible drawing leaves a constraint, a doubt or an assumption."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import fpuzzles_bridge as fpb
from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.model.scene import Shape, Stroke
from fpuzzles_bridge.rules.binding.checks.audit import REASON
from fpuzzles_bridge.rules.binding.matching import natives
from fpuzzles_bridge.rules.binding.registry import BINDERS
from tests.corpus import entries
from tests.rules.binding.scenes import (
    ARROW,
    BLACK_DOT,
    GREEN,
    GREY,
    PURPLE,
    RENBAN,
    SUDOKU,
    THERMO,
    WHISPER,
    WHITE_DOT,
    dot,
    line,
    read,
    text,
)


def audited(puzzle):
    return [item.id for item in puzzle.reading.unread if item.reason == REASON]


def break_binder(monkeypatch, name):
    monkeypatch.setitem(BINDERS, name, BINDERS[name]._replace(build=lambda rule: None))


def test_a_rule_that_gives_nothing_is_unread_with_its_drawing(monkeypatch):
    break_binder(monkeypatch, "whisper")
    scene = (SUDOKU + WHISPER, line("r1c1 r1c2", GREEN))
    assert audited(read(*scene)) == ["s2", "d1"]
    assert read(*scene, ignore=["s2", "d1"]).complete


@pytest.mark.parametrize("lost", ["anti-knight", "anti-king"])
def test_a_sentence_with_two_rules_needs_both(monkeypatch, lost):
    rules = "Normal anti-knight and anti-king rules apply."
    assert len(read(rules).constraints) == 2
    break_binder(monkeypatch, lost)
    assert audited(read(rules)) == ["s1"]


def test_a_drawing_that_becomes_no_figure_is_unread(monkeypatch):
    monkeypatch.setattr(natives, "find_figures", lambda *given, **how: [])
    assert audited(read(SUDOKU, line("r1c1 r1c2"), line("r2c1 r2c2", "none"))) == ["d1"]


@pytest.mark.parametrize(
    ("rules", "drawing", "assumed"),
    [
        (WHITE_DOT + BLACK_DOT, dot("r1c1 r1c2"), "no black dot for s3"),
        ("Normal sandwich rules apply.", text("r0c1", "?"), "shows no number"),
        ("Green lines are only decoration.", line("r1c1 r1c2", GREEN), "decoration"),
    ],
)
def test_what_rightly_gives_no_constraint_is_an_assumption(rules, drawing, assumed):
    puzzle = read(SUDOKU + rules, drawing)
    assert puzzle.complete
    assert assumed in " ".join(puzzle.reading.assumptions)


PLACES = st.integers(-1, 7).map(lambda n: n / 2)
POINTS = st.builds(Point, PLACES, PLACES)
COLOURS = st.sampled_from([PURPLE, GREY, "#fff", "#000", "none", "var(--x)"])
SIZES = st.sampled_from([0, 0.3, 0.8, 1, 1.8])
DRAWINGS = st.builds(
    Stroke,
    st.lists(POINTS, max_size=4).map(tuple),
    COLOURS,
    st.sampled_from([0, 1, 9, 20]),
    fill=st.none() | COLOURS,
    head=st.none() | SIZES,
    under=st.booleans(),
) | st.builds(
    Shape,
    POINTS,
    SIZES,
    SIZES,
    st.booleans(),
    COLOURS,
    COLOURS,
    text=st.sampled_from(["", "3", "<", "↘", "⚫"]),
    text_colour=st.none() | COLOURS,
)


@seed(1)
@settings(max_examples=200, deadline=None)
@given(st.lists(DRAWINGS, max_size=6))
def test_no_scene_needs_the_audit(drawings):
    assert audited(read(SUDOKU + RENBAN + THERMO + ARROW + WHITE_DOT, drawings)) == []


@pytest.mark.parametrize("entry", [*entries("fpuzzles"), *entries("sudokupad"), *entries("custom")])
def test_no_published_puzzle_needs_the_audit(entry):
    assert audited(fpb.load(entry["link"])) == []
