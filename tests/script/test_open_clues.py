"""Open clues get the numbers of the setter's grid, and the script stays the setter's."""

import pytest

import fpuzzles_bridge as fpb
from tests.hints.boards import ANSWER


@pytest.mark.parametrize(
    ("line", "filled"),
    [
        ("killer_cage(r1c1, r1c2)  # é", "killer_cage(r1c1, r1c2, total=3)  # é"),
        ("é = (r1c1, r1c2); killer_cage((é),)", "é = (r1c1, r1c2); killer_cage((é), total=3)"),
        ("killer_cage(\n r1c1,  # a, b\n)", "killer_cage(\n r1c1,  # a, b\ntotal=1)"),
        ("sandwich(r1c0); x_sum(r2c0)", "sandwich(r1c0, value=5); x_sum(r2c0, value=8)"),
        ('little_killer(r0c1, "down-right")', 'little_killer(r0c1, "down-right", value=6)'),
        ("product_cage(rows[0])", "product_cage(rows[0], product=24)"),
        ("goblin(r2c0)", "goblin(r2c0, value=8)"),
        ("killer_cage(r1c1, r1c2, total=None)", None),
        ("difference(r1c1, r1c2)", None),
        ('killer_cage(draw("cage", r1c1, r1c2, text=3))', None),
        ("require(killer_cage(r1c1, r2c3) or odd(r1c1))", None),
    ],
)
def test_a_number_is_written_into_its_call(line, filled):
    assert fpb.fill(f"sudoku(4)\n{line}", ANSWER).output == f"sudoku(4)\n{filled or line}"


def test_a_loop_gets_a_number_for_each_turn():
    script = f"sudoku(4); solution({ANSWER.split()})\nfor row in rows:\n    killer_cage(row[:2])"
    filled = fpb.fill(script)
    assert [cage.total for cage in fpb.load(filled.output).constraints] == [3, 7, 3, 7]
    assert [clue["values"]["total"] for clue in filled.filled] == [3, 7, 3, 7]


@pytest.mark.parametrize(
    ("script", "grid", "complaint"),
    [
        ("sudoku(4); goblin(r1c0)", None, "need a grid"),
        ("sudoku(4); goblin(r1c0)", "1234 3412 2143 432.", "r4c4 is empty"),
        ("sudoku(4); goblin(r1c0)", "1234 3412 2143 4322", "repeats"),
        ("sudoku(4); odd(r1c2)", ANSWER, "r1c2 must be odd"),
        ("sudoku(4)\nrellik_cage(r1c1, r1c2)", ANSWER, "line 2.*several numbers fit"),
        ("sudoku(4); killer_cage(r1c1, r2c3)", ANSWER, "whatever its total is"),
        ("sudoku(4); doublers(); killer_cage(r1c1, r1c2)", ANSWER, "digits alone do not fix"),
        ("sudoku(4); killer_cage(c for c in rows[0])", ANSWER, "in a list"),
        ("https://sudokupad.app/scl", None, "takes a script"),
        ("goblin(r1c0)", None, "no grid yet"),
    ],
)
def test_what_cannot_be_filled_in_is_refused(script, grid, complaint):
    with pytest.raises(fpb.InputError, match=complaint):
        fpb.fill(script, grid)
