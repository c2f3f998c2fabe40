"""Arrowheads that are drawn by hand on a plain line: a V, two barbs, or a short arrow."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import structs

from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.model.scene import Stroke
from fpuzzles_bridge.rules.shapes.figure import alike, ink
from fpuzzles_bridge.rules.shapes.lines import Piece
from fpuzzles_bridge.rules.shapes.places import distance, grouped, heading

_LARGEST_HEAD = 0.6
_LEAST_BARB = 0.06
_TOUCH = 0.05
_MOST_TURNS = 4  # How many points a shaft's own stroke may spend on its head.
_CROWD = 8


def with_heads(pieces: Sequence[Piece], loose: list[Stroke]) -> tuple[list[Piece], set[str]]:
    """The pieces, each as an arrow where a head caps it, and the ids of the heads' strokes."""
    small = grouped(filter(_is_small, loose), lambda stroke: stroke.points[1].cell)
    found: list[Piece] = []
    used: set[str] = set()
    for piece in pieces:
        for way in (piece, piece.reversed()) if small or _has_hook(piece.stroke) else ():
            near = [s for s in small.get(way.cells[-1], ())[:_CROWD] if _is_toned(s, way)]
            if (heads := _head(way, near)) is not None:
                used.update(heads)
                arrow = structs.replace(way.stroke, head=0.3)
                piece = way._replace(stroke=arrow, doubles=heads)
                break
        found.append(piece)
    return found, used


def _is_small(stroke: Stroke) -> bool:
    corners = list(dict.fromkeys(stroke.points))
    return len(corners) in (2, 3) and all(
        math.dist(*two) < _LARGEST_HEAD for two in pairwise(corners)
    )


def _has_hook(stroke: Stroke) -> bool:
    points = stroke.points
    return len(points) > 4 and min(math.dist(*points[:2]), math.dist(*points[-2:])) < _LARGEST_HEAD


def _is_toned(head: Stroke, piece: Piece) -> bool:
    colour = ink(head.fill) or ink(head.colour)
    return colour is not None and alike(colour, piece.colour)


def _head(piece: Piece, near: list[Stroke]) -> tuple[str, ...] | None:
    """The ids of the other strokes in the head at the piece's end; None where it has no head."""
    for stroke in near:
        if _caps(stroke, piece) if stroke.head is None else _goes_on(stroke, piece):
            return (stroke.id,)
    return _barbs(piece.stroke.points, [s for s in near if len(s.points) == 2 and not s.head])


def _caps(head: Stroke, piece: Piece) -> bool:
    """Whether one corner of a V or triangle points on along the piece's last step."""
    if len(corners := list(dict.fromkeys(head.points))) != 3:
        return False
    (a, b, c), step = corners, piece.cells[-2].to(piece.cells[-1])
    ways = [(a, b, c), (b, c, a), (c, a, b)] if head.fill or head.points[3:] else [(a, b, c)]
    return any(
        heading(Point((left.y + right.y) / 2, (left.x + right.x) / 2), tip) == step
        and abs(math.dist(left, tip) - math.dist(right, tip)) < _TOUCH
        for left, tip, right in ways
    )


def _goes_on(arrow: Stroke, piece: Piece) -> bool:
    """Whether a short arrow takes up the piece where it ends."""
    (last, end), tail, tip = piece.stroke.points[-2:], arrow.points[0], arrow.points[-1]
    step = heading(last, end)
    return step is not None and step == heading(tail, tip) and distance(end, tail, tip) < _TOUCH


def _barbs(points: Sequence[Point], near: list[Stroke]) -> tuple[str, ...] | None:
    """Two barbs may be the last points of the shaft's stroke, strokes of their own, or one each."""
    for place in range(len(points) - 1, max(len(points) - 2 - _MOST_TURNS, 0), -1):
        last, tip = points[place - 1 : place + 1]
        joined = [s for s in near if any(math.dist(point, tip) < _TOUCH for point in s.points)]
        ends = {*points[place + 1 :], *(point for stroke in joined for point in stroke.points)}
        barbs = [end for end in ends if math.dist(end, tip) >= _TOUCH]
        if len(barbs) == 2 and _flank(barbs, last, tip):
            return tuple(stroke.id for stroke in joined)
    return None


def _flank(barbs: list[Point], last: Point, tip: Point) -> bool:
    """Whether two points mirror each other just behind the tip of a segment."""
    length = math.dist(last, tip) or 1
    down, right = (last.y - tip.y) / length, (last.x - tip.x) / length
    offsets = [(y - tip.y, x - tip.x) for y, x in barbs]
    (back, aside), other = ((y * down + x * right, y * right - x * down) for y, x in offsets)
    is_short = min(back, abs(aside)) > _LEAST_BARB and math.hypot(back, aside) < _LARGEST_HEAD
    return is_short and math.dist((back, -aside), other) < _TOUCH
