"""Small arrows that lie within one cell: drawn with a head, as an outline, or written."""

import math
from collections.abc import Iterator, Sequence

from msgspec import structs

from fpuzzles_bridge.model.geometry import KING, Cell, Grid, Point, Vector
from fpuzzles_bridge.model.scene import Stroke
from fpuzzles_bridge.rules.shapes.figure import BLACK, Figure, alike, ink
from fpuzzles_bridge.rules.shapes.glyphs import ARROWS
from fpuzzles_bridge.rules.shapes.places import distance, grouped, heading, turned

HEADINGS = {
    "up": Vector(-1, 0),
    "right": Vector(0, 1),
    "down": Vector(1, 0),
    "left": Vector(0, -1),
    "up-left": Vector(-1, -1),
    "up-right": Vector(-1, 1),
    "down-right": Vector(1, 1),
    "down-left": Vector(1, -1),
}
"""The qualities of which a "cell-arrow" has one."""

_NAMES = {step: name for name, step in HEADINGS.items()}
_SLACK = 0.03
_MOST_CORNERS = 12
_CROWD = 32  # The most strokes in a cell that are compared with each other.


def step_of(arrow: Figure) -> Vector:
    """The way in which a "cell-arrow" points."""
    return next(step for name, step in HEADINGS.items() if name in arrow.qualities)


def written(text: Figure, angle: float) -> list[Figure]:
    """An arrow for each character of a text that has nothing else. Each keeps the whole text."""
    glyphs = text.text.replace(" ", "")
    steps = [turned(ARROWS[glyph], angle) if glyph in ARROWS else None for glyph in glyphs]
    if not all(steps) or len(set(steps)) < len(steps):
        return []
    return [
        structs.replace(text, form="cell-arrow", qualities=frozenset({_NAMES[step]}))
        for step in steps
        if step
    ]


def drawn(strokes: Sequence[Stroke], grid: Grid) -> Iterator[Figure]:
    """The arrows among strokes that run through no cells."""
    for cell, within in grouped(strokes, _home).items():
        if cell is None or cell not in grid:
            continue
        for stroke in within:
            if step := _headed(stroke) or _outlined(stroke):
                yield _arrow(cell, step, stroke)
            elif len(stroke.points) == 2 and stroke.head is None and len(within) <= _CROWD:
                capped = [(head, step) for head in within if (step := _capped(stroke, head))]
                yield from (_arrow(cell, step, stroke, head) for head, step in capped)


def _arrow(cell: Cell, step: Vector, stroke: Stroke, *heads: Stroke) -> Figure:
    ids = tuple(each.id for each in (stroke, *heads))
    colour = ink(stroke.fill) or ink(stroke.colour) or BLACK
    qualities = frozenset({_NAMES[step]})
    return Figure("cell-arrow", (cell,), ids, (colour,), stroke.thickness, qualities=qualities)


def _home(stroke: Stroke) -> Cell | None:
    """The cell that holds all of a stroke. A head reaches back from the tip, past a short shaft."""
    points = list(stroke.points)
    (y, x), tip = points[-2:]
    if stroke.head and 0 < (length := math.dist((y, x), tip)) < stroke.head:
        share = stroke.head / length
        points.append(Point(tip.y + (y - tip.y) * share, tip.x + (x - tip.x) * share))
    ys, xs = zip(*points, strict=True)
    middle = Point((min(ys) + max(ys)) / 2, (min(xs) + max(xs)) / 2)
    y, x = middle.cell.centre
    reach = max(y - min(ys), max(ys) - y, x - min(xs), max(xs) - x)
    is_inside = max(abs(middle.y - y), abs(middle.x - x)) < 0.5 - _SLACK
    return middle.cell if is_inside and reach <= 0.5 + _SLACK else None


def _headed(stroke: Stroke) -> Vector | None:
    tail, *between, tip = stroke.points
    if stroke.head is None or any(distance(point, tail, tip) > _SLACK for point in between):
        return None
    return heading(tail, tip)


def _capped(shaft: Stroke, head: Stroke) -> Vector | None:
    """The way in which a shaft points, if a V of its colour ends it."""
    colours = ink(shaft.colour), ink(head.fill) or ink(head.colour)
    if len(head.points) != 3 or head.head or not (colours[0] and colours[1]):
        return None
    left, tip, right = head.points
    tail, end = sorted(shaft.points, key=lambda point: -math.dist(point, tip))
    step = heading(Point((left.y + right.y) / 2, (left.x + right.x) / 2), tip)
    is_even = abs(math.dist(left, tip) - math.dist(right, tip)) < _SLACK
    is_joined = math.dist(end, tip) < 2 * _SLACK and alike(colours[0], colours[1])
    return step if is_even and is_joined and step == heading(tail, tip) else None


def _outlined(stroke: Stroke) -> Vector | None:
    """The way in which a block arrow points."""
    corners = set(stroke.points)
    is_closed = stroke.fill or stroke.points[0] == stroke.points[-1]
    if stroke.head or not is_closed or not 7 <= len(corners) <= _MOST_CORNERS:
        return None
    steps = [step for step in KING if _points_along(corners, step)]
    return steps[0] if len(steps) == 1 else None


def _points_along(corners: set[Point], step: Vector) -> bool:
    """Whether the corners mirror each other about a tip, two barbs and a narrower shaft."""
    down, right = (part / math.hypot(*step) for part in step)
    tip = max(corners, key=lambda point: point.y * down + point.x * right)
    offsets = [(y - tip.y, x - tip.x) for y, x in corners - {tip}]
    places = [(-y * down - x * right, y * right - x * down) for y, x in offsets]
    if not all(any(math.dist((a, -b), other) < _SLACK for other in places) for a, b in places):
        return False
    barb, *rest = sorted((p for p in places if p[1] > _SLACK / 3), key=lambda p: -p[1]) or [(0, 0)]
    if len(rest) != 2 or min(back for back, _ in places) < _SLACK:
        return False
    neck, tail = sorted(rest)
    is_narrow = max(neck[1], tail[1]) < 0.75 * barb[1]
    return is_narrow and neck[0] < barb[0] + _SLACK < tail[0]
