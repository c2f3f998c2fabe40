"""The usual boxes, for a sudoku whose link neither lists nor draws any."""

from msgspec import structs

from fpuzzles_bridge.model.geometry import Cell, Grid, Pair, pair
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.shifting import shifted
from fpuzzles_bridge.rules.shapes.board_lines import masks, walls
from fpuzzles_bridge.rules.shapes.padding import framed
from fpuzzles_bridge.rules.shapes.places import patches

_USUAL_SIDES = (4, 6, 8, 9, 16)
_PADDED_NINE = 11


def with_usual_boxes(puzzle: Puzzle, side: int | None) -> Puzzle | None:
    """The puzzle with boxes and without padding; None where it may have regions of another shape.

    `side` is that of the real grid, where the text gives it.
    """
    grid, drawings = puzzle.grid, puzzle.scene.drawings
    drawn = _within(walls(drawings, grid), grid)
    masked = _within(masks(drawings, grid), grid)
    corner, found = _framed_square(drawn, grid) or _centred_square(grid, side, bool(masked))
    if found not in _USUAL_SIDES or side not in (None, found):
        return None
    boxes = shifted(Grid.standard(found).regions, Cell(1, 1).to(corner))
    inner = {cell for box in boxes for cell in box}
    if any(a in inner and b in inner for a, b in drawn | masked):
        return None
    boxed = framed(structs.replace(puzzle, grid=structs.replace(grid, regions=boxes)))
    return boxed if len(boxed.grid.cells) == len(inner) else None


def _within(edges: set[Pair], grid: Grid) -> set[Pair]:
    return {(a, b) for a, b in edges if a in grid and b in grid}


def _framed_square(drawn: set[Pair], grid: Grid) -> tuple[Cell, int] | None:
    """The first cell and the side of the square that a thick frame sets apart."""
    for part in patches(grid.cells, joined=lambda a, b: pair(a, b) not in drawn) if drawn else ():
        down, right = part[0].to(part[-1])
        if down == right and down + 1 in _USUAL_SIDES and len(part) == (down + 1) ** 2:
            return part[0], down + 1
    return None


def _centred_square(grid: Grid, side: int | None, is_masked: bool) -> tuple[Cell, int]:
    """Eleven rows have no boxes, so a sudoku of that size is a padded 9x9."""
    side = side or grid.rows - 2 * (is_masked or grid.rows == _PADDED_NINE)
    ring, is_uneven = divmod(grid.rows - side, 2)
    is_centred = grid.rows == grid.columns and ring >= 0 and not is_uneven
    return Cell(ring + 1, ring + 1), side if is_centred else 0
