"""SudokuMaker's cosmetic lines, cages and symbols to drawings."""

import math
from collections.abc import Iterator

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.sudokumaker import places
from fpuzzles_bridge.formats.sudokumaker.meanings import records
from fpuzzles_bridge.formats.sudokumaker.types import Type, colour_of
from fpuzzles_bridge.model.geometry import Grid, Point
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Drawing, Outline, Shape, Stroke

FONT_PIXELS = 60


def _pixels(length: object, usual: float) -> float:
    return round(values.number(length, usual) * PIXELS_PER_CELL, 3)


def read_lines(entry: Document, grid: Grid) -> Iterator[Drawing]:
    style = values.record(entry.get("style"))
    colour, thickness = colour_of(entry) or "#ff6666", _pixels(style.get("thickness"), 0.15)
    extra = values.others(style, ("color", "thickness"))
    for line in values.items(entry.get("lines")):
        corners = map(values.record, values.items(line))
        if points := tuple(
            Point(values.number(p.get("y")), values.number(p.get("x"))) for p in corners
        ):
            yield Stroke(points, colour, thickness, extra=extra)


def read_cages(entry: Document, grid: Grid) -> Iterator[Drawing]:
    ink = values.colour(values.record(values.record(entry.get("style")).get("text")).get("color"))
    for cage in records(entry, "cages"):
        if cells := tuple(dict.fromkeys(places.cells(cage.get("cells"), grid))):
            yield Outline(cells, values.text(cage.get("value")), colour_of(entry) or None, ink)


def read_symbols(entry: Document, grid: Grid) -> Iterator[Drawing]:
    """A symbol is [x, y], then perhaps its place in `params`, then perhaps its layer."""
    params = records(entry, "params")
    for symbol in values.items(entry.get("symbols")):
        x, y, choice, layer, *_ = (*values.items(symbol), None, None, None, None)
        if not 0 <= (place := values.whole(choice, 0)) < len(params):
            raise values.bad(choice, "one of the symbols' styles")
        centre = Point(values.number(y), values.number(x))
        in_cell = all(0.25 <= part % 1 <= 0.75 for part in centre)
        yield _symbol(centre, params[place], under=layer != "foreground" if layer else in_cell)


def _symbol(centre: Point, params: Document, *, under: bool) -> Drawing:
    def size(field: str) -> float:
        return values.number(params.get(field), 0)

    form, angle, fill = params.get("type"), size("angle"), values.colour(params.get("fill"))
    thickness = _pixels(params.get("strokeWidth"), 0)
    pen = values.colour(params.get("stroke")) if thickness else None
    if form == "text":
        text, font = values.text(params.get("text")), round(size("size") * FONT_PIXELS, 3)
        return Shape(centre, angle=angle, text=text, text_colour=fill, font_size=font, under=under)
    if form == "arrow":
        down, right = (f(math.radians(angle)) * size("length") / 2 for f in (math.sin, math.cos))
        ends = (
            Point(round(centre.y + s * down, 4), round(centre.x + s * right, 4)) for s in (-1, 1)
        )
        return Stroke(tuple(ends), pen or "none", thickness, head=size("headSize"))
    if form not in ("ellipse", "rectangle"):
        raise values.bad(form, "a known form of symbol")
    rounded = form == "ellipse"
    if fill and len(fill) == len("#rrggbb") and colours.name(fill) not in ("white", "black"):
        fill += "ff"  # Without an alpha, a shape is painted at half strength.
    width, height = (2 * size("rx"), 2 * size("ry")) if rounded else (size("width"), size("height"))
    return Shape(centre, width, height, rounded, fill, pen, thickness or None, angle, under=under)


READERS = {
    Type.COSMETIC_LINES: read_lines,
    Type.COSMETIC_CAGES: read_cages,
    Type.COSMETIC_SYMBOLS: read_symbols,
}
