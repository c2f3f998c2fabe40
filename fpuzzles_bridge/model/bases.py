"""What kinds share because they lie on the grid in the same way."""

from collections.abc import Iterable
from itertools import pairwise
from typing import ClassVar

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Pair, pair


class Line(Constraint, frozen=True):
    fewest_cells: ClassVar[int] = 2

    def mirrored(self) -> list[Pair]:
        """The cells that meet when the line is folded in half."""
        return [(self.cells[n], self.cells[-1 - n]) for n in range(len(self.cells) // 2)]


class Loopable(Line, frozen=True):
    """A line that may be `closed`: its last cell then leads to its first, listed only once."""

    closed: bool = False

    def steps(self) -> list[Pair]:
        """Each two cells that are next to each other on the line."""
        return list(pairwise(self.cells + self.cells[:1] if self.closed else self.cells))

    def windows(self, length: int) -> list[Cells]:
        """Each run of `length` cells. A line that is too short is its own only run."""
        if len(self.cells) <= length:
            return [self.cells]
        cells = self.cells + self.cells[: length - 1] if self.closed else self.cells
        return [cells[i : i + length] for i in range(len(cells) - length + 1)]


class Dot(Constraint, frozen=True):
    """A rule on two cells, which as a rule share an edge."""

    fewest_cells: ClassVar[int] = 2
    most_cells: ClassVar[int | None] = 2


class Negative(Constraint, frozen=True):
    """A rule on each two orthogonal neighbours, but for the `exempt` pairs."""

    exempt: tuple[Pair, ...] = ()

    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 0

    def pairs(self, grid: Grid) -> list[Pair]:
        return self.unmarked(grid.pairs())

    def unmarked(self, edges: Iterable[Pair]) -> list[Pair]:
        exempt = {pair(a, b) for a, b in self.exempt}
        return [edge for edge in edges if edge not in exempt]


class CellRule(Constraint, frozen=True):
    most_cells: ClassVar[int | None] = 1

    @property
    def cell(self) -> Cell:
        return self.cells[0]


class GridRule(Constraint, frozen=True):
    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 0


class Groups(Constraint, frozen=True):
    """A rule that compares two or more sets of cells."""

    groups: tuple[Cells, ...] = ()

    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(len(self.groups) >= 2 and all(self.groups), "needs two groups of cells")

    @property
    def involved(self) -> Cells:
        return tuple(cell for group in self.groups for cell in group)


class OutsideClue(Constraint, frozen=True):
    """`clue` is where the number `value` is written, just outside the grid."""

    clue: Cell = Cell(0, 0)
    value: int = 0
