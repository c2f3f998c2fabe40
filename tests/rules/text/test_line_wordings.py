"""The rules along lines, in many wordings. Every wording here is our own."""

import pytest

from fpuzzles_bridge.rules.text import read_text
from tests.rules.text.test_wordings import reading

SEGMENTS = "Box edges cut a blue line into pieces with equal totals. "

WORDINGS = {
    "thermometer @ thermometer": [
        "Values on thermos get progressively bigger as you go away from the bulb.",
        "A digit on a thermometer is greater than every digit nearer to the bulb.",
        "Digits on a thermometer decrease from the tip to the bulb.",
        "Thermometers are filled with rising digits, with the lowest in the bulb.",
    ],
    "slow-thermometer @ thermometer": [
        "Moving from the bulb, each digit on a thermometer is at least as large as the last.",
    ],
    "thermometer @ thermometer; step-line difference=1 @ thermometer": [
        "Digits on a thermometer go up in steps of one from the bulb.",
    ],
    "arrow @ arrow": [
        "Each circle holds the total of the digits on the arrow coming out of it.",
        "Adding up the digits on an arrow gives the number in its bulb.",
        "An arrow totals its circle. Several arrows from one circle are counted separately.",
    ],
    "whisper difference=5 @ green line": [
        "A digit on a green line is at least 5 higher or lower than the digits beside it.",
        "On a green line, no two neighbouring digits may differ by less than 5.",
        "The gap between digits that are side by side on a green line is 5 or above.",
        "Cells linked by a green line differ by five or more (e.g. 2 and 7).",
    ],
    "whisper difference=5 @ green line; distinct @ green/brown line": [
        "Whispers: neighbours on a green line differ by 5+. "
        "Digits do not repeat on green and brown lines.",
    ],
    "renban @ purple line": [
        "Digits on a purple line can be rearranged into a run of consecutive digits.",
        "A purple line holds a range of consecutive digits, once each, in whatever order.",
    ],
    "renban @ purple line; step-line difference=1 @ purple line": [
        "A purple line holds consecutive digits in rising or descending order.",
    ],
    "region-sum-line @ blue line": [
        SEGMENTS + "That total can vary from one line to the next.",
        SEGMENTS + "If a line comes back to a box, each visit counts as a new segment.",
        "Within each box that it enters, a blue line's digits add up to the same value.",
        "A blue line is split into parts wherever it crosses a box edge. All parts sum equally.",
    ],
    "zipper-line @ lavender line": [
        "The middle digit of a lavender line is the sum of any two digits equally far from it.",
    ],
    "entropic-line @ peach line": [
        "Each trio of cells on a peach line has a digit from 1-3, one from 4-6 and one from 7-9.",
    ],
    "non-consecutive-line @ black line": [
        "Neighbours on a black line are never consecutive.",
        "Digits on a black line are not consecutive with the digits next to them.",
    ],
    "step-line difference=1 @ red line": ["Adjacent digits on a red line are consecutive."],
    "step-line difference=3 @ red line": ["Neighbours on a red line are exactly 3 apart."],
    "unimodular-line modulus=2 @ red line": [
        "All digits on a red line share the same parity.",
        "A red line holds only odd digits or only even digits.",
    ],
    "unimodular-line modulus=5 @ red line": [
        "Digits on a red line leave the same remainder when divided by 5.",
    ],
    "index-line @ cyan line": [
        "Counting from the diamond, the digit in the Nth cell of a cyan line is the position of N.",
    ],
}

NEAR_MISSES = [
    "Digits on a thermometer increase towards the bulb.",
    "Digits on a thermometer increase from one end.",
    "Digits on one thermometer increase from the bulb.",
    "Digits along all arrows together sum to the digit in the circle.",
    "Digits on an arrow sum to the number in its pill, read from right to left.",
    "Digits adjacent to a green line differ by at least 5.",
    "Digits on either side of a green line differ by at least 5.",
    "All digits on an orange line differ from each other by at least 4.",
    "Digits on all purple lines together form a set of consecutive digits.",
    "Each purple line holds a different set of consecutive digits.",
    "Digits on a black line are not consecutive.",
    "Red lines have the same parity.",
    "Digits on all red lines have the same parity.",
    "The digit in the Nth cell of a cyan line is the position of N.",
    SEGMENTS + "All lines have the same sum.",
    SEGMENTS + "Each line has a different sum.",
    SEGMENTS + "If a line visits a box twice, the visits are summed together.",
    "Box borders cut blue lines into segments. All segments of all lines have the same sum.",
]


@pytest.mark.parametrize(
    ("meaning", "text"), [(meaning, text) for meaning, texts in WORDINGS.items() for text in texts]
)
def test_a_wording_has_its_meaning(meaning, text):
    assert reading(text) == meaning


@pytest.mark.parametrize("text", NEAR_MISSES)
def test_a_near_miss_is_unread(text):
    assert reading(text) is None


def test_a_line_may_own_its_circles():
    [said] = read_text("Digits on a line lie between that line's two circles.")
    assert [statement.name for statement in said.statements] == ["between-line"]
