"""Where a point or a stroke lies on the grid."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from msgspec import Struct

from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Cell, Cells, Grid, Point, Vector

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

_NEAR = 0.36  # A rounded corner misses the centre by up to 0.354, a knight's move by 0.447.
_INSIDE = 0.47
_FARTHEST = 100


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def is_sane(point: Point) -> bool:
    """Whether the point is finite and anywhere near a grid."""
    return abs(point.y) < _FARTHEST and abs(point.x) < _FARTHEST


@lru_cache(maxsize=1024)
def around(point: Point, slack: float = 0.13) -> Cells:
    """The cell at whose centre the point lies, the two at its edge, or the four at its corner.

    >>> [len(around(Point(0.5, x))) for x in (0.5, 0.75, 1)]
    [1, 0, 2]
    """
    rows, columns = _straddled(point.y, slack), _straddled(point.x, slack)
    return tuple(Cell(row, column) for row in rows for column in columns)


def _straddled(position: float, slack: float) -> tuple[int, ...]:
    halves = round(position * 2)
    if abs(position - halves / 2) > slack:
        return ()
    return ((halves + 1) // 2,) if halves % 2 else (halves // 2, halves // 2 + 1)


def nearest_cell(point: Point, grid: Grid) -> Cell:
    row, column = point.cell
    return Cell(min(max(row, 1), grid.rows), min(max(column, 1), grid.columns))


def heading(start: Point, end: Point) -> Vector | None:
    """The king's step that leads from one point toward another, if one roughly does."""
    if start == end:
        return None
    return turned(Vector(0, 1), math.degrees(math.atan2(end.y - start.y, end.x - start.x)))


def turned(step: Vector, degrees: float) -> Vector | None:
    """A step turned clockwise, or None where the result is not near a king's step."""
    if not math.isfinite(degrees):
        return None
    eighths = (math.degrees(math.atan2(step.down, step.right)) + degrees) / 45
    if abs(eighths - round(eighths)) > 0.3:
        return None
    angle = round(eighths) * math.pi / 4
    return Vector(round(math.sin(angle)), round(math.cos(angle)))


class Visit(Struct, frozen=True):
    """A stroke's way through a cell: `miss` is how far it stays from the centre, at `point`."""

    cell: Cell
    point: Point
    miss: float


def visits(points: Sequence[Point]) -> list[Visit] | None:
    """The cells through which a stroke runs, or None where it does not go from cell to cell.

    >>> [str(visit.cell) for visit in visits([Point(0.6, 0.9), Point(0.6, 2.5)])]
    ['r1c1', 'r1c2', 'r1c3']
    """
    if (cells := _centred(points)) is not None:
        return [Visit(cell, point, 0) for cell, point in zip(cells, points, strict=True)]
    found = [_visit(points[0])]
    for start, end in pairwise(points):
        if _is_leap(start, end) or not all(_extend(found, each) for each in _passed(start, end)):
            return None
    if not (is_inside(points[0]) and is_inside(points[-1]) and _extend(found, _visit(points[-1]))):
        return None
    body = _docked(_docked(points, found[-1])[::-1], found[0]) if found[1:] else points
    return found if _keeps_to(body, [(a.cell, b.cell) for a, b in pairwise(found)]) else None


def is_inside(point: Point) -> bool:
    """Whether a point is clear of its cell's borders."""
    return _off_centre(point) <= _INSIDE


def _docked(points: Sequence[Point], last: Visit) -> Sequence[Point]:
    """The points without a tail that runs on past the centre of the last cell, and stays in it."""
    count, reach = len(points), math.inf
    while count and last.miss <= _NEAR and points[count - 1].cell == last.cell:
        if (gap := math.dist(points[count - 1], last.point)) > reach:
            break
        count, reach = count - 1, gap
    return points[:count]


