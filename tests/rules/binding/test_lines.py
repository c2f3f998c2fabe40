"""Lines, thermometers and arrows, however they are drawn."""

import pytest

from fpuzzles_bridge.model.geometry import Grid, Point
from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.lines.zippers import ZipperLine
from fpuzzles_bridge.variants.marks.parity import Odd
from tests.examples import at
from tests.rules.binding.scenes import (
    ARROW,
    BLUE,
    GREEN,
    GREY,
    PURPLE,
    RENBAN,
    THERMO,
    WHISPER,
    arrow,
    disc,
    doubts_of,
    line,
    read,
    ring,
    rules_of,
    stroke,
    thermo,
)

PALINDROME = "Grey lines are palindromes. "
REGION_SUM = "Box borders divide a blue line into segments with the same sum. "
BETWEEN = "Digits on a line between two circles lie strictly between the digits in the circles. "
ODD = "A digit in a grey circle is odd. "


def renban(names):
    return Renban(at(names))


def palindrome(names):
    return Palindrome(at(names))


@pytest.mark.parametrize(
    "drawings",
    [
        [line("r1c1 r1c3 r2c4")],
        [line("r1c1 r1c3"), line("r2c4 r1c3")],
        [line("r1c1 r1c2"), line("r1c3 r2c4"), line("r1c2 r1c3")],
        [stroke((0.6, 0.9), (0.6, 2.45), (1.3, 3.15), colour=PURPLE)],
        [stroke((0.5, 0.5), (0.5, 2.3), (0.55, 2.5), (0.65, 2.65), (1.5, 3.5), colour=PURPLE)],
        [line("r1c1 r1c3 r2c4", "#000", 13), line("r1c1 r1c3 r2c4")],
        [line("r1c1 r1c3 r2c4", GREEN, 5), line("r2c4 r1c3 r1c1")],
        [line("r1c1 r1c3 r2c4"), line("r1c1 r1c3 r2c4", "#fff", 4)],
    ],
    ids=["whole", "two", "three", "offset", "rounded", "outlined", "covering", "hollow"],
)
def test_one_line_in_many_hands(drawings):
    [found] = rules_of(RENBAN, drawings)
    assert set(found.cells) == set(at("r1c1 r1c2 r1c3 r2c4"))


def test_pieces_are_joined_in_order():
    found = rules_of(PALINDROME, line("r1c1 r1c2", GREY), line("r3c4 r2c3 r1c2", GREY))
    assert found == {palindrome("r1c1 r1c2 r2c3 r3c4")}


def test_lines_that_stop_short_in_one_cell_stay_apart():
    first = stroke((0.5, 0.5), (0.5, 2.3), colour=PURPLE, thickness=9.6)
    second = stroke((0.5, 2.7), (0.5, 4.5), colour=PURPLE, thickness=9.6)
    assert rules_of(RENBAN, first, second) == {renban("r1c1 r1c2 r1c3"), renban("r1c3 r1c4 r1c5")}


def test_two_colours_side_by_side():
    upper = stroke((0.4, 0.5), (0.4, 1.5), colour=PURPLE)
    lower = stroke((0.6, 0.5), (0.6, 1.5), colour=GREEN)
    found = rules_of(RENBAN + WHISPER, upper, lower)
    assert found == {renban("r1c1 r1c2"), Whisper(at("r1c1 r1c2"))}


def test_lines_that_cross_between_cells_stay_apart():
    found = rules_of(RENBAN, line("r1c1 r2c2"), line("r1c2 r2c1"))
    assert found == {renban("r1c1 r2c2"), renban("r1c2 r2c1")}


def test_a_loop_is_closed():
    found = rules_of(WHISPER, line("r1c1 r1c2 r2c2", GREEN), line("r2c2 r2c1 r1c1", GREEN))
    assert found == {Whisper(at("r1c1 r1c2 r2c2 r2c1"), closed=True)}


def test_a_forked_renban_is_one_set():
    assert rules_of(RENBAN, line("r1c1 r1c3"), line("r1c2 r2c2")) == {renban("r1c1 r1c2 r1c3 r2c2")}


def test_a_forked_whisper_keeps_every_step():
    found = rules_of(WHISPER, line("r1c1 r1c3", GREEN), line("r1c2 r2c2", GREEN))
    assert sum(len(each.steps()) for each in found) == 3


def test_renbans_that_cross_in_a_cell_need_an_option():
    cross = [line("r2c1 r2c3"), line("r1c2 r3c2")]
    assert "touching-lines" in doubts_of(RENBAN, cross)
    assert len(rules_of(RENBAN, cross, options={"touching-lines": "joined"})) == 1
    assert len(rules_of(RENBAN, cross, options={"touching-lines": "separate"})) == 2


def test_ordered_lines_run_straight_on_at_a_crossing():
    pieces = [line(names, GREY) for names in ("r2c1 r2c2", "r2c2 r2c3", "r1c2 r3c2")]
    found = rules_of(PALINDROME, pieces)
    assert found == {palindrome("r2c1 r2c2 r2c3"), palindrome("r1c2 r2c2 r3c2")}


