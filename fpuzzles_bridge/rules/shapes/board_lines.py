"""Drawings that only make up the board: redrawn grid lines, region borders, frames and their masks.

A pen makes up the board where it treats alike all the edges of one sort: those within regions,
those between them, or those of the frame. On only some of them it singles those out, as a clue
does, unless it leaves them looking as they did.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from fpuzzles_bridge.draw.borders import borders
from fpuzzles_bridge.draw.colours import Colour
from fpuzzles_bridge.draw.depths import Depth, depth_of
from fpuzzles_bridge.model.geometry import DOWN, RIGHT, Cell, Grid, Pair, Point
from fpuzzles_bridge.model.scene import Drawing, Outline, Shape, Stroke
from fpuzzles_bridge.rules.shapes.figure import WHITE, Figure, ink, is_neutral, seen
from fpuzzles_bridge.rules.shapes.places import is_sane, nearest_cell

PLAIN = frozenset({"plain"})
"""The quality of a piece of the board that is nothing but the grid."""

_SLACK = 0.07
_GRID_LINE = 1.9  # The thickest line that passes for an ordinary grid line.
_THICKEST = {"inner": (1.5, _GRID_LINE), "border": (4, 5.5), "frame": (4, 5.5)}
"""Up to which thickness a short piece, and a long line, looks like the grid's own."""
_THICKEST_MASK = 12
_DARK = 90


def edges_along(drawing: Drawing, grid: Grid) -> list[Pair] | None:
    """The edges that a line or a bare rectangle follows; None where it leaves the grid lines."""
    return _edges(_course(drawing), grid)


def _edges(points: tuple[Point, ...], grid: Grid) -> list[Pair] | None:
    if not points or not all(is_sane(point) and _is_corner(point) for point in points):
        return None
    edges: list[Pair] = []
    corners = ((_clamped(y, grid.rows), _clamped(x, grid.columns)) for y, x in points)
    for (y0, x0), (y1, x1) in dict.fromkeys(pairwise(corners)):
        if y0 != y1 and x0 != x1:
            return None
        edges += [(Cell(y0, x + 1), Cell(y0 + 1, x + 1)) for x in range(min(x0, x1), max(x0, x1))]
        edges += [(Cell(y + 1, x0), Cell(y + 1, x0 + 1)) for y in range(min(y0, y1), max(y0, y1))]
    return edges


def _clamped(position: float, side: int) -> int:
    return min(max(round(position), -1), side + 1)


def _is_corner(point: Point) -> bool:
    return abs(point.y - round(point.y)) <= _SLACK and abs(point.x - round(point.x)) <= _SLACK


def _course(shape: Drawing) -> tuple[Point, ...]:
    """The points of a line, or the corners of a bare rectangle."""
    if not isinstance(shape, Shape):
        return getattr(shape, "points", ())
    if shape.rounded or shape.text or shape.angle or ink(shape.fill) or not ink(shape.border):
        return ()
    (y, x), down, right = shape.centre, shape.height / 2, shape.width / 2
    signs = ((-1, -1), (-1, 1), (1, 1), (1, -1), (-1, -1))
    return tuple(Point(y + a * down, x + b * right) for a, b in signs)


class _Pen(NamedTuple):
    colour: Colour
    thickness: float
    is_dashed: bool


class _Ruling(Struct, frozen=True):
    """A drawing that may be part of the board, with its edges by their sort.

    One that is not `usual`, being coloured or bold within the grid, is so only if its pen is even.
    """

    drawing: Drawing
    pen: _Pen
    edges: dict[str, set[Pair]]
    goes_round: bool
    usual: bool = True


