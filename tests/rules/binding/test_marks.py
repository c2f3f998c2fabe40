"""Dots, cages, shading and clues outside the grid."""

import pytest

from fpuzzles_bridge.model.geometry import DOWN, LEFT, RIGHT, Cell, Point
from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.marks.counting_circles import CountingCircles
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import Maximum
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoRatio
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from tests.examples import at
from tests.rules.binding.scenes import (
    ARROW,
    BLACK_DOT,
    BLUE,
    GREY,
    KILLER,
    NINE,
    ORANGE,
    THERMO,
    WHITE_DOT,
    arrow,
    cage,
    chevrons,
    disc,
    dot,
    doubts_of,
    hidden,
    line,
    read,
    ring,
    rules_of,
    shade,
    stroke,
    text,
    thermo,
)

XV = "Digits joined by an X sum to 10. Digits joined by a V sum to 5. "
SIGN = "An inequality sign points to the smaller digit. "
QUAD = "Digits in a circle must appear in the four surrounding cells. "
LITTLE_KILLER = "A clue outside the grid gives the sum of the digits on the indicated diagonal. "
SANDWICH = "A clue outside the grid is the sum of the digits between 1 and 9 in its row or column. "
FORTRESS = "A digit in a grey cell is greater than the digits in all adjacent white cells. "
DIAGONAL = "Digits do not repeat along the marked diagonal. "
EXTRA = "Each grey region contains the digits 1-9. "
EDGE, OTHER_EDGE = at("r1c1 r1c2"), at("r5c5 r6c5")


@pytest.mark.parametrize(
    "black",
    [dot("r5c5 r6c5", "#000000"), text("r5c5 r6c5", "⚫\ufe0f"), text("r5c5 r6c5", "●")],
)
def test_dots_go_by_their_fill(black):
    found = rules_of(WHITE_DOT + BLACK_DOT, dot("r1c1 r1c2"), black)
    assert found == {Difference(EDGE), Ratio(OTHER_EDGE)}


def test_a_white_dot_may_be_painted_on_a_black_one():
    both = [disc("r1c1 r1c2", "#000", 0.34), disc("r1c1 r1c2", "#fff", 0.3)]
    assert rules_of(WHITE_DOT + BLACK_DOT, both) == {Difference(EDGE)}


def test_the_text_gives_the_value_that_a_dot_leaves_out():
    found = rules_of("Digits joined by a white dot differ by 3.", dot("r1c1 r1c2"))
    assert found == {Difference(EDGE, 3)}


def test_a_number_on_a_dot_needs_a_sentence():
    assert "what its number means" in doubts_of(WHITE_DOT, dot("r1c1 r1c2", text="3"))


def test_all_dots_given_bars_both_relations_even_with_one_colour_drawn():
    found = rules_of(WHITE_DOT + BLACK_DOT + "All dots are given.", dot("r1c1 r1c2"))
    negatives = {NoDifference(exempt=(EDGE,)), NoRatio(exempt=(EDGE,))}
    assert found == {Difference(EDGE), *negatives}


def test_all_given_may_speak_of_one_colour():
    rules = WHITE_DOT + BLACK_DOT + "All black dots are given."
    drawings = [dot("r1c1 r1c2"), dot("r5c5 r6c5", "#000")]
    assert NoRatio(exempt=(EDGE, OTHER_EDGE)) in rules_of(rules, drawings)
    strict = rules_of(rules, drawings, options={"kropki-one-two": "strict"})
    assert {each.kind for each in strict} == {"difference", "ratio", "no-ratio"}
    assert NoRatio(exempt=(OTHER_EDGE,)) in strict


def test_whether_a_v_excuses_a_missing_dot_is_open():
    rules = WHITE_DOT + "All dots are given. " + XV + "All Xs and Vs are given."
    drawings = [dot("r1c1 r1c2"), text("r5c5 r6c5", "V")]
    assert "v-or-dot" in doubts_of(rules, drawings)
    found = rules_of(rules, drawings, options={"v-or-dot": "either"})
    assert NoDifference(exempt=(EDGE, OTHER_EDGE)) in found


def test_all_thermometers_given_is_not_modelled():
    assert not read(THERMO + "All possible thermometers are given.", thermo("r1c1 r1c2")).complete