@pytest.mark.parametrize(
    ("paths", "reason"),
    [
        (["r1c1 r1c3", "r1c2 r2c2"], "forks"),
        (["r2c1 r2c2 r1c2", "r3c2 r2c2 r2c3"], "forks"),
        (["r1c1 r1c2 r2c2 r1c1"], "loop"),
    ],
)
def test_an_ordered_line_with_no_clear_course_is_unread(paths, reason):
    assert reason in doubts_of(PALINDROME, [line(names, GREY) for names in paths])


@pytest.mark.parametrize(
    "points",
    [
        [(0.5, 0.5), (1.5, 2.5)],
        [(0.5, 0.5), (0.5, 2)],
        [(0.5, 1.5), (0.5, -0.5)],
        [(1, 1), (1, 3)],
        [(0.5, 0.5), (0.5, 1.5), (0.95, 1.95), (0.5, 1.5)],
    ],
    ids=["knight", "ends on an edge", "leaves the grid", "along edges", "doodle"],
)
def test_a_stroke_that_does_not_go_from_cell_to_cell_is_unread(points):
    odd = stroke(*points, colour=PURPLE, thickness=9.6)
    assert "not a mark that we know" in doubts_of(RENBAN, line("r5c5 r5c6"), odd)


def test_a_region_sum_line_that_returns_to_a_box_lists_its_reading():
    back = line("r1c3 r1c4 r2c4 r2c3", BLUE)
    assert "region-sum-visits" in read(REGION_SUM, back).reading.assumptions[-1]
    [merged] = rules_of(REGION_SUM, back, options={"region-sum-visits": "merged"})
    assert merged.merge_visits


def test_a_named_whisper_has_no_usual_difference_in_a_small_grid():
    rules, green = "Green lines are German whispers.", line("r1c1 r1c2", GREEN)
    assert "does not give the difference" in doubts_of(rules, green, grid=Grid.standard(6))


def test_a_thermometer_runs_from_its_bulb_whichever_way_it_was_drawn():
    found = rules_of(THERMO, disc("r1c3"), line("r1c1 r1c3", GREY, 19.2))
    assert found == {Thermometer(at("r1c3 r1c2 r1c1"))}


def test_a_thermometer_branches():
    found = rules_of(THERMO, thermo("r1c1 r1c3"), line("r1c2 r2c2", GREY, 19.2))
    assert {each.cells for each in found} == {at("r1c1 r1c2 r1c3"), at("r1c1 r1c2 r2c2")}


def test_a_bulb_in_the_middle_has_two_arms():
    found = rules_of(THERMO, disc("r1c2"), line("r1c1 r1c3", GREY, 19.2))
    assert {each.cells for each in found} == {at("r1c2 r1c1"), at("r1c2 r1c3")}


def test_thermometers_may_share_a_tip():
    found = rules_of(THERMO, thermo("r1c1 r1c3"), thermo("r1c5 r1c3"))
    assert {each.cells for each in found} == {at("r1c1 r1c2 r1c3"), at("r1c5 r1c4 r1c3")}


def test_one_stroke_between_two_bulbs_is_unread():
    assert "which way" in doubts_of(THERMO, thermo("r1c1 r1c5"), disc("r1c5", under=True))


def test_an_odd_circle_is_no_bulb_though_both_are_the_same_grey():
    odd = [disc(name, "#0003") for name in ("r5c5", "r7c1", "r1c3")]
    found = rules_of(
        THERMO + ODD + PALINDROME, thermo("r1c1 r1c3"), line("r7c1 r7c3", "#bbbf"), odd
    )
    odds = {Odd(at(name)) for name in ("r5c5", "r7c1", "r1c3")}
    assert found == {Thermometer(at("r1c1 r1c2 r1c3")), palindrome("r7c1 r7c2 r7c3"), *odds}


def test_a_circle_on_a_line_is_no_bulb_where_the_text_has_no_thermometer():
    found = rules_of(PALINDROME + ODD, line("r1c1 r1c2", GREY), disc("r1c1"))
    assert found == {palindrome("r1c1 r1c2"), Odd(at("r1c1"))}


def test_an_arrow_bulb_with_a_grey_rim_is_no_odd_circle():
    found = rules_of(ARROW + ODD, ring("r1c1"), arrow("r1c1 r1c3"))
    assert found == {Arrow(at("r1c2 r1c3"), at("r1c1"))}


def test_a_branch_of_an_arrow_shares_the_stem():
    found = rules_of(ARROW, ring("r1c1"), arrow("r1c1 r1c3"), arrow("r1c2 r2c2"))
    assert {each.cells for each in found} == {at("r1c2 r1c3"), at("r1c2 r2c2")}


@pytest.mark.parametrize(
    "pill",
    [
        Shape(Point(1, 0.5), 0.83, 1.83, True, "#fff", "#a1a1a1"),
        Shape(Point(1, 0.5), 1.82, 0.82, True, "#fff", "#aaaf", angle=-90),
    ],
)
def test_a_pill_reads_downward(pill):
    found = rules_of(ARROW, pill, arrow("r2c1 r2c4"))
    assert found == {Arrow(at("r2c2 r2c3 r2c4"), at("r1c1 r2c1"))}


