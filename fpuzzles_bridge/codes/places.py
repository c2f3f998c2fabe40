"""The places that an instruction names, and the ways to read through them."""

from collections.abc import Sequence

from msgspec import Struct, structs

from fpuzzles_bridge.codes.errors import ambiguous, refuse
from fpuzzles_bridge.codes.instruction import Part
from fpuzzles_bridge.codes.words import MIDDLE
from fpuzzles_bridge.model.geometry import DOWN, LEFT, RIGHT, UP, Cell, Cells, Grid, Vector

HEADINGS = {"row": (RIGHT, LEFT), "column": (DOWN, UP)}
"""The ways along a line, the usual one first."""
NUMBERED = {"row": DOWN, "column": RIGHT}
"""The way in which the lines' numbers go up."""


class Place(Struct):
    """What one phrase names, such as "rows 1 and 2", while later words may still change it.

    `unit` is row, column, box, diagonal, cells, layer or number. A place is `directed` once the
    text has said which way to read it, and `apart` when "then" cuts it off from the one before.
    `lead` holds the words before it that might reach the next place too.
    """

    unit: str
    parts: list[Part]
    directed: bool = False
    apart: bool = False
    lead: str = ""

    @property
    def cells(self) -> Cells:
        return tuple(cell for part in self.parts for cell in part.cells)

    def reverse(self) -> None:
        if self.unit == "number":
            raise refuse(f"{self.parts[0].name} cannot be reversed")
        self.parts = [
            structs.replace(part, cells=part.cells[::-1], backward=part.walked)
            for part in self.parts
        ]

    def merge(self, order: str) -> None:
        """Read all the cells as one block, "row" by row or "column" by column."""
        if self.parts[0].region and self.parts[1:]:
            raise ambiguous('write "then" between regions that are to be found')
        cells = sorted(self.cells, key=lambda cell: cell if order == "row" else cell[::-1])
        name = f"{' and '.join(part.name for part in self.parts)}, {order} by {order},"
        self.parts = [structs.replace(self.parts[0], name=name, cells=tuple(cells), walked=False)]


def count_of(grid: Grid, unit: str) -> int:
    return {"row": grid.rows, "column": grid.columns, "box": len(grid.regions)}.get(unit, 0)


def numbered(grid: Grid, unit: str, numbers: Sequence[int]) -> Place:
    """Rows, columns or boxes by number; -1 is the last."""
    count, parts = count_of(grid, unit), []
    for asked in numbers:
        n = asked + count + 1 if asked < 0 else asked
        if not 1 <= n <= count:
            raise refuse(f"this grid has no {unit} {asked}")
        lines = {"row": grid.row, "column": grid.column}
        cells = lines[unit](n) if unit in lines else tuple(sorted(grid.regions[n - 1]))
        parts.append(Part(f"{unit} {n}", cells))
    return Place(unit, parts)


def found_regions(grid: Grid, numbers: Sequence[int]) -> Place:
    """Regions that are to be found, numbered by their first cells."""
    if strange := [n for n in numbers if n < 1]:
        raise refuse(f"a region that is to be found needs a number from 1, not {strange[0]}")
    return Place("box", [Part(f"region {n}", grid.cells, region=n) for n in numbers])


def region_of(grid: Grid, cell: Cell, *, is_known: bool) -> Place:
    if cell not in grid:
        raise refuse(f"this grid has no cell {cell}")
    if not is_known:
        return Place("box", [Part(f"the region of {cell}", grid.cells, region=cell)])
    if cell not in grid.box_of:
        raise refuse(f"{cell} is in no region")
    return numbered(grid, "box", [grid.box_of[cell]])


def number_at(grid: Grid, unit: str, side: Vector) -> int:
    """The number of the top row, the right column, the middle one and so on."""
    count = count_of(grid, unit)
    if side == MIDDLE and count % 2:
        return count // 2 + 1
    if unit in NUMBERED and side in (NUMBERED[unit], NUMBERED[unit].reversed()):
        return -1 if side == NUMBERED[unit] else 1
    raise refuse(f"no one {unit} of this grid lies on that side")


def box_at(grid: Grid, sides: Sequence[Vector]) -> Place:
    """The top left box, the central box and so on."""
    down, right = sum(side.down for side in sides), sum(side.right for side in sides)
    if len(sides) == 1 and sides[0] != MIDDLE:
        raise ambiguous("more than one box lies on that side")

    def spots(toward: int, count: int) -> set[int]:
        return {(count + 1) // 2, count // 2 + 1} if not toward else {1 if toward < 0 else count}

    found = {
        grid.box_of.get(Cell(row, column))
        for row in spots(down, grid.rows)
        for column in spots(right, grid.columns)
    }
    if len(found) > 1 or (box := found.pop()) is None:
        raise ambiguous("no one box of this grid lies there")
    return numbered(grid, "box", [box])


def corner(grid: Grid, sides: Sequence[Vector]) -> Cell:
    if not (UP in sides or DOWN in sides) or not (LEFT in sides or RIGHT in sides):
        raise refuse("a corner is top or bottom, and left or right")
    return Cell(1 if UP in sides else grid.rows, 1 if LEFT in sides else grid.columns)


def straight(grid: Grid, first: Cell, last: Cell) -> Cells:
    """The cells from `first` to `last`, along a row, a column or a diagonal."""
    for cell in (first, last):
        if cell not in grid:
            raise refuse(f"this grid has no cell {cell}")
    span = first.to(last)
    length = max(map(abs, span))
    if {abs(span.down), abs(span.right)} - {0, length}:
        raise refuse(f"{first} and {last} are not in one row, column or diagonal")
    step = Vector(span.down // (length or 1), span.right // (length or 1))
    return tuple(first.moved(step, n) for n in range(length + 1))