def test_letters_on_edges():
    found = rules_of(XV, text("r1c1 r1c2", "x"), disc("r5c5 r6c5", "#FFFFFF", 0.35, text="V"))
    assert found == {PairSum(EDGE, 10), PairSum(OTHER_EDGE, 5)}


@pytest.mark.parametrize(
    ("sign", "order"),
    [
        (text("r1c1 r1c2", "<"), "r1c2 r1c1"),
        (text("r1c1 r1c2", "<", angle=180), "r1c1 r1c2"),
        (text("r1c1 r2c1", ">", angle=90), "r1c1 r2c1"),
        (text("r1c1 r2c1", "^"), "r2c1 r1c1"),
        (text("r1c1 r2c1", "v"), "r1c1 r2c1"),
        (stroke((0.35, 1.1), (0.5, 0.9), (0.65, 1.1)), "r1c2 r1c1"),
    ],
)
def test_an_inequality_points_at_the_smaller_digit(sign, order):
    assert rules_of(SIGN, sign) == {GreaterThan(at(order))}


def test_a_sign_that_points_along_its_edge_is_unread():
    assert "neither" in doubts_of(SIGN, text("r1c1 r2c1", ">"))


def test_the_digits_of_a_quadruple_may_be_separate_overlays():
    corner = "r1c1 r1c2 r2c1 r2c2"
    digits = [Shape(Point(0.88, x), 0.1, 0.1, text="7") for x in (0.915, 1.085)]
    found = rules_of(QUAD, ring(corner, "#000", 0.62), digits)
    assert found == {Quadruple(at(corner), (7, 7))}


def test_a_cage_total_may_be_an_overlay():
    found = rules_of(KILLER, cage("r1c2 r1c1"), Shape(Point(0.2, 0.2), text="9"))
    assert found == {KillerCage(EDGE[::-1], 9)}


def test_a_cage_may_be_dashed_strokes():
    upper = stroke((0.92, 0.08), (0.08, 0.08), (0.08, 1.92))
    lower = stroke((0.92, 0.08), (0.92, 1.92), (0.08, 1.92))
    found = rules_of(KILLER, upper, lower, Shape(Point(0.3, 0.1), text="9"))
    assert found == {KillerCage(EDGE, 9)}


def test_whether_a_cage_repeats_is_the_texts_word_or_a_listed_default():
    bent = cage("r3c3 r3c4 r4c4", 12)
    assert "cage-repeats" in read(KILLER, bent).reading.assumptions[-1]
    assert rules_of(KILLER + "Digits may repeat in a cage.", bent).pop().repeats
    assert rules_of(KILLER, bent, options={"cage-repeats": "yes"}).pop().repeats


@pytest.mark.parametrize(
    ("rules", "total", "reason"),
    [
        (KILLER, "9ish", "not a number"),
        (KILLER, 4, "needs a repeated digit"),
        ("Digits do not repeat in a cage.", 12, "what its number means"),
    ],
)
def test_a_cage_that_the_text_does_not_cover_is_unread(rules, total, reason):
    assert reason in doubts_of(rules, cage("r3c3 r3c4 r4c4", total))


def test_shading_that_fills_cages_exactly_only_doubles_them():
    assert len(rules_of(KILLER, cage("r1c1 r1c2", 9), shade("r1c1 r1c2", ORANGE))) == 1
    assert "orange cell" in doubts_of(KILLER, cage("r1c1 r1c2", 9), shade("r1c1", ORANGE))


def test_a_rectangle_shades_a_region():
    [region] = rules_of(EXTRA, Shape(Point(2.5, 2.5), 3, 3, fill=GREY))
    assert (region.cells[0], region.cells[-1], len(region.cells)) == (*at("r2c2 r4c4"), 9)


def test_hidden_cages_tell_apart_regions_that_touch():
    regions = [[Cell(r, c + n) for r in (2, 3, 4) for c in (2, 3, 4)] for n in (0, 3)]
    shading = Shape(Point(2.5, 4), 6, 3, fill=GREY)
    assert "regions of 9" in doubts_of(EXTRA, shading)
    found = rules_of(EXTRA, shading, [hidden(region) for region in regions])
    assert found == {ExtraRegion(tuple(region)) for region in regions}


def test_clones_pair_up_within_their_colour():
    pairs = [shade("r1c1 r1c2 r5c5 r5c6", BLUE), shade("r3c1 r3c2 r7c5 r7c6", ORANGE)]
    found = rules_of("Shaded regions are clones.", *pairs)
    assert found == {
        Clone(EDGE, at("r5c5 r5c6")),
        Clone(at("r3c1 r3c2"), at("r7c5 r7c6")),
    }


