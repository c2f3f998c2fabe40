"""Lines and arrows that are drawn by hand, each with a near miss that stays unread."""

import pytest

from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.variants.areas.unknown_totals import EqualSums
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.renbans import Renban
from tests.examples import at
from tests.rules.binding.scenes import (
    ARROW,
    BLUE,
    GREEN,
    PURPLE,
    RENBAN,
    SUDOKU,
    WHISPER,
    Point,
    doubts_of,
    line,
    read,
    ring,
    rules_of,
    stroke,
)

REGION_SUM = "Box borders divide each blue line into segments with the same sum. "
UNKNOWN = "not a mark that we know"


def purple(*points, thickness=9.6):
    return stroke(*points, colour=PURPLE, thickness=thickness)


def grey(*points, **fields):
    return stroke(*points, colour="#aaaf", thickness=3, **fields)


def renbans(*drawings, rules=RENBAN):
    found = rules_of(rules, *drawings)
    assert all(isinstance(each, Renban) for each in found)
    return {" ".join(map(str, sorted(each.cells))) for each in found}


def groups(*drawings, **fields):
    [found] = rules_of(REGION_SUM, *drawings, **fields)
    assert isinstance(found, EqualSums)
    return {" ".join(map(str, sorted(group))) for group in found.groups}


def test_box_borders_cut_a_forked_region_sum_line():
    fork = line("r3c2 r3c4", BLUE), line("r3c3 r4c3", BLUE)
    assert groups(*fork) == {"r3c2 r3c3", "r3c4", "r4c3"}


def test_branches_that_enter_one_box_apart_are_two_visits():
    fork = line("r2c2 r2c3 r1c4", BLUE), line("r2c3 r3c4", BLUE)
    assert groups(*fork) == {"r2c2 r2c3", "r1c4", "r3c4"}
    assert groups(*fork, options={"region-sum-visits": "merged"}) == {"r2c2 r2c3", "r1c4 r3c4"}


def test_region_sum_lines_that_touch_in_a_cell_are_unread():
    bends = line("r3c2 r3c3 r2c3", BLUE), line("r4c3 r3c3 r3c4", BLUE)
    assert "forks" in doubts_of(REGION_SUM, *bends)


def test_a_close_whisper_may_fork():
    rule = "Adjacent digits along a green line have a difference of at most 2. "
    found = rules_of(rule, line("r1c1 r1c3", GREEN), line("r1c2 r2c2", GREEN))
    assert sum(len(each.steps()) for each in found) == 3


def test_the_one_line_of_the_text_may_be_a_cross():
    cross = line("r2c1 r2c3"), line("r1c2 r3c2")
    rule = "The purple line contains a set of consecutive digits in any order. "
    assert renbans(*cross, rules=rule) == {"r1c2 r2c1 r2c2 r2c3 r3c2"}
    assert "lines cross" in doubts_of(rule, *cross, line("r9c1 r9c2"))
    assert "lines cross" in doubts_of(rule.replace("The", "Each"), *cross)


def test_strokes_that_meet_on_a_border_are_one_line():
    first = purple((0.5, 0.5), (0.5, 2))
    assert renbans(first, purple((0.5, 3.5), (0.5, 2))) == {"r1c1 r1c2 r1c3 r1c4"}
    assert UNKNOWN in doubts_of(RENBAN, first, purple((0.5, 3.5), (0.5, 2.1)))
    assert UNKNOWN in doubts_of(RENBAN, first, purple((0.5, 3.5), (0.5, 2), thickness=5))


def test_a_branch_may_join_its_line_on_a_border():
    trunk = purple((0.5, 0.5), (0.5, 2), (0.5, 2.5))
    branch = purple((1.5, 1.5), (0.8, 1.55), (0.55, 1.8), (0.5, 2))
    assert renbans(trunk, branch) == {"r1c1 r1c2 r1c3 r2c2"}
    assert UNKNOWN in doubts_of(RENBAN, trunk, purple((1.5, 2), (0.5, 2)))


def test_strokes_that_meet_off_centre_are_one_line():
    first = purple((0.5, 0.5), (0.5, 1.75))
    assert renbans(first, purple((0.5, 1.75), (0.5, 2.5))) == {"r1c1 r1c2 r1c3"}


def test_a_loop_may_close_on_a_border():
    loop = purple((0.5, 1), (0.5, 1.5), (1.5, 1.5), (1.5, 0.5), (0.5, 0.5), (0.5, 1))
    assert renbans(loop) == {"r1c1 r1c2 r2c1 r2c2"}


def test_a_line_may_run_on_past_its_last_centre():
    assert renbans(purple((0.15, 0.15), (1.85, 1.85))) == {"r1c1 r2c2"}
    assert UNKNOWN in doubts_of(RENBAN, purple((0.5, 0.5), (2, 2)), line("r9c1 r9c2"))