def board(drawings: Iterable[Drawing], grid: Grid) -> dict[str, Figure]:
    """A figure for each drawing, by id, that lies along the board's lines as a part of it would.

    Its form is "board", or "other" where it singles out some edges.
    """
    rulings = [ruling for drawing in drawings if (ruling := _ruling(drawing, grid))]
    ruled: dict[tuple[_Pen, str], set[Pair]] = defaultdict(set)
    for ruling in rulings:
        for sort, edges in ruling.edges.items():
            ruled[ruling.pen, sort] |= edges
    whole = {key for key, edges in ruled.items() if edges == _by_sort(grid).get(key[1])}
    inked = {sort for pen, sort in whole if pen.colour != WHITE}
    found = {}
    for ruling in rulings:
        id_, pen = ruling.drawing.id, ruling.pen
        odd = [sort for sort in ruling.edges if (pen, sort) not in whole]
        if not ruling.usual:
            if _is_even(pen, ruled, whole):
                found[id_] = _piece(id_, is_plain=False)
        elif pen.colour == WHITE:
            is_even = all(sort == "beyond" or sort == "frame" in inked for sort in odd)
            hides_boxes = "border" in ruling.edges and "border" not in inked
            if is_even and not hides_boxes:
                is_plain = "inner" not in ruling.edges or "inner" in inked
                found[id_] = _piece(id_, is_plain=is_plain)
        elif ruling.goes_round or all(_blends_in(ruling, sort, grid) for sort in odd):
            is_within = "beyond" not in ruling.edges and bool(ruling.edges)
            found[id_] = _piece(id_, is_plain=is_within and is_neutral(pen.colour))
        else:
            ends = sorted(cell for sort in odd for edge in ruling.edges[sort] for cell in edge)
            cells = tuple(dict.fromkeys(nearest_cell(cell.centre, grid) for cell in ends))
            flaw = "it marks only a part of the grid's borders"
            found[id_] = Figure("other", cells, (id_,), flaw=flaw)
    return found


def _is_even(pen: _Pen, ruled: Collection[tuple[_Pen, str]], whole: set[tuple[_Pen, str]]) -> bool:
    """Whether a pen treats alike the edges of each sort that it meets, and leaves boxes to see."""
    odd = {sort for sort in _THICKEST if (pen, sort) in ruled and (pen, sort) not in whole}
    bolder = {sort for other, sort in whole if other.thickness > pen.thickness}
    is_fine = pen.thickness <= _THICKEST["inner"][1] + 0.1 or "border" in bolder
    if (pen, "inner") in ruled:
        return is_fine and odd <= bolder - {"inner"}
    return not odd


def _piece(id_: str, *, is_plain: bool) -> Figure:
    return Figure("board", (), (id_,), qualities=PLAIN if is_plain else frozenset(), faint=True)


def _ruling(drawing: Drawing, grid: Grid) -> _Ruling | None:
    if isinstance(drawing, Outline):
        return _box_ruling(drawing, grid)
    points, colour = _course(drawing), seen(_pen(drawing))
    if not points or not colour or getattr(drawing, "head", None) or ink(drawing.fill):
        return None
    goes_round, along = _goes_round(points, grid), _edges(points, grid)
    if not (goes_round or along):
        return None
    pen = _Pen(ink(_pen(drawing)) or WHITE, drawing.thickness or 0, "dasharray" in drawing.extra)
    edges = _sorted(along or (), grid)
    if pen.colour == WHITE:
        is_ruling = bool(edges) and pen.thickness <= _THICKEST_MASK
        return _Ruling(drawing, pen, edges, goes_round) if is_ruling else None
    if not is_neutral(pen.colour):
        is_usual = edges.keys() <= {"frame", "beyond"}
    else:
        is_usual = not ("inner" in edges and _is_thick(drawing))
    return _Ruling(drawing, pen, edges, goes_round, is_usual or goes_round)


