"""Digits that say where another digit stands."""

from typing import Literal

from fpuzzles_bridge.model.bases import CellRule, Line
from fpuzzles_bridge.model.geometry import Cells, Grid


class Indexer(CellRule, frozen=True, tag="indexer"):
    """The digit says where the cell's own position, as a digit, stands.

    Axis "column": X in rRcC puts C in rRcX, as in 159 sudoku. Axis "row": X in rRcC puts R in
    rXcC. Axis "box": X in the Pth cell of a box puts P in the Xth cell of that box.
    """

    axis: Literal["row", "column", "box"] = "column"

    def house(self, grid: Grid) -> Cells:
        """The cells among which the digit counts. A cell in no box has only itself."""
        if self.axis == "column":
            return grid.row(self.cell.row)
        if self.axis == "row":
            return grid.column(self.cell.column)
        box = grid.box_of.get(self.cell)
        return tuple(sorted(grid.regions[box - 1])) if box else self.cells


class IndexLine(Line, frozen=True, tag="index-line"):
    """The digit in the Nth cell is the position on the line of the digit N."""