def test_a_small_loop_round_a_corner_is_a_line_like_the_others():
    corners = (0.7, 0.7), (0.7, 1.3), (1.3, 1.3), (1.3, 0.7), (0.7, 0.7)
    other = line("r9c1 r9c2")
    assert renbans(purple(*corners), other) == {"r1c1 r1c2 r2c1 r2c2", "r9c1 r9c2"}
    assert "corner clue" in doubts_of(RENBAN, purple(*corners, thickness=6), other)


TAIL, TIP, LEFT, RIGHT = (0.5, 0.9), (0.5, 2.5), (0.3, 2.3), (0.7, 2.3)


@pytest.mark.parametrize(
    "strokes",
    [
        [grey(TAIL, TIP, LEFT), grey(TIP, RIGHT)],
        [grey(LEFT, TIP, TAIL), grey(RIGHT, TIP)],
        [grey(TAIL, TIP), grey(TIP, LEFT), grey(TIP, RIGHT)],
        [grey(TAIL, TIP, LEFT, TIP, RIGHT)],
        [grey(TAIL, (0.5, 2.2)), grey((0.5, 2.1), TIP, head=0.2)],
    ],
)
def test_an_arrowhead_drawn_by_hand(strokes):
    assert rules_of(ARROW, ring("r1c1"), strokes) == {Arrow(at("r1c2 r1c3"), at("r1c1"))}


@pytest.mark.parametrize(
    "strokes",
    [
        [grey(TAIL, TIP, LEFT)],
        [grey(TAIL, TIP, (0.3, 2.7)), grey(TIP, (0.7, 2.7))],
        [grey(TAIL, TIP), grey(TIP, (0.2, 2.5)), grey(TIP, (0.8, 2.5))],
        [grey(TAIL, TIP), grey(TIP, (0.2, 2.5), head=0.2)],
    ],
)
def test_a_hook_a_tail_and_a_bar_are_no_arrowheads(strokes):
    assert "no arrow was found" in doubts_of(ARROW, ring("r1c1"), strokes)


def test_both_diagonals_in_one_stroke():
    rule = "Digits do not repeat along a marked diagonal. "
    assert len(rules_of(rule, stroke((0, 0), (9, 9), (0, 9), (9, 0), colour=BLUE))) == 2
    assert UNKNOWN in doubts_of(rule, stroke((0, 0), (9, 9), (3, 9), (9, 3), colour=BLUE))


def test_a_hollow_line_is_told_from_a_solid_one():
    hollow = RENBAN.replace("purple", "hollow green")
    shell, other = line("r1c1 r1c3", GREEN), line("r5c1 r5c2", GREEN)
    found = rules_of(
        hollow + WHISPER.replace("green", "solid green"), shell, other, line("r1c3 r1c1", "#fff", 3)
    )
    assert {each.kind: each.cells[0].row for each in found} == {"renban": 1, "whisper": 5}
    assert "no hollow green line" in doubts_of(hollow, shell, line("r1c1 r1c2", "#fff", 3))


def ruled(places, colour, thickness):
    ends = (two for n in places for two in (((n, 0), (n, 9)), ((0, n), (9, n))))
    return [stroke(*two, colour=colour, thickness=thickness) for two in ends]


def test_a_grid_may_be_redrawn_in_a_colour():
    fine, bold = ruled(range(1, 9), "#9cf", 2.5), ruled((0, 3, 6, 9), "#69f", 6)
    assert rules_of("", fine, bold) == set()
    assert doubts_of("", fine[1:], bold)
    assert doubts_of("", fine, bold[:2], bold[3:])
    assert doubts_of("", bold, stroke((3, 0), (3, 1), colour="#f00"))
    assert doubts_of("", ruled(range(10), "#69f", 6))


def test_ornament_that_singles_out_no_lane_is_a_frame():
    frame = purple((-0.3, -0.3), (-0.3, 9.3), (9.3, 9.3), (9.3, -0.3), (-0.3, -0.3), thickness=16)
    places = (
        p for n in range(9) for side in (-0.3, 9.3) for p in ((n + 0.5, side), (side, n + 0.5))
    )
    studs = [Shape(Point(*place), 0.1, 0.1, True, GREEN) for place in places]
    assert rules_of("", frame, studs, purple((-0.3, 2), (-0.3, 2.5))) == set()
    assert any("a frame" in note for note in read(SUDOKU, studs).reading.assumptions)
    assert UNKNOWN in doubts_of("", frame, studs[1:])
    assert UNKNOWN in doubts_of("", frame, purple((-0.3, 2.5), (-0.9, 2.5)))


def test_steps_that_fade_through_close_shades_are_one_line():
    steps = "r1c1 r1c2", "r1c2 r1c3", "r1c3 r1c4"
    fade = list(map(line, steps, ("#f067f0", "#e867f0", "#e067f0")))
    assert renbans(*fade) == {"r1c1 r1c2 r1c3 r1c4"}
    assert renbans(*fade[:2]) == {"r1c1 r1c2", "r1c2 r1c3"}
    assert "blue line" in doubts_of(RENBAN, *fade[:2], line(steps[2], BLUE))
