"""One drawing as SVG, with the sizes, opacities and layers that SudokuPad gives it."""

import math
from collections.abc import Iterable, Iterator
from functools import singledispatch
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.borders import borders
from fpuzzles_bridge.draw.depths import Depth, depth_of, strength_of
from fpuzzles_bridge.draw.extents import extent
from fpuzzles_bridge.draw.extras import Extras
from fpuzzles_bridge.draw.lettering import lettering
from fpuzzles_bridge.draw.looks.pieces import INK, PAPER, toward
from fpuzzles_bridge.draw.markup import element, number, paint, path_data, pixels
from fpuzzles_bridge.model.geometry import RIGHT, Cells, Point
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Drawing, Outline, Shape, Stroke


class Painted(NamedTuple):
    """Markup, its layer, and points that the picture must reach for it to be seen whole."""

    depth: Depth
    markup: str
    reach: tuple[Point, ...] = ()


def all_painted(drawings: Iterable[Drawing]) -> Iterator[Painted]:
    """The drawings in turn. Strokes that bound one area with holes are filled together."""
    for style, run in groupby(drawings, _area_style):
        if style is None:
            yield from map(painted, run)
            continue
        loops = [stroke for stroke in run if isinstance(stroke, Stroke)]
        # Going out to each loop and back the same way encloses nothing more.
        home = loops[0].points[:1]
        tour = tuple(point for loop in loops for point in loop.points + loop.points[:1] + home)
        yield painted(replace(loops[0], points=tour, colour="none"))
        yield from (painted(replace(loop, fill=None)) for loop in loops)


def _area_style(drawing: Drawing) -> Stroke | None:
    """What the parts of an area share. A format gives each part of an SVG path as a stroke."""
    if isinstance(drawing, Stroke) and Extras(drawing).text("fill-rule") == "evenodd":
        return replace(drawing, id="", points=())
    return None


def painted(drawing: Drawing) -> Painted:
    """A drawing as one group, which carries its id in `data-id`."""
    extras = Extras(drawing)
    markup, reach = _paint(drawing, extras)
    group = {"data-id": drawing.id or None, "opacity": extras.number("opacity")}
    return Painted(
        depth_of(drawing), markup and element("g", group, markup), reach if markup else ()
    )


Drawn = tuple[str, tuple[Point, ...]]
"""The `markup` and the `reach` of what is painted."""


@singledispatch
def _paint(drawing: Drawing, extras: Extras) -> Drawn:
    raise TypeError(f"{type(drawing).__name__} is no drawing")


def _around(points: Iterable[Point], width: float, height: float) -> tuple[Point, ...]:
    """Two opposite corners of a box of so many pixels around each point."""
    down, right = height / 2 / PIXELS_PER_CELL, width / 2 / PIXELS_PER_CELL
    return tuple(Point(y + way * down, x + way * right) for y, x in points for way in (-1, 1))


@_paint.register
def _stroke(stroke: Stroke, extras: Extras) -> Drawn:
    is_arrow = stroke.head is not None and len(set(stroke.points)) > 1
    thickness = 2 if stroke.thickness == 1 else max(stroke.thickness, 0)
    data = _arrow_data(stroke) if is_arrow else path_data(stroke.points)
    cap = extras.choice("stroke-linecap", "butt", "square") or ("butt" if is_arrow else "round")
    attributes = {
        "d": data,
        **paint("fill", None if is_arrow else stroke.fill, extras.number("fill-opacity") or 1),
        "fill-rule": extras.choice("fill-rule", "evenodd"),
        **paint("stroke", stroke.colour, extras.number("stroke-opacity") or 1),
        "stroke-width": thickness,
        "stroke-linecap": cap,
        "stroke-linejoin": extras.choice("stroke-linejoin", "miter", "bevel") or "round",
        **extras.dashes(),
    }
    return element("path", attributes) if data else "", _around(stroke.points, thickness, thickness)


def _arrow_data(arrow: Stroke) -> str:
    """The shaft, which stops one thickness short, and two wings at 45 degrees to it."""
    *shaft, end = arrow.points
    before = next(point for point in reversed(shaft) if point != end)
    tip = toward(end, before, arrow.thickness / PIXELS_PER_CELL)
    length = arrow.head or 5 * arrow.thickness / PIXELS_PER_CELL
    back = math.atan2(before.y - end.y, before.x - end.x)
    left, right = (
        Point(tip.y + length * math.sin(back + turn), tip.x + length * math.cos(back + turn))
        for turn in (-math.pi / 4, math.pi / 4)
    )
    return path_data((*shaft, tip)) + path_data((left, tip, right))


_PLAIN_FONT_SIZE = 16


