"""SudokuMaker's numbers for cells, edges, corners and outside places, all from 0."""

from collections.abc import Iterable

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.model.geometry import DOWN, LEFT, RIGHT, UP, Cell, Cells, Grid, Pair, Vector


def cell_number(cell: Cell, grid: Grid) -> int:
    return (cell.row - 1) * grid.columns + cell.column - 1


def cell_numbers(cells: Iterable[Cell], grid: Grid) -> list[int]:
    return [cell_number(cell, grid) for cell in cells]


def cells(numbers: object, grid: Grid) -> Cells:
    found = values.wholes(numbers)
    for number in found:
        if not 0 <= number < len(grid.cells):
            raise values.bad(number, "a cell of the grid")
    return tuple(grid.cells[number] for number in found)


def edge_number(a: Cell, b: Cell, grid: Grid) -> int:
    """Each row numbers the left edges of its cells, and then their lower edges.

    >>> grid = Grid.standard(9)
    >>> edge_number(Cell(2, 1), Cell(2, 2), grid), edge_number(Cell(1, 1), Cell(2, 1), grid)
    (19, 9)
    """
    first = min(a, b)
    along = first.column if a.row == b.row else grid.columns + first.column - 1
    return (first.row - 1) * 2 * grid.columns + along


def edge(number: object, grid: Grid) -> Pair:
    half_rows, column = divmod(values.whole(number), grid.columns)
    row, is_lower = divmod(half_rows, 2)
    cell = Cell(row + 1, column + 1)
    a, b = (cell, cell.moved(DOWN)) if is_lower else (cell.moved(LEFT), cell)
    if a not in grid or b not in grid:
        raise values.bad(number, "an edge between two cells")
    return a, b


def corner_number(square: Cells, grid: Grid) -> int:
    """The corner at the lower right of the square's first cell."""
    first = min(square)
    return first.row * (grid.columns + 1) + first.column


def corner(number: object, grid: Grid) -> Cells:
    """The cells around a corner."""
    first = Cell(*divmod(values.whole(number), grid.columns + 1))
    around = (first, first.moved(RIGHT), first.moved(DOWN), first.moved(DOWN).moved(RIGHT))
    return tuple(cell for cell in around if cell in grid)


def outer_number(clue: Cell, grid: Grid) -> int:
    return clue.row * (grid.columns + 2) + clue.column


def outer(number: object, diagonal: object, grid: Grid) -> tuple[Cell, Cells]:
    """An outside place and the cells that it faces. Diagonal 1 is `/` and -1 is `\\`."""
    clue = Cell(*divmod(values.whole(number), grid.columns + 2))
    slope = values.whole(diagonal, 0)
    steps = (Vector(-1, slope), Vector(1, -slope)) if slope else (UP, RIGHT, DOWN, LEFT)
    rays = [ray for step in steps if (ray := grid.ray(clue, step))]
    if clue in grid or abs(slope) > 1 or len(rays) != 1:
        raise values.bad(number, "a place outside that faces the grid")
    return clue, rays[0]
