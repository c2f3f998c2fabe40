"""Outside digits, denying marks and counts of different digits, as setters draw them."""

from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.denied_dots import AntiDifference
from fpuzzles_bridge.variants.marks.digit_counts import DigitCount
from fpuzzles_bridge.variants.marks.dots import Difference
from fpuzzles_bridge.variants.marks.extremes import Maximum, NoMaximum
from fpuzzles_bridge.variants.outside.outside_digits import OutsideDigits
from tests.examples import at
from tests.rules.binding.scenes import (
    BLUE,
    NINE,
    WHITE_DOT,
    disc,
    dot,
    doubts_of,
    rules_of,
    shade,
    stroke,
)

LEFT, RIGHT = Cell(2, 0), Cell(2, 10)
ALIKE = "The blue cells all hold the same digit."
FORTRESS = "Grey cells are greater than their orthogonal neighbours."


def outside(place, words):
    return Shape(place.centre, text=words)


def test_outside_digits_reach_as_far_as_the_text_says():
    rules = "Digits outside the grid appear in the first two cells from that side."
    wanted = OutsideDigits(at("r2c9 r2c8"), RIGHT, (3, 7))
    assert rules_of(rules, outside(RIGHT, "37")) == {wanted}


def test_the_neighbours_of_a_nine_at_both_ends_of_a_row_are_one_clue():
    rules = "Clues outside the grid list all the digits next to the 9 in that row."
    [clue] = rules_of(rules, outside(LEFT, "3"), outside(RIGHT, "7"))
    assert (set(clue.cells), sorted(clue.values)) == (set(NINE.row(2)), [3, 7])


def test_a_denying_dot_is_told_from_a_white_one():
    rules = WHITE_DOT + "Digits joined by a red dot are not consecutive."
    found = rules_of(rules, dot("r1c1 r1c2"), dot("r5c5 r6c5", "#ff0000"))
    assert found == {Difference(at("r1c1 r1c2")), AntiDifference(at("r5c5 r6c5"))}


def test_each_marked_diagonal_counts_its_own_digits():
    cross = [stroke((0, 0), (9, 9), colour=BLUE), stroke((9, 0), (0, 9), colour=BLUE)]
    found = rules_of("Each marked diagonal uses only three different digits.", cross)
    diagonals = {frozenset(NINE.diagonal(rising=rising)) for rising in (True, False)}
    assert {(frozenset(c.cells), c.count) for c in found} == {(cells, 3) for cells in diagonals}


def test_cells_that_are_alike_count_together():
    assert rules_of(ALIKE, shade("r1c1 r5c5", BLUE)) == {DigitCount(at("r1c1 r5c5"))}


def test_cells_of_one_row_cannot_be_meant_to_be_alike():
    assert "cannot hold" in doubts_of(ALIKE, shade("r1c1 r1c5", BLUE))


def test_a_bound_leaves_the_digits_beyond_it():
    found = rules_of("Blue cells hold digits greater than 6.", shade("r1c1", BLUE))
    assert found == {Candidates(at("r1c1"), (7, 8, 9))}


def test_all_maxima_given_exempts_the_marked_ones_whether_drawn_or_native():
    cell = Cell(5, 5)
    rules = "All possible maximum cells are given. "
    drawn = rules_of(rules + FORTRESS, shade("r5c5"))
    native = rules_of(rules, natives=[Maximum((cell,), NINE.neighbours(cell))])
    assert NoMaximum(exempt=(cell,)) in drawn & native


def test_all_maxima_given_is_unclear_where_two_touch():
    rules = FORTRESS + " All possible fortress cells are shown."
    assert "touch" in doubts_of(rules, shade("r5c5 r5c6"))


def test_a_cell_may_index_both_its_row_and_its_column():
    rules = (
        "A digit in a blue cell gives the position of its row number in its column, "
        "and of its column number in its row."
    )
    assert {c.axis for c in rules_of(rules, shade("r2c3", BLUE))} == {"row", "column"}


def test_two_kinds_of_mark_in_one_sentence_may_or_may_not_count_together():
    marks = [disc("r1c1"), disc("r5c5"), shade("r2c7 r8c2", BLUE)]
    assert "together" in doubts_of("Grey circles and blue cells are all different.", *marks)


def test_all_dots_given_in_one_box_is_not_taken_for_the_whole_grid():
    rules = WHITE_DOT + "All white dots in box 5 are given."
    assert "not modelled" in doubts_of(rules, dot("r5c5 r5c6"), dot("r1c1 r1c2"))
