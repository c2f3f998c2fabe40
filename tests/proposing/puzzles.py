"""Links of our own whose rules the grammar cannot read."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

import fpuzzles_bridge as fpb

HEADCOUNT = Path(__file__).resolve().parents[2] / "fixtures/partial/headcount.sudokupad.txt"
ROWS = ("164352", "532164", "216435", "345621", "621543", "453216")
SOLUTION = [list(map(int, row)) for row in ROWS]
SCRIPT = """explain("s2")
for circle in circles():
    require(digit(circle) == sum(digit(c) % 2 for c in neighbours(circle, "king")))
"""


def storing(solution, source=HEADCOUNT):
    """A link with another stored solution, or with none."""
    rows = solution and tuple(map(tuple, solution))
    return fpb.convert(replace(fpb.load(source), solution=rows), "sudokupad").output


@cache
def link(sentence, script):
    """A 6x6 with these rules, which stores one of its solutions and needs the rules to reach it."""
    whole = f'sudoku(6)\nrule("Normal sudoku rules apply.")\nrule({sentence!r})\n{script}\n'
    givens = ""
    while (solved := fpb.solve(whole + givens)).status == "multiple":
        cell = fpb.Cell.parse(solved.differences[0])
        givens += f"given({cell}, {solved.solution[cell.row - 1][cell.column - 1]})\n"
    return fpb.convert(whole + givens, "sudokupad", solution=True).output
