"""Ways of drawing that must read alike, and small changes that must not pass unnoticed."""

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.model.geometry import Cell, Grid, Point, Vector
from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.model.shifting import shifted
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from tests.examples import at
from tests.rules.binding.scenes import (
    BLACK_DOT,
    BLUE,
    GREEN,
    KILLER,
    NINE,
    ORANGE,
    SUDOKU,
    WHISPER,
    WHITE_DOT,
    cage,
    disc,
    doubts_of,
    hidden,
    line,
    read,
    ring,
    rules_of,
    shade,
    stroke,
    text,
)

SANDWICH = "Clues outside the grid give the sum of the digits between the 1 and the 9. "
ON_DIAGONALS = "Digits along each marked diagonal sum to 15. "
POINTER = stroke((-0.3, 6.7), (0, 7), head=0.3)
PADDINGS = {
    "nothing": [],
    "a frame": [stroke((1, 1), (1, 10), (10, 10), (10, 1), (1, 1), thickness=4)],
    "masks": [stroke((0, x), (1, x), colour="#fff") for x in range(12)],
    "hidden boxes": [hidden(box) for box in shifted(NINE.regions, Vector(1, 1))],
    "hidden rows": [hidden(shifted(NINE.row(n), Vector(1, 1))) for n in range(1, 10)],
}


@pytest.mark.parametrize("shown_by", PADDINGS)
def test_a_nine_in_an_eleven_with_no_regions_is_found(shown_by):
    canvas = Grid(11, 11, tuple(range(1, 12)))
    found = rules_of(SANDWICH, text("r1c3", "15"), PADDINGS[shown_by], grid=canvas)
    assert found == {Sandwich(NINE.column(2), Cell(0, 2), 15)}


@pytest.mark.parametrize("cross", ["❌", "✖️", "×", "Ⅹ", "Ｘ"])
def test_a_cross_on_an_edge_is_an_x(cross):
    found = rules_of("Digits joined by an X sum to 10.", text("r1c1 r1c2", cross))
    assert found == {PairSum(at("r1c1 r1c2"), 10)}


def test_bullets_on_edges_are_dots():
    found = rules_of(WHITE_DOT + BLACK_DOT, text("r1c1 r1c2", "◦"), text("r2c1 r2c2", "•"))
    assert found == {Difference(at("r1c1 r1c2"), 1), Ratio(at("r2c1 r2c2"), 2)}


def test_arrows_outside_mark_the_diagonals_whose_sum_the_text_gives():
    assert rules_of(ON_DIAGONALS, POINTER) == {LittleKiller(at("r1c8 r2c9"), Cell(0, 7), 15)}


@pytest.mark.parametrize(
    "strokes",
    [
        [stroke((0, 7), (-0.3, 6.7))],
        [stroke((-0.3, 6.7), (0, 7)), stroke((-0.15, 7), (0, 7), (0, 6.85))],
        [stroke((-0.3, 6.7), (0, 7), (-0.15, 7), (0, 7), (0, 6.85))],
    ],
)
def test_an_arrow_outside_may_be_drawn_in_plain_strokes(strokes):
    assert rules_of(ON_DIAGONALS, strokes) == rules_of(ON_DIAGONALS, POINTER)


def test_a_name_is_no_heading_for_the_next_rule_while_its_own_lines_are_left():
    rules = "Standard German whispers rules apply. " + WHISPER.replace("5", "4")
    lines = [line("r1c1 r1c2", GREEN), line("r2c1 r2c2", ORANGE)]
    found = rules_of(rules.replace("a green", "an orange"), lines)
    assert {(rule.cells[0].row, rule.difference) for rule in found} == {(1, 5), (2, 4)}


def test_the_ends_of_a_between_line_are_not_taken_for_odd_circles_unlike_them():
    between = [line("r1c1 r1c4", "#aaaf", 6.4), ring("r1c1"), ring("r1c4")]
    rules = "Standard between line rules apply. Digits in circles are odd."
    assert "ends a line" in doubts_of(rules, between, disc("r5c5"))


def test_a_nickname_for_a_mark_is_an_assumption():
    puzzle = read(SUDOKU + WHISPER.replace("line", "vine"), line("r1c1 r1c2", GREEN))
    assert puzzle.complete
    assert "setter's name" in " ".join(puzzle.reading.assumptions)


def test_a_number_that_contradicts_the_text_is_unread():
    assert "value 15" in doubts_of(ON_DIAGONALS, POINTER, Shape(Point(-0.5, 6.5), text="9"))
    assert "total 10" in doubts_of("Each cage sums to 10.", cage("r1c1 r1c2", 7))
    assert "product 12" in doubts_of("Digits in each cage multiply to 12.", cage("r1c1 r1c2", 20))


def test_a_total_that_cannot_be_seen_is_unread():
    shown = cage("r1c1 r1c2", 7)
    assert "another total" in doubts_of(KILLER, replace(shown, total=8))
    assert "hidden cage" in doubts_of(KILLER, shown, cage("r5c1 r5c2", 9, hidden=True))


def test_a_rule_on_totals_where_no_cage_has_one_is_an_assumption():
    [assumption] = read(SUDOKU + KILLER, cage("r1c1 r1c2")).reading.assumptions
    assert "no cage shows a total" in assumption


def test_a_native_constraint_that_the_text_calls_decoration_is_in_doubt():
    natives = [KillerCage(at("r1c1 r1c2"), 7)]
    assert "as rules" in doubts_of("Cages are only decoration.", natives=natives)


def test_indexing_by_name_is_in_doubt_where_only_some_cells_are_shaded():
    assert len(rules_of("Normal 159 rules apply.")) == 27
    assert "only some" in doubts_of("Normal 159 rules apply.", shade("r1c1 r2c5", "#f9000055"))


def test_a_line_at_a_slant_is_not_taken_through_the_cells_that_it_grazes():
    assert "not a mark" in doubts_of(WHISPER, line("r1c1 r2c4", GREEN))


def test_a_number_between_two_columns_belongs_to_neither():
    assert "1 text: 15" in doubts_of(SANDWICH, Shape(Point(-0.5, 2), text="15"))


def test_the_same_sum_on_region_sum_lines_may_be_that_of_their_segments():
    rules = "Box borders divide blue lines into segments with the same sum. "
    lines = [line("r1c1 r1c5", BLUE), line("r4c1 r4c8", BLUE)]
    assert not read(SUDOKU + rules + "All lines have the same sum.", lines).complete


def test_a_rule_that_only_the_title_names_is_unread():
    title = "Anti-Knight no. 3"
    assert "anti-knight" in doubts_of("", title=title)
    assert read(SUDOKU, title=title, ignore=["k1"]).complete
    assert rules_of("Cells a knight's move apart cannot hold the same digit.", title=title)
    assert read(SUDOKU, title="A Knight to Remember").complete


def test_shading_that_is_passed_over_is_an_assumption():
    puzzle = read(SUDOKU + KILLER, cage("r1c1 r1c2", 7), shade("r1c1 r1c2"))
    assert puzzle.complete
    assert "only highlights" in " ".join(puzzle.reading.assumptions)


def test_a_lamp_is_part_of_the_fog_that_the_text_names():
    assert not rules_of("The grid is covered in fog.", text("r5c5", "💡"))
    assert "💡" in doubts_of("", text("r5c5", "💡"))
