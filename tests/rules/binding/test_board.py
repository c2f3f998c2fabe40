"""Padding, regions, furniture, and what the text says of the grid."""

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.model.geometry import Cell, Grid, Point, Vector
from fpuzzles_bridge.model.puzzle import Given, Margin, Pencilling
from fpuzzles_bridge.model.scene import Outline, Shape
from fpuzzles_bridge.model.shifting import shifted
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from tests.examples import at
from tests.rules.binding.scenes import (
    BLUE,
    NINE,
    RENBAN,
    SUDOKU,
    disc,
    doubts_of,
    hidden,
    line,
    read,
    rules_of,
    stroke,
    text,
)

SANDWICH = "Normal sandwich rules apply. "
INNER = shifted(NINE.regions, Vector(1, 1))
CANVAS = Grid(11, 11, tuple(range(1, 12)))
RING = tuple(cell for cell in CANVAS.cells if {1, 11} & set(cell))
BOX_LINES = [
    stroke(*ends, thickness=3.84)
    for n in (1, 4, 7, 10)
    for ends in (((n, 1), (n, 10)), ((1, n), (10, n)))
]
MASK = stroke((0, 0), (0, 11), (11, 11), (11, 0), (0, 0), colour="#fff", thickness=8)
LANES = [hidden(shifted(cells, Vector(1, 1))) for cells in NINE.houses.values()]


@pytest.mark.parametrize(
    ("regions", "board"),
    [
        (INNER, []),
        ((*INNER, RING), [MASK]),
        ((), [MASK, *BOX_LINES, *LANES]),
        ((), [Outline(cells, style="box") for cells in INNER]),
        ((CANVAS.cells,), BOX_LINES),
    ],
    ids=["regions", "a ring region", "lines", "cages", "one region"],
)
def test_padding_is_cropped(regions, board):
    puzzle = read(
        SUDOKU + SANDWICH + RENBAN,
        board,
        line("r2c2 r2c3"),
        text("r1c2", "12"),
        grid=replace(CANVAS, regions=regions),
        givens=(Given(Cell(10, 10), 7), Given(Cell(3, 1), 5)),
        hints=("norowcol",),
    )
    assert puzzle.reading.unread == ()
    assert (puzzle.grid, puzzle.margin) == (NINE, Margin(1, 1, 1, 1))
    assert puzzle.givens == (Given(Cell(9, 9), 7),)
    assert set(puzzle.constraints) == {
        Renban(at("r1c1 r1c2")),
        Sandwich(NINE.column(1), Cell(0, 1), 12),
        Sandwich(NINE.row(2), Cell(2, 0), 5),
    }


def test_uneven_padding_moves_native_clues_and_the_stored_solution():
    four = Grid.standard(4)
    grid = Grid(5, 6, tuple(range(1, 7)), shifted(four.regions, Vector(1, 2)))
    stored = tuple(tuple(range(row, row + 6)) for row in range(5))
    puzzle = read("", grid=grid, natives=[Thermometer(at("r2c3 r2c4"))], solution=stored)
    assert (puzzle.grid, puzzle.margin) == (four, Margin(top=1, left=2))
    assert puzzle.constraints == (Thermometer(at("r1c1 r1c2")),)
    assert puzzle.solution[0] == (3, 4, 5, 6)


def test_a_ring_that_holds_a_native_clue_is_not_cropped_and_not_complete():
    grid = replace(CANVAS, regions=INNER)
    puzzle = read("", grid=grid, natives=[Thermometer(at("r1c2 r2c2"))])
    assert (puzzle.grid.rows, puzzle.complete) == (11, False)


def test_thick_lines_are_the_regions_of_a_grid_that_has_none():
    walls = [stroke(*ends, thickness=4) for ends in (((2, 0), (2, 4)), ((0, 2), (4, 2)))]
    puzzle = read(SUDOKU, walls, grid=Grid(4, 4, (1, 2, 3, 4)))
    assert (puzzle.grid, puzzle.complete) == (Grid.standard(4), True)


