"""A path that the solver draws, and the rules that can be laid on it.

All of them speak of the one layer `PATH`. `Path` gives that layer its shape; without it, the
other rules speak of any set of cells.
"""

from typing import ClassVar, Literal

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Cell, Cells, Grid

PATH = "path"


class PathRule(Constraint, frozen=True):
    @property
    def layer_names(self) -> tuple[str, ...]:
        return (PATH,)


class Path(PathRule, frozen=True, tag="path"):
    """One path of orthogonal steps enters no cell twice. Each of `cells` is one of its two ends.

    A `closed` path is a loop, and has no ends. `touching` says where the path may come back
    beside itself: anywhere, only corner to corner, or nowhere. The two cells on either side of
    a turn do not count as touching.
    """

    closed: bool = False
    touching: Literal["allowed", "diagonal", "never"] = "allowed"

    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(not (self.closed and self.cells), "is a loop, so it has no ends")
        self.require(len(set(self.cells)) == len(self.cells), "needs two different ends")


class OnPath(PathRule, frozen=True, tag="on-path"):
    """Each of the cells is on the path."""


class OffPath(PathRule, frozen=True, tag="off-path"):
    """None of the cells is on the path."""


class PathCount(PathRule, frozen=True, tag="path-count"):
    """The digit counts the path cells around it: the eight, or without `diagonals` the four.

    With `itself`, its own cell counts too.
    """

    diagonals: bool = True
    itself: bool = False

    most_cells: ClassVar[int | None] = 1

    def counted(self, grid: Grid) -> Cells:
        around = grid.neighbours(self.cells[0], KING if self.diagonals else ORTHOGONAL)
        return self.cells + around if self.itself else around


class WholePathRule(PathRule, frozen=True):
    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 0


class PathInEverySquare(WholePathRule, frozen=True, tag="path-in-every-square"):
    """Every 2x2 square has a path cell."""


class PathInEveryBox(WholePathRule, frozen=True, tag="path-in-every-box"):
    """Every box has a path cell."""


class OnePiecePerBox(WholePathRule, frozen=True, tag="path-one-piece"):
    """The path cells of a box, if it has any, are orthogonally connected within it."""


def in_standard_order(cells: Cells, *, closed: bool, start: Cell | None = None) -> Cells:
    """A walk spelt one way only: from `start` or its least end, or a loop from its least cell.

    >>> in_standard_order((Cell(2, 1), Cell(1, 1), Cell(1, 2), Cell(2, 2)), closed=True)[:2]
    (Cell(row=1, column=1), Cell(row=1, column=2))
    """
    if not closed:
        return cells if cells[0] == (start or min(cells[0], cells[-1])) else cells[::-1]
    first = cells.index(min(cells))
    rest = cells[first + 1 :] + cells[:first]
    return (cells[first], *min(rest, rest[::-1]))
