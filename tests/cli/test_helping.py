"""`hint`, `solve --steps`, `review` and `fill` in the terminal."""

import subprocess
import sys

from tests.hints.boards import ANSWER, CLASSIC


def test_each_level_of_a_hint_says_more(fpb):
    one, two, three = (fpb("hint", CLASSIC, "--level", level) for level in (1, 2, 3))
    assert one.status == 0 and "Look at column 1." in one.out and "[" not in one.out
    assert "Column 1 has only one empty cell." in two.out and "r4c1" not in two.out
    assert "r4c1 is 4" in three.out
    assert fpb("hint", CLASSIC, "--level", 3, "--json").json["placed"] == [
        {"cell": "r4c1", "digit": 4}
    ]


def test_the_exit_status_of_a_hint(fpb):
    assert fpb("hint", CLASSIC, "1243 .... .... ....").status == 1
    assert fpb("hint", CLASSIC, "--level", 0).status == 2
    assert fpb("hint", CLASSIC, "--timeout", 0).status == 3


def test_steps_come_before_the_solution(fpb):
    lines = fpb("solve", CLASSIC, "--steps").out.splitlines()
    assert lines[0].startswith("1. [last digit] r4c1 is 4") and "is unique" in lines[-1]


def test_a_review_says_what_fits_the_puzzle(fpb):
    assert "Each of these can go:\n  given r1c1=1" in fpb("review", CLASSIC).out
    assert "given(r2c3, 2)" in fpb("review", "12.. 34.. 2.4. ....").out
    ran = fpb("review", "11.. .... .... ....")
    assert ran.status == 1 and "These clues clash" in ran.out


def test_fill_prints_only_the_script(fpb):
    ran = fpb("fill", "sudoku(4); killer_cage(r1c1, r1c2)", ANSWER)
    assert ran.out == "sudoku(4); killer_cage(r1c1, r1c2, total=3)\n"


def test_a_rule_in_a_hint_stays_text(fpb):
    script = 'sudoku(4); rule("Wibble \\x1b[2J it."); require(digit(r1c1) > 3)'
    out = fpb("hint", script, "--level", 3).out
    assert "Wibble" in out and "\x1b" not in out


def test_a_plain_solve_loads_no_hints():
    code = f"import sys, fpuzzles_bridge as f; f.solve({CLASSIC!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "fpuzzles_bridge.solver" in loaded and "fpuzzles_bridge.hints" not in loaded
