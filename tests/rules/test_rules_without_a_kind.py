"""Rules that have no kind of their own come to constraints of the usual kinds, or are doubted."""

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.rules.text import read_text
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.product_cages import ProductCage
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.marks.digit_counts import DigitCount
from fpuzzles_bridge.variants.marks.dots import Ratio
from tests.examples import at
from tests.rules.binding.scenes import (
    ARROW,
    BLACK_DOT,
    GREEN,
    NINE,
    ORANGE,
    SUDOKU,
    WHITE_DOT,
    arrow,
    cage,
    disc,
    dot,
    doubts_of,
    line,
    read,
    ring,
    rules_of,
    shade,
    text,
)

AN_ARROW = [ring("r1c1"), arrow("r1c1 r1c2 r1c3")]


@pytest.mark.parametrize(
    ("sentence", "cells"),
    [
        ("Digits on an arrow increase towards its circle.", "r1c3 r1c2"),
        ("Digits on an arrow increase away from the circle.", "r1c2 r1c3"),
        ("Each arrow acts as a thermometer: digits rise from the tip.", "r1c3 r1c2"),
    ],
)
def test_an_arrow_may_rise_either_way(sentence, cells):
    found = rules_of(ARROW + sentence, AN_ARROW)
    assert Thermometer(at(cells)) in found
    assert {constraint.kind for constraint in found} == {"arrow", "thermometer"}


def test_a_rising_arrow_needs_its_sum():
    rises = "Digits on an arrow increase towards its circle."
    unread = read(SUDOKU + rises, AN_ARROW).reading.unread[0]
    assert (unread.text, unread.reason) == (rises, "it names the rule arrow but describes another")
    assert "bulb" in doubts_of(ARROW + rises, ring("r1c1"), arrow("r1c1 r2c2"))


def test_shaded_cells_share_a_total_that_no_patch_could_have():
    green = shade("r1c1 r1c2 r5c5 r5c6", GREEN)
    found = rules_of("The digits in the green cells add up to 30.", green)
    assert found == {KillerCage(at("r1c1 r1c2 r5c5 r5c6"), 30, True)}
    assert "each patch" in doubts_of("The digits in the green cells add up to 12.", green)


def test_two_cells_or_a_line_of_two_are_consecutive():
    pair = {Renban(at("r1c1 r1c2"))}
    assert rules_of("The green cells are consecutive.", shade("r1c1 r1c2", GREEN)) == pair
    joins = "An orange line joins consecutive digits."
    assert rules_of(joins, line("r1c1 r1c2", ORANGE)) == pair
    assert "2 cells" in doubts_of(joins, line("r1c1 r1c2 r1c3", ORANGE))


def test_a_cage_rises_across_and_down():
    rises = "Digits in a cage increase from left to right and from top to bottom."
    found = rules_of(rises, cage("r1c1 r1c2 r2c1"))
    assert found == {Thermometer(at("r1c1 r1c2")), Thermometer(at("r1c1 r2c1"))}
    assert "gap" in doubts_of(rises, cage("r1c1 r2c1 r2c2 r2c3 r1c3"))


def test_the_central_cell_is_that_of_the_grid():
    [odd] = rules_of("The digit in the centre of the grid is odd.")
    [least] = rules_of("The central cell is smaller than its orthogonal neighbours.")
    assert (odd.kind, least.kind) == ("odd", "minimum")
    assert odd.cells == least.cells == at("r5c5")


def test_a_numbered_dot_is_not_one_of_the_plain_ones():
    dots = dot("r1c1 r1c2", "#000000"), dot("r5c1 r5c2", "#000000", text="3")
    found = rules_of(BLACK_DOT + "Digits joined by a 3-dot are in a 1:3 ratio.", *dots)
    assert found == {Ratio(at("r1c1 r1c2"), 2), Ratio(at("r5c1 r5c2"), 3)}


@pytest.mark.parametrize(
    ("sentence", "barred"),
    [
        ("All differences of 3 and 7 are shown.", {("no-difference", 3), ("no-difference", 7)}),
        (
            "Adjacent digits never sum to a multiple of 7.",
            {("no-pair-sum", 7), ("no-pair-sum", 14)},
        ),
    ],
)
def test_several_values_are_barred_at_once(sentence, barred):
    found = rules_of(WHITE_DOT + sentence, dot("r1c1 r1c2"))
    assert {(rule.kind, rule.value) for rule in found} == {("difference", 1), *barred}


def test_all_circles_may_be_the_odd_ones():
    rules = f"Grey circles are odd.\n{WHITE_DOT}\nAll circles are given."
    assert "not modelled" in doubts_of(rules, disc("r5c5"), dot("r1c1 r1c2"))


def test_a_line_may_hold_one_digit():
    found = rules_of("All digits on a green line are the same.", line("r3c3 r4c4", GREEN))
    assert found == {DigitCount(at("r3c3 r4c4"), 1)}


def test_circles_and_squares_count_apart():
    circles = [disc("r1c1"), disc("r5c5")]
    squares = [replace(disc(name), rounded=False) for name in ("r2c4", "r8c8")]
    found = rules_of("No repeated digits in squares, nor in circles.", circles, squares)
    assert found == {DigitCount(at("r1c1 r5c5"), 2), DigitCount(at("r2c4 r8c8"), 2)}


def test_kenken_has_no_boxes_and_allows_repeats():
    puzzle = read("KenKen rules apply. Cages show their product.", cage("r1c1 r1c2 r2c2", 12))
    assert puzzle.complete
    assert not puzzle.grid.regions
    assert set(puzzle.constraints) == {ProductCage(at("r1c1 r1c2 r2c2"), 12, True)}


def test_text_may_be_decoration():
    assert rules_of("The text in row 2 is only decorative.", text("r2c2", "hello")) == set()


def test_a_region_in_pieces_must_be_in_the_grid():
    rules = "Irregular sudoku rules apply. One region is disconnected."
    first, *middle, last = NINE.regions
    regions = ((*first[1:], last[-1]), *middle, (*last[:-1], first[0]))
    assert not read(rules).complete
    assert not read(rules, grid=replace(NINE, regions=regions)).complete
    first, second, *rest = NINE.regions
    regions = ((*first[:2], *first[3:], second[2]), (first[2], *second[:2], *second[3:]), *rest)
    assert read(rules, grid=replace(NINE, regions=regions)).complete


@pytest.mark.parametrize(
    "sentence",
    [
        "Adjacent digits on one green line differ by at least 5.",
        "Digits in one cage sum to 10.",
        "Digits along all arrows together sum to the digit in the circle.",
        "Grey cells contain only 3 digits.",
        "All blue lines have the same sum in each box.",
        "The central cell is odd.",
        "Green lines contain the same digits.",
        "All digits on green lines are the same.",
        "KenKen rules apply.",
        "❌♘",
        "Each row, column and region contains each number at least once or twice.",
    ],
)
def test_a_near_miss_is_unread(sentence):
    assert read_text(SUDOKU + sentence)[-1].status == "unread"
