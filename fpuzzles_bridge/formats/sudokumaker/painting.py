"""Drawings to SudokuMaker's cosmetic lines, cages and symbols."""

import json
import math
from collections.abc import Iterable, Iterator
from itertools import groupby

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.sudokumaker import places
from fpuzzles_bridge.formats.sudokumaker.cosmetics import FONT_PIXELS
from fpuzzles_bridge.formats.sudokumaker.types import Type
from fpuzzles_bridge.model.geometry import Grid, Point
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Drawing, Outline, Shape, Stroke

_USUAL_FONT = 16
_CLEAR = "#00000000"


def hex_colour(css: str | None, otherwise: str = _CLEAR) -> str:
    """A colour in the only spelling that SudokuMaker takes.

    >>> hex_colour("#f00"), hex_colour("#0003"), hex_colour("none")
    ('#ff0000', '#00000033', '#00000000')
    """
    paint = colours.shown(css)
    if paint is None:
        return otherwise if css is None else _CLEAR
    return paint.hex + (f"{round(paint.alpha * 255):02x}" if paint.alpha < 1 else "")


def _cells(pixels: float) -> float:
    return round(pixels / PIXELS_PER_CELL, 5)


def is_exact(drawing: Drawing, grid: Grid) -> bool:
    """Whether SudokuMaker can show the drawing as it is."""
    if isinstance(drawing, Stroke):
        return not colours.shown(drawing.fill) and (not drawing.head or len(drawing.points) == 2)
    if isinstance(drawing, Shape):
        return True
    is_inside = all(cell in grid for cell in drawing.cells)
    return drawing.style == "killer" and not drawing.hidden and is_inside


def write(drawings: Iterable[Drawing], grid: Grid, *, own: bool) -> list[Document]:
    """An entry for each run of drawings that can share one. `own` says that `extra` is ours."""
    parts = [part for drawing in drawings for part in _parts(drawing, grid, own)]
    entries = []
    for (kind, style), run in groupby(parts, lambda part: part[:2]):
        listed = [item for _, _, item in run]
        if kind is Type.COSMETIC_SYMBOLS:
            params = {values.dump(item["params"]): item["params"] for item in listed}
            choices = {text: place for place, text in enumerate(params)}
            symbols = [[*i["at"], choices[values.dump(i["params"])], i["layer"]] for i in listed]
            entries.append({"type": kind, "params": list(params.values()), "symbols": symbols})
        elif kind is Type.COSMETIC_LINES:
            entries.append({"type": kind, "lines": [i["points"] for i in listed], "style": style})
        else:
            entries.append({"type": kind, "cages": listed, "style": style})
    return entries


def _parts(drawing: Drawing, grid: Grid, own: bool) -> Iterator[tuple[Type, Document, Document]]:
    """The type, the shared style and the item of each cosmetic that a drawing needs."""
    if isinstance(drawing, Outline):
        pen, ink = (hex_colour(css, "#000000") for css in (drawing.colour, drawing.text_colour))
        inside = places.cell_numbers((cell for cell in drawing.cells if cell in grid), grid)
        if inside and not drawing.hidden:
            style = {"text": {"color": ink}, "cage": {"color": pen}}
            yield Type.COSMETIC_CAGES, style, {"value": drawing.text, "cells": inside}
    elif isinstance(drawing, Stroke):
        yield from _stroke_parts(drawing, own)
    else:
        for params in _shape_params(drawing):
            yield _symbol_part(drawing.centre, params, "default" if drawing.under else "foreground")


def _symbol_part(at: Point, params: Document, layer: str) -> tuple[Type, Document, Document]:
    return Type.COSMETIC_SYMBOLS, {}, {"at": [at.x, at.y], "params": params, "layer": layer}


def _stroke_parts(stroke: Stroke, own: bool) -> Iterator[tuple[Type, Document, Document]]:
    """An arrow symbol is straight, so it can only be the last leg of a line."""
    colour, thickness = hex_colour(stroke.colour), _cells(stroke.thickness)
    headed = bool(stroke.head) and len(stroke.points) > 1
    body = stroke.points[:-1] if headed else stroke.points
    if len(body) > headed:
        style = {"color": colour, "thickness": thickness} | (
            json.loads(stroke.extra or "{}") if own else {}
        )
        yield Type.COSMETIC_LINES, style, {"points": [{"x": p.x, "y": p.y} for p in body]}
    if headed:
        tail, tip = stroke.points[-2:]
        params = {
            "type": "arrow",
            "length": round(math.dist(tail, tip), 5),
            "angle": round(math.degrees(math.atan2(tip.y - tail.y, tip.x - tail.x)), 5),
            "headSize": stroke.head,
            "fill": colour,
            "stroke": colour,
            "strokeWidth": thickness,
        }
        yield _symbol_part(Point((tail.y + tip.y) / 2, (tail.x + tip.x) / 2), params, "default")


def _shape_params(shape: Shape) -> Iterator[Document]:
    """A shape with text is two symbols."""
    common = {"angle": shape.angle, "stroke": hex_colour(shape.border)}
    if shape.fill or shape.border or not shape.text:
        ellipse = {"type": "ellipse", "rx": shape.width / 2, "ry": shape.height / 2}
        rectangle = {"type": "rectangle", "width": shape.width, "height": shape.height}
        pen = _cells(shape.thickness or 2) if shape.border else 0
        paint = {"fill": hex_colour(shape.fill), "strokeWidth": pen}
        yield (ellipse if shape.rounded else rectangle) | common | paint
    if shape.text:
        size = round((shape.font_size or _USUAL_FONT) / FONT_PIXELS, 5)
        paint = {"fill": hex_colour(shape.text_colour, "#000000"), "strokeWidth": 0}
        yield {"type": "text", "text": shape.text, "size": size} | common | paint