def test_fortress_cells_are_not_compared_with_each_other():
    found = rules_of(FORTRESS, shade("r1c1 r1c2"))
    assert Maximum(at("r1c1"), at("r2c1")) in found


def test_chevrons_tell_minimum_from_maximum():
    low, high = chevrons("r2c2", outward=False), chevrons("r5c5", outward=True)
    found = rules_of("Normal minimum and maximum rules apply.", shade("r2c2 r5c5"), low, high)
    assert {(each.kind, str(each.cell)) for each in found} == {
        ("minimum", "r2c2"),
        ("maximum", "r5c5"),
    }


def test_chevrons_on_only_some_sides_are_unread():
    some = chevrons("r5c5", outward=True, sides=(DOWN, LEFT, RIGHT))
    assert "only some" in doubts_of(FORTRESS, shade("r5c5"), some)


def test_counting_circles_are_one_set_and_leave_no_doubt_about_bulbs():
    rules = "A digit in a circle indicates how many circles contain that digit. "
    circles = [ring("r1c1"), text("r5c5", "⚪")]
    assert rules_of(rules, circles) == {CountingCircles(at("r1c1 r5c5"))}
    assert "every kind of circle" in doubts_of(rules + THERMO, circles, thermo("r9c1 r9c2"))


@pytest.mark.parametrize(
    "drawings",
    [
        [text("r0c7", "12"), stroke((-0.266, 6.734), (-0.068, 6.932), head=0.18)],
        [text("r0c7", "12↘")],
        [text("r0c7", "12"), Shape(Point(-0.2, 6.8), text="→", angle=45)],
        [
            Shape(Point(-0.3, 6.5), text="12", font_size=32, extra='{"b":"alphabetic"}'),
            stroke(
                *[(-0.28, 6.72), (-0.15, 6.85), (-0.19, 6.88)],
                *[(-0.11, 6.89), (-0.12, 6.81), (-0.15, 6.85)],
                fill="#000",
            ),
        ],
    ],
    ids=["SudokuMaker", "glyph", "turned glyph", "Penpa+"],
)
def test_a_little_killer_follows_its_arrow(drawings):
    assert rules_of(LITTLE_KILLER, drawings) == {LittleKiller(at("r1c8 r2c9"), Cell(0, 7), 12)}


def test_an_arrow_tells_a_little_killer_from_a_sandwich():
    found = rules_of(LITTLE_KILLER + SANDWICH, text("r10c3", "12↖"), text("r2c10", "0"))
    assert found == {
        LittleKiller(at("r9c2 r8c1"), Cell(10, 3), 12),
        Sandwich(NINE.row(2)[::-1], Cell(2, 10), 0),
    }


def test_two_rules_for_clues_that_look_alike_are_ambiguous():
    rules = "Normal sandwich rules apply. Normal skyscraper rules apply."
    assert "which marks" in doubts_of(rules, text("r2c0", "3"), text("r4c0", "5"))


@pytest.mark.parametrize(
    "rising",
    [
        [
            stroke((8.99, 0.01), (0.01, 8.99), colour="#34bbe6ff"),
            hidden(NINE.diagonal(rising=True)),
        ],
        [line("r1c9 r9c1", BLUE, 2)],
    ],
)
def test_only_the_marked_diagonal_counts(rising):
    assert rules_of(DIAGONAL, rising) == {Diagonal(NINE.diagonal(rising=True))}


def test_a_marked_diagonal_must_be_drawn():
    assert "no diagonal" in doubts_of(DIAGONAL)


def test_arrow_circles_count_where_they_look_like_the_other_circles():
    rules = ARROW + "A digit in a circle indicates how many circles contain that digit."
    found = rules_of(rules, ring("r5c5"), ring("r1c1"), arrow("r1c1 r1c3"))
    assert CountingCircles(at("r1c1 r5c5")) in found


def test_one_number_for_two_diagonal_arrows_is_unread():
    assert "no number" in doubts_of(LITTLE_KILLER, text("r0c5", "↙12↘"))


def test_a_cage_around_a_shaded_region_only_doubles_it():
    window = "r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4"
    assert rules_of(EXTRA, shade(window), cage(window)) == {ExtraRegion(at(window))}
