"""The words for the grid's geometry."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from fpuzzles_bridge.logic.terms import Expr, equal
from fpuzzles_bridge.model.geometry import Cell, Grid, Vector
from fpuzzles_bridge.rules.shapes import places
from fpuzzles_bridge.script.draft import Draft
from fpuzzles_bridge.script.host.arguments import as_cell, as_cells, as_direction, inside
from fpuzzles_bridge.script.language import UNDEFINED, Call, mistake, suggestion
from fpuzzles_bridge.script.language.values import Filtered
from fpuzzles_bridge.script.scene.directions import DIRECTIONS, MOVES
from fpuzzles_bridge.script.scene.records import FigureRecord, no_order

LISTS: dict[str, Callable[[Grid], list[Any]]] = {
    "cells": lambda grid: list(grid.cells),
    "rows": lambda grid: [list(grid.row(n + 1)) for n in range(grid.rows)],
    "columns": lambda grid: [list(grid.column(n + 1)) for n in range(grid.columns)],
    "boxes": lambda grid: [sorted(region) for region in grid.regions],
    "squares": lambda grid: list(map(list, grid.squares())),
    "diagonals": lambda grid: [list(grid.diagonal(rising=up)) for up in (False, True)],
    "digits": lambda grid: list(grid.digits),
}


def named_list(name: str, draft: Draft) -> list[Any]:
    """One of `LISTS`. Unknowns filter each box that is yet to be found."""
    if name == "boxes" and (regions := draft.regions()):
        cells = draft.grid.cells
        return [Filtered([(equal(regions.number(c), n), c) for c in cells]) for n in regions.values]
    return LISTS[name](draft.grid)


def as_moves(name: Any) -> tuple[Vector, ...]:
    if isinstance(name, str) and name not in (*MOVES, *DIRECTIONS):
        hint = suggestion(name, [*MOVES, *DIRECTIONS]) or f"; there are {', '.join(MOVES)}"
        raise mistake(f"{name[:40]!r} is no move{hint}")
    return MOVES[name] if isinstance(name, str) and name in MOVES else (as_direction(name),)


class PlaceWords:
    """Each method is a word."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def _cell(self, call: Call, value: Any) -> Cell:
        call.charge(40)
        return inside(as_cell(value), self._draft.grid)

    def cell_at(self, call: Call, row: Any, column: Any) -> Any:
        """Where unknowns pick a place outside the grid, it is undefined."""
        if isinstance(row, int) and isinstance(column, int):
            return Cell(int(row), int(column))

        def at(down: Any, right: Any) -> Any:
            cell = Cell(call.whole(down), call.whole(right))
            return cell if cell in self._draft.grid else UNDEFINED

        return call.each(row, lambda down: call.each(column, lambda right: at(down, right)))

    def row_of(self, call: Call, cell: Any) -> list[Cell]:
        return list(self._draft.grid.row(self._cell(call, cell).row))

    def column_of(self, call: Call, cell: Any) -> list[Cell]:
        return list(self._draft.grid.column(self._cell(call, cell).column))

    def box_of(self, call: Call, cell: Any) -> list[Cell] | Filtered:
        grid, here = self._draft.grid, self._cell(call, cell)
        if regions := self._draft.regions():
            call.charge(12 * len(grid.cells))
            return Filtered([(regions.together(here, other), other) for other in grid.cells])
        return sorted(grid.regions[grid.box_of[here] - 1]) if here in grid.box_of else []

    def box_number(self, call: Call, cell: Any) -> Expr | None:
        here, regions = self._cell(call, cell), self._draft.regions()
        return regions.number(here) if regions else self._draft.grid.box_of.get(here)

    def neighbours(self, call: Call, cell: Any, move: Any = "orthogonal") -> list[Cell]:
        return sorted(self._draft.grid.neighbours(self._cell(call, cell), as_moves(move)))

    def ray(self, call: Call, cell: Any, direction: Any) -> list[Cell]:
        call.charge(40)
        return list(self._draft.grid.ray(as_cell(cell), as_direction(direction)))

    def pairs(self, call: Call, move: Any = "orthogonal") -> list[tuple[Cell, Cell]]:
        grid, moves = self._draft.grid, as_moves(move)
        call.charge(6 * len(grid.cells) * len(moves))
        if moves[1:]:
            return list(grid.pairs(moves))
        return [(cell, other) for cell in grid.cells for other in grid.neighbours(cell, moves)]

    def segments(self, call: Call, line: Any) -> list[list[Cell]]:
        figure = line.figure if isinstance(line, FigureRecord) else None
        if figure and figure.disorder:
            raise mistake(no_order(figure))
        if self._draft.regions():
            raise mistake(
                "the regions are yet to be found; compare box_number(a) with box_number(b)"
            )
        box_of = self._draft.grid.box_of
        runs = [list(run) for _, run in groupby(as_cells(call, line), box_of.get)]
        is_round = figure and figure.closed and runs[1:]
        if is_round and box_of.get(runs[0][0]) == box_of.get(runs[-1][0]):
            runs[0] = runs.pop() + runs[0]
        return runs

    def patches(self, call: Call, cells: Any, move: Any = "orthogonal") -> list[list[Cell]]:
        found, moves = as_cells(call, cells), as_moves(move)
        call.charge(12 * len(found) * len(moves))
        both_ways = dict.fromkeys((*moves, *(step.reversed() for step in moves)))
        return list(map(list, places.patches(found, tuple(both_ways))))
