"""The wordings of full rank, lunchboxes, equality cages and hidden skyscrapers."""

import pytest

from fpuzzles_bridge.draw.looks import whole_scene
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.rules import understand
from fpuzzles_bridge.variants.areas.equality_cages import EqualityCage
from fpuzzles_bridge.variants.areas.lunchboxes import Lunchbox
from fpuzzles_bridge.variants.outside.full_rank import FullRank
from fpuzzles_bridge.variants.outside.hidden_skyscrapers import HiddenSkyscraper
from tests.examples import RING, at, puzzle_of

NINE = Grid.standard(9)
RANK = FullRank(NINE.row(2), Cell(2, 0), 7)
HIDDEN = HiddenSkyscraper(NINE.row(2), Cell(2, 0), 7)
LUNCH = Lunchbox(at("r1c3 r1c2 r1c1 r2c1"), 5)
EQUALITY = EqualityCage(at("r1c3 r1c4"))

RANKED = (
    "Considering all rows and columns as 9-digit numbers read from the direction of the clue and "
    "ranked from lowest (1) to highest (36), a clue outside the grid gives the rank of its row or "
    "column."
)
FIRST_HIDDEN = "Clues outside the grid give the height of the first hidden skyscraper."
FILLED = (
    "Digits in a cage do not repeat. The clue in the corner of a cage is the sum of the digits "
    "between the smallest and the largest digit in that cage."
)
HALVED = (
    "Digits in a cage do not repeat. Each cage contains an equal number of odd and even digits, "
    "and an equal number of low (1-4) and high (6-9) digits, and no 5."
)


def read(drawn, text):
    scene = whole_scene(puzzle_of(NINE, drawn))
    return understand(Puzzle(NINE, scene=scene, rules=f"Normal sudoku rules apply. {text}"))


@pytest.mark.parametrize(
    ("rule", "text"), [(RANK, RANKED), (HIDDEN, FIRST_HIDDEN), (LUNCH, FILLED), (EQUALITY, HALVED)]
)
def test_a_usual_wording_is_read(rule, text):
    puzzle = read(rule, text)
    assert (puzzle.complete, puzzle.constraints) == (True, (rule,))


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        (RANK, RANKED.replace("36", "18")),
        (RANK, RANKED.replace("9-digit", "3-digit")),
        (RANK, RANKED.replace("lowest (1) to highest", "highest (1) to lowest")),
        (HIDDEN, FIRST_HIDDEN.replace("first", "last")),
        (LUNCH, FILLED.replace("do not", "may")),
        (LUNCH, FILLED.replace("that cage", "the grid")),
        (EQUALITY, HALVED.replace("do not", "may")),
        (EQUALITY, HALVED.replace("1-4", "1-3")),
        (EQUALITY, HALVED.replace("no 5", "no 4")),
        (EQUALITY, HALVED.replace(", and no 5", "")),
    ],
)
def test_a_near_miss_stays_unread(rule, text):
    assert not read(rule, text).complete


@pytest.mark.parametrize("cells", [RING, at("r1c1 r1c3 r1c2"), at("r1c1 r1c2 r2c2 r1c3")])
def test_a_lunchbox_whose_outline_does_not_give_its_order_is_unread(cells):
    assert not read(Lunchbox(cells, 5), FILLED).complete


def test_a_rank_clue_that_says_nothing_of_ties_is_an_assumption():
    assert any("ties with no other" in each for each in read(RANK, RANKED).reading.assumptions)
