"""The strings that ISS takes besides its constraint text."""

import pytest

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, boxes
from fpuzzles_bridge.model.puzzle import Given
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.marks.candidates import Candidates
from tests.examples import at
from tests.formats.copies import NINE, load

ROWS = "j<<<<<<<<" * 7
LAYOUT = "AAABACBBCCDBCDDD"
PIECE = at("r1c1 r1c2 r1c3 r2c1")
UNMARKED = "123456789" * 79


def long_killer(*numbers, head="3x3::k:"):
    return head + "".join(f"{number}:" for number in (*numbers, *[0] * (81 - len(numbers))))


def test_a_short_killer_follows_its_arrows_in_eight_directions():
    puzzle = load("v.,>0Z<<<" + "A>K'``^^^" + ROWS)
    assert puzzle.complete
    assert puzzle.constraints[:2] == (
        KillerCage(at("r1c1 r2c1"), 10),
        KillerCage(at("r1c2 r1c3 r2c2 r2c3"), 20),
    )
    assert KillerCage(at("r1c4 r1c5 r2c4 r2c5 r2c6")) in puzzle.constraints
    assert KillerCage(NINE.row(9), 45) in puzzle.constraints


def test_a_long_killer_may_have_diagonals_and_cells_in_no_cage():
    numbers = (3 * 256, 3 * 256, 0, 3 * 256 + 1)
    cages = (KillerCage(at("r1c1 r1c2"), 3), KillerCage(at("r1c4"), 3))
    assert load(long_killer(*numbers)).constraints == cages
    kinds = [rule.kind for rule in load(long_killer(*numbers, head="3x3:d:k:")).constraints]
    assert kinds == ["diagonal", "diagonal", "killer-cage", "killer-cage"]


@pytest.mark.parametrize("layout", [LAYOUT, "1112132233423444"])
def test_givens_and_then_a_layout_are_a_jigsaw(layout):
    puzzle = load(f".3.............. {layout}")
    assert (puzzle.givens, puzzle.grid.regions[0]) == ((Given(Cell(1, 2), 3),), PIECE)


def test_the_letters_of_a_large_jigsaw_count_from_one():
    puzzle = load("AJ" + "." * 98 + "".join(letter * 10 for letter in "abcdefghij"))
    assert [given.digit for given in puzzle.givens] == [1, 10]


def test_a_layout_alone_is_one_only_where_it_is_no_grid_of_givens():
    assert load(LAYOUT).grid.regions[0] == PIECE
    typed = load("1112132233423444")
    assert (len(typed.givens), typed.grid.regions) == (16, boxes(4, 4, 2, 2))


def test_pencil_marks_are_givens_and_candidates():
    puzzle = load("....5...." + "12.0....9" + UNMARKED)
    assert puzzle.givens == (Given(Cell(1, 1), 5),)
    assert puzzle.constraints == (Candidates(at("r1c2"), (1, 2, 9)),)


def test_constraint_text_may_start_with_an_empty_item_and_keeps_its_comments():
    puzzle = load("# title: Mine\n# rules: Wibble.\n..Cage~3~R1C1~R1C2")
    assert puzzle.constraints == (KillerCage(at("r1c1 r1c2"), 3),)
    assert (puzzle.title, puzzle.complete) == ("Mine", False)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (ROWS, "63 characters, not 81"),
        ("<" * 18 + ROWS, "r1c1 points out of the grid"),
        ("><" + "1" * 16 + ROWS, "lead in a circle"),
        (long_killer()[:-1], "81 numbers"),
        (long_killer(head="3x3:w:k:"), "does not start with"),
        (long_killer(3 * 256, 4 * 256), "totals of 3 and 4"),
        ("5" + "." * 15 + LAYOUT, "r1c1 holds '5'"),
        ("123456789" + "." * 9 + UNMARKED, "leaves r1c2 no digit"),
        ("..Cage~x~R1C1", "not a whole number"),
    ],
)
def test_a_bad_string_is_refused_with_its_cause(text, complaint):
    with pytest.raises(InputError, match=complaint):
        load(text)


@pytest.mark.parametrize(
    "text",
    ["1..4..1..2..3..2" + "1234341221434321", "\n".join([".1......." * 9] * 9)],
    ids=["a grid and its solution", "nine grids"],
)
def test_several_grids_are_no_jigsaw_and_no_pencil_marks(text):
    with pytest.raises(InputError, match="cells"):
        load(text)
