"""The words by which a script sets a whole puzzle: its grid, its givens and what it is called."""

import re
from collections import defaultdict
from typing import Any

from msgspec.structs import replace

from fpuzzles_bridge.model import geometry, limits
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.validation import validate
from fpuzzles_bridge.rules.binding.ledger import shortened
from fpuzzles_bridge.script.draft import Draft, Statement
from fpuzzles_bridge.script.host.arguments import as_cells, as_field, as_text, inside
from fpuzzles_bridge.script.language import MISSING, Call, mistake

_BLANKS = (".", "_", "-", "?")


def give(draft: Draft, cell: Cell, digit: int) -> None:
    grid = draft.grid
    if digit not in grid.digits:
        raise mistake(f"{digit} is not one of the digits {' '.join(map(str, grid.digits))}")
    if draft.givens.setdefault(inside(cell, grid), digit) != digit:
        raise mistake(f"{cell} is already given as {draft.givens[cell]}")


class SettingWords:
    """Each method is a word."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def _change(self, **fields: Any) -> None:
        self._draft.puzzle = replace(self._draft.puzzle, **fields)

    def sudoku(
        self,
        call: Call,
        size: Any = 9,
        *,
        digits: Any = None,
        boxes: Any = MISSING,
        blanks: Any = False,
    ) -> None:
        side = _side(call, size)
        usual = Grid.standard(side).regions if boxes is MISSING else _boxes(call, boxes, side, side)
        self._set_grid(_blanked(call, Grid(side, side, _digits(call, digits, side), usual), blanks))

    def grid(
        self,
        call: Call,
        rows: Any,
        columns: Any,
        *,
        digits: Any = None,
        boxes: Any = None,
        latin: Any = True,
        blanks: Any = False,
    ) -> None:
        height, width = _side(call, rows), _side(call, columns)
        numbers, is_latin = (
            _digits(call, digits, max(height, width)),
            as_field(call, latin, bool, "latin"),
        )
        grid = Grid(height, width, numbers, _boxes(call, boxes, height, width), is_latin)
        self._set_grid(_blanked(call, grid, blanks))

    def regrid(
        self,
        call: Call,
        *,
        digits: Any = None,
        boxes: Any = MISSING,
        latin: Any = None,
        blanks: Any = None,
    ) -> None:
        draft, grid = self._draft, self._draft.grid
        if draft.is_whole or draft.asked or any(each.constraint for each in draft.statements):
            raise mistake("regrid changes the grid of a link, and comes before the script's rules")
        grid = replace(
            grid,
            digits=grid.digits if digits is None else _digits(call, digits, 0),
            regions=grid.regions
            if boxes is MISSING
            else _boxes(call, boxes, grid.rows, grid.columns),
            latin=grid.latin if latin is None else as_field(call, latin, bool, "latin"),
        )
        self._take_grid(_blanked(call, grid, grid.blanks if blanks is None else blanks))
        for cell, digit in draft.givens.items():
            give(draft, cell, digit)
        draft.state(Statement(None, (), call.place.line, draft.section))
        draft.assumptions[f"the script changes the grid: {shortened(call.place.text)}"] = None

    def _set_grid(self, grid: Grid) -> None:
        """A script for a link may name the grid that the link has."""
        known = self._draft.puzzle.grid
        if known.rows:
            if _plain(grid) != _plain(known):
                size = f"{known.rows}x{known.columns}"
                hint = "; regrid(...) changes its digits, boxes or houses"
                raise mistake(f"the puzzle has another grid already, of {size} cells{hint}")
            return
        self._take_grid(grid)

    def _take_grid(self, grid: Grid) -> None:
        validate(Puzzle(grid))
        for name, cells in grid.houses.items():
            if len(cells) > len(grid.digits):
                raise mistake(f"{name} has more cells than the {len(grid.digits)} digits")
        self._change(grid=grid)

    def givens(self, call: Call, *rows: Any) -> None:
        for cell, digit in self._digits_in(call, rows).items():
            give(self._draft, cell, digit)

    def solution(self, call: Call, *rows: Any) -> None:
        grid, digits = self._draft.grid, self._digits_in(call, rows)
        stored = tuple(tuple(map(digits.get, grid.row(n + 1))) for n in range(grid.rows))
        if self._draft.puzzle.solution not in (None, stored):
            raise mistake("the puzzle has another stored solution already")
        self._change(solution=stored)

    def _digits_in(self, call: Call, rows: tuple[Any, ...]) -> dict[Cell, int]:
        grid = self._draft.grid
        blanks = (*_BLANKS, *(() if 0 in grid.digits else ("0",)))
        marks = _table(call, rows[0] if len(rows) == 1 else rows, grid.rows, grid.columns)
        for cell, mark in marks.items():
            if mark not in blanks and not re.fullmatch("-?[0-9]{1,15}", mark):
                raise mistake(f"{cell} holds {mark[:20]!r}; write a digit, or . for a blank")
        return {cell: int(mark) for cell, mark in marks.items() if mark not in blanks}

    def title(self, call: Call, text: Any) -> None:
        self._change(title=_name(call, text, "a title"))

    def author(self, call: Call, text: Any) -> None:
        self._change(author=_name(call, text, "an author"))

    def solution_code(self, call: Call, text: Any) -> None:
        self._draft.code_spec = " ".join(_name(call, text, "a solution code's line").split())

    def fog(self, call: Call, *lit: Any) -> None:
        grid, scene = self._draft.grid, self._draft.puzzle.scene
        cells = (inside(cell, grid) for cell in (*(scene.lit or ()), *as_cells(call, *lit)))
        call.charge(4 * len(grid.cells))
        self._change(scene=replace(scene, lit=tuple(dict.fromkeys(cells))))


def _name(call: Call, value: Any, what: str) -> str:
    text = as_text(value, what)
    limits.RULES.check(len(text))
    call.charge(len(text))
    return text


def _blanked(call: Call, grid: Grid, blanks: Any) -> Grid:
    if not as_field(call, blanks, bool, "blanks"):
        return replace(grid, blanks=False)
    return replace(grid, digits=tuple(sorted({0, *grid.digits})), blanks=True)


def _plain(grid: Grid) -> Grid:
    return replace(grid, regions=tuple(sorted(tuple(sorted(cells)) for cells in grid.regions)))


def _side(call: Call, value: Any) -> int:
    side = call.whole(value)
    if not limits.SMALLEST_SIDE <= side <= limits.LARGEST_SIDE:
        least, most = limits.SMALLEST_SIDE, limits.LARGEST_SIDE
        raise mistake(f"a grid has {least} to {most} rows and columns, not {side}")
    call.charge(10 * side * side)
    return side


def _digits(call: Call, value: Any, count: int) -> tuple[int, ...]:
    if value is None:
        return tuple(range(1, count + 1))
    return tuple(sorted(as_field(call, value, tuple[int, ...], "digits")))


def _boxes(call: Call, value: Any, rows: int, columns: int) -> tuple[Cells, ...]:
    """None; a height and a width; a map with one label for each box; or lists of cells."""
    items = (
        []
        if value is None or value is False
        else [value]
        if isinstance(value, str)
        else call.items(value)
    )
    if len(items) == 2 and all(type(item) is int for item in items):
        height, width = map(call.whole, items)
        if min(height, width) < 1 or rows % height or columns % width:
            raise mistake(f"boxes of {height}x{width} cells do not tile the grid")
        return geometry.boxes(rows, columns, height, width)
    if not items or not isinstance(items[0], str):
        return tuple(as_cells(call, item) for item in items)
    found: dict[str, list[Cell]] = defaultdict(list)
    for cell, label in _table(call, items, rows, columns).items():
        if label not in _BLANKS:
            found[label].append(cell)
    return tuple(tuple(found[label]) for label in sorted(found, key=lambda each: (len(each), each)))


def _table(call: Call, value: Any, rows: int, columns: int) -> dict[Cell, str]:
    """The mark in each cell, from one text, or from rows that are texts or lists."""
    table: list[list[str]] = []
    for item in [value] if isinstance(value, str) else call.items(value):
        if isinstance(item, str):
            call.charge(2 * len(item))
            lines = (line.replace("|", " ").split() for line in item.splitlines())
            table += (line for line in lines if line and not re.fullmatch(r"[-+=]+", line[0][1:]))
        else:
            table.append(
                ["." if each is None else str(call.whole(each)) for each in call.items(item)]
            )
    if len(table) == 1:
        marks = table[0] if len(table[0]) == rows * columns else list("".join(table[0]))
        table = [marks[n : n + columns] for n in range(0, len(marks), columns)]
    if len(table) != rows:
        raise mistake(f"the grid has {rows} rows, and {len(table)} are written here")
    found: dict[Cell, str] = {}
    for number, row in enumerate(table, 1):
        marks = row if len(row) == columns else list("".join(row))
        if len(marks) != columns:
            raise mistake(
                f"row {number} has {len(marks)} cells, and the grid has {columns} columns"
            )
        found |= {Cell(number, column): mark for column, mark in enumerate(marks, 1)}
    return found