@pytest.mark.parametrize("side", [4, 6, 8, 9, 16])
def test_a_sudoku_with_no_regions_has_the_usual_boxes_as_an_assumption(side):
    puzzle = read(SUDOKU, grid=replace(Grid.standard(side), regions=()))
    assert (puzzle.grid, puzzle.complete) == (Grid.standard(side), True)
    assert "usual boxes" in " ".join(puzzle.reading.assumptions)


def test_no_boxes_are_assumed_where_the_regions_may_be_others():
    bare = replace(NINE, regions=())
    assert "no boxes" in doubts_of("", grid=bare, origin="fpuzzles")
    assert "no boxes" in doubts_of("", stroke((1, 0), (1, 4), thickness=4), grid=bare)
    assert not read("Digits do not repeat in a row, column or region.", grid=bare).complete
    assert not read("", grid=bare).complete
    assert not read(SUDOKU + "There are no boxes.", grid=bare).grid.regions


@pytest.mark.parametrize(
    "drawing",
    [
        Shape(Point(4.5, 4.5), 11, 11, fill="#FFFFFF00"),
        Shape(Point(4.5, 4.5), 9, 9, border="#000", thickness=4),
        Shape(Point(0.5, 0.5), 1, 1, fill="#fff"),
        text("r1c1", "7", text_colour="#0000"),
        text("r1c1", " \u00a0"),
        stroke((0, 1), (9, 1), thickness=1),
        stroke((3, 0), (3, 9), thickness=5),
        line("r1c1 r1c2", "none"),
        stroke(
            (-0.2, 4), (-0.2, 9.2), (9.2, 9.2), (9.2, -0.2), (-0.2, -0.2), (-0.2, 4), colour=BLUE
        ),
        Outline(at("r1c1 r2c5"), hidden=True),
        hidden(NINE.row(3)),
        Outline(NINE.regions[0], style="box"),
    ],
)
def test_furniture_and_invisible_drawings_are_not_unread(drawing):
    assert doubts_of("", drawing) == ""


@pytest.mark.parametrize(
    "drawing",
    [
        stroke((1, 0), (1, 2), thickness=5),
        stroke((3, 0), (3, 2), colour="#f00", thickness=5),
        text("r1c1", "🐀"),
        text("r0c0", "7"),
        hidden(at("r1c1 r2c5")),
        disc("r1c1", BLUE, 3),
        Shape(Point(float("nan"), 1), 1, 1, fill=BLUE),
    ],
)
def test_any_other_drawing_is_unread(drawing):
    assert doubts_of("", drawing)


def test_fog_and_its_lamps_change_no_rule():
    assert rules_of("", text("r1c1", "💡"), lit=at("r1c1")) == set()


def test_the_text_gives_the_digits():
    puzzle = read(
        "Fill each row, column and box with the digits 0-8.", givens=(Given(Cell(1, 1), 0),)
    )
    assert (puzzle.grid.digits, puzzle.complete) == (tuple(range(9)), True)


def test_a_given_outside_the_digits_is_unread():
    assert "a given" in doubts_of("", givens=(Given(Cell(1, 1), 0),))


def test_a_size_that_the_grid_lacks_is_unread():
    assert not read("Normal 6x6 sudoku rules apply.").complete


def test_pencil_marks_may_be_clues_only_in_a_sudokupad_link():
    marks = (Pencilling(Cell(1, 1), centre=(1, 2)),)
    assert "pencil marks" in doubts_of("", pencillings=marks)
    assert doubts_of("", pencillings=marks, origin="fpuzzles") == ""


def test_a_large_canvas_with_no_regions_is_not_taken_for_a_large_sudoku():
    assert "may be padding" in doubts_of("", grid=Grid(13, 13, tuple(range(1, 14))))
    assert "may be padding" in read("", MASK, grid=CANVAS).reading.unread[0].reason


def test_a_bare_canvas_with_no_text_is_not_taken_for_a_latin_square():
    assert not read("", grid=replace(NINE, regions=())).complete
