"""A worked example is tested against the constraints that its rule gave."""

import subprocess
import sys

import pytest

import fpuzzles_bridge as fpb
from tests.rules.binding import scenes as s

DRAWN = {
    s.RENBAN: [s.line("r1c1 r1c2 r1c3")],
    s.WHISPER: [s.line("r1c1 r1c2 r1c3", s.GREEN)],
    s.THERMO: s.thermo("r1c1 r1c2 r1c3"),
    s.KILLER: [s.cage("r1c1 r1c2 r1c3", 12)],
    s.ARROW: [s.ring("r1c1"), s.arrow("r1c1 r1c2 r1c3")],
    s.WHITE_DOT: [s.dot("r1c1 r1c2")],
    "Box borders divide a blue line into segments with the same sum. ": [
        s.line("r1c2 r1c3 r1c4 r1c5", s.BLUE)
    ],
}
REGION_SUM = list(DRAWN)[-1]


def read(rule, example):
    text = f"{rule.rstrip('. ')} {example}." if example.endswith(")") else rule + example
    return s.read(s.SUDOKU + text, *DRAWN[rule])


@pytest.mark.parametrize(
    ("rule", "wording", "right", "wrong"),
    [
        (s.RENBAN, "For instance, {} is a valid line.", "5746", "5747"),
        (s.RENBAN, "Eg: 324 would be fine, but {} would not.", "325", "435"),
        (s.RENBAN, "({} is a valid order)", "768", "769"),
        (s.RENBAN, "(e.g. {} are consecutive)", "8 and 9", "9 and 1"),
        (s.THERMO, "(e.g. 2-4-9 or {})", "1-2-6", "2-2-6"),
        (s.WHISPER, "For example, 2 may be next to {}.", "7 or 8", "6 or 8"),
        (s.WHISPER, "For example, a {} cannot be on the line.", "5", "4"),
        (s.WHISPER, "E.g. a 3 cannot be next to a 4 {}.", "on the line", "anywhere in the grid"),
        (s.KILLER, "For example, a 14 cage could contain {}.", "5, 6 and 3", "5, 5 and 4"),
        (s.KILLER, "(e.g. a 14 cage sums to {})", "14", "15"),
        (s.KILLER, "For example, a cage {} repeat a 4.", "cannot", "may"),
        (s.ARROW, "(e.g. 2+6 = {})", "8", "9"),
        (s.WHITE_DOT, "(such as 3 and 4, or {})", "8 and 7", "8 and 6"),
        (s.THERMO, "For example, if r1c1 is 7 then r1c2 is {}.", "8", "9"),
        (REGION_SUM, "Eg r1c2+r1c3 = {}.", "r1c4+r1c5", "r1c4"),
        (REGION_SUM, "Eg r1c2+r1c3 = {}.", "r1c5+r1c4", "r1c4+r2c4"),
    ],
)
def test_an_example_agrees_or_is_unread(rule, wording, right, wrong):
    agreeing = read(rule, wording.format(right))
    assert agreeing.complete
    assert any("agrees with the reading" in text for text in agreeing.reading.assumptions)
    (unread,) = read(rule, wording.format(wrong)).reading.unread
    assert "example" in unread.reason


def test_an_illustration_that_cannot_be_checked_is_listed():
    puzzle = read(s.ARROW, "For example, if the circle holds a 9, the arrow would sum to 9.")
    assert puzzle.complete
    assert "s3 states no rule: it holds an example, which is not checked" in (
        puzzle.reading.assumptions
    )


@pytest.mark.parametrize(
    "example",
    [
        "For example, r1c1 is 5.",
        "For example, the cage in box 1 sums to 20.",
        "For example, a 9 counts as 0.",
        "For example, if a cage holds a 5, no other cage may hold a 5.",
        "For example, if a cage holds a 5, it must also hold a 6.",
        "For example, 3-4-5 is valid, and all digits in cages are odd.",
        "For example, 3-4-5 would be valid. If a cage has 3 cells, its digits are odd.",
        "For example, a doubled 3 would be valid.",
    ],
)
def test_an_example_cannot_carry_a_rule(example):
    assert not read(s.KILLER, example).complete


@pytest.mark.parametrize(
    ("example", "complete"),
    [
        ("For example, if r2c2 is a 3 it may be a ladder.", True),
        ("For example, if r2c2 is an 8 it may be a ladder.", False),
        ("For example, the hero cannot jump from r2c2 to r2c4.", True),
        ("For example, the hero can fall from r2c2 to r4c2.", False),
    ],
)
def test_an_example_in_a_story_is_held_against_it(example, complete):
    dungeon = fpb.load("fixtures/dungeon.sudokupad.txt")
    assert fpb.load(dungeon, rules=f"{dungeon.rules}\n{example}").complete == complete


def test_a_text_without_an_example_imports_no_check():
    code = (
        "import sys, fpuzzles_bridge as fpb; fpb.load('fixtures/lantern.sudokupad.txt');"
        "assert not [name for name in sys.modules if 'rules.examples' in name or 'judge' in name]"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
