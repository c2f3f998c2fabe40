"""A grid as text, with its regions outlined."""

import sys
from collections.abc import Collection, Iterator, Mapping

from fpuzzles_bridge.cli.terminal.output import styled
from fpuzzles_bridge.model.geometry import KING, LEFT, UP, Cell, Grid, Vector

# By the walls that meet in a corner: 1 up, 2 right, 4 down, 8 left.
_CORNERS = " │─└││┌├─┘─┴┐┤┬┼"
_ASCII = str.maketrans("│─└┌├┘┴┐┤┬┼·↑→↓←↖↗↘↙●", "|-+++++++++.^>v<\\/\\/o")
_ARROWS = dict(zip(KING, "↑→↓←↖↗↘↙", strict=True))


def print_grid(
    grid: Grid,
    texts: Mapping[Cell, str],
    *,
    marked: Collection[Cell] = (),
    colour: str = "red",
) -> None:
    """Print each cell's text. The givens of a puzzle or the cells at fault can be `marked`."""
    width = max(map(len, texts.values()), default=1)
    shown = {cell: texts.get(cell, "·").rjust(width) for cell in grid.cells}
    shown |= {cell: styled(shown[cell], colour, bold=True) for cell in marked}
    text = "\n".join(_lines(grid, shown, width))
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    print(text if unicode else text.translate(_ASCII), flush=True)


def walk_marks(cells: tuple[Cell, ...], *, closed: bool) -> dict[Cell, str]:
    """For each cell of a walk, an arrow to the next."""
    onward = dict(zip(cells, cells[1:] + cells[:1] * closed, strict=False))
    return {cell: _ARROWS.get(cell.to(onward.get(cell, cell)), "●") for cell in cells}


def _lines(grid: Grid, shown: Mapping[Cell, str], width: int) -> Iterator[str]:
    def wall(cell: Cell, side: Vector) -> bool:
        other = cell.moved(side)
        return (cell in grid, grid.box_of.get(cell)) != (other in grid, grid.box_of.get(other))

    def corner(cell: Cell) -> str:
        """The corner at the cell's top left."""
        above, before = cell.moved(UP), cell.moved(LEFT)
        walls = (wall(above, LEFT), wall(cell, UP), wall(cell, LEFT), wall(before, UP))
        return _CORNERS[sum(there << bit for bit, there in enumerate(walls))]

    walled = {cell.column for cell in grid.cells if wall(cell, LEFT)} | {grid.columns + 1}
    for row in range(1, grid.rows + 2):
        rule = digits = ""
        for cell in (*grid.row(row), Cell(row, grid.columns + 1)):
            bar = "─" if wall(cell, UP) else " "
            if cell.column in walled:
                rule += corner(cell) + bar
                digits += "│ " if wall(cell, LEFT) else "  "
            rule += bar * (width + 1)
            digits += shown.get(cell, "") + " "
        if "─" in rule:
            yield rule.rstrip()
        if row <= grid.rows:
            yield digits.rstrip()