def _box_ruling(outline: Outline, grid: Grid) -> _Ruling | None:
    """An outline of one of the grid's regions, or of the whole grid."""
    colour, cells = ink(outline.colour or "#000000"), set(outline.cells)
    if outline.style != "box" or outline.hidden or outline.text.strip() or not (colour and cells):
        return None
    box = grid.box_of.get(outline.cells[0])
    if cells != set(grid.houses[f"box {box}"] if box else ()) and cells != set(grid.cells):
        return None
    loops = (_edges((*loop, loop[0]), grid) or () for loop in borders(cells))
    edges = _sorted((edge for loop in loops for edge in loop), grid)
    return _Ruling(outline, _Pen(colour, 3, False), edges, goes_round=False)


def _sorted(edges: Iterable[Pair], grid: Grid) -> dict[str, set[Pair]]:
    found = defaultdict(set)
    for a, b in edges:
        if a in grid and b in grid:
            sort = "inner" if grid.box_of.get(a) == grid.box_of.get(b) else "border"
        else:
            sort = "frame" if a in grid or b in grid else "beyond"
        found[sort].add((a, b))
    return dict(found)


@lru_cache(maxsize=4)
def _by_sort(grid: Grid) -> dict[str, set[Pair]]:
    cells = (
        Cell(row, column) for row in range(grid.rows + 1) for column in range(grid.columns + 1)
    )
    edges = _sorted(((cell, cell.moved(step)) for cell in cells for step in (DOWN, RIGHT)), grid)
    return {sort: found for sort, found in edges.items() if sort != "beyond"}


def _blends_in(ruling: _Ruling, sort: str, grid: Grid) -> bool:
    """Whether the edges of that sort look much as they did. Beyond the grid it rules padding."""
    colour, thickness, _ = ruling.pen
    if sort == "beyond":
        return is_neutral(colour) and thickness <= _THICKEST["frame"][1]
    is_long = sum(map(len, ruling.edges.values())) >= min(grid.rows, grid.columns)
    is_dark = max(colour[:3]) <= _DARK or depth_of(ruling.drawing) < Depth.GRID
    is_fine = is_long and thickness <= _GRID_LINE
    return is_neutral(colour) and (is_dark or is_fine) and thickness <= _THICKEST[sort][is_long]


def _goes_round(points: tuple[Point, ...], grid: Grid) -> bool:
    """Whether a line goes right round the grid, along its four sides and outside them."""
    if points[0] != points[-1]:
        return False
    beyond = [(y <= 0, y >= grid.rows, x <= 0, x >= grid.columns) for y, x in points]
    sides = [[a and b for a, b in zip(*ends, strict=True)] for ends in pairwise(beyond)]
    return bool(sides) and all(map(any, sides)) and all(map(any, zip(*sides, strict=True)))


def grid_lines(grid: Grid) -> Iterator[Stroke]:
    """The lines that every player draws, as hairlines: a tile beside one leaves it whole."""
    across = [(Point(y, 0), Point(y, grid.columns)) for y in range(grid.rows + 1)]
    down = [(Point(0, x), Point(grid.rows, x)) for x in range(grid.columns + 1)]
    for ends in across + down:
        yield Stroke(ends, thickness=0.1, extra='{"target":"cell-grids"}')


def masks(drawings: Iterable[Drawing], grid: Grid) -> set[Pair]:
    """The edges at which white lines hide the grid's own, as they do in padding."""
    white = (d for d in drawings if isinstance(d, Stroke) and seen(d.colour) and not ink(d.colour))
    return {edge for stroke in white for edge in edges_along(stroke, grid) or ()}


def walls(drawings: Iterable[Drawing], grid: Grid) -> set[Pair]:
    """The edges that thick dark lines follow."""
    found: set[Pair] = set()
    for drawing in drawings:
        if isinstance(drawing, Stroke | Shape) and _is_thick(drawing):
            colour = ink(_pen(drawing))
            if colour and is_neutral(colour):
                found.update(edges_along(drawing, grid) or ())
    return found


def _pen(drawing: Stroke | Shape) -> str | None:
    return drawing.colour if isinstance(drawing, Stroke) else drawing.border


def _is_thick(drawing: Stroke | Shape) -> bool:
    return (drawing.thickness or 0) > _GRID_LINE
