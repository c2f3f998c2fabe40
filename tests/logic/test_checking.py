import pytest
from hypothesis import given
from hypothesis import strategies as st

from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given, Puzzle
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from tests.examples import EXAMPLES, FOUR, at, puzzle_of

every_example = pytest.mark.parametrize("example", EXAMPLES, ids=lambda e: e.constraint.kind)


def rule_codes(example, filling):
    """The codes that the example's constraint adds to those of plain sudoku."""
    plain = violations(Puzzle(example.grid), filling)
    return {v.code for v in violations(example.puzzle, filling) if v not in plain}


@every_example
def test_digits_that_keep_the_rule_pass(example):
    assert rule_codes(example, example.filling(example.holds)) == set()


@every_example
def test_each_code_has_a_grid_that_triggers_only_it(example):
    for code, digits in example.breaks.items():
        assert rule_codes(example, example.filling(digits)) == {code}


@every_example
def test_emptying_a_cell_never_breaks_a_rule(example):
    for place in range(len(example.holds)):
        for digits in (
            example.holds[:place] + "." + example.holds[place + 1 :],
            example.holds[:place].ljust(len(example.holds), "."),
        ):
            assert rule_codes(example, example.filling(digits)) == set()


@given(st.dictionaries(st.sampled_from(FOUR.cells[:12]), st.integers(0, 17)))
def test_any_digits_give_violations_inside_the_grid(digits):
    for example in EXAMPLES:
        filling = Filling({cell: d for cell, d in digits.items() if cell in example.grid})
        for violation in violations(example.puzzle, filling):
            assert violation.cells
            assert all(cell in example.grid for cell in violation.cells)


@pytest.mark.parametrize(
    ("code", "digits"),
    [
        ("row-repeat", {"r1c1": 1, "r1c4": 1}),
        ("column-repeat", {"r1c1": 1, "r3c1": 1}),
        ("box-repeat", {"r1c1": 1, "r2c2": 1}),
        ("digit-not-allowed", {"r1c1": 5}),
        ("given-changed", {"r4c4": 3}),
        ("row-repeat", {"r4c1": 2}),
    ],
)
def test_plain_sudoku_codes(code, digits):
    puzzle = Puzzle(FOUR, givens=(Given(Cell(4, 4), 2),))
    filling = Filling({Cell.parse(name): digit for name, digit in digits.items()})
    assert [v.code for v in violations(puzzle, filling)] == [code]


def test_a_message_names_the_clue_the_place_and_the_digits():
    puzzle = puzzle_of(Grid.standard(9), Thermometer(at("r1c1 r2c2")))
    [violation] = violations(puzzle, Filling({Cell(1, 1): 5, Cell(2, 2): 4}))
    assert violation.message == "the thermometer from r1c1 does not rise at r2c2: 5 then 4"
    assert violation.cells == at("r1c1 r2c2")
