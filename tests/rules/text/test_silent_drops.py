"""A change of the rules is never passed over as fog, as a credit or as part of a number."""

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.rules.text import read_text

NORMAL = "Normal sudoku rules apply.\n"


def unread(text):
    return [said.text for said in read_text(text) if said.status == "unread"]


FOG_THAT_SAYS_MORE = """
A clue lies while it is in the fog.
Some clues lie in the fog.
The grid is covered in fog. Some clues lie until you clear it.
Clearing the fog removes a clue.
Clues disappear when the fog lifts.
Clues move as the fog clears.
A clue only applies once the fog is cleared.
Clues are active in the fog.
Fog: each digit clears a rule.
The fog hides another grid.
The fog hides a surprise.
There is something under the fog.
New rules become visible as the fog lifts.
Correct digits clear the fog and reveal further constraints.
The fog changes the rules.
Normal rules apply in the fog.
Fog: a digit touches another digit.
Fog: digits are next to the clues.
Fog: digits are far from each clue.
Fog: clues are reversed.
Under the fog, digits move up.
The fog erases some given digits.
The grid is covered in fog. Correct digits reveal more rules.
"""

FOG_ALONE = """
Fog of war rules apply.
Dynamic fog is enabled.
Some clues lie under the fog.
Clues are hidden by fog until it lifts.
Correct digits clear the fog and reveal new clues.
Fog lies over the grid. Each digit that you place correctly clears the fog around it.
Digits clear fog.
The fog hides some cells and clues.
When a digit is placed correctly, the fog around that digit lifts.
"""


@pytest.mark.parametrize("text", FOG_THAT_SAYS_MORE.strip().splitlines())
def test_fog_cannot_carry_a_rule(text):
    assert unread(NORMAL + text)


@pytest.mark.parametrize("text", FOG_ALONE.strip().splitlines())
def test_fog_that_only_hides_is_read(text):
    assert not unread(NORMAL + text)


FORMULAS = [
    *("{} + 1", "{}+1", "{}-1", "{} - 1", "{}−1", "{} plus one", "{} minus 1", "{} (+1)"),
    *("2*{}", "{}*2", "{}/2", "{}×2", "{} x 2", "{}²", "{}^2", "{} squared", "10-{}", "10 - {}"),
    "{} and 1",
]
PATH = fpb.load("fixtures/rellik-path.sudokupad.txt").rules
SLOTS = [
    (PATH.replace("sums to N", "sums to {}"), "N"),
    (PATH.replace("value N", "value {}"), "N"),
    (PATH.replace("box N", "box {}"), "N"),
    (PATH.replace("sums to N", "sums to {}"), "the box number"),
    ("No combination of digits in a cage sums to {}.", "its clue"),
    ("Digits in a cage sum to {}.", "the clue"),
    ("Digits on a green line differ by at least {}.", "5"),
    ("Outside clues give the sum of the first {} digits, where X is the first digit.", "X"),
]


@pytest.mark.parametrize(("text", "value"), SLOTS)
def test_a_formula_is_not_read_as_one_of_its_parts(text, value):
    assert not unread(text.format(value))
    changed = [form.format(value) for form in FORMULAS] + [f"2{value}"] * (len(value) == 1)
    assert [form for form in changed if form != "25" and not unread(text.format(form))] == []


def test_a_number_is_not_read_without_its_sign_or_its_point():
    assert unread("Adjacent digits on a green line differ by at least 5.5.")
    assert unread("Digits joined by a V sum to -5.")


LANTERN = fpb.load("fixtures/lantern.sudokupad.txt")
MORE_THAN_A_CODE = [
    "Row 1 (no digit repeats on a diagonal)",
    "Row 1, whose digits are all odd",
    "the four corners, which are even",
    "Row 1; the top left cell is a 5",
    "Row 1. Row 2 is in increasing order.",
    "Row 1 and row 2. The diagonals sum to 45.",
    "Row 1 (anti-king)",
    "the corner digits (sum 20)",
    "r4c4 + r5c5 = 10",
    "Row 8 (all dots given)",
    "Zeile 1, die Diagonalen enthalten jede Ziffer einmal",
    "\nKnight's move rules apply too.",
]


@pytest.mark.parametrize("line", MORE_THAN_A_CODE)
def test_a_code_line_cannot_carry_a_rule(line):
    assert not fpb.load(LANTERN, rules=f"{LANTERN.rules}\nSolution code: {line}").complete


def test_a_code_line_may_take_several_sentences():
    line = "Solution code: Row 1, then row 2. Left to right, no spaces. Have fun!"
    coded = fpb.code(LANTERN, rules=f"{LANTERN.rules}\n{line}")
    assert (coded.verdict, coded.code) == ("yes", "381476295652198743")


def test_an_instruction_that_we_cannot_follow_is_no_rule_if_it_only_picks_cells():
    rules = f"{LANTERN.rules}\nSolution code: the circled digits, with dashes for region borders"
    assert fpb.load(LANTERN, rules=rules).complete
    with pytest.raises(fpb.InputError, match="circled"):
        fpb.code(LANTERN, rules=rules)


@pytest.mark.parametrize("line", ["the digits on the path in row 3", "Die Ziffern der 3. Zeile"])
def test_a_code_line_is_no_part_of_the_story_before_it(line):
    rules = f"{PATH}\nSolution code: {line}"
    puzzle = fpb.load("fixtures/rellik-path.sudokupad.txt", rules=rules)
    assert (puzzle.complete, puzzle.reading.code_spec) == (True, line)
