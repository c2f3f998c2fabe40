"""Strokes that are lines, though they start or end on a cell's border."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from msgspec import structs

from fpuzzles_bridge.model.geometry import Grid, Point
from fpuzzles_bridge.model.scene import Stroke
from fpuzzles_bridge.rules.shapes.figure import ink
from fpuzzles_bridge.rules.shapes.lines import Piece
from fpuzzles_bridge.rules.shapes.places import is_inside, visits

Points = tuple[Point, ...]
_MOST_JOINTS = 16
_MOST_POINTS = 4000  # With more in one style, the strokes are a picture.


def mended(loose: Sequence[Stroke], plain: Sequence[Piece], grid: Grid) -> Iterator[Piece]:
    """The loose strokes that run through cells once each is followed on along those that it meets.

    A loop that closes on a border is opened in a cell instead.
    """
    broken = [s for s in loose if _is_plain(s) and not all(map(is_inside, _ends(s.points)))]
    styles: dict[Hashable, list[Stroke]] = defaultdict(list)
    for stroke in (*filter(_is_plain, loose), *(p.stroke for p in plain)) if broken else ():
        styles[style_of(stroke)].append(stroke)
    meetings = {style: _meetings(strokes) for style, strokes in styles.items()}
    for stroke in broken:
        points = stroke.points
        for _ in range(2):
            points = _followed(points, stroke, meetings[style_of(stroke)])[::-1]
        if _place(points[0]) == _place(points[-1]):
            first = min(range(len(points)), key=lambda n: _miss(points[n]))
            points = points[first:-1] + points[: first + 1]
        way = visits(points) if points != stroke.points and len(points) > 1 else None
        if way and way[1:] and all(visit.cell in grid for visit in way):
            yield Piece.of(structs.replace(stroke, points=points), way)


def style_of(stroke: Stroke) -> Hashable:
    return ink(stroke.colour), round(stroke.thickness)


def _is_plain(stroke: Stroke) -> bool:
    return stroke.head is None and not ink(stroke.fill)


def _ends(points: Points) -> Points:
    return points[0], points[-1]


def _place(point: Point) -> tuple[float, float]:
    return round(point.y, 2), round(point.x, 2)


def _miss(point: Point) -> float:
    return math.dist(point, point.cell.centre)


Meetings = dict[tuple[float, float], list[tuple[Stroke, int]]]


def _meetings(strokes: list[Stroke]) -> Meetings:
    """The strokes that have a point at each place on a border, with that point's position."""
    found: Meetings = defaultdict(list)
    for stroke in strokes if sum(len(s.points) for s in strokes) <= _MOST_POINTS else ():
        for position, point in enumerate(stroke.points):
            if not is_inside(point):
                found[_place(point)].append((stroke, position))
    return found


def _followed(points: Points, own: Stroke, meetings: Meetings) -> Points:
    """The points, carried on over each border at which they end by the one stroke that goes on."""
    for _ in range(_MOST_JOINTS):
        end = points[-1]
        if _place(end) == _place(points[0]):
            break
        last = next(point for point in reversed(points) if point != end)
        onward = {
            rest
            for stroke, position in meetings.get(_place(end), ())[:_MOST_JOINTS]
            for way in (stroke.points[position:], stroke.points[position::-1])
            if stroke is not own and (rest := _past(way)) and _is_ahead(last, end, rest[0])
        }
        if len(onward) != 1:
            break
        points += onward.pop()
    return points


def _past(way: Points) -> Points:
    """The points that follow the first and any copies of it."""
    return next((way[n:] for n, point in enumerate(way) if _place(point) != _place(way[0])), ())


def _is_ahead(last: Point, end: Point, onward: Point) -> bool:
    """Whether the way bends by less than 60 degrees."""
    along = (end.y - last.y) * (onward.y - end.y) + (end.x - last.x) * (onward.x - end.x)
    return along > math.dist(last, end) * math.dist(end, onward) / 2
