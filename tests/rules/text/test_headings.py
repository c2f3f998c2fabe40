"""A heading may name the rule below it, and may not change it. Markup and cuts change nothing."""

import pytest

from fpuzzles_bridge.rules.text import read_text
from fpuzzles_bridge.rules.text.surface.sentences import split

CAGE = "Digits in a cage sum to the clue."
WHITE = "Digits joined by a white dot are consecutive."
WHISPER = "Neighbours on a green line differ by at least 5."
KING = "Cells a king's move apart cannot hold the same digit."


def stated(text):
    sentences = read_text(f"Normal sudoku rules apply.\n{text}")[1:]
    if all(said.status != "unread" for said in sentences):
        return {statement.name for said in sentences for statement in said.statements}
    return None


@pytest.mark.parametrize(
    ("heading", "rule"),
    [
        ("Partial Kropki: ", WHITE),
        ("Sum XV - ", "Digits joined by an X sum to 10."),
        ("Type 2: ", WHISPER),
        ("Green = Whisper - ", WHISPER),
        ("𝗛𝘂𝘀𝗵 𝗟𝗶𝗻𝗲𝘀: ", WHISPER),
        ("[Hush lines](https://example.org/hush): ", WHISPER),
        ("Anti\u2011King:\n", KING),
        ("CLUE TYPES\n", CAGE),
        ("Tidy cages: ", f"{CAGE}\nNo two cages have the same sum."),
        ("Full Kropki: ", f"{WHITE} All white dots are given."),
    ],
)
def test_a_name_is_passed_over(heading, rule):
    assert stated(heading + rule) == stated(rule) is not None


@pytest.mark.parametrize(
    ("heading", "rule"),
    [
        ("Tidy cages: ", CAGE),
        ("Equal cages: ", CAGE),
        ("Lying lines: ", WHISPER),
        ("Ternary Killer: ", CAGE),
        ("Base 8: ", CAGE),
        ("Red cages of mine: ", CAGE),
        ("Full Kropki: ", WHITE),
        ("Box 2: ", WHISPER),
        ("Geen Paardensprong\n", CAGE),
        ("Minesweeper: ", CAGE),
    ],
)
def test_a_heading_that_may_change_its_rule_is_unread(heading, rule):
    assert stated(heading + rule) is None


@pytest.mark.parametrize(
    ("heading", "status"),
    [
        ("Minesweeper:", "rule"),
        ("Average Arrows:", "unread"),
        ("Prime Yin-Yang Lines:", "rule"),
        ("Optional:", "unread"),
        ("Lying lines:", "unread"),
    ],
)
def test_any_name_may_head_a_rule_that_is_no_known_kind(heading, status):
    assert read_text(f"{heading} Digits on a red line sum to at most 20.")[0].status == status


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("A ? stands for any digit.", 1),
        ('Each "?" hides a digit.', 1),
        ("Circles (even big ones!) hold odd digits.", 1),
        ("Ready? then start.", 2),
        ("Have fun (really!) Circles are odd.", 2),
    ],
)
def test_a_sign_in_mid_sentence_cuts_nothing(text, count):
    assert len(list(split(text))) == count
