"""White paint. On bare paper it cannot be seen; on ink it hides, cuts or marks something."""

import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from fpuzzles_bridge.model.scene import Drawing, Outline, Shape, Stroke
from fpuzzles_bridge.rules.shapes.coats import Canvas, Coat
from fpuzzles_bridge.rules.shapes.figure import seen
from fpuzzles_bridge.rules.shapes.painted_areas import Area, Band, Slab
from fpuzzles_bridge.rules.shapes.places import around, grouped

Effect = Literal["unseen", "trim", "mask"]

_HALO = 0.17  # How far the white around a clue may reach, in cells.
_SHORTFALL = 0.15  # How far a line's core may stop short of its end.
_LEAST_CORE = 0.6
_LARGEST_MARK = 0.93


def effects(
    whites: Iterable[Coat], canvas: Canvas, board: Collection[str], merged: Collection[str]
) -> Iterator[tuple[Coat, Effect]]:
    """What the white of each coat does. `board` has the ids of the lines of the board.

    A "trim" is the halo that keeps a clue clear of others, or the core that makes every clue of
    some style hollow. A core in only some of them tells those apart, so it is a "mask". On
    an edge or a corner, a core makes a mark white, which must have been read: it is then `merged`.
    A white cage round one cell is only the holder of a label, and marks no line that it crosses.
    """
    cores: dict[Hashable, list[Coat]] = defaultdict(list)
    for white in whites:
        inked = [coat for coat in canvas.near(white) if coat.inks]
        below = [coat for coat in inked if coat.rank < white.rank]
        if isinstance(white.drawing, Outline) and not white.drawing.cells[1:]:
            below = [coat for coat in below if not isinstance(coat.drawing, Stroke)]
        above = [coat for coat in inked if coat.rank > white.rank and coat.id not in board]
        if not any(canvas.overlap(white.whites, coat.inks) for coat in below):
            yield white, "unseen"
        elif style := _shell(white, [coat for coat in below if coat.id not in board], canvas):
            cores[style].append(white)
        else:
            yield white, "trim" if _is_halo(white, above, canvas) else "mask"
    styles = grouped(canvas.coats, lambda coat: _style(coat.drawing)) if cores else {}
    for style, found in cores.items():
        is_even = all(_is_hollow(shell, found, canvas) for shell in styles[style])
        for white in found:
            is_trim = white.id in merged if _is_off_centre(white.drawing) else is_even
            yield white, "trim" if is_trim else "mask"


def _style(drawing: Drawing) -> Hashable:
    if isinstance(drawing, Stroke):
        return seen(drawing.colour), round(drawing.thickness)
    if isinstance(drawing, Shape):
        return seen(drawing.fill), round(drawing.width, 2), drawing.rounded
    return None


def _is_off_centre(drawing: Drawing) -> bool:
    return isinstance(drawing, Shape) and len(around(drawing.centre)) > 1


def _shell(white: Coat, below: list[Coat], canvas: Canvas) -> Hashable:
    """The style of the drawings of which the white leaves a rim all round it, if there are any."""
    inner = white.drawing
    for style, coats in grouped(reversed(below), lambda coat: _style(coat.drawing)).items():
        outer = coats[0].drawing
        if any(_is_disc_in(inner, coat.drawing) for coat in coats):
            return style
        if isinstance(inner, Stroke) and isinstance(outer, Stroke):
            is_plain = not (inner.head or inner.fill or "dasharray" in inner.extra)
            is_thinner = is_plain and inner.thickness < outer.thickness - 0.5
            if is_thinner and canvas.covers([a for c in coats for a in c.inks], white.whites):
                return style
    return None


def _is_disc_in(inner: Drawing, outer: Drawing) -> bool:
    if not (isinstance(inner, Shape) and isinstance(outer, Shape)):
        return False
    sizes = ((inner.width, outer.width), (inner.height, outer.height))
    is_within = all(_LEAST_CORE * big <= small < big - 0.01 for small, big in sizes)
    is_alike = inner.rounded == outer.rounded and not inner.text.strip() and bool(inner.fill)
    is_mark = outer.rounded or min(outer.width, outer.height) < _LARGEST_MARK
    return is_within and is_alike and is_mark and math.dist(inner.centre, outer.centre) < 0.03


def _is_hollow(shell: Coat, cores: list[Coat], canvas: Canvas) -> bool:
    """Whether the cores fill a mark, or run all along a line."""
    near = set(canvas.near(shell)).intersection(cores)
    if isinstance(shell.drawing, Shape):
        return any(_is_disc_in(core.drawing, shell.drawing) for core in near)
    spine = [Band(area.start, area.end, 0) for area in shell.inks if isinstance(area, Band)]
    return canvas.covers([area for core in near for area in core.whites], spine, _SHORTFALL)


def _is_halo(white: Coat, above: list[Coat], canvas: Canvas) -> bool:
    """Whether it lies closely round lines, marks or text that are painted after it."""
    kind = type(white.drawing)
    bodies = [body for coat in above if type(coat.drawing) is kind for body in _bodies(coat)]
    if kind is Shape:
        return any(canvas.covers([body], white.whites, _HALO) for body in bodies)
    return bool(bodies) and canvas.covers(bodies, white.whites, _HALO)


def _bodies(coat: Coat) -> Iterator[Area]:
    """A ring counts with what it encloses. Shading is no mark, so it has no halo."""
    for area in coat.inks:
        if not isinstance(area, Slab):
            yield area
        elif area.radius or min(area.width, area.height) < _LARGEST_MARK:
            yield replace(area, rim=0)
