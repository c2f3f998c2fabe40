"""Cells, steps between them, points on the page, and the grid."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from msgspec import Struct

from fpuzzles_bridge.model.errors import InputError


class Vector(NamedTuple):
    """A step between cells: so many rows down and columns right."""

    down: int
    right: int

    def turned_right(self) -> Vector:
        """The heading after a quarter turn clockwise.

        >>> UP.turned_right() == RIGHT
        True
        """
        return _make(Vector, (self.right, -self.down))

    def turned_left(self) -> Vector:
        return Vector(-self.right, self.down)

    def reversed(self) -> Vector:
        return Vector(-self.down, -self.right)


UP, RIGHT, DOWN, LEFT = Vector(-1, 0), Vector(0, 1), Vector(1, 0), Vector(0, -1)
ORTHOGONAL = (UP, RIGHT, DOWN, LEFT)
DIAGONAL = (Vector(-1, -1), Vector(-1, 1), Vector(1, 1), Vector(1, -1))
KING = ORTHOGONAL + DIAGONAL
KNIGHT = tuple(Vector(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b))
Moves = Literal["orthogonal", "diagonal", "king"]
STEPS: dict[Moves, tuple[Vector, ...]] = {
    "orthogonal": ORTHOGONAL,
    "diagonal": DIAGONAL,
    "king": KING,
}

_CELL_NAME = re.compile(r"r(-?\d{1,3})c(-?\d{1,3})", re.IGNORECASE)
_make = tuple.__new__  # Twice as quick as calling a named tuple's class.


class Point(NamedTuple):
    """A place on the page, in cell widths from the grid's top left corner."""

    y: float
    x: float

    @property
    def cell(self) -> Cell:
        """The cell, inside the grid or not, in which this point lies."""
        return _make(Cell, (math.floor(self.y) + 1, math.floor(self.x) + 1))


