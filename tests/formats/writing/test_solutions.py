"""A stored solution in a copy, as SudokuPad checks it: one lower-case character for each cell."""

import json

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.formats import writing
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Grid, box_shape
from fpuzzles_bridge.model.puzzle import Given
from tests.examples import FOUR
from tests.formats.copies import (
    DRAWN,
    SOLVED_FOUR,
    copy,
    document,
    fpuzzles,
    load,
    native,
    scl,
    write,
)

NORMAL = "Normal sudoku rules apply."
KEYS = "0123456789abcdefgh"
INNER = [[list(cell) for cell in box] for box in FOUR.regions]


def stored(solution, text=NORMAL, size=4, **fields):
    source = scl(text, size, **fields)
    source["metadata"]["solution"] = solution
    return load(source)


def padded(top="......", side=".", **fields):
    rows = (f"{side}{''.join(map(str, row))}{side}" for row in SOLVED_FOUR)
    return stored(top + "".join(rows) + side * 6, size=6, regions=INNER, **fields)


def written(puzzle):
    return document(puzzle, "sudokupad")["metadata"]["solution"]


def messages(puzzle, to):
    return " ".join(loss.message for loss in write(puzzle, to).losses)


@pytest.mark.parametrize("first", [0, 1, 2])
@pytest.mark.parametrize("size", range(4, 17))
def test_each_empty_cell_is_checked_and_no_given_fails(size, first):
    grid = replace(Grid.standard(size), digits=tuple(range(first, first + size)))
    height, width = box_shape(size)
    starts = (width * (row % height) + row // height for row in range(size))
    rows = tuple(tuple(first + (start + n) % size for n in range(size)) for start in starts)
    digits = Filling.of_rows(rows).digits
    puzzle = native(grid, givens=tuple(Given(c, digits[c]) for c in grid.row(2)), solution=rows)
    data = document(puzzle, "sudokupad")
    shown = [cell.get("value") for row in data["cells"] for cell in row]
    for cell, given, key in zip(grid.cells, shown, data["metadata"]["solution"], strict=True):
        assert key == KEYS[digits[cell]] if given is None else key in ("?", str(given).lower())
    assert ("Type A for 10" in data["metadata"].get("rules", "")) == (grid.digits[-1] > 9)
    back = copy(puzzle, "sudokupad")
    assert (back.complete, back.givens, back.solution) == (True, puzzle.givens, rows)
    assert not write(puzzle, "sudokupad").losses


def test_unchecked_cells_stay_unchecked():
    puzzle = stored("123434122143????")
    assert written(puzzle) == "123434122143????"
    assert document(puzzle, "fpuzzles")["solution"][-5:] == [3, "?", "?", "?", "?"]
    for to in (*DRAWN, "json"):
        assert not write(puzzle, to).losses
        assert written(copy(puzzle, to)) == "123434122143????"


def test_blanks_and_letters_are_kept_where_unread_rules_may_need_them():
    puzzle = stored("12..34xy2143?X00", f"{NORMAL} Wibble the frobs.")
    assert written(puzzle) == written(copy(puzzle, "fpuzzles")) == "12..34xy2143?x00"


@pytest.mark.parametrize("blank", [0, "."])
def test_a_blank_where_a_digit_belongs_is_not_checked(blank):
    source = fpuzzles(solution=[1, 2, 3, 4] + [blank] * 12)
    assert written(load(source)) == "1234" + "?" * 12


@pytest.mark.parametrize(("side", "kept"), [(".", "."), ("?", "?"), ("0", "?")])
def test_padding_keeps_its_marks_at_home(side, kept):
    assert written(padded(side * 6, side))[:12] == f"{kept * 7}1234{kept}"
    assert not write(padded(side * 6, side), "fpuzzles").losses


def test_digits_to_be_found_in_the_padding_are_kept_at_home_and_listed_abroad():
    puzzle = padded(".320..")
    assert written(puzzle).startswith(".320...1234.")
    for to in ("fpuzzles", "sudokumaker", "text"):
        assert "stored solution in the padding" in messages(puzzle, to)


def test_a_given_in_the_padding_need_not_be_typed():
    cells = [[{} for _ in range(6)] for _ in range(6)]
    cells[0][1] = {"value": 3}
    assert written(padded(".3....", cells=cells)).startswith(".?.....1234.")


def test_fog_over_the_padding_is_kept_at_home_and_listed_abroad():
    puzzle = padded(foglight=[[0, 1], [1, 1]])
    assert document(puzzle, "sudokupad")["foglight"] == [[0, 1], [1, 1]]
    assert "fog in the padding" in messages(puzzle, "fpuzzles")


@pytest.mark.parametrize("to", [*DRAWN, "iss", "text"])
def test_a_solution_of_another_size_is_a_loss(to):
    assert "does not fit" in messages(stored("12343412"), to)


@pytest.mark.parametrize("to", writing.FORMATS)
def test_no_mark_outlives_a_removed_solution(to):
    removed = writing.without_solution(stored("1234341221?3????"))
    assert write(removed, to).text == write(load(scl(NORMAL)), to).text


def test_a_solution_deleted_from_our_json_stays_deleted():
    saved = document(stored("123434122143????"), "json")
    del saved["puzzle"]["solution"]
    assert "solution" not in document(load(saved), "sudokupad")["metadata"]


def test_a_proved_solution_says_that_it_replaces_another():
    source = fpuzzles(solution=[4] * 16)
    source["grid"] = [[{"value": d, "given": True} for d in row] for row in SOLVED_FOUR]
    converted = fpb.convert(json.dumps(source), "sudokupad", solution=True, strict=True)
    assert fpb.load(converted.output).solution == SOLVED_FOUR
    assert any("replaces a stored one" in remark for remark in converted.remarks)