def test_an_arrowhead_may_be_a_stroke_of_its_own():
    head = stroke((0.3, 2.3), (0.5, 2.5), (0.7, 2.3), colour="#aaaf")
    found = rules_of(ARROW, ring("r1c1"), line("r1c3 r1c1", "#aaaf", 3.2), head)
    assert found == {Arrow(at("r1c2 r1c3"), at("r1c1"))}


def test_an_arrow_with_no_circle_is_unread():
    assert "from which circle" in doubts_of(ARROW, arrow("r1c1 r1c3"))


def test_a_between_line_is_cut_at_each_circle():
    found = rules_of(BETWEEN, line("r1c1 r1c5", GREY), [ring(f"r1c{n}") for n in (1, 3, 5)])
    assert {each.cells for each in found} == {at("r1c1 r1c2 r1c3"), at("r1c3 r1c4 r1c5")}


def test_between_lines_are_told_from_palindromes_of_their_colour_by_their_ends():
    ended = [line("r1c1 r1c3", GREY, 3), ring("r1c1"), ring("r1c3")]
    found = rules_of(BETWEEN + PALINDROME, ended, line("r5c1 r5c3", GREY, 16))
    assert found == {BetweenLine(at("r1c1 r1c2 r1c3")), palindrome("r5c1 r5c2 r5c3")}


def test_lockout_diamonds_may_be_polygons():
    diamonds = [
        stroke((0.1, x), (0.5, x + 0.4), (0.9, x), (0.5, x - 0.4), (0.1, x), fill="#fff")
        for x in (0.5, 2.5)
    ]
    found = rules_of("Normal lockout line rules apply.", line("r1c1 r1c3", "#aabeef"), diamonds)
    assert found == {LockoutLine(at("r1c1 r1c2 r1c3"))}


def test_two_sentences_on_grey_lines_are_told_apart_by_the_circles():
    between = "Digits on a grey line between two circles lie between the digits in the circles. "
    ended = [line("r1c1 r1c3", GREY, 3), ring("r1c1"), ring("r1c3")]
    found = rules_of(between + PALINDROME, ended, line("r5c1 r5c3", GREY, 16))
    assert found == {BetweenLine(at("r1c1 r1c2 r1c3")), palindrome("r5c1 r5c2 r5c3")}


def test_a_rule_for_lines_does_not_fall_on_thermometers():
    assert "cannot be told" in doubts_of(THERMO + PALINDROME, thermo("r1c1 r1c3"))


def test_a_thermometer_may_be_hollow():
    core = [disc("r1c1", "#fff", 0.7), line("r1c1 r1c2", "#fff", 12)]
    assert rules_of(THERMO, thermo("r1c1 r1c2"), core) == {Thermometer(at("r1c1 r1c2"))}


def test_a_spot_in_the_middle_of_a_zipper_is_no_bulb():
    zipper = [line("r5c1 r5c3", "#cdb1ec"), disc("r5c2", "#cdb1ec", 0.42)]
    found = rules_of(THERMO + "Lavender lines are zipper lines.", thermo("r1c1 r1c2"), zipper)
    assert ZipperLine(at("r5c1 r5c2 r5c3")) in found
    assert len(found) == 2


def test_a_line_with_no_opacity_is_not_there():
    unseen = line("r5c1 r5c3", extra='{"opacity":0}')
    assert rules_of(RENBAN, line("r1c1 r1c2"), unseen) == {renban("r1c1 r1c2")}


NAMED = (
    "Renban: digits on a renban line are a set of consecutive digits in any order.\n"
    "Whisper: adjacent digits on a whisper line differ by at least 5.\n"
)


@pytest.mark.parametrize(
    "rules",
    [
        "Lines are both renbans and German whispers.",
        f"Lines are both renbans and whispers.\n{NAMED}",
        f"{NAMED}All lines are renban lines and whisper lines.",
        f"All lines are renban lines. All lines are also whisper lines.\n{NAMED}",
        f"Each line is both a renban and a whisper.\n{RENBAN}{WHISPER}",
    ],
)
def test_lines_that_are_said_to_have_two_rules_get_both(rules):
    found = rules_of(rules, line("r1c2 r1c3", PURPLE), line("r3c2 r3c3", GREEN))
    assert sorted(rule.kind for rule in found) == ["renban", "renban", "whisper", "whisper"]


@pytest.mark.parametrize(
    ("opening", "reason"),
    [
        ("Lines are both renban and sum lines.", "several rules"),
        ("Lines are renbans.", "every line"),
    ],
)
def test_lines_do_not_get_one_rule_each_where_the_text_may_give_them_two(opening, reason):
    sums = "Sum lines: box borders divide lines into segments with the same sum."
    rules = f"{opening}\n{NAMED.splitlines()[0]}\n{sums}"
    puzzle = read(rules, line("r1c2 r1c3 r1c4", PURPLE), line("r3c2 r3c3 r3c4", BLUE))
    assert reason in puzzle.reading.unread[0].reason
