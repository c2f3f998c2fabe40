"""What `hint` says, and what it keeps back."""

import pickle
import random
import re

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.hints.finder import Finder
from fpuzzles_bridge.solver.clock import OutOfTime
from tests.hints.boards import ANSWER, CLASSIC, answers, as_rows, named, pairs
from tools.score_hints import leaks

CAGED = """sudoku(4)
killer_cage(r1c1, total=1); killer_cage(r1c2, r1c3, total=5); killer_cage(r2c1, r3c1, total=5)
thermometer(r3c2, r4c3, r3c4); sandwich(r2c0, value=0)
quadruple(r2c2, r2c3, r3c2, r3c3, values=[4, 4])
"""
SHADED = """sudoku(4); givens("12..", "34..", "2.4.", "...1"); shaded = shading("shaded")
require(shaded[c] == (digit(c) > 2) for c in cells)
"""
SOLUTION = named([map(int, row) for row in ANSWER.split()])


def test_digits_alone_lead_to_the_end_and_no_level_says_too_much():
    puzzle, digits = fpb.load(CAGED), {}
    for _ in range(16):
        one, two, three = (fpb.hint(puzzle, as_rows(digits), level=n) for n in (1, 2, 3))
        assert one.on_track and one.look_at and not one.because and not leaks(one.to_json())
        assert two.because and not re.search(r"(must|cannot) be \d|r\dc\d is \d", two.because)
        assert one.placed == one.removed == two.placed == two.removed == []
        [(cell, digit)] = pairs(three.placed)
        assert cell in one.look_at and cell not in digits
        digits[cell] = digit
    assert digits == SOLUTION
    assert fpb.hint(puzzle, as_rows(digits)).status == "solved"


def test_the_tool_sees_a_leak():
    assert leaks(fpb.hint(CLASSIC, level=3).to_json())


def test_with_pencil_marks_a_hint_is_one_step():
    cells = {cell: [1, 2, 3, 4] for cell in SOLUTION}
    while (hinted := fpb.hint(CAGED, as_rows(cells), level=3)).status == "step":
        assert len(hinted.because.splitlines()) == 1
        for cell, digit in pairs(hinted.removed):
            cells[cell].remove(digit)
        cells |= dict(pairs(hinted.placed))
    assert cells == SOLUTION


@pytest.mark.parametrize("seed", range(12))
def test_every_wrong_digit_is_found(seed):
    chance = random.Random(seed)
    digits = {cell: chance.randint(1, 4) for cell in chance.sample(sorted(SOLUTION), seed + 4)}
    wrong = sorted((cell, d) for cell, d in digits.items() if d != SOLUTION[cell])
    one, two, three = (fpb.hint(CLASSIC, as_rows(digits), level=n) for n in (1, 2, 3))
    assert (one.on_track, one.verdict, one.look_at, two.removed) == (False, "no", [], [])
    assert pairs(three.removed) == wrong
    assert three.look_at == [cell for cell, _ in wrong] and set(three.look_at) < set(two.look_at)


def test_with_several_solutions_no_more_is_taken_back_than_must_be():
    source, digits = "12.. 34.. .... ....", {"r1c3": 3, "r3c3": 3, "r4c1": 1, "r4c4": 2}
    hinted = fpb.hint(source, as_rows(digits), level=3)
    kept = digits.items() - pairs(hinted.removed)
    solutions = answers(fpb.load(source))
    assert any(kept <= each.items() for each in solutions)
    for back in pairs(hinted.removed):
        assert not any({*kept, back} <= each.items() for each in solutions)
    assert "The 1 in r4c1 is wrong." in hinted.because
    assert "cannot go with the rest of your work" in hinted.because


def test_a_hint_builds_on_the_solution_that_the_user_has_chosen():
    assert fpb.hint("12.. 34.. .... ....").status == "open"
    assert pairs(fpb.hint("12.. 34.. .... ....", "124. 34.. .... ....", level=3).placed) == [
        ("r1c4", 3)
    ]


