"""A puzzle to SudokuMaker's JSON: constraints in the setter's colours, and cosmetics."""

import json
from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.formats.common import lz, values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.export.foreign_fields import filled, restore_foreign
from fpuzzles_bridge.formats.export.losses import Loss
from fpuzzles_bridge.formats.export.staging import Native, Stage, Target, paint_losses
from fpuzzles_bridge.formats.export.translucency import made_translucent, translucent
from fpuzzles_bridge.formats.sudokumaker import natives, painting, places
from fpuzzles_bridge.formats.sudokumaker.meanings import mask
from fpuzzles_bridge.formats.sudokumaker.reader import CELL_COLOURS, read_sudokumaker
from fpuzzles_bridge.formats.sudokumaker.types import ORIGIN, VERSION, Type
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.variants.marks.parity import Odd

_NAME = "SudokuMaker"
_LARGEST_DIGIT = 9


def _document(staged: Stage) -> tuple[Document, list[Loss]]:
    puzzle, grid = staged.puzzle, staged.puzzle.grid
    spec, cells = _spec(grid), _cells(staged)
    listed: list[Document] = [{"type": Type.GIVENS}]
    if grid.latin and spec.get("type") == "custom":
        listed.append({"type": Type.ROWS_AND_COLUMNS})
    if grid.regions:
        regions = [grid.box_of.get(cell, 0) - 1 for cell in grid.cells]
        listed.append({"type": Type.REGIONS, "regions": regions})
    colours = {native.clue.constraint: _colour(native, staged.own) for native in staged.natives}
    written, _ = natives.entries(list(colours), grid, colours)
    listed += ({"type": kind, **fields} for kind, fields in written)
    paler = {shape: made_translucent(shape) for shape in staged.covering()}
    drawings = ((isinstance(d, Shape) and paler.get(d)) or d for d in staged.drawings)
    listed += painting.write(drawings, grid, own=staged.own)
    if puzzle.scene.lit is not None:
        lit = places.cell_numbers(puzzle.scene.lit, grid)
        listed.append({"type": Type.FOG_LIGHTS, "lightCells": lit})
    data: Document = {
        "name": puzzle.title,
        "author": puzzle.author,
        **filled({"comment": puzzle.rules}),
        **spec,
        "cells": list(cells.values()),
        "constraints": listed,
        **filled({"export": _export(staged)}),
    }
    for field in puzzle.foreign if staged.own else ():
        if field.key == CELL_COLOURS:
            listed_colours = values.items(json.loads(field.data))
            for entry, colour in zip(cells.values(), listed_colours, strict=False):
                entry |= filled({"colors": colour})
        else:
            restore_foreign([field], data, {})
    inexact = [drawing for drawing in staged.drawings if not painting.is_exact(drawing, grid)]
    dark = list(paler.values()).count(None)
    losses = [*paint_losses(staged, inexact, dark, _NAME), *_overwritten(staged)]
    if grid.digits[-1] > _LARGEST_DIGIT and not staged.own:
        losses.append(Loss("constraint", f"{_NAME}'s editor and solver know no digit above 9"))
    return {"formatVersion": VERSION, "puzzle": data}, losses


def _colour(native: Native, own: bool) -> str:
    """A clue that fills its cells must let the others show through."""
    constraint = native.clue.constraint
    look = look_of(constraint)
    fills = look.form in ("cell", "region", "square") or isinstance(constraint, Odd)
    if not fills or (own and native.clue.key):
        return native.colour
    return translucent(native.colour or look.colour) or native.colour


def _spec(grid: Grid) -> Document:
    size = grid.rows
    is_usual = (grid.columns, grid.digits, grid.latin) == (size, Grid.standard(size).digits, True)
    if is_usual and 4 <= size <= _LARGEST_DIGIT:
        return {} if size == 9 else {"type": "sudoku", "size": size}
    digits = {"minDigit": max(grid.digits[0], 0), "maxDigit": max(grid.digits[-1], 1)}
    return {"type": "custom", "width": grid.columns, "height": grid.rows, **digits}


def _solved(staged: Stage) -> dict[Cell, int]:
    """SudokuMaker takes the digits in the grid for the solution, but only where they fill it."""
    grid, marks = staged.puzzle.grid, staged.answer.marks
    digits = {cell: int(mark) for cell, mark in marks.items() if mark in grid.digits}
    return digits if len(digits) == len(grid.cells) else {}


def _export(staged: Stage) -> Document:
    """Any other solution is the text that SudokuMaker hands on to SudokuPad."""
    marks = [] if _solved(staged) else list(map(str, staged.answer.on(staged.puzzle.grid)))
    text = ("," if any(len(mark) > 1 for mark in marks) else "").join(marks)
    return {"sudokuPad": {"solution": {"type": "string", "value": text}}} if text else {}


def _overwritten(staged: Stage) -> Iterator[Loss]:
    solved = _solved(staged)
    entered = (marks for marks in staged.puzzle.pencillings if marks.digit is not None)
    if cells := tuple(m.cell for m in entered if solved.get(m.cell, m.digit) != m.digit):
        yield Loss("data", f"{_NAME} puts the solution in place of a solver's digits", cells)


def _cells(staged: Stage) -> dict[Cell, Document]:
    puzzle = staged.puzzle
    cells: dict[Cell, Document] = {cell: {} for cell in puzzle.grid.cells}
    for marks in puzzle.pencillings:
        centre, corner = (mask(d for d in some if d < 31) for some in (marks.centre, marks.corner))
        pencilled = {"candidates": centre or None, "cornerPencilMarks": corner or None}
        cells[marks.cell] = filled({"value": marks.digit, **pencilled})
    for cell, digit in _solved(staged).items():
        cells[cell]["value"] = digit
    for given in puzzle.givens:
        cells[given.cell] |= {"given": True, "value": given.digit}
    return cells


TARGET = Target(
    name=_NAME,
    origin=ORIGIN,
    holds=lambda constraints, grid: natives.entries(constraints, grid)[1],
    has_grid=lambda grid: grid.digits == tuple(range(max(grid.digits[0], 0), grid.digits[-1] + 1)),
    document=_document,
    read=read_sudokumaker,
    link=lambda data: "https://sudokumaker.app/?puzzle=" + lz.pack(data, uri=True),
)
