"""The grid in ISS's terms: its shape, its range of digits, and its boxes or jigsaw pieces."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from fpuzzles_bridge.formats.iss.syntax import Item, given, item, number, refusal
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, boxes

NAMES = ("Shape", "NoBoxes", "RegionSize", "Jigsaw")
LARGEST = 16
USUAL_TIES = "only-unclued"
_SHAPE = re.compile(r"(\d\d?)x(\d\d?)(?:~(?:(?:([01])-)?(\d\d?))?(?:~(Sudoku|Raw))?)?", re.ASCII)
_LABELS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Layout(NamedTuple):
    """A grid as ISS sees it.

    `boxes` are its rectangular boxes, and `grid.regions` are these or else its jigsaw pieces.
    `size` is the number of cells that the text gives a region, if it does. `ties` says which
    ranks may tie under full rank: "none", "only-unclued" or "any".
    """

    grid: Grid
    boxes: tuple[Cells, ...] = ()
    pieces: tuple[Cells, ...] = ()
    size: int | None = None
    ties: str = USUAL_TIES


def box_shape(rows: int, columns: int, size: int) -> tuple[int, int] | None:
    """The height and width of the squarest boxes of `size` cells that tile a grid."""
    for small in range(math.isqrt(max(size, 0)), 1, -1):
        for height, width in ((small, size // small), (size // small, small)):
            if height * width == size and rows % height == 0 and columns % width == 0:
                return height, width
    return None


def usual_boxes(grid: Grid, size: int | None) -> tuple[Cells, ...]:
    shape = box_shape(grid.rows, grid.columns, size or max(grid.rows, grid.columns))
    return boxes(grid.rows, grid.columns, *shape) if shape and grid.latin else ()


def read_layout(items: Sequence[Item]) -> Layout:
    by_name = defaultdict(list)
    for found in items:
        by_name[found.name].append(found.arguments)
    bare = {_read_shape("~".join(spec)) for spec in by_name["Shape"]} or {_read_shape("")}
    if len(bare) > 1:
        raise refusal("it gives the grid two shapes")
    grid = bare.pop()
    size = number("~".join(by_name["RegionSize"][-1])) if by_name["RegionSize"] else None
    if size is not None and not 1 <= size <= LARGEST:
        raise refusal(f"a region cannot have {size} cells")
    usual = () if by_name["NoBoxes"] else usual_boxes(grid, size)
    layouts = dict.fromkeys(arguments[-1] if arguments else "" for arguments in by_name["Jigsaw"])
    pieces = tuple(piece for layout in layouts for piece in _read_jigsaw(layout, grid))
    if len(layouts) > 1:
        raise refusal("it has two jigsaw layouts")
    ties = "~".join(by_name["FullRankTies"][-1]) if by_name["FullRankTies"] else USUAL_TIES
    whole = Grid(grid.rows, grid.columns, grid.digits, usual or pieces, grid.latin)
    return Layout(whole, usual, pieces, size, ties)


def _read_shape(spec: str) -> Grid:
    match = _SHAPE.fullmatch(spec or "9x9")
    if not match:
        raise refusal(f"{spec[:30]!r} is not a shape such as 6x6 or 9x9~0-8")
    rows, columns, latin = int(match[1]), int(match[2]), match[5] != "Raw"
    digits = range(int(match[3] or 1), int(match[4] or max(rows, columns)) + 1)
    if not 1 <= min(rows, columns) <= max(rows, columns) <= LARGEST:
        raise refusal(f"a grid has 1 to {LARGEST} rows and columns, not {rows}x{columns}")
    if not (max(rows, columns) if latin else 1) <= len(digits) <= LARGEST:
        raise refusal(f"{len(digits)} digits do not suit a {rows}x{columns} grid")
    return Grid(rows, columns, tuple(digits), (), latin)


def _read_jigsaw(labels: str, grid: Grid) -> list[Cells]:
    """The pieces. The cells of one label may be of another number: they are in no piece."""
    if len(labels) != len(grid.cells):
        raise refusal(f"the jigsaw names {len(labels)} cells, and the grid has {len(grid.cells)}")
    groups: dict[str, list[Cell]] = defaultdict(list)
    for cell, label in zip(grid.cells, labels, strict=True):
        groups[label].append(cell)
    pieces = [tuple(cells) for cells in groups.values() if _is_piece(len(cells), grid)]
    if len(pieces) < len(groups) - 1:
        raise refusal("the jigsaw's pieces are of different sizes")
    return pieces if len(groups) > 1 else []


def _is_piece(size: int, grid: Grid) -> bool:
    return max(grid.rows, grid.columns) <= size <= len(grid.digits)


def write_layout(grid: Grid) -> list[Item]:
    """Items that give ISS this grid. Digits with gaps become a range and candidates."""
    longest = max(grid.rows, grid.columns)
    least = min(grid.digits[0], 1)
    most = max(grid.digits[-1], least + longest - 1 if grid.latin else 0)
    span = "" if (least, most) == (1, longest) else f"{least}-{most}"
    spec = f"{grid.rows}x{grid.columns}~{span}~{'' if grid.latin else 'Raw'}".rstrip("~")
    seen = _read_shape(spec)
    items = [] if spec == "9x9" else [item("Shape", *spec.split("~"))]
    if seen.digits != grid.digits:
        items += [given(cell, grid.digits) for cell in grid.cells]
    return items + _write_regions(tuple(tuple(sorted(r)) for r in grid.regions), seen)


def _write_regions(regions: tuple[Cells, ...], grid: Grid) -> list[Item]:
    if set(regions) == set(usual_boxes(grid, None)):
        return []
    each = [item("AllDifferent", *region) for region in regions]
    if not grid.latin:
        return each
    if len({len(region) for region in regions}) != 1:
        return [item("NoBoxes"), *each]
    size = len(regions[0])
    sized = [] if size == max(grid.rows, grid.columns) else [item("RegionSize", size)]
    if size <= LARGEST and set(regions) == set(usual_boxes(grid, size)):
        return sized
    if not _is_piece(size, grid) or _is_piece(len(grid.cells) - size * len(regions), grid):
        return [item("NoBoxes"), *each]
    labels = {cell: _LABELS[n] for n, region in enumerate(regions) for cell in region}
    jigsaw = "".join(labels.get(cell, _LABELS[-1]) for cell in grid.cells)
    return [item("NoBoxes"), *sized, item("Jigsaw", jigsaw)]
