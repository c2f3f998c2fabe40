"""SudokuPad's lines, arrows, shapes and cages to drawings."""

import re
from functools import lru_cache

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Cells, Point
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Drawing, Outline, Shape, Stroke

STROKE_FIELDS = frozenset(
    ("wayPoints", "d", "color", "stroke", "thickness", "stroke-width", "fill", "headLength")
)
SHAPE_FIELDS = {
    *("center", "width", "height", "rounded", "backgroundColor", "borderColor", "borderSize"),
    *("thickness", "angle", "text", "color", "textColor", "fontSize"),
}
CAGE_FIELDS = {
    *("cells", "value", "outlineC", "borderColor", "fontC", "textColor"),
    *("style", "hidden", "unique", "sum", "cageValue"),
}
_UNSEEN_CAGE_TYPES = ("rowcol", "disjoint")
_LOW_LAYERS = ("background", "underlay")


def cells(pairs: object) -> Cells:
    """Cells from [row, column] pairs that count from 0. Each is listed once."""
    return tuple(dict.fromkeys(map(_cell, filter(None, values.items(pairs)))))


def _cell(pair: object) -> Cell:
    if type(pair) is not list or len(pair) != 2:
        return values.cell(pair)
    row, column = pair
    if type(row) is int and type(column) is int:
        return _cell_at(row, column)
    return _cell_at(values.whole(row), values.whole(column))


@lru_cache(maxsize=2048)
def _cell_at(row: int, column: int) -> Cell:
    return Cell(row + 1, column + 1)


def point(pair: object) -> Point:
    if not isinstance(pair, list) or len(pair) < 2:
        raise values.bad(pair, "a point")
    return Point(values.number(pair[0]), values.number(pair[1]))


def _is_under(entry: Document, default: bool) -> bool:
    """Every drawing passes here, so this is also where one that SVG moves is refused."""
    if entry.get("transform"):
        raise InputError("bad-drawing", "an SVG transform moves it")
    return entry["target"] in _LOW_LAYERS if entry.get("target") else default


def line(entry: Document, *, arrow: bool = False) -> list[Drawing]:
    """A stroke through way points, or one for each part of an SVG path."""
    paths = [tuple(map(point, values.items(entry.get("wayPoints"))))]
    if not paths[0] and entry.get("d"):
        from fpuzzles_bridge.formats.sudokupad.svgpaths import flatten

        paths = flatten(values.text(entry["d"]))
    thickness = values.number(entry.get("thickness", entry.get("stroke-width")), 1)
    head = values.number(entry.get("headLength"), 0) or 5 * thickness / PIXELS_PER_CELL
    colour = values.colour(entry.get("stroke") or entry.get("color")) or "none"
    fill = values.colour(entry.get("fill"))
    under, extra = _is_under(entry, False), values.others(entry, STROKE_FIELDS)
    return [
        Stroke(points, colour, thickness, fill, head if arrow else None, under=under, extra=extra)
        for points in paths
        if points
    ]


def shape(entry: Document, *, under: bool) -> list[Drawing]:
    found = Shape(
        point(entry.get("center")),
        width=values.number(entry.get("width"), 0),
        height=values.number(entry.get("height"), 0),
        rounded=values.flag(entry.get("rounded")),
        fill=values.colour(entry.get("backgroundColor")),
        border=values.colour(entry.get("borderColor")),
        thickness=values.optional_number(entry.get("borderSize") or entry.get("thickness")),
        angle=values.number(entry.get("angle"), 0),
        text=values.text(entry.get("text")),
        text_colour=values.colour(entry.get("textColor") or entry.get("color")),
        font_size=values.optional_number(entry.get("fontSize")),
        under=_is_under(entry, under),
        extra=values.others(entry, SHAPE_FIELDS),
    )
    return [found]


def _label(cage: Document) -> str:
    """With no `value`, SudokuPad shows `cageValue`, which first names a cell: "r1c1=5"."""
    if not values.is_blank(cage.get("value")) or not cage.get("cageValue"):
        return values.text(cage.get("value"))
    return re.sub(r"(?i)^r\d+c\d+\s*[=:]\s*", "", values.text(cage["cageValue"]))


def cage(entry: Document) -> list[Drawing]:
    """SudokuPad draws no outline for a cage that is hidden, or that only helps its checker."""
    style = entry.get("style")
    unseen = style in ("", "hidden") or (not style and entry.get("type") in _UNSEEN_CAGE_TYPES)
    found = Outline(
        cells(entry.get("cells")),
        text=_label(entry),
        colour=values.colour(entry.get("outlineC") or entry.get("borderColor")),
        text_colour=values.colour(entry.get("fontC") or entry.get("textColor")),
        style=values.text(style) or "killer",
        hidden=unseen or values.flag(entry.get("hidden")),
        unique=None if entry.get("unique") is None else values.flag(entry["unique"]),
        total=values.whole_or_none(entry.get("sum")),
        extra=values.others(entry, CAGE_FIELDS),
    )
    return [found]
