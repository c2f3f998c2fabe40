"""Wordings of cages, dots, outside clues and whole-grid rules. Every wording here is our own."""

import pytest

from tests.rules.text.test_wordings import reading

CAGE, NO_REPEATS = "killer-cage summed=True @ cage", "distinct @ cage"
WHITE, BLACK = "difference value=1 @ white dot", "ratio value=2 @ black dot"
X, V = "pair-sum value=10 @ X letter", "pair-sum value=5 @ V letter"

WORDINGS = {
    CAGE: [
        "A cage's total is written in its corner.",
        "Where given, the small clue in a cage shows the sum of the cage's digits.",
        "Add up the digits in a cage to get the number in its corner.",
    ],
    f"{CAGE}; {NO_REPEATS}": [
        "Cages show the sum of their digits, which may not repeat.",
        "Digits within a cage sum, without repeating, to the value in the corner.",
        "Cages show their totals and may not include any digit twice.",
    ],
    f"repeats @ line; {NO_REPEATS}": ["Digits may repeat along lines but not in cages."],
    WHITE: [
        "The difference between digits separated by a white dot is 1.",
        "When two cells share a white dot, their values differ by 1.",
    ],
    BLACK: [
        "For two digits connected by a black dot, the larger is twice the smaller.",
        "Digits joined by a black dot differ by a factor of two.",
    ],
    f"{BLACK}; {WHITE}": [
        "White and black dots join digits that are consecutive and in a 1:2 ratio respectively.",
        "Cells joined by dots are consecutive (white) or in a 1:2 ratio (black).",
    ],
    f"{X}; {V}": [
        "Cells joined by an X sum to 10, by a V to 5.",
        "Cells with a V (X) between them sum to 5 (10).",
    ],
    f"{WHITE}; all-given @ white dot": ["All consecutive pairs are marked with a white dot."],
    "not-all-given @ dot": [
        "Cells without a dot may or may not be consecutive.",
        "Some dots may be missing.",
    ],
    "little-killer @ outside clue": [
        "The sums of some diagonals are shown outside the grid.",
        "Each arrow outside the grid points along a diagonal whose digits sum to the clue.",
    ],
    "anti-knight": [
        "If two cells are a knight's move apart, they must contain different digits.",
        "No digit can be a knight's move from itself.",
    ],
    "anti-king": ["Cells touching at a corner cannot contain the same digit."],
    "odd @ grey circle; even @ grey square": ["Grey circles are odd, grey squares even."],
    "candidates above=5 @ red cell": ["Red cells hold digits greater than 5."],
    "outside-digits depth=2 @ outside clue": [
        "Digits outside the grid must be placed in the two cells nearest to the clue."
    ],
    "next-to-digit digit=6 @ outside clue": [
        "Numbers outside the grid list all the neighbours of the 6 in that row or column."
    ],
    "anti-ratio value=2 @ red dot": ["Cells joined by a red dot are never in a 1:2 ratio."],
    "digit-count count=1 @ blue cell": ["The blue cells all hold the same digit."],
    "friendly @ green cell": ["A digit in a green cell must equal its row, column or box number."],
}

NEAR_MISSES = """
Cages show their sums, which are all different.
The digit in the top left cell of a cage is the sum of the digits in the cage.
The sum of a cage appears in the cage.
The sum of all cages is 100.
The cage totals sum to 100.
Some dots are hidden and must be found.
Cells separated by X/V sum to 5/10.
Digits outside a marked diagonal must sum to the value shown.
Clues outside the grid give the sum of the first X digits.
Clues outside the grid appear in the first three cells in the given order.
Clues outside the grid give some digits next to the 9.
Digits in a circle must not appear in one of the four surrounding cells.
Each shaded region contains at most four different digits.
Grey cells are not all the same.
Digits joined by a red dot are not necessarily consecutive.
"""


@pytest.mark.parametrize(
    ("text", "meaning"), [(text, meaning) for meaning, texts in WORDINGS.items() for text in texts]
)
def test_a_wording_has_its_meaning(text, meaning):
    assert reading(text) == meaning


@pytest.mark.parametrize("text", NEAR_MISSES.strip().splitlines())
def test_a_near_miss_is_unread(text):
    assert reading(text) is None
