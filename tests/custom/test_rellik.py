import pytest

from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.variants.areas.rellik import RellikCage, RellikLine
from tests.custom.boards import codes, filling_of, free_grid
from tests.examples import FOUR, at, puzzle_of
from tests.solver.oracle import brute_force, solved

ZIGZAG = at("r1c1 r1c2 r2c3 r3c3 r4c2")
ROW = at("r1c1 r1c2 r1c3 r1c4")


@pytest.mark.parametrize(
    ("clause", "digits", "repeats", "expected"),
    [
        ("no choice makes it", "2357", False, set()),
        ("a lone digit is a choice", "7689", False, {"rellik-sum"}),
        ("cells need not be adjacent", "1895", False, {"rellik-sum"}),
        ("a choice may be of three", "1932", False, {"rellik-sum"}),
        ("a cell is not taken twice", "3789", False, set()),
        ("equal digits are both taken", "3793", True, {"rellik-sum"}),
        ("digits may repeat", "7897", True, set()),
        ("or may not", "7897", False, {"cage-repeat"}),
    ],
)
def test_each_clause_decides_a_cage(clause, digits, repeats, expected):
    puzzle = puzzle_of(free_grid(digits), RellikCage(ROW, 6, repeats))
    assert codes(puzzle, filling_of(digits)) == expected


def test_a_fault_names_the_digits_that_make_the_sum():
    [fault] = violations(puzzle_of(free_grid("1895"), RellikCage(ROW, 6)), filling_of("18.5"))
    assert fault.message == (
        "the Rellik cage at r1c1 must not make 6, but has 1 + 5 = 6 at r1c1 r1c4"
    )


@pytest.mark.parametrize("grid", [FOUR, Grid(4, 4, (0, 1, 2, 3), FOUR.regions)], ids=["1-4", "0-3"])
@pytest.mark.parametrize(
    "rule",
    [
        RellikCage(ZIGZAG[:3], 5),
        RellikCage(ZIGZAG[:3], 0),
        RellikCage(ZIGZAG, 6, repeats=True),
        RellikLine(ZIGZAG, "length"),
        RellikLine(ZIGZAG, "length", by_box=True),
        RellikLine(ZIGZAG, "box"),
        RellikLine(ZIGZAG[1:4], 4, repeats=False),
        RellikLine(ZIGZAG, 3, by_box=True),
    ],
    ids=range(8),
)
def test_the_solver_finds_what_brute_force_finds(rule, grid):
    puzzle = puzzle_of(grid, rule)
    assert solved(puzzle) == brute_force(puzzle)