def _centred(points: Sequence[Point]) -> list[Cell] | None:
    """The cell of each point, if they go from centre to centre by king's steps, as most do."""
    y, x = points[0]
    if not y % 1 == x % 1 == 0.5:
        return None
    if any((b.y - a.y, b.x - a.x) not in KING for a, b in pairwise(points)):
        return None
    return [point.cell for point in points]


def _is_leap(start: Point, end: Point) -> bool:
    """Whether it joins two cell centres at a slant, so that the cells between may not count."""
    down, right = abs(end.y - start.y), abs(end.x - start.x)
    is_slanting = min(down, right, abs(down - right)) > 0.5
    return is_slanting and max(_off_centre(start), _off_centre(end)) < 0.1


def _visit(point: Point) -> Visit:
    cell = point.cell
    return Visit(cell, point, math.dist(point, cell.centre))


def _off_centre(point: Point) -> float:
    return max(abs(point.y % 1 - 0.5), abs(point.x % 1 - 0.5))


def _extend(found: list[Visit], visit: Visit) -> bool:
    """Add a visit, and say whether it is in or next to the last cell."""
    last = found[-1]
    if last.cell != visit.cell:
        found.append(visit)
        return last.cell.to(visit.cell) in KING
    if visit.miss < last.miss:
        found[-1] = visit
    return True


def _passed(start: Point, end: Point) -> Iterable[Visit]:
    """Each cell whose centre a segment comes near, in order."""
    down, right = end.y - start.y, end.x - start.x
    if start.y % 1 == start.x % 1 == 0.5 and (down, right) in KING:
        yield Visit(end.cell, end, 0)
        return
    count = 3 * math.ceil(max(abs(down), abs(right)))
    samples = (
        (start.y + down * i / count, start.x + right * i / count) for i in range(1, count + 1)
    )
    for y, x in dict.fromkeys((math.floor(y), math.floor(x)) for y, x in samples):
        cell = Cell(y + 1, x + 1)
        centre = cell.centre
        point = closest(centre, start, end)
        if (miss := math.dist(point, centre)) <= _NEAR:
            yield Visit(cell, point, miss)


def closest(point: Point, start: Point, end: Point) -> Point:
    down, right = end.y - start.y, end.x - start.x
    along = (point.y - start.y) * down + (point.x - start.x) * right
    share = min(1, max(0, along / (down * down + right * right or 1)))
    return Point(start.y + down * share, start.x + right * share)


def distance(point: Point, start: Point, end: Point) -> float:
    """How far a point is from the `closest` one of a segment."""
    (y, x), (start_y, start_x) = point, start
    down, right = end.y - start_y, end.x - start_x
    share = ((y - start_y) * down + (x - start_x) * right) / (down * down + right * right or 1)
    share = 0 if share < 0 else 1 if share > 1 else share
    return math.dist(point, (start_y + down * share, start_x + right * share))


def _keeps_to(points: Sequence[Point], steps: list[tuple[Cell, Cell]]) -> bool:
    """Whether each point lies near a step, as those of a doodle or an outline do not."""
    stray = [point for point in points if _off_centre(point) > 0.2]
    if not stray:
        return True
    linked = defaultdict(set)
    for a, b in steps:
        linked[a].add(b)
        linked[b].add(a)
    return all(
        any(
            distance(point, cell.centre, other.centre) <= _NEAR
            for cell in (point.cell, *(point.cell.moved(step) for step in ORTHOGONAL))
            for other in linked.get(cell, ())
        )
        for point in stray
    )


def patches(
    cells: Iterable[Cell],
    steps: Sequence[Vector] = ORTHOGONAL,
    joined: Callable[[Cell, Cell], bool] = lambda a, b: True,
) -> list[Cells]:
    """The connected parts of some cells, each in reading order."""
    left, found = set(cells), []
    for first in sorted(left):
        if first not in left:
            continue
        left.remove(first)
        patch = [first]
        for cell in patch:
            for step in steps:
                if (other := cell.moved(step)) in left and joined(cell, other):
                    left.remove(other)
                    patch.append(other)
        found.append(tuple(sorted(patch)))
    return found