class Cell(NamedTuple):
    """A cell, counted from 1. Outside clues stand in row or column 0, or one past the last."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"

    @classmethod
    def parse(cls, name: str) -> Cell:
        """Read a cell's name, in either case.

        >>> Cell.parse("R2C10")
        Cell(row=2, column=10)
        """
        match = _CELL_NAME.fullmatch(name.strip())
        if not match:
            raise InputError("bad-cell", f"{name[:40]!r} is not a cell name such as r1c1")
        return cls(int(match[1]), int(match[2]))

    @property
    def centre(self) -> Point:
        return _make(Point, (self.row - 0.5, self.column - 0.5))

    def moved(self, step: Vector, times: int = 1) -> Cell:
        return _make(Cell, (self.row + step.down * times, self.column + step.right * times))

    def to(self, other: Cell) -> Vector:
        return _make(Vector, (other.row - self.row, other.column - self.column))


Cells = tuple[Cell, ...]
Pair = tuple[Cell, Cell]


def pair(a: Cell, b: Cell) -> Pair:
    """Two cells in reading order, so that an edge has one spelling."""
    return (a, b) if a <= b else (b, a)


def names(cells: Iterable[Cell]) -> str:
    """Cells as a message lists them.

    >>> names([Cell(1, 1), Cell(1, 2)])
    'r1c1 r1c2'
    """
    return " ".join(map(str, cells))


def box_shape(size: int) -> tuple[int, int]:
    """The height and width of a standard box. A prime size has one-row boxes.

    >>> box_shape(6), box_shape(9), box_shape(7)
    ((2, 3), (3, 3), (1, 7))
    """
    height = max(h for h in range(1, math.isqrt(size) + 1) if size % h == 0)
    return height, size // height


@lru_cache(maxsize=256)
def block(rows: range, columns: range) -> Cells:
    """The cells in those rows and columns, in reading order."""
    return tuple(_make(Cell, place) for place in product(rows, columns))


@lru_cache(maxsize=64)
def boxes(rows: int, columns: int, height: int, width: int) -> tuple[Cells, ...]:
    """The boxes of that height and width which tile a grid, in reading order."""
    return tuple(
        block(range(top, top + height), range(left, left + width))
        for top in range(1, rows + 1, height)
        for left in range(1, columns + 1, width)
    )


class Grid(Struct, frozen=True, dict=True):
    """The board and its sudoku rule.

    Each cell holds one of `digits`, which are sorted. No digit repeats in a region nor, where
    `latin` is true, in a row or column. Box N is `regions[N - 1]`; a cell may be in no region.
    With `blanks`, the digit 0 stands for a cell that stays empty, and may repeat.
    """

    rows: int
    columns: int
    digits: tuple[int, ...]
    regions: tuple[Cells, ...] = ()
    latin: bool = True
    blanks: bool = False

    @classmethod
    def standard(cls, size: int) -> Grid:
        """A square grid of the digits 1 to `size` with the usual boxes; a prime size has none."""
        height, width = box_shape(size)
        regions = boxes(size, size, height, width) if height > 1 else ()
        return cls(size, size, tuple(range(1, size + 1)), regions)

    def __contains__(self, cell: Cell) -> bool:
        return 1 <= cell.row <= self.rows and 1 <= cell.column <= self.columns

    @cached_property
    def cells(self) -> Cells:
        """Every cell, in reading order."""
        return block(range(1, self.rows + 1), range(1, self.columns + 1))

    def row(self, number: int) -> Cells:
        return block(range(number, number + 1), range(1, self.columns + 1))

    def column(self, number: int) -> Cells:
        return block(range(1, self.rows + 1), range(number, number + 1))

    @cached_property
    def houses(self) -> dict[str, Cells]:
        """Each set of cells whose digits all differ. Where blanks may repeat, there is none."""
        return {} if self.blanks else self.units

    @cached_property
    def units(self) -> dict[str, Cells]:
        """Each set of cells in which no digit repeats, by name: "row 1", "column 2", "box 3"."""
        found: dict[str, Cells] = {}
        if self.latin:
            found |= {f"row {n}": self.row(n) for n in range(1, self.rows + 1)}
            found |= {f"column {n}": self.column(n) for n in range(1, self.columns + 1)}
        return found | {f"box {n}": cells for n, cells in enumerate(self.regions, 1)}

    @cached_property
    def box_of(self) -> dict[Cell, int]:
        """The number, from 1, of each cell's region. A cell in no region is absent."""
        return {cell: n for n, cells in enumerate(self.regions, 1) for cell in cells}

    def neighbours(self, cell: Cell, steps: Iterable[Vector] = ORTHOGONAL) -> Cells:
        """The cells of the grid that lie one of `steps` away."""
        return tuple(other for step in steps if (other := cell.moved(step)) in self)

    def pairs(self, steps: Iterable[Vector] = ORTHOGONAL) -> Iterator[Pair]:
        """Each two cells that lie one of `steps` apart, once, in reading order."""
        forward = [step for step in steps if step > (0, 0)]
        return ((a, b) for a in self.cells for b in self.neighbours(a, forward))

    def squares(self) -> Iterator[Cells]:
        """Every 2x2 square, its cells in reading order."""
        for cell in self.cells:
            if cell.row < self.rows and cell.column < self.columns:
                below = cell.moved(DOWN)
                yield cell, cell.moved(RIGHT), below, below.moved(RIGHT)

    def ray(self, start: Cell, step: Vector) -> Cells:
        """The cells met on going from `start`, which is left out, to the grid's edge."""
        found = []
        while (start := start.moved(step)) in self:
            found.append(start)
        return tuple(found)

    def inward(self, clue: Cell) -> Vector | None:
        """The heading into the grid from just beside a row or column; None anywhere else."""
        if 1 <= clue.column <= self.columns:
            return DOWN if clue.row == 0 else UP if clue.row == self.rows + 1 else None
        if 1 <= clue.row <= self.rows:
            return RIGHT if clue.column == 0 else LEFT if clue.column == self.columns + 1 else None
        return None

    def side(self, clue: Cell) -> str:
        """Where an outside clue stands, in words.

        >>> Grid.standard(9).side(Cell(3, 0))
        'the left of row 3'
        """
        places: dict[Vector | None, str] = {
            RIGHT: f"the left of row {clue.row}",
            LEFT: f"the right of row {clue.row}",
            DOWN: f"the top of column {clue.column}",
            UP: f"the bottom of column {clue.column}",
        }
        return places.get(self.inward(clue), str(clue))

    def diagonal(self, *, rising: bool) -> Cells:
        """A long diagonal, from left to right. The rising one starts in the bottom left cell."""
        if rising:
            return self.ray(Cell(self.rows + 1, 0), Vector(-1, 1))
        return self.ray(Cell(0, 0), Vector(1, 1))

    def digit_thirds(self) -> tuple[tuple[int, ...], ...]:
        """The low, middle and high digits. The middle group takes up any unevenness.

        >>> Grid.standard(8).digit_thirds()
        ((1, 2, 3), (4, 5), (6, 7, 8))
        """
        digits = self.digits[self.blanks :]
        outer = (len(digits) + 1) // 3
        high = len(digits) - outer
        return digits[:outer], digits[outer:high], digits[high:]