@_paint.register
def _shape(shape: Shape, extras: Extras) -> Drawn:
    markup = _frame(shape, extras)
    reach: tuple[Point, ...] = ()
    if markup:
        width, height = shape.width * PIXELS_PER_CELL, shape.height * PIXELS_PER_CELL
        if shape.angle % 180:
            width = height = math.hypot(width, height)
        reach = _around([shape.centre], width, height)
    if shape.text.strip():
        size = _PLAIN_FONT_SIZE if shape.font_size is None else max(shape.font_size + 4, 1)
        markup += _caption(shape, size, extras)
        width, height = extent(shape.text, size)
        upright = shape.angle % 180 == 0
        reach += _around([shape.centre], width, height if upright else max(width, height))
    if markup and shape.angle:
        turn = " ".join(map(number, (shape.angle % 360, *pixels(shape.centre))))
        markup = element("g", {"transform": f"rotate({turn})"}, markup)
    return markup, reach


def _frame(shape: Shape, extras: Extras) -> str:
    border = None if shape.border == shape.fill else shape.border
    thickness = max(shape.thickness or 2, 0) if colours.shown(border) else 0
    width, height = (size * PIXELS_PER_CELL - thickness for size in (shape.width, shape.height))
    if min(width, height) <= 0 or not (thickness or colours.shown(shape.fill)):
        return ""
    x, y = pixels(shape.centre)
    strength = strength_of(shape)
    radius = abs(extras.number("roundedRadius") or min(width, height) / 2)
    attributes = {
        "x": x - width / 2,
        "y": y - height / 2,
        "width": width,
        "height": height,
        "rx": radius if shape.rounded else None,
        **paint("fill", shape.fill, strength),
        **paint("stroke", border, strength),
        "stroke-width": thickness or None,
        **extras.dashes(),
    }
    return element("rect", attributes)


def _caption(shape: Shape, size: float, extras: Extras) -> str:
    halo = extras.text("textStroke") or extras.text("stroke")
    anchor = extras.choice("textAnchor", "start", "end")
    return lettering(
        shape.text,
        shape.centre,
        size,
        shape.text_colour or INK,
        halo=halo or (None if shape.text_colour else PAPER),
        on_baseline=extras.text("dominant-baseline") == "alphabetic",
        more={"text-anchor": anchor or extras.choice("text-anchor", "start", "end")},
    )


class _CageStyle(NamedTuple):
    inset: float
    stroke: str | None
    thickness: float = 0
    fill: str | None = None
    dashes: str | None = None


_CAGE_STYLES = {
    "killer": _CageStyle(0.08, INK, 1.5, dashes="5 3"),
    "box": _CageStyle(0, INK, 3),
    "windoku": _CageStyle(0.08, None, fill="#cfcfcf33"),
    "extraregion": _CageStyle(0.094, None, fill="#b2b2b266"),
    "fpRowIndexer": _CageStyle(0.039, "#7cc77cb3", 4, "#7cc77c33"),
    "fpColumnIndexer": _CageStyle(0.039, "#c77c7cb3", 4, "#c77c7c33"),
    "fpBoxIndexer": _CageStyle(0.039, "#7c7cc7b3", 4, "#7c7cc733"),
}
_LABEL_SIZE = 13


@_paint.register
def _outline(outline: Outline, extras: Extras) -> Drawn:
    markup = ""
    if not outline.hidden and (style := _CAGE_STYLES.get(outline.style)) and outline.cells:
        attributes = {
            "d": area_data(outline.cells, style.inset),
            **paint("fill", style.fill),
            **paint("stroke", outline.colour or style.stroke),
            "stroke-width": style.thickness,
            "stroke-dasharray": style.dashes,
        }
        markup = element("path", attributes)
    if outline.text.strip() and outline.cells:
        markup += _cage_label(outline)
    centres = (cell.centre for cell in outline.cells)
    return markup, _around(centres, PIXELS_PER_CELL, PIXELS_PER_CELL)


def area_data(cells: Cells, inset: float = 0) -> str:
    """Path data for the border of some cells."""
    return "".join(path_data(loop, closed=True) for loop in borders(cells, inset))


def _cage_label(outline: Outline) -> str:
    """The text in the top left cell, shrunk to fit the cells that follow it in its row."""
    first, inside, span = min(outline.cells), set(outline.cells), 1
    while first.moved(RIGHT, span) in inside:
        span += 1
    text = " ".join(outline.text.split())
    natural, _ = extent(text, _LABEL_SIZE)
    width = min(natural, span * PIXELS_PER_CELL - 5)
    place = Point(first.centre.y - 0.34, first.centre.x - 0.46)
    x, y = pixels(place)
    patch = {"x": x, "y": y - 7, "width": width + 1, "height": 13, **paint("fill", "#ffffffe6")}
    size, colour = _LABEL_SIZE * width / natural, outline.text_colour or INK
    words = lettering(text, place, size, colour, halo=None, more={"text-anchor": "start"})
    return element("rect", patch) + words
