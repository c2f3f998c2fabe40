"""A sentence that only looks harmless, or only looks clear, is not passed over."""

import pytest

from fpuzzles_bridge.rules.text import read_text
from tests.rules.binding.scenes import SUDOKU, read


def statuses(text):
    return [said.status for said in read_text(text)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Ziffern im Rösselsprung sind verschieden.",
        "Es gilt die Springerregel.",
        "Les cases séparées par un saut de cavalier sont distinctes.",
        "相同数字不能相隔马步。",
        "Одинаковые цифры не касаются друг друга.",
        "Zorps always glim their frobs.",
        "The top joins the bottom.",
        "Miracle Sudoku",
        "Pac-Man physics, enjoy!",
        "Good luck: the pony hates seeing its twin.",
        "Full instructions: https://example.com/rules",
        "🐴🚫",
        "(9 is not allowed)",
    ],
)
def test_what_may_be_a_rule_is_unread_before_and_after_the_rules(sentence):
    assert statuses(f"{sentence}\n{SUDOKU}")[0] == "unread"
    assert statuses(f"{SUDOKU}\n{sentence}")[-1] == "unread"


@pytest.mark.parametrize(
    "sentence",
    ["Happy birthday, Anna!", "The fox came home with muddy paws.", "Harvest Moon", "🎉"],
)
def test_a_guess_that_a_sentence_is_harmless_is_an_assumption(sentence):
    puzzle = read(f"{sentence}\n{SUDOKU}")
    assert puzzle.complete
    assert [text.partition(":")[0] for text in puzzle.reading.assumptions] == ["s1 states no rule"]


@pytest.mark.parametrize(
    "heading", ["Totals are inflated", "Frobs are zorps", "Untrue", "Option A"]
)
def test_a_heading_that_says_something_is_not_passed_over(heading):
    assert statuses(f"{heading}: digits in a cage sum to its total.") == ["unread"]


@pytest.mark.parametrize(
    "sentence",
    [
        "Digits joined by a black dot lack a 1:2 ratio.",
        "Digits in a cage rarely sum to 10 - digits cannot repeat in a cage.",
        "Grey circles shun odd digits: digits cannot repeat in a cage.",
        "Digits in a cage sum to the number in its corner (Springerregel beachten).",
        "Beside green lines: adjacent digits differ by at least 5.",
        "Digits joined by a black dot are in a 1:2 ratio (e.g. 3 and 6), but not in box 5.",
        "Digits joined by a black dot are in a 1:2 ratio (e.g. 3 and 6) or are friends.",
    ],
)
def test_no_word_is_dropped_from_a_rule_to_make_it_readable(sentence):
    assert statuses(sentence) == ["unread"]


def test_all_dots_under_the_heading_of_one_colour_is_unread_beside_another_colour():
    white = "White dots: digits are consecutive."
    black = "Black dots: digits are in a 1:2 ratio. All dots are given."
    assert "unread" not in statuses(black)
    assert statuses(f"{white}\n{black}")[-1] == "unread"
    assert "unread" not in statuses(f"{white} All dots are given.\n{black}")


@pytest.mark.parametrize(
    ("with_emoji", "in_words"),
    [
        ("Cells marked with 🔴 are odd.", "Cells marked with a red circle are odd."),
        ("🟪 lines are palindromes.", "Purple lines are palindromes."),
        ("Digits joined by ❌ sum to 10.", "Digits joined by an X sum to 10."),
        ("White dots (⚪️) join consecutive digits.", "White dots join consecutive digits."),
    ],
)
def test_an_emoji_stands_for_its_mark(with_emoji, in_words):
    [said], [plain] = read_text(with_emoji), read_text(in_words)
    assert said.statements == plain.statements != ()
