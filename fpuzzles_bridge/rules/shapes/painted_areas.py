"""The areas that paint covers. Each tells how far a point is from it, and gives points in it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from msgspec import Struct

from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.rules.shapes.places import closest, distance

NIBBLE = 0.005
"""An overlap of no more than this cannot be seen."""

_ROUNDING = 1e-9
_STEP = 0.04
_MOST_STEPS = 24
_SIDE = 0.95  # How far out, in reaches, the outer spots of a band lie.


class Band(Struct, frozen=True):
    """All within `reach` of a segment."""

    start: Point
    end: Point
    reach: float

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.start, self.end

    def gap(self, point: Point) -> float:
        """How far the point is from the paint: below 0 within it."""
        return distance(point, self.start, self.end) - self.reach

    def spots(self) -> Iterator[Point]:
        (y, x), length = self.start, math.dist(self.start, self.end)
        down, right = self.end.y - y, self.end.x - x
        count = min(math.ceil(length / _STEP), 8 * _MOST_STEPS) or 1
        aside = _SIDE * self.reach / (length or 1)
        for side, step in product((0, aside, -aside), range(count + 1)):
            share = step / count
            yield Point(y + down * share + right * side, x + right * share - down * side)

    @property
    def hull(self) -> tuple[Sequence[Point], float]:
        """Points, and a margin around their bounding box that holds all the paint."""
        return (self.start, self.end), self.reach


class Slab(Struct, frozen=True):
    """A rectangle with corners of some `radius`; with a `rim`, only its border of that width."""

    centre: Point
    width: float
    height: float
    radius: float = 0
    angle: float = 0
    rim: float = 0

    def gap(self, point: Point) -> float:
        down, right = self._turned(point.y - self.centre.y, point.x - self.centre.x, -self.angle)
        y = abs(down) - self.height / 2 + self.radius
        x = abs(right) - self.width / 2 + self.radius
        outer = math.hypot(max(y, 0), max(x, 0)) + min(max(y, x), 0) - self.radius
        return max(outer, -outer - self.rim) if self.rim else outer

    def spots(self) -> Iterator[Point]:
        """Points on its border, and then those within."""
        inset = (self.rim or min(0.02, self.width / 2, self.height / 2)) / 2
        tall, wide = self.height / 2 - self.radius, self.width / 2 - self.radius
        bend = self.radius - inset
        for step in range(_MOST_STEPS):
            down, right = self._turned(0, 1, (step + 0.5) * 360 / _MOST_STEPS)
            if bend <= 0:
                down, right = (part / max(abs(down), abs(right)) for part in (down, right))
                yield self._at(down * (tall - inset), right * (wide - inset))
            else:
                y, x = math.copysign(tall, down), math.copysign(wide, right)
                yield self._at(y + down * bend, x + right * bend)
        inner = () if self.rim else product(_across(self.height), _across(self.width))
        yield from (spot for y, x in inner if self.gap(spot := self._at(y, x)) < 0)

    @property
    def hull(self) -> tuple[Sequence[Point], float]:
        size = math.hypot if self.angle else max
        return (self.centre,), size(self.width, self.height) / 2

    @property
    def core(self) -> list[Point]:
        """The corners of the rectangle that the slab exceeds by its radius all round."""
        tall, wide = self.height / 2 - self.radius, self.width / 2 - self.radius
        return [self._at(y, x) for y in {tall, -tall} for x in {wide, -wide}]

    def _at(self, down: float, right: float) -> Point:
        down, right = self._turned(down, right, self.angle)
        return Point(self.centre.y + down, self.centre.x + right)

    @staticmethod
    def _turned(down: float, right: float, degrees: float) -> tuple[float, float]:
        if not degrees:
            return down, right
        sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        return down * cosine + right * sine, right * cosine - down * sine


class Polygon(Struct, frozen=True):
    corners: tuple[Point, ...]

    def gap(self, point: Point) -> float:
        sides = list(pairwise((*self.corners, self.corners[0])))
        crossed = sum(
            point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)
            for a, b in sides
            if (a.y > point.y) != (b.y > point.y)
        )
        nearest = min(distance(point, a, b) for a, b in sides)
        return -nearest if crossed % 2 else nearest

    def spots(self) -> Iterator[Point]:
        ys, xs = zip(*self.corners, strict=True)
        y, x = (min(ys) + max(ys)) / 2, (min(xs) + max(xs)) / 2
        yield from self.corners
        steps = product(_across(max(ys) - min(ys))[::2], _across(max(xs) - min(xs))[::2])
        yield from (spot for a, b in steps if self.gap(spot := Point(y + a, x + b)) < 0)

    @property
    def hull(self) -> tuple[Sequence[Point], float]:
        return self.corners, 0


Area = Band | Slab | Polygon


def _across(length: float) -> list[float]:
    count = min(math.ceil(length / _STEP), _MOST_STEPS) or 1
    return [length * ((step + 0.5) / count - 0.5) for step in range(count)]


def held(area: Area, uppers: Sequence[Area], margin: float) -> bool:
    """Whether it is plain, without trying its spots, that all are within `margin` of one upper.

    A convex area is nowhere farther from a figure than from one of its corners.
    """
    if isinstance(area, Band):
        corners, margin = [area.start, area.end], margin - _SIDE * area.reach
    elif isinstance(area, Slab) and not area.rim:
        corners, margin = area.core, margin - area.radius
    else:
        return False
    margin -= _ROUNDING
    return any(
        all(upper.gap(corner) < margin for corner in corners)
        for upper in uppers
        if isinstance(upper, Band) or (isinstance(upper, Slab) and not upper.rim)
    )


def apart(first: Band, second: Band) -> float:
    """The distance between two segments."""

    def parts(band: Band, other: Band) -> bool:
        (y, x), (end_y, end_x) = band.ends
        a, b = ((p.y - y) * (end_x - x) - (p.x - x) * (end_y - y) for p in other.ends)
        return a * b < 0

    if parts(first, second) and parts(second, first):
        return 0
    pairs = ((first, second), (second, first))
    return min(band.gap(end) + band.reach for band, other in pairs for end in other.ends)


def beside(area: Area, other: Area) -> Area:
    """Of a long band, only the stretch that passes the other area."""
    if not isinstance(area, Band) or not isinstance(other, Slab):
        return area
    (y, x), length = other.centre, math.dist(area.start, area.end) or 1
    share = math.hypot(other.width, other.height) / 2 / length
    down, right = (area.end.y - area.start.y) * share, (area.end.x - area.start.x) * share
    start, end = (closest(Point(y + n * down, x + n * right), *area.ends) for n in (-1, 1))
    return Band(start, end, area.reach)


def may_meet(first: Area, second: Area) -> bool:
    (ours, margin), (theirs, more) = first.hull, second.hull
    return all(
        min(a) - max(b) < margin + more - NIBBLE > min(b) - max(a)
        for a, b in zip(zip(*ours, strict=True), zip(*theirs, strict=True), strict=True)
    )