@pytest.mark.parametrize(
    "grid",
    [
        "12(4). 34.. 2.4. ...1",
        "1 2 14 .\n3 4 . .\n2 . 4 .\n. . . 1",
        "1 2 1/4 . | 3 4 . . | 2 . 4 . | . . . 1",
        [[1, 2, {1, 4}, None], [None] * 4, [None] * 4, [None] * 4],
    ],
)
def test_pencil_marks_without_the_right_digit_are_a_mistake(grid):
    hinted = fpb.hint(CLASSIC, grid, level=3)
    assert (hinted.status, hinted.because) == ("mistake", "Each pencil mark in r1c3 is wrong.")


@pytest.mark.parametrize(
    ("keywords", "complaint"),
    [
        ({"grid": "12(35). 34.. 2.4. ...1"}, "pencil mark 5"),
        ({"grid": "12(34) 34.. 2.4. ...1"}, "15 cells, not 16"),
        ({"grid": "123"}, "3 cells"),
        ({"grid": 7}, "a grid is a text"),
        ({"level": 4}, "1, 2 or 3"),
        ({"level": "2"}, "1, 2 or 3"),
        ({"layers": {"path": "r1c1"}}, "no layer"),
        ({"timeout": -1}, "timeout"),
    ],
)
def test_bad_input_is_refused(keywords, complaint):
    with pytest.raises(fpb.InputError, match=complaint):
        fpb.hint(CLASSIC, **keywords)


def test_a_listed_layer_grows_to_its_end():
    cells = []
    while (hinted := fpb.hint(SHADED, ANSWER, layers={"shaded": cells}, level=3)).decided:
        cells += [fact["cells"][0] for fact in hinted.decided if fact["value"]]
    assert sorted(cells) == [cell for cell, digit in SOLUTION.items() if digit > 2]


def test_a_wrong_cell_of_a_layer_is_found():
    hinted = fpb.hint(SHADED, layers={"shaded": "#??? ???? ???? ???."}, level=3)
    assert hinted.because == "The mark that r1c1 is shaded is wrong."


def test_a_partial_reading_stays_undecided():
    hinted = fpb.hint(CLASSIC, rules="Normal sudoku rules apply. Wibble the frobs.")
    assert (hinted.verdict, hinted.on_track) == ("undecided", True)
    assert "rests on the rules understood" in hinted.remarks[0]


def test_the_stored_solution_plays_no_part():
    puzzle = fpb.load("12.. 34.. .... ....")
    stored = replace(puzzle, solution=tuple(map(tuple, as_rows(SOLUTION))))
    assert fpb.hint(stored, level=3).to_json() == fpb.hint(puzzle, level=3).to_json()


def test_a_puzzle_with_no_solution_is_not_the_users_fault():
    hinted = fpb.hint("11.. .... .... ....", "..2. .... .... ....", level=3)
    assert (hinted.status, hinted.on_track, hinted.removed) == ("none", False, [])


def test_what_time_left_unproved_is_said(monkeypatch):
    hinted = fpb.hint(CAGED, timeout=0)
    assert (hinted.verdict, hinted.status, hinted.on_track) == ("undecided", "timeout", None)

    def give_up(*_):
        raise OutOfTime

    monkeypatch.setattr(Finder, "easy", give_up)
    assert (fpb.hint(CAGED).status, fpb.hint(CAGED).on_track) == ("timeout", True)
    solved, reviewed = fpb.solve(CAGED, steps=True), fpb.review(CAGED)
    assert (solved.status, solved.verdict, reviewed.verdict) == ("unique", "undecided", "undecided")
    assert "steps stop short" in solved.remarks[0] and not reviewed.difficulty["finished"]


def test_results_can_be_pickled():
    for result in (fpb.hint(CLASSIC, level=3), fpb.review(CLASSIC)):
        assert pickle.loads(pickle.dumps(result)).to_json() == result.to_json()
