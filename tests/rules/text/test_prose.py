"""Prose and remarks on fog, each beside a near miss that could be a rule."""

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.rules.text import read_text

NORMAL = "Normal sudoku rules apply."
CAGE = "Digits in a cage sum to the clue"


def after_the_rules(sentence):
    return read_text(f"{NORMAL}\n{sentence}")[-1]


@pytest.mark.parametrize(
    ("prose", "near_miss"),
    [
        ("The bottom row is only for taking notes.", "The bottom row is for odd notes."),
        ("Use the grey cells to keep track.", "To keep track, note that grey cells are large."),
        (
            "For the solution check, enter only small digits outside the grid.",
            "For the solution check, digits outside the grid must differ.",
        ),
        ("Turn the conflict checker off.", "The conflict checker is off as digits may repeat."),
        ("[Colour blind version](https://example.org/a)", "[Full rules](https://example.org/a)"),
        ("Cage colours are only for clarity.", "Coloured cages are only for clarity."),
        ("(4/11/2021)", "(4/11/7)"),
        ("In memory of Bram.", "In place of nines."),
        ("Thanks to ada_77 and Bo for testing!", "Thanks to Ada, corners match."),
        ("You do not need to guess.", "No guessing is needed, twins never meet."),
        ("Can you rescue the kittens?", "Can you see why the corners match?"),
    ],
)
def test_prose_is_skipped_and_listed(prose, near_miss):
    said = after_the_rules(prose)
    assert (said.status, bool(said.reason)) == ("harmless", True)
    assert after_the_rules(near_miss).status == "unread"


@pytest.mark.parametrize(
    ("title", "status"),
    [("Song Of Autumn", "harmless"), ("Sin Saltos", "unread"), ("Geen Paardensprong", "unread")],
)
def test_a_title_must_show_that_it_is_english(title, status):
    assert read_text(f"{title}\n{NORMAL}")[0].status == status


@pytest.mark.parametrize(
    ("remark", "near_miss"),
    [
        ("The grid is drowning in fog.", "The grid is mirrored in fog."),
        ("A clammy fog hides the clues.", "A lying fog hides the clues."),
        ("The fog slowly recedes as you enter correct digits.", "Digits slowly rise in the fog."),
        ("Correct digits do not always clear fog.", "Cells in the fog do not touch."),
        ("Some cages are hidden under the fog.", "Cages hidden by fog do not count."),
    ],
)
def test_fog_is_read_in_the_setters_words(remark, near_miss):
    assert [statement.name for statement in after_the_rules(remark).statements] == ["fog"]
    assert after_the_rules(near_miss).status == "unread"


@pytest.mark.parametrize(
    ("ending", "names"),
    [
        (" (thanks to Ada for testing).", ["killer-cage"]),
        (", and the grid is covered in fog.", ["killer-cage", "fog"]),
        (" (I hope).", []),
        (", if the fog lifts.", []),
    ],
)
def test_a_rule_may_share_its_sentence(ending, names):
    assert [statement.name for statement in after_the_rules(CAGE + ending).statements] == names


def test_names_are_prose_only_under_a_line_of_thanks():
    assert after_the_rules("Thanks to my testers:\nAda\nBram K").status == "harmless"
    assert after_the_rules("Thanks to my testers:\nAda\nAnti-camel").status == "unread"
    assert after_the_rules("Have fun!\nAda").status == "unread"


def test_a_list_of_setters_and_a_word_on_the_puzzles_origin_are_prose():
    rules = "Leftover from WXC 2019.\nAnti-king.\nBy:\nxqz\nVrk Plm"
    statuses = [each["status"] for each in fpb.show("." * 16, rules=rules).sentences]
    assert statuses == ["harmless", "rule", "harmless", "harmless", "harmless"]
