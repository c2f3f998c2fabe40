"""The check at the border, after which no layer has to doubt a puzzle."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import chain, filterfalse

from msgspec import structs

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Drawing, Outline, Shape, Stroke

_LARGEST_DIGIT = 99


def validate(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle if it is well formed and within the limits, or raise `InputError`.

    Well formed is not solvable: givens may clash. A given may also be no digit of the grid, and a
    region may be larger than the digits allow, as the rule text has yet to say what the digits
    are and which cells are padding. Drawings may lie outside the grid.
    """
    grid = puzzle.grid
    _check_grid(grid)
    limits.RULES.check(len(puzzle.rules))
    limits.SCRIPTS.check(len(puzzle.scripts))
    _check_cells(puzzle)
    _check_constraints([clue.constraint for clue in puzzle.clues], grid)
    _check_drawings(puzzle.scene.drawings)
    if puzzle.solution is not None:
        fits = [len(row) for row in puzzle.solution] == [grid.columns] * grid.rows
        _require(fits, "bad-solution", "the stored solution is not of the grid's size")
    for width in structs.astuple(puzzle.margin):
        _require(0 <= width <= limits.SIDE.most, "bad-grid", f"a margin of {width} is impossible")
    return puzzle


def require_playable(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle unless its real grid is past the largest, whatever its text may say.

    A larger canvas passes where its regions or drawings may mark a part of it as the grid. So
    does a bare SudokuPad one, which never says what its digits are.
    """
    grid, most = puzzle.grid, limits.LARGEST_SIDE
    if max(grid.rows, grid.columns) <= most:
        return puzzle
    sizes = [len(region) for region in grid.regions]
    is_tiled = len(sizes) > most and set(sizes) == {len(sizes)} and sum(sizes) == len(grid.cells)
    may_be_padded = not is_tiled and (sizes or puzzle.origin == "sudokupad")
    complaint = f"the grid is {grid.rows}x{grid.columns}, and the largest is {most}x{most}"
    _require(bool(puzzle.scene.drawings or may_be_padded), "bad-grid", complaint)
    return puzzle


def check_size(rows: int, columns: int) -> None:
    """Refuse a grid that is too small or too large. Call it before building the cells."""
    limits.SIDE.check(max(rows, columns))
    least = limits.SMALLEST_SIDE
    complaint = f"the grid is {rows}x{columns}, and the smallest is {least}x{least}"
    _require(min(rows, columns) >= least, "bad-grid", complaint)


def is_drawable(drawing: Drawing) -> bool:
    """Whether the drawing has a place, near the grid, and sizes that are sane. NaN is neither."""
    lengths: Iterable[float]
    pixels: tuple[float | None, ...] = ()
    if isinstance(drawing, Shape):
        lengths = (*drawing.centre, drawing.width, drawing.height)
        pixels = (drawing.thickness, drawing.font_size, drawing.angle)
    elif isinstance(drawing, Stroke):
        lengths = chain.from_iterable(drawing.points)
        pixels = (drawing.thickness, drawing.head)
    else:
        lengths = chain.from_iterable(drawing.cells)
    sizes = [*map(abs, lengths)]
    if not sizes:
        return False
    sizes += [abs(size) / PIXELS_PER_CELL for size in pixels if size]
    return max(sizes) <= limits.FARTHEST and not math.isnan(sum(sizes))


def _require(holds: bool, code: str, complaint: str) -> None:
    if not holds:
        raise InputError(code, complaint)


@cache
def canvas(rows: int, columns: int) -> dict[Cell, None]:
    """The cells of a grid of that size as an ordered set, shared among all callers."""
    return dict.fromkeys(Grid(rows, columns, ()).cells)


def require_inside(cells: Iterable[Cell], grid: Grid, what: str) -> None:
    if outside := [*filterfalse(canvas(grid.rows, grid.columns).__contains__, cells)]:
        size = f"{grid.rows}x{grid.columns}"
        raise InputError("bad-cell", f"{what} names {min(outside)}, outside the {size} grid")


def _check_grid(grid: Grid) -> None:
    check_size(grid.rows, grid.columns)
    digits = list(grid.digits)
    _require(
        0 < len(digits) <= limits.SIDE.most
        and digits == sorted(set(digits))
        and all(abs(digit) <= _LARGEST_DIGIT for digit in digits),
        "bad-grid",
        f"the digits must be 1 to {limits.SIDE.most} rising numbers, none above {_LARGEST_DIGIT}",
    )
    _require(not grid.blanks or digits[0] == 0, "bad-grid", "a blank is the least digit, 0")
    cells = [cell for region in grid.regions for cell in region]
    require_inside(cells, grid, "a region")
    _require(all(grid.regions), "bad-grid", "a region has no cells")
    _require(len(cells) == len(set(cells)), "bad-grid", "a cell is in two regions")


def _check_cells(puzzle: Puzzle) -> None:
    given = [given.cell for given in puzzle.givens]
    require_inside(given, puzzle.grid, "a given")
    _require(len(given) == len(set(given)), "bad-grid", "a cell has two givens")
    _require(_sane(given.digit for given in puzzle.givens), "bad-grid", "a given is too large")
    require_inside((marks.cell for marks in puzzle.pencillings), puzzle.grid, "a pencil mark")
    require_inside(puzzle.scene.lit or (), puzzle.grid, "the fog")


def _check_constraints(constraints: list[Constraint], grid: Grid) -> None:
    limits.CONSTRAINTS.check(len(constraints))
    cells: list[Cell] = []
    numbers: list[int] = []
    inner = [clue for constraint in constraints for clue in getattr(constraint, "clues", ())]
    limits.TERM_TEXT.check(sum(len(getattr(constraint, "term", "")) for constraint in constraints))
    for constraint in (*constraints, *inner):
        fields = structs.asdict(constraint)
        if (clue := fields.pop("clue", ())) and max(map(abs, clue)) > limits.FARTHEST:
            raise InputError("bad-constraint", f"a {constraint.kind} stands far from the grid")
        _gather(fields.values(), cells, numbers)
        limits.CLUE_CELLS.check(len(cells) + len(numbers))
    require_inside(cells, grid, "a constraint")
    _require(_sane(numbers), "bad-constraint", "a constraint has a number that is too large")


def _gather(values: Iterable[object], cells: list[Cell], numbers: list[int]) -> None:
    for value in values:
        if type(value) is Cell:
            cells.append(value)
        elif type(value) is tuple:
            _gather(value, cells, numbers)
        elif type(value) is int:
            numbers.append(value)


def _sane(numbers: Iterable[int]) -> bool:
    return all(abs(number) <= limits.LARGEST_NUMBER for number in numbers)


def _check_drawings(drawings: tuple[Drawing, ...]) -> None:
    limits.DRAWINGS.check(len(drawings))
    points = sum(len(drawing.points) for drawing in drawings if isinstance(drawing, Stroke))
    cells = sum(len(drawing.cells) for drawing in drawings if isinstance(drawing, Outline))
    limits.POINTS.check(points + cells)
    for drawing in drawings:
        if not is_drawable(drawing):
            raise InputError("bad-drawing", f"drawing {drawing.id} has no sane place or size")
