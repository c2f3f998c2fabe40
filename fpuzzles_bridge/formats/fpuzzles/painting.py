"""Drawings to f-puzzles cosmetics, which can stand only on cells, edges and corners."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.looks import draw, look_of
from fpuzzles_bridge.draw.looks.pieces import centres
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.lines import walk
from fpuzzles_bridge.formats.export.foreign_fields import extra_fields, filled
from fpuzzles_bridge.formats.fpuzzles.keys import KEYS, PIXELS_PER_UNIT, default_value
from fpuzzles_bridge.formats.fpuzzles.natives import names
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.scene import Drawing, Outline, Shape, Stroke
from fpuzzles_bridge.variants.lines.renbans import Nabner, Renban
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.indexing import Indexer

_SLACK = 0.08
_CLEAR = "#FFFFFF00"
_USUAL_FONT = 16
_LARGEST_PATCH = 0.4


class Cosmetic(NamedTuple):
    key: str
    entry: Document
    exact: bool = True


def cosmetic(drawing: Drawing, *, own: bool) -> Cosmetic | None:
    """The nearest cosmetic to a drawing, or None where nothing comes near."""
    if isinstance(drawing, Stroke):
        found = _line(drawing)
    else:
        found = _cage(drawing, own) if isinstance(drawing, Outline) else _shape(drawing, own)
    return found and found._replace(entry=extra_fields(drawing, own) | filled(found.entry))


def _line(stroke: Stroke) -> Cosmetic | None:
    """The two ends may stop short of their cells' centres, as at the rim of a circle."""
    passed = [point.cell for point in stroke.points]
    offsets = [math.dist(point, point.cell.centre) for point in stroke.points]
    stray = max(offsets[1:-1], default=0) > _SLACK or max(offsets) >= 0.5
    if stray or min(map(min, passed)) < 0 or (len(set(passed)) == 1 and max(offsets) > _SLACK):
        return None
    width = stroke.thickness / PIXELS_PER_UNIT
    entry = {"lines": [names(passed)], "outlineC": stroke.colour, "width": width}
    return Cosmetic("line", entry, not stroke.head and not colours.shown(stroke.fill))


def _cage(outline: Outline, own: bool) -> Cosmetic | None:
    if min(map(min, outline.cells)) < 0:
        return None
    entry = {"cells": names(sorted(outline.cells)), "value": outline.text, "hidden": outline.hidden}
    if own and outline.unique:
        return Cosmetic(
            "killercage", entry | {"outlineC": outline.colour, "fontC": outline.text_colour}
        )
    paint = {"outlineC": outline.colour or "#000000", "fontC": outline.text_colour or "#000000"}
    return Cosmetic("cage", entry | paint | {"style": outline.style != "killer" and outline.style})


def _around(point: Point) -> list[Cell]:
    """The one, two or four cells whose middle is the nearest centre, edge or corner."""
    halves = (round(2 * part) for part in point)
    rows, columns = (sorted({(half + 1) // 2, half // 2 + 1}) for half in halves)
    return [Cell(*place) for place in product(rows, columns)]


def _shape(shape: Shape, own: bool) -> Cosmetic | None:
    around = _around(shape.centre)
    if min(around[0]) < 0:
        return None
    exact = all(abs(part - round(2 * part) / 2) <= _SLACK for part in shape.centre)
    entry: Document = {"cells": names(around), "value": shape.text, "angle": shape.angle or None}
    entry["fontC"] = shape.text_colour or (not own and "#000000")
    paints = {colours.name(shape.fill), colours.name(shape.border)} - {""}
    is_patch = paints == {"white"} and shape.width <= _LARGEST_PATCH and not own
    if shape.text and (not paints or is_patch):
        size = (shape.font_size or _USUAL_FONT) / PIXELS_PER_UNIT
        return Cosmetic("text", entry | {"size": size}, exact)
    clear = None if own else _CLEAR
    entry |= {"baseC": shape.fill or clear, "outlineC": shape.border or clear}
    entry |= {"width": shape.width, "height": shape.height}
    return Cosmetic("circle" if shape.rounded else "rectangle", entry, exact)


def _german(grid: Grid) -> int:
    return default_value("whispers", grid.rows) or 0


def drops(constraint: Constraint, grid: Grid) -> bool:
    """The userscript has German and Dutch whispers. It deletes any other, and a signed double."""
    known = (_german(grid), _german(grid) - 1)
    return isinstance(constraint, Whisper) and constraint.difference not in known


def doubles(key: str, constraint: Constraint, grid: Grid, colour: str) -> Iterator[Cosmetic]:
    """The cosmetics that show a userscript's clue to SudokuPad, and to players without it."""
    colour = colour or look_of(constraint).colour
    look = draw(constraint, grid, colour)
    if isinstance(constraint, Indexer):
        look = (Outline(constraint.cells, colour=colour),)
    elif isinstance(constraint, Renban | Nabner):
        look = (Stroke(centres(walk(constraint.cells)), colour, 12),)
    is_dutch = isinstance(constraint, Whisper) and constraint.difference < _german(grid)
    signature = {} if drops(constraint, grid) else {"fromConstraint": KEYS[key].doubles[is_dutch]}
    for drawing in look:
        if found := cosmetic(drawing, own=False):
            yield found._replace(entry=found.entry | signature)
