"""Ids, ignoring, options and reading anew."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.model.puzzle import Foreign
from fpuzzles_bridge.model.scene import Shape, Stroke
from fpuzzles_bridge.rules import understand
from fpuzzles_bridge.rules.options import OPTIONS
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.renbans import Renban
from tests.examples import EXAMPLES, at
from tests.rules.binding.scenes import (
    ARROW,
    BLUE,
    GREEN,
    GREY,
    KILLER,
    ORANGE,
    PURPLE,
    RENBAN,
    SUDOKU,
    THERMO,
    WHITE_DOT,
    drawn,
    line,
    read,
    shade,
)

ROOT = Path(__file__).resolve().parents[3]
MESSY = drawn(
    SUDOKU + RENBAN + "Digits on frobs are wibbled.",
    line("r1c1 r1c2"),
    shade("r5c1 r5c2 r5c3", ORANGE),
    foreign=(Foreign("wibble", "1", "k1", "the key 'wibble'"), Foreign("id", "2")),
)


def test_unread_items_have_ids_and_a_decoration_is_one_item():
    unread = understand(MESSY).reading.unread
    assert [(item.id, item.kind) for item in unread] == [
        ("s3", "sentence"),
        ("k1", "data"),
        ("d2", "drawing"),
    ]
    assert (unread[2].text, unread[2].cells) == ("3 orange cells", at("r5c1 r5c2 r5c3"))


def test_ignoring_one_item_leaves_the_ids_of_the_others():
    assert [item.id for item in understand(MESSY, ignore=["d2"]).reading.unread] == ["s3", "k1"]


def test_each_ignored_item_is_an_assumption():
    reading = understand(MESSY, ignore=["s3", "d2", "k1"]).reading
    assert reading.unread == ()
    assert reading.sentences[2].status == "ignored"
    assert sum(assumption.startswith("ignored") for assumption in reading.assumptions) == 3


def test_ignoring_a_decoration_can_settle_a_binding():
    puzzle = drawn("Normal renban rules apply.", line("r1c1 r1c2", BLUE), line("r5c1 r5c2", GREEN))
    assert not understand(puzzle).complete
    assert understand(puzzle, ignore=["d2"]).constraints == (Renban(at("r1c1 r1c2")),)


@pytest.mark.parametrize(
    ("how", "code"),
    [
        ({"ignore": ["d99"]}, "unknown-id"),
        ({"options": {"wibble": "yes"}}, "bad-option"),
        ({"options": {"cage-repeats": "often"}}, "bad-option"),
    ],
)
def test_an_unknown_id_or_option_is_refused(how, code):
    with pytest.raises(InputError) as refusal:
        understand(MESSY, **how)
    assert refusal.value.code == code


def test_an_understood_puzzle_is_read_anew():
    first = read("Grey lines are renban lines.", natives=[Palindrome(at("r1c1 r1c2"))])
    assert understand(first) == first
    assert understand(replace(first, rules="")).constraints == (Palindrome(at("r1c1 r1c2")),)


def test_the_solution_code_line_is_kept():
    assert read(SUDOKU + "\nSolution code: row 1 and column 2").reading.code_spec.startswith(
        "row 1"
    )


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.constraint.kind)
def test_every_native_kind_is_complete_without_text(example):
    puzzle = understand(example.puzzle)
    assert (puzzle.complete, puzzle.constraints) == (True, (example.constraint,))


def test_the_manual_lists_every_option():
    pages = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/**/*.md"))
    assert [name for name in OPTIONS if name not in pages] == []


PLACES = st.integers(-4, 40).map(lambda n: n / 4) | st.floats(-2, 11)
POINTS = st.builds(Point, PLACES, PLACES)
COLOURS = st.sampled_from([PURPLE, GREY, "#fff", "#000", "none"])
SIZES = st.sampled_from([0, 0.3, 0.8, 1, 1.8])
DRAWINGS = st.builds(
    Stroke,
    st.lists(POINTS, max_size=6).map(tuple),
    COLOURS,
    fill=st.none() | COLOURS,
    head=st.none() | SIZES,
) | st.builds(
    Shape,
    POINTS,
    SIZES,
    SIZES,
    st.booleans(),
    COLOURS,
    angle=st.sampled_from([0, 45, 90]),
    text=st.sampled_from(["", "3", "<", "V", "↘", "⚫", "²"]),
)


@given(st.lists(DRAWINGS, max_size=12))
def test_any_scene_is_read_and_what_is_unread_can_be_ignored(drawings):
    puzzle = drawn(RENBAN + THERMO + ARROW + KILLER + WHITE_DOT, drawings)
    unread = understand(puzzle).reading.unread
    assert len({item.id for item in unread}) == len(unread)
    ignored = [item.id for item in unread]
    left = understand(puzzle, ignore=ignored).reading.unread
    assert {item.id for item in left}.isdisjoint(ignored)
