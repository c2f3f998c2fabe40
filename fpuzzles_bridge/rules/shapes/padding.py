"""The real grid within the source's: its regions however they are drawn, without outer padding."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from fpuzzles_bridge.model.bases import Negative
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, pair
from fpuzzles_bridge.model.puzzle import Clue, Given, Margin, Puzzle
from fpuzzles_bridge.model.scene import Outline, Shape
from fpuzzles_bridge.model.shifting import shifted
from fpuzzles_bridge.rules.shapes.board_lines import walls
from fpuzzles_bridge.rules.shapes.places import grouped, patches
from fpuzzles_bridge.rules.traits import CROPPABLE

_SMALLEST = 4


def framed(puzzle: Puzzle) -> Puzzle:
    """The puzzle with the regions that its drawings show, cropped to the square that they fill."""
    grid = puzzle.grid
    if _fills(grid.regions, grid) and not all(map(_is_straight, grid.regions)):
        return puzzle
    for areas in _partitions(puzzle):
        if len(grid.regions) <= 1 and _fills(areas, grid) and not all(map(_is_straight, areas)):
            return structs.replace(puzzle, grid=structs.replace(grid, regions=tuple(areas)))
    for areas in _partitions(puzzle):
        if (regions := _inner_square(areas, grid)) and (inner := _cropped(puzzle, regions)):
            return framed(inner)
    return puzzle


def _partitions(puzzle: Puzzle) -> Iterator[Sequence[Cells]]:
    """The ways in which a source may hold its regions, the most trusted first."""
    grid, drawings = puzzle.grid, puzzle.scene.drawings
    yield grid.regions
    outlines = [drawing for drawing in drawings if isinstance(drawing, Outline)]
    yield _distinct(o.cells for o in outlines if o.style == "box" and not o.hidden)
    if drawn := walls(drawings, grid):
        yield patches(grid.cells, joined=lambda a, b: pair(a, b) not in drawn)
    hidden = _distinct(o.cells for o in outlines if o.hidden and o.unique)
    bent = [cells for cells in hidden if not _is_straight(cells)]
    yield bent if drawn else [cells for cells in bent if len(patches(cells)) == 1]
    yield [cells for cells in hidden if len({cell.row for cell in cells}) == 1]


def _distinct(areas: Iterable[Cells]) -> list[Cells]:
    return sorted({tuple(sorted(set(cells))) for cells in areas if cells})


def _is_straight(cells: Cells) -> bool:
    return len({cell.row for cell in cells}) == 1 or len({cell.column for cell in cells}) == 1


def _fills(areas: Sequence[Cells], grid: Grid) -> bool:
    """Whether the areas tile the grid, each with room for every digit once."""
    size = len(grid.digits)
    if len(areas) < 2 or any(len(cells) != size for cells in areas):
        return False
    return sorted(cell for cells in areas for cell in cells) == list(grid.cells)


def _inner_square(areas: Sequence[Cells], grid: Grid) -> list[Cells] | None:
    """The N areas of N cells that make up a square smaller than the grid."""
    within_ring = [
        tuple(c for c in cells if 1 < c.row < grid.rows and 1 < c.column < grid.columns)
        for cells in areas
    ]
    bent = [cells for cells in areas if not _is_straight(cells)]
    shaped = [cells for cells in within_ring if cells] if bent else []
    for choice in (areas, bent, shaped):
        for size, regions in grouped(choice, len).items():
            if size != len(regions) or not _SMALLEST <= size < max(grid.rows, grid.columns):
                continue
            cells = {cell for region in regions for cell in region}
            span = min(cells).to(max(cells))
            columns = {cell.column for cell in cells}
            is_square = len(cells) == size * size and len(columns) == size
            if is_square and span == (size - 1, size - 1) and _has_room(regions, choice):
                return regions
    return None


def _has_room(regions: list[Cells], areas: Sequence[Cells]) -> bool:
    """Padding has a few odd areas at most. Many more are the rest of a larger board."""
    others = [cells for cells in areas if cells not in regions and not _is_straight(cells)]
    return len(others) <= 1


def _cropped(puzzle: Puzzle, regions: list[Cells]) -> Puzzle | None:
    """None where a native constraint reaches into the padding, which is then no padding."""
    outer, size = puzzle.grid, len(regions)
    corner = min(min(cells) for cells in regions)
    top, left = Cell(1, 1).to(corner)
    step = corner.to(Cell(1, 1))
    moved = shifted(structs.replace(puzzle, grid=Grid(0, 0, ()), solution=None), step)
    is_usual = outer.digits == tuple(range(1, max(outer.rows, outer.columns) + 1))
    digits = tuple(range(1, size + 1)) if is_usual else outer.digits
    boxes = () if all(map(_is_straight, regions)) else shifted(tuple(regions), step)
    grid = Grid(size, size, digits, boxes, outer.latin)
    clues = tuple(
        structs.replace(clue, constraint=_clipped(clue.constraint, grid)) for clue in moved.clues
    )
    if any(_strays(clue, grid) for clue in clues):
        return None
    before, rows = puzzle.margin, puzzle.solution
    labels = _labels([given for given in moved.givens if given.cell not in grid], puzzle)
    return structs.replace(
        moved,
        grid=grid,
        givens=tuple(given for given in moved.givens if given.cell in grid),
        pencillings=tuple(marks for marks in moved.pencillings if marks.cell in grid),
        clues=clues,
        scene=structs.replace(
            moved.scene,
            drawings=moved.scene.drawings + labels,
            lit=moved.scene.lit and tuple(cell for cell in moved.scene.lit if cell in grid),
        ),
        solution=rows and tuple(row[left : left + size] for row in rows[top : top + size]),
        margin=Margin(
            before.top + top,
            before.left + left,
            before.bottom + outer.rows - size - top,
            before.right + outer.columns - size - left,
        ),
    )


def _clipped(constraint: Constraint, grid: Grid) -> Constraint:
    """A rule on the whole padded grid, as it holds on the real one."""
    if isinstance(constraint, Negative):
        inner = tuple((a, b) for a, b in constraint.exempt if a in grid and b in grid)
        return structs.replace(constraint, exempt=inner)
    inside = tuple(cell for cell in constraint.cells if cell in grid)
    if constraint.kind in CROPPABLE and len(inside) > 1:
        return structs.replace(constraint, cells=inside)
    return constraint


def _strays(clue: Clue, grid: Grid) -> bool:
    return any(cell not in grid for cell in clue.constraint.named_cells())


def _labels(givens: list[Given], puzzle: Puzzle) -> tuple[Shape, ...]:
    """A digit given in the padding is an outside clue, so it becomes a drawing."""
    first = len(puzzle.scene.drawings) + 1
    return tuple(
        Shape(given.cell.centre, text=str(given.digit), font_size=32, id=f"d{number}")
        for number, given in enumerate(givens, first)
    )
