"""Where each drawing puts paint, and which paint lies on which."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, product

from msgspec.structs import replace

from fpuzzles_bridge.draw.borders import borders
from fpuzzles_bridge.draw.colours import shown
from fpuzzles_bridge.draw.depths import depth_of, strength_of
from fpuzzles_bridge.draw.extents import extent
from fpuzzles_bridge.draw.extras import Extras
from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Drawing, Outline, Shape, Stroke
from fpuzzles_bridge.rules.shapes.figure import ink
from fpuzzles_bridge.rules.shapes.glyphs import tidied
from fpuzzles_bridge.rules.shapes.painted_areas import (
    NIBBLE,
    Area,
    Band,
    Polygon,
    Slab,
    apart,
    beside,
    held,
    may_meet,
)
from fpuzzles_bridge.rules.shapes.places import grouped, is_sane

FILLED_STYLES = ("extraregion", "windoku", "fpRowIndexer", "fpColumnIndexer", "fpBoxIndexer")
"""The cages that SudokuPad fills, whatever colour their outline has."""

_DIMMING = ("opacity", "display", "visibility", "\\")  # An escape may spell any of them.
_FAINTEST = 0.02
_OPAQUE = 0.9
_MOST_WORK = 400_000


class CrowdedError(Exception):
    """So many drawings lie on each other that comparing them would take too long."""


class Coat:
    """A drawing's paint: `areas` of ink or of white. One of a higher `rank` lies on top."""

    def __init__(self, drawing: Drawing, place: int = 0) -> None:
        self.drawing, self.id = drawing, drawing.id
        self.rank = depth_of(drawing), place
        self.inks: list[Area] = []
        self.whites: list[Area] = []
        self.opaque: list[Area] = []
        opacity = opacity_of(drawing)
        for areas, css, strength in _patches(drawing) if opacity else ():
            if (paint := shown(css)) and paint.alpha >= _FAINTEST / 2:
                (self.inks if ink(css) else self.whites).extend(areas)
                if paint.alpha * strength * opacity >= _OPAQUE:
                    self.opaque += areas
        self.areas = self.inks + self.whites

    @cached_property
    def box(self) -> tuple[float, float, float, float]:
        """Top, bottom, left and right."""
        points: list[Point] = []
        margin = -math.inf
        for area in self.areas:
            corners, around = area.hull
            points += corners
            margin = max(margin, around)
        ys, xs = zip(*points, strict=True)
        return min(ys) - margin, max(ys) + margin, min(xs) - margin, max(xs) + margin

    @cached_property
    def tiles(self) -> list[tuple[int, int]]:
        """The squares, two cells wide, that its box meets. Those far from a grid count as one."""
        top, bottom, left, right = [
            -2 if side < -3 else 20 if side > 40 else int(side // 2) for side in self.box
        ]
        return list(product(range(top, bottom + 1), range(left, right + 1)))


class Canvas:
    """The coats of a scene, filed by place. Its questions may raise `CrowdedError`."""

    def __init__(self, drawings: Iterable[Drawing]) -> None:
        coats = (Coat(each, n) for n, each in enumerate(drawings) if is_measurable(each))
        self.coats = [coat for coat in coats if coat.areas]
        self._work = 0

    def upon(self, board: Sequence[Drawing]) -> "Canvas":
        """The same coats, with drawings that are painted first in their layers."""
        canvas = Canvas(())
        canvas.coats = [Coat(each, -1) for each in board] + self.coats
        return canvas

    @cached_property
    def by_id(self) -> dict[str, list[Coat]]:
        """The drawings of a native clue's look share an id."""
        return grouped(self.coats, lambda coat: coat.id)

    @cached_property
    def _filed(self) -> dict[tuple[int, int], list[Coat]]:
        filed = defaultdict(list)
        for coat in self.coats:
            self._spend(len(coat.tiles))
            for tile in coat.tiles:
                filed[tile].append(coat)
        return filed

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise CrowdedError

    def near(self, coat: Coat) -> list[Coat]:
        """The other coats whose bounding box meets its own."""
        top, bottom, left, right = coat.box
        found = [other for tile in coat.tiles for other in self._filed.get(tile, ())]
        self._spend(len(coat.tiles) + len(found) // 4)
        return [
            other
            for other in dict.fromkeys(found)
            if other is not coat and other.box[0] < bottom and top < other.box[1]
            if other.box[2] < right and left < other.box[3]
        ]

    def _reaches(self, areas: Sequence[Area], spot: Point, margin: float) -> bool:
        self._spend(1 + sum(len(area.corners) if type(area) is Polygon else 1 for area in areas))
        return any(area.gap(spot) < margin for area in areas)

    def covers(self, upper: Sequence[Area], lower: Iterable[Area], margin: float = 0.01) -> bool:
        """Whether all of the lower areas lies in the upper ones, or within `margin` of them."""
        return all(self._covers(upper, area, margin) for area in lower)

    def _covers(self, upper: Sequence[Area], area: Area, margin: float) -> bool:
        """The first spot settles most refusals, and one upper area most of the rest."""
        reached = (self._reaches(upper, spot, margin) for spot in area.spots())
        return next(reached, True) and (held(area, upper, margin) or all(reached))

    def lids(self, ids: set[str], among: Collection[str], *, text: bool = False) -> tuple[str, ...]:
        """Which drawings `among` some lie on the given ones, if none of their ink then shows.

        With `text`, only their lettering counts, which is the last of a coat's ink.
        """
        found: dict[str, None] = {}
        for coat in (coat for id_ in sorted(ids) for coat in self.by_id.get(id_, ()) if coat.inks):
            upper = [c for c in self.near(coat) if c.rank > coat.rank and c.id in among]
            upper = [other for other in upper if other.id not in ids]
            areas = [area for other in upper for area in other.opaque]
            if not areas or not self.covers(areas, coat.inks[-1:] if text else coat.inks):
                return ()
            found |= dict.fromkeys(other.id for other in upper)
        return tuple(found)

    def overlap(self, first: Sequence[Area], second: Sequence[Area]) -> bool:
        self._spend(len(first) * len(second))
        return any(self._meet(a, b) for a, b in product(first, second))

    def _meet(self, first: Area, second: Area) -> bool:
        if isinstance(first, Band) and isinstance(second, Band):
            return apart(first, second) < first.reach + second.reach - NIBBLE
        if not may_meet(first, second):
            return False
        return any(
            self._reaches([other], spot, -NIBBLE)
            for one, other in ((first, second), (second, first))
            if not (isinstance(other, Band) and other.reach <= NIBBLE)
            for spot in beside(one, other).spots()
        )


def is_measurable(drawing: Drawing) -> bool:
    if isinstance(drawing, Outline):
        return True
    if isinstance(drawing, Stroke):
        is_placed = bool(drawing.points) and all(map(is_sane, drawing.points))
        return is_placed and math.isfinite(drawing.thickness)
    sizes = (drawing.width, drawing.height, drawing.angle, drawing.font_size, drawing.thickness)
    return is_sane(drawing.centre) and math.isfinite(sum(filter(None, sizes)))


def opacity_of(drawing: Drawing) -> float:
    """How much of a drawing its other fields let show."""
    if not any(map(drawing.extra.__contains__, _DIMMING)):
        return 1
    extras = Extras(drawing)
    if extras.text("display") == "none" or extras.text("visibility") == "hidden":
        return 0
    opacity = _share(extras, "opacity")
    if isinstance(drawing, Stroke) and not shown(drawing.fill):
        opacity *= _share(extras, "stroke-opacity")
    return opacity if opacity >= _FAINTEST else 0


def _share(extras: Extras, key: str) -> float:
    number = extras.number(key)
    return 1 if number is None else number


def is_opaque(stroke: Stroke) -> bool:
    """Whether nothing shows through a line."""
    paint = shown(stroke.colour)
    is_whole = "dasharray" not in stroke.extra
    return is_whole and paint is not None and paint.alpha * opacity_of(stroke) >= _OPAQUE


def lettering_of(shape: Shape) -> str:
    """The colour in which a shape's text shows: that of its outline, where it has no other."""
    colour = shape.text_colour or "#000000"
    if ink(colour) or not shape.extra:
        return colour
    extras = Extras(shape)
    outline = extras.text("textStroke") or extras.text("stroke")
    return outline if outline and ink(outline) and not ink(shape.fill) else colour


Patch = tuple[Sequence[Area], str | None, float]
"""Areas, their colour, and how fully they are painted: 0 for text, which has gaps."""


def _patches(drawing: Drawing) -> Iterator[Patch]:
    if isinstance(drawing, Stroke):
        return _stroke_patches(drawing)
    return _shape_patches(drawing) if isinstance(drawing, Shape) else _cage_patches(drawing)


def _bands(points: Sequence[Point], thickness: float) -> list[Band]:
    reach = thickness / PIXELS_PER_CELL / 2
    return [Band(a, b, reach) for a, b in pairwise(points)]


def _stroke_patches(stroke: Stroke) -> Iterator[Patch]:
    if stroke.fill and len(stroke.points) > 2:
        yield [Polygon(stroke.points)], stroke.fill, 1
    if stroke.thickness > 0:
        yield _bands(stroke.points, stroke.thickness), stroke.colour, is_opaque(stroke)


def _shape_patches(shape: Shape) -> Iterator[Patch]:
    if (least := min(shape.width, shape.height)) > 0:
        body = Slab(shape.centre, shape.width, shape.height, shape.rounded * least / 2, shape.angle)
        yield [body], shape.fill, 1 if not ink(shape.fill) else strength_of(shape)
        if shape.border != shape.fill and (shape.thickness is None or shape.thickness > 0):
            rim = (shape.thickness or 2) / PIXELS_PER_CELL
            yield [replace(body, rim=rim)], shape.border, strength_of(shape)
    if tidied(shape.text):
        sizes = extent(shape.text.strip(), max((shape.font_size or 20) + 4, 1))
        width, height = (size / PIXELS_PER_CELL for size in sizes)
        yield [Slab(shape.centre, width, 0.75 * height, 0, shape.angle)], lettering_of(shape), 0


def _cage_patches(cage: Outline) -> Iterator[Patch]:
    if cage.cells and cage.style and not cage.hidden:
        if cage.style in FILLED_STYLES:
            yield [Slab(cell.centre, 0.9, 0.9) for cell in cage.cells], "#cfcfcf", 0
        for loop in borders(cage.cells, 0 if cage.style == "box" else 0.08):
            yield _bands((*loop, loop[0]), 2), cage.colour or "#000000", 0
    if cage.cells and tidied(cage.text) and not cage.hidden:
        y, x = min(cage.cells).centre
        yield [Slab(Point(y - 0.34, x - 0.34), 0.22, 0.16)], cage.text_colour or "#000000", 0
