"""Ornament around the grid, which singles out no row or column."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress

from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.shapes.coats import Canvas, Coat, CrowdedError
from fpuzzles_bridge.rules.shapes.figure import Figure, drawings_of, ink
from fpuzzles_bridge.rules.shapes.painted_areas import Area
from fpuzzles_bridge.rules.shapes.places import grouped

Lane = tuple[str, int]
_SLACK = 0.05


def ornaments(left: Sequence[Figure], ledger: Ledger) -> Iterator[Figure]:
    """The unknown drawings that lie on a frame in its colour, or beside every row and column."""
    strays = {f.drawings[0]: f for f in left if f.form == "other" and len(f.drawings) == 1}
    board = set(drawings_of(figure for figure in ledger.figures if figure.form == "board"))
    canvas = Canvas(d for d in ledger.puzzle.scene.drawings if d.id in strays or d.id in board)
    outer = [c for c in canvas.coats if c.id in strays and _is_ornate(c, strays[c.id], ledger.grid)]
    frames = grouped((c for c in canvas.coats if c.id in board), _colour)
    count = 2 * (ledger.grid.rows + ledger.grid.columns)
    with suppress(CrowdedError):
        for same in grouped(outer, _style).values():
            lanes = {lane for c in same for area in c.inks for lane in _lanes(area, ledger.grid)}
            paint = [area for frame in frames.get(_colour(same[0]), ()) for area in frame.inks]
            for coat in same:
                if len(lanes) == count or canvas.covers(paint, coat.inks, _SLACK):
                    yield strays[coat.id]


def _is_ornate(coat: Coat, figure: Figure, grid: Grid) -> bool:
    """Whether it has no text or head, and no part of it is centred within the grid."""
    drawing = coat.drawing
    is_broad = isinstance(drawing, Shape) and min(drawing.width, drawing.height) > 1
    if figure.flaw or is_broad or getattr(drawing, "text", "") or getattr(drawing, "head", None):
        return False
    return bool(coat.inks) and all(any(_sides(_spine(area), grid)) for area in coat.inks)


def _spine(area: Area) -> tuple[float, float, float, float]:
    ys, xs = zip(*area.hull[0], strict=True)
    return min(ys), max(ys), min(xs), max(xs)


def _sides(box: tuple[float, float, float, float], grid: Grid) -> tuple[bool, bool, bool, bool]:
    """Whether a box lies above the grid, below it, to its left and to its right."""
    top, bottom, left, right = box
    return bottom < 0, top > grid.rows, right < 0, left > grid.columns


def _lanes(area: Area, grid: Grid) -> Iterator[Lane]:
    """The ends of rows and columns beside which an area stands."""
    top, bottom, left, right = box = _spine(area)
    columns = [n for n in range(grid.columns) if left < n + 1 and right >= n]
    rows = [n for n in range(grid.rows) if top < n + 1 and bottom >= n]
    sides = zip("NSWE", _sides(box, grid), (columns, columns, rows, rows), strict=True)
    return ((side, n) for side, is_there, beside in sides if is_there for n in beside)


def _colour(coat: Coat) -> Hashable:
    drawing = coat.drawing
    if isinstance(drawing, Shape):
        return ink(drawing.fill) or ink(drawing.border)
    return ink(drawing.colour)


def _style(coat: Coat) -> Hashable:
    """A long stroke is a part of a frame, and a short one a pattern or a mark."""
    drawing, (top, bottom, left, right) = coat.drawing, coat.box
    if isinstance(drawing, Shape):
        sides = sorted((round(drawing.width, 2), round(drawing.height, 2)))
        return _colour(coat), drawing.rounded, *sides
    return _colour(coat), getattr(drawing, "thickness", 0), max(bottom - top, right - left) > 2
