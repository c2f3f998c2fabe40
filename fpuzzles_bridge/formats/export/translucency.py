"""Paint that lets other clues show through.

SudokuPad has a layer beneath the lines, and paints most shapes at half strength. The other formats
paint a shape solid and on top, where it would hide what it lies on.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.depths import is_halved
from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.model.scene import Drawing, Outline, Shape, Stroke

_DENSEST = 0.6
_DARK = ("black", "grey")
_STEPS_PER_CELL = 4
_LARGEST_DOT = 0.45
_WHOLE_CELL = 0.9


def translucent(css: str) -> str | None:
    """A see-through paint that looks the same on white paper, or else one of half the strength.

    Black and dark grey have none, since they would turn into another colour.

    >>> translucent("#CFCFCF"), translucent("#FF0000"), translucent("#000000")
    ('#00000030', '#ff000080', None)
    """
    paint = colours.parse(css)
    if paint is None or paint.alpha < 1:
        return css
    palest = min(paint.red, paint.green, paint.blue)
    if (alpha := 255 - palest) <= 255 * _DENSEST:
        parts = (round(255 * (part - palest) / (alpha or 1)) for part in paint[:3])
        return f"#{bytes([*parts, alpha]).hex()}"
    return f"{paint.hex}80" if is_halved(css) or colours.name(css) not in _DARK else None


def made_translucent(shape: Shape) -> Shape | None:
    """The shape in see-through paint, if there is one for it."""
    fill = shape.fill and translucent(shape.fill)
    border = None if shape.border == shape.fill else shape.border
    return replace(shape, fill=fill, border=border) if fill else None


def covering(drawings: Sequence[Drawing], besides: Iterable[Drawing]) -> set[Shape]:
    """The shapes among `drawings` that would hide another, or one of those `besides` them."""
    shapes = [d for d in drawings if isinstance(d, Shape) and _lets_through(d)]
    spots: dict[tuple[int, int], set[tuple[Point, Drawing]]] = {}
    for drawing in (*drawings, *besides) if shapes else ():
        for point in _points(drawing):
            spots.setdefault(point.cell, set()).add((point, drawing))
    # A shape as large as a cell would at least hide the grid's lines.
    large = (s for s in shapes if s.under and min(s.width, s.height) >= 1 and not _is_plain(s))
    return {*large} | {
        shape
        for shape in shapes
        for (row, column), found in spots.items()
        if abs(row - 0.5 - shape.centre.y) <= (shape.height + 1) / 2
        and abs(column - 0.5 - shape.centre.x) <= (shape.width + 1) / 2
        and any(_is_within(point, shape) and _shows_on(other, shape) for point, other in found)
    }


def _is_plain(shape: Shape) -> bool:
    return colours.name(shape.fill) == "white" or not made_translucent(shape)


def _lets_through(shape: Shape) -> bool:
    """Whether the source shows other drawings on a solid shape. A small white one is a mask."""
    paint = colours.parse(shape.fill)
    if not shape.fill or paint is None or paint.alpha < 1:
        return False
    if colours.name(shape.fill) == "white":
        return shape.under and min(shape.width, shape.height) >= _WHOLE_CELL
    return shape.under or is_halved(shape.fill)


def _points(drawing: Drawing) -> Iterator[Point]:
    """Places by which a drawing is seen: along a line, in a cage's corners, at a shape's middle."""
    if isinstance(drawing, Shape):
        yield drawing.centre
    elif isinstance(drawing, Outline):
        cells = () if drawing.hidden else drawing.cells
        yield from (Point(cell.row - 0.9, cell.column - 0.9) for cell in cells)
    else:
        for a, b in pairwise(drawing.points):
            steps = min(math.ceil(math.dist(a, b) * _STEPS_PER_CELL), 100) or 1
            shares = (step / steps for step in range(steps + 1))
            yield from (Point(a.y + (b.y - a.y) * t, a.x + (b.x - a.x) * t) for t in shares)


def _is_within(point: Point, shape: Shape) -> bool:
    down, right = abs(point.y - shape.centre.y), abs(point.x - shape.centre.x)
    return down <= shape.height / 2 and right <= shape.width / 2


def _shows_on(other: Drawing, shape: Shape) -> bool:
    """A line in the shape's own colour is one figure with it, as a thermometer with its bulb."""
    if not isinstance(other, Shape):
        is_part = isinstance(other, Stroke) and _hex(other.colour) == _hex(shape.fill)
        return not is_part and max(shape.width, shape.height) > _LARGEST_DOT
    is_smaller = other.width * other.height < shape.width * shape.height
    return other != shape and (is_smaller or bool(other.text)) and (shape.under or not other.id)


def _hex(css: str | None) -> str | None:
    paint = colours.parse(css)
    return paint and paint.hex
