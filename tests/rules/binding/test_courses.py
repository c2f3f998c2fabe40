"""What the text says of how lines run, and of which lines it speaks, is held against them."""

import pytest

from fpuzzles_bridge.rules.binding import bind
from fpuzzles_bridge.rules.meaning import Mark, Said, Statement
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from tests.examples import at
from tests.rules.binding.scenes import (
    ARROW,
    BLUE,
    GREY,
    ORANGE,
    RENBAN,
    THERMO,
    arrow,
    doubts_of,
    drawn,
    line,
    ring,
    rules_of,
    thermo,
)

PALINDROME = "Grey lines are palindromes. "
BENT_CROSS = [line("r1c2 r2c2 r2c3", GREY), line("r2c1 r2c2 r3c2", GREY)]


@pytest.mark.parametrize(
    "remark",
    [
        "All lines are straight.",
        "Lines go straight.",
        "Lines cross each other in straight lines.",
    ],
)
def test_lines_said_to_go_straight_do_so_however_their_strokes_turn(remark):
    wanted = {Palindrome(at("r1c2 r2c2 r3c2")), Palindrome(at("r2c1 r2c2 r2c3"))}
    found = rules_of(PALINDROME + remark, BENT_CROSS)
    assert {frozenset(rule.cells) for rule in found} == {frozenset(rule.cells) for rule in wanted}


def test_crossing_renbans_go_straight_on_too():
    cross = [line("r1c2 r2c2 r2c3"), line("r2c1 r2c2 r3c2")]
    found = rules_of(RENBAN + "Lines go straight.", cross)
    assert {tuple(sorted(rule.cells)) for rule in found} == {
        at("r1c2 r2c2 r3c2"),
        at("r2c1 r2c2 r2c3"),
    }


@pytest.mark.parametrize(
    "strokes", [BENT_CROSS, [line("r1c1 r1c2", GREY), line("r1c2 r2c3", GREY)]]
)
def test_strokes_that_the_eye_does_not_tell_apart_are_not_separate_lines(strokes):
    assert "do not run as it seems" in doubts_of(PALINDROME + "Lines may cross.", strokes)
    assert len(rules_of(PALINDROME + "Lines that cross or touch are separate clues.", strokes)) == 2


@pytest.mark.parametrize(
    ("rules", "drawings"),
    [
        (PALINDROME + "All lines are straight.", lambda way: [line(way, GREY)]),
        (THERMO + "Thermometers are straight.", thermo),
        (ARROW + "All arrows are straight.", lambda way: [arrow(way), ring("r1c1")]),
    ],
)
def test_a_bend_in_what_is_said_to_be_straight_is_unread(rules, drawings):
    assert rules_of(rules, drawings("r1c1 r1c3"))
    assert "not straight" in doubts_of(rules, drawings("r1c1 r1c2 r2c2"))


def test_a_rule_named_for_all_lines_does_not_leave_out_those_with_another():
    everywhere = Statement("region-sum-line", (Mark("line"),), named=True)
    orange = Statement("whisper", (Mark("line", ("orange",)),), {"difference": 4})
    said = {"s1": Said("", "rule", (everywhere,)), "s2": Said("", "rule", (orange,))}
    ledger = bind(drawn("", line("r1c1 r1c5", BLUE), line("r4c1 r4c5", ORANGE)), said, {})
    assert "every line" in ledger.doubts["s1"]
