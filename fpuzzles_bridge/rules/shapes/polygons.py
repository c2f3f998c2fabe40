"""Strokes that stand for something else: a round or square mark, an arrow, a cage's outline."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from msgspec import structs

from fpuzzles_bridge.model.geometry import (
    DOWN,
    LEFT,
    ORTHOGONAL,
    RIGHT,
    UP,
    Cell,
    Grid,
    Point,
    Vector,
)
from fpuzzles_bridge.model.scene import Shape, Stroke
from fpuzzles_bridge.rules.shapes.figure import BLACK, Figure, ink
from fpuzzles_bridge.rules.shapes.places import around, grouped, heading, patches

Side = tuple[Cell, Vector]
_STUB = 0.25  # An arrow that is no longer than this leads from no cell to another.


def as_mark(stroke: Stroke) -> Shape | None:
    """The circle, square or diamond that a small closed stroke draws."""
    corners = list(dict.fromkeys(stroke.points))
    is_closed = stroke.points[0] == stroke.points[-1] or stroke.fill
    if stroke.head or not is_closed or not (len(corners) == 4 or len(corners) >= 8):
        return None
    ys, xs = zip(*corners, strict=True)
    centre = Point((min(ys) + max(ys)) / 2, (min(xs) + max(xs)) / 2)
    height, width = max(ys) - min(ys), max(xs) - min(xs)
    radii = [math.dist(centre, corner) for corner in corners]
    if not 0.1 < width < 0.99 or abs(height - width) > 0.05 or min(radii) < 0.9 * max(radii):
        return None
    is_diamond = len(corners) == 4 and max(radii) < 0.55 * width
    size = width / math.sqrt(2) if is_diamond else width
    return Shape(
        centre,
        size,
        size,
        rounded=len(corners) > 4,
        fill=stroke.fill,
        border=stroke.colour,
        thickness=stroke.thickness,
        angle=45 if is_diamond else 0,
        id=stroke.id,
    )


def as_arrow(stroke: Stroke) -> Stroke | None:
    """A filled outline of a shaft and a head, as Penpa+ draws it, as a stroke with a head."""
    if len(stroke.points) != 6 or not stroke.fill:
        return None
    tail, neck, _, tip, _, back = stroke.points
    if neck != back or heading(tail, neck) != heading(tail, tip):
        return None
    return structs.replace(stroke, points=(tail, tip), fill=None, head=math.dist(neck, tip))


def from_bulb(stroke: Stroke) -> tuple[Point, ...]:
    """A stroke's points. An arrow that starts on a cell's border comes from the cell behind."""
    first, second, *_ = stroke.points
    is_long = math.dist(first, stroke.points[-1]) > _STUB or stroke.points[2:]
    step = heading(first, second) if stroke.head and is_long else None
    if step is None or len(around(first, 0.02)) < 2:
        return stroke.points
    behind = Point(first.y - step.down / 2, first.x - step.right / 2)
    return (behind, *stroke.points) if len(around(behind, 0.02)) == 1 else stroke.points


def outlined_cages(loose: list[Stroke], grid: Grid) -> Iterator[Figure]:
    """The cages that strokes just inside the cells' borders close in."""
    for colour, strokes in grouped(loose, lambda stroke: ink(stroke.colour)).items():
        fences: dict[Side, list[Stroke]] = defaultdict(list)
        for stroke in strokes:
            for side in _sides(stroke) or ():
                fences[side].append(stroke)
        if len({step for _, step in fences}) < len(ORTHOGONAL):
            continue

        def is_open(a: Cell, b: Cell, fences: dict[Side, list[Stroke]] = fences) -> bool:
            return (a, a.to(b)) not in fences and (b, b.to(a)) not in fences

        for area in patches(grid.cells, joined=is_open):
            cells = set(area)
            border = [(c, step) for c in area for step in ORTHOGONAL if c.moved(step) not in cells]
            if all(side in fences for side in border):
                drawn = [stroke for side in border for stroke in fences[side]]
                pattern = "dashed" if "dasharray" in drawn[0].extra else "solid"
                ids = tuple(dict.fromkeys(stroke.id for stroke in drawn))
                yield Figure("cage", area, ids, (colour or BLACK,), qualities=frozenset({pattern}))


def _sides(stroke: Stroke) -> list[Side] | None:
    """The sides of cells along which a stroke runs; None if it ever does anything else."""
    sides: list[Side] = []
    if stroke.head or ink(stroke.fill):
        return None
    for start, end in pairwise(stroke.points):
        is_level = abs(start.y - end.y) < 0.01
        across, low, high = (
            (start.y, *sorted((start.x, end.x)))
            if is_level
            else (start.x, *sorted((start.y, end.y)))
        )
        inset = across - round(across)
        if (not is_level and abs(start.x - end.x) > 0.01) or not 0.02 < abs(inset) < 0.2:
            return None
        for middle in range(math.ceil(low - 0.5), math.floor(high - 0.5) + 1):
            point = Point(across, middle + 0.5) if is_level else Point(middle + 0.5, across)
            sides.append((point.cell, ((DOWN, UP) if is_level else (RIGHT, LEFT))[inset > 0]))
    return sides
