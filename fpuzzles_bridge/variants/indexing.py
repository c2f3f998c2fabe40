"""Digits that say where another digit stands."""

from collections.abc import Iterator
from typing import Literal

from fpuzzles_bridge.logic.parts import Part, points_at
from fpuzzles_bridge.logic.scope import Scope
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

    def parts(self, scope: Scope) -> Iterator[Part]:
        house = self.house(scope.grid)
        position = house.index(self.cell) + 1
        astray = "{x} in the indexing cell {a} points at no cell"
        say = f"{{x}} at {{a}} puts {position} at {{b}}, not {{y}}"
        yield points_at("index-wrong", scope, self.cell, house, position, say, astray)


class IndexLine(Line, frozen=True, tag="index-line"):
    """The digit in the Nth cell is the position on the line of the digit N."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        astray = f"{{x}} at {{a}} is no position on a line of {len(self.cells)} cells"
        for position, cell in enumerate(self.cells, 1):
            say = f"{{x}} at {{a}} puts {position} at {{b}}, which holds {{y}}"
            yield points_at("index-line-wrong", scope, cell, self.cells, position, say, astray)
