"""f-puzzles cosmetics to drawings, in the sizes that SudokuPad gives them."""

from collections.abc import Callable
from functools import partial

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.fpuzzles.entries import paths, place
from fpuzzles_bridge.formats.fpuzzles.keys import PIXELS_PER_UNIT
from fpuzzles_bridge.model.geometry import Cell, Cells, Point
from fpuzzles_bridge.model.scene import Drawing, Outline, Shape, Stroke

# Old links number their cell colours.
_PALETTE = (
    *("#a8a8a8a8", "#000", "#ffa0a0", "#ffdf61", "#feffaf", "#b0ffb0"),
    *("#61d060", "#d0d0ff", "#8180f0", "#ff08ff", "#ffd0d0"),
)
_INDEXER_STYLES = {f"{axis} Indexer": f"fp{axis}Indexer" for axis in ("Row", "Column", "Box")}
_LABEL_FIELDS = ("cell", "cells", "value", "fontC")


def fields(key: str) -> tuple[str, ...]:
    """The fields that are read in an entry of this key."""
    if key == "line":
        return "lines", "outlineC", "width"
    own = ("style", "hidden") if key == "cage" else ("width", "height", "size", "angle")
    return *_LABEL_FIELDS, "outlineC", "baseC", *own


def shading(cell: Cell, entry: Document) -> list[Drawing]:
    """A square for each colour of a cell."""
    listed = [entry.get("c"), *values.items(entry.get("cArray"))]
    return [
        Shape(cell.centre, 1, 1, fill=colour, under=True)
        for colour in dict.fromkeys(_cell_colour(colour) for colour in listed if colour)
    ]


def _cell_colour(colour: object) -> str | None:
    number = values.whole_or_none(colour)
    if number is not None and 0 <= number < len(_PALETTE):
        return _PALETTE[number]
    return values.colour(colour)


def _middle(cells: Cells) -> Point:
    rows, columns = zip(*(cell.centre for cell in cells), strict=True)
    return Point(sum(rows) / len(cells), sum(columns) / len(cells))


def _line(entry: Document) -> list[Drawing]:
    colour = values.colour(entry.get("outlineC")) or "#000000"
    thickness = PIXELS_PER_UNIT * values.number(entry.get("width"), 0.25)
    extra = values.others(entry, fields("line"))
    return [
        Stroke(tuple(cell.centre for cell in path), colour, thickness, extra=extra)
        for path in paths(entry)
        if path
    ]


def _shape(entry: Document, *, rounded: bool) -> list[Drawing]:
    if not (cells := place(entry)):
        return []
    shape = Shape(
        _middle(cells),
        width=values.number(entry.get("width"), 0.5),
        height=values.number(entry.get("height"), 0.5),
        rounded=rounded,
        fill=values.colour(entry.get("baseC")),
        border=values.colour(entry.get("outlineC")),
        thickness=1,
        angle=values.number(entry.get("angle"), 0),
        text=values.text(entry.get("value")),
        text_colour=values.colour(entry.get("fontC")),
        extra=values.others(
            entry, (*_LABEL_FIELDS, "width", "height", "baseC", "outlineC", "angle")
        ),
    )
    return [shape]


def _text(entry: Document) -> list[Drawing]:
    cells, text = place(entry), values.text(entry.get("value"))
    if not cells or not text:
        return []
    label = Shape(
        _middle(cells),
        width=0.25,
        height=0.25,
        angle=values.number(entry.get("angle"), 0),
        text=text,
        text_colour=values.colour(entry.get("fontC")),
        font_size=round(PIXELS_PER_UNIT * (values.number(entry.get("size"), 1) or 1), 0),
        extra=values.others(entry, (*_LABEL_FIELDS, "size", "angle")),
    )
    return [label]


def cage(entry: Document, *, unique: bool | None = None) -> list[Drawing]:
    if not (cells := place(entry)):
        return []
    double = _INDEXER_STYLES.get(values.text(entry.get("fromConstraint")), "killer")
    outline = Outline(
        cells,
        text=values.text(entry.get("value")),
        colour=values.colour(entry.get("outlineC")),
        text_colour=values.colour(entry.get("fontC")),
        style=values.text(entry.get("style")) or double,
        hidden=values.flag(entry.get("hidden")),
        unique=unique,
        extra=values.others(entry, (*_LABEL_FIELDS, "outlineC", "style", "hidden")),
    )
    return [outline]


# In painting order.
COSMETICS: dict[str, Callable[[Document], list[Drawing]]] = {
    "line": _line,
    "cage": cage,
    "rectangle": partial(_shape, rounded=False),
    "circle": partial(_shape, rounded=True),
    "text": _text,
}
