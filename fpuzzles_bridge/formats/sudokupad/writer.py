"""A puzzle to SudokuPad's own JSON, where every constraint is drawings and a sentence."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from fpuzzles_bridge.formats.common import lz
from fpuzzles_bridge.formats.common.canvas import LETTERS, UNCHECKED, legend
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.draft import letter_digit
from fpuzzles_bridge.formats.export.foreign_fields import extra_fields, filled, restore_foreign
from fpuzzles_bridge.formats.export.losses import Loss
from fpuzzles_bridge.formats.export.staging import Stage, Target
from fpuzzles_bridge.formats.sudokupad import reader
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.scene import Drawing, Outline, Stroke
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing, AntiKnight

_CHECKED = {"antiknight": AntiKnight(), "antiking": AntiKing()}
_NO_ROWS = "norowcol"


def _document(staged: Stage) -> tuple[Document, list[Loss]]:
    puzzle, grid = staged.puzzle, staged.puzzle.grid
    cells: dict[Cell, Document] = {cell: {} for cell in grid.cells}
    for marks in puzzle.pencillings if staged.own else ():
        cells[marks.cell] |= filled({"centremarks": marks.centre, "pencilMarks": marks.corner})
    givens = _givens(staged)
    for cell, value in givens.items():
        cells[cell]["value"] = value
    lists = defaultdict(list)
    for drawing in staged.drawings:
        key, fields = _drawing(drawing, staged.own)
        lists[key].append(extra_fields(drawing, staged.own) | fields)
    hints = list(puzzle.scene.hints) if staged.own else [_NO_ROWS] * (not grid.latin)
    hints += (name for name, rule in _CHECKED.items() if rule in puzzle.constraints)
    switches = {name: True for name in (*_CHECKED, _NO_ROWS) if name in hints}
    texts = {"title": puzzle.title, "author": puzzle.author, "rules": _rules(staged)}
    document: Document = {
        "metadata": filled(texts | {"solution": _solution(staged, givens)} | switches),
        "cells": [[cells[cell] for cell in grid.row(row)] for row in range(1, grid.rows + 1)],
        "regions": list(map(_pairs, grid.regions)),
        **lists,
        **filled({"global": [hint for hint in hints if hint not in switches]}),
    }
    if puzzle.scene.lit is not None:
        document["foglight"] = _pairs(puzzle.scene.lit)
    restore_foreign(puzzle.foreign if staged.own else (), document, cells)
    entered = tuple(marks.cell for marks in puzzle.pencillings if not staged.own)
    loss = Loss("data", "a solver's digits and marks would pass for clues in SudokuPad", entered)
    return document, [loss] * bool(entered)


def _pairs(cells: Iterable[Cell]) -> list[list[int]]:
    return [[cell.row - 1, cell.column - 1] for cell in cells]


def _givens(staged: Stage) -> dict[Cell, int | str]:
    """Beside a solution, a given above 9 is its letter, wherever that reads back as the digit."""
    grid = staged.puzzle.grid
    shown: dict[Cell, int | str] = {each.cell: each.digit or "0" for each in staged.puzzle.givens}
    letters = {g.cell: LETTERS[g.digit] for g in staged.puzzle.givens if g.digit in LETTERS}
    as_read = replace(grid, digits=tuple(range(1, max(grid.rows, grid.columns) + 1)))
    readable = all(letter_digit(letter, as_read) for letter in letters.values())
    is_lettered = staged.answer.marks and readable and "0" not in shown.values()
    return shown | letters if is_lettered else shown


def _solution(staged: Stage, givens: dict[Cell, int | str]) -> str:
    """SudokuPad compares each cell, in lower case, with one character. A longer given has none."""
    grid = staged.puzzle.grid
    keys = (
        str(LETTERS.get(mark, mark) if isinstance(mark, int) else mark).lower()
        for mark in staged.answer.on(grid)
    )
    return "".join(
        key if _is_one_key(key) and _is_one_key(str(givens.get(cell, key))) else UNCHECKED
        for cell, key in zip(grid.cells, keys, strict=False)
    )


def _is_one_key(text: str) -> bool:
    return len(text) == 1 and text <= "\uffff"


def _rules(staged: Stage) -> str:
    digits = (mark for mark in staged.answer.marks.values() if isinstance(mark, int))
    letters = "" if staged.answer.lettered else legend(digits)
    return "\n".join(filter(None, (staged.puzzle.rules, letters)))


def _drawing(drawing: Drawing, own: bool) -> tuple[str, Document]:
    """The list in which a drawing goes, and its fields."""
    if isinstance(drawing, Stroke):
        fields = {
            "wayPoints": list(map(list, drawing.points)),
            "color": drawing.colour,
            "thickness": drawing.thickness,
            "fill": drawing.fill,
            "headLength": drawing.head,
            "target": drawing.under and not own and "underlay",
        }
        return "lines" if drawing.head is None else "arrows", filled(fields)
    if isinstance(drawing, Outline):
        fields = {
            "cells": _pairs(sorted(drawing.cells)),
            "value": drawing.text,
            "outlineC": drawing.colour,
            "fontC": drawing.text_colour,
            "style": drawing.style != "killer" and drawing.style,
            "hidden": drawing.hidden,
            "sum": drawing.total,
        }
        unique = {} if drawing.unique is None else {"unique": drawing.unique}
        return "cages", filled(fields) | unique
    fields = {
        "center": list(drawing.centre),
        "width": drawing.width,
        "height": drawing.height,
        "rounded": drawing.rounded,
        "backgroundColor": drawing.fill,
        "borderColor": drawing.border,
        "borderSize": drawing.thickness,
        "angle": drawing.angle or None,
        "text": drawing.text,
        "textColor": drawing.text_colour,
        "fontSize": drawing.font_size,
    }
    return "underlays" if drawing.under else "overlays", filled(fields)


def _link(data: str) -> str:
    """Some servers make one slash of two, so the second is escaped."""
    return "https://sudokupad.app/scl" + lz.pack(data).replace("//", "/%2F")


TARGET = Target(
    name="SudokuPad",
    origin="sudokupad",
    holds=None,
    has_grid=lambda grid: (
        grid.latin and grid.digits == tuple(range(1, max(grid.rows, grid.columns) + 1))
    ),
    document=_document,
    read=reader.read,
    link=_link,
)
