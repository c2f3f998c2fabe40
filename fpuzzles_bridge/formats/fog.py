"""Which cells a player's digits clear of fog, by the rules of the tool that the puzzle is from."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.sudokumaker import places
from fpuzzles_bridge.formats.sudokumaker.reader import CONSTRAINTS
from fpuzzles_bridge.formats.sudokumaker.types import Type
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import DIAGONAL, KING, KNIGHT, ORTHOGONAL, Cell, Cells, Grid
from fpuzzles_bridge.model.puzzle import Puzzle

_BLOCK = re.compile(r"(?i)r(\d{1,3})c(\d{1,3})(?:-r(\d{1,3})c(\d{1,3}))?")


class _Trigger(NamedTuple):
    """Once all of `cells` hold their right digits, the fog leaves those that it `clears`."""

    cells: Cells
    clears: Cells


def lit_by(puzzle: Puzzle, typed: Mapping[Cell, int]) -> set[Cell]:
    """The cells that are clear once a player has typed these digits.

    A right digit clears its cell and the eight around it, or only its cell if that holds a given.
    A setter's own triggers replace that rule. Without a stored solution, any digit is right.
    """
    grid, givens = puzzle.grid, puzzle.given_digits
    if puzzle.scene.lit is None:
        return set(grid.cells)
    known = (Filling.of_rows(puzzle.solution).digits if puzzle.solution else {**typed}) | givens
    right = {cell for cell, digit in typed.items() if known.get(cell) == digit}
    triggers = list(_triggers(puzzle)) or [
        _Trigger((cell,), (cell,) if cell in givens else (cell, *grid.neighbours(cell, KING)))
        for cell in right
    ]
    fired = (each.clears for each in triggers if each.cells and right.issuperset(each.cells))
    return set(puzzle.scene.lit).union(*fired)


def _triggers(puzzle: Puzzle) -> Iterator[_Trigger]:
    """The readers keep these as they came. One that is malformed clears nothing."""
    fields = (field for field in puzzle.foreign if field.key in ("triggereffect", CONSTRAINTS))
    for field in fields:
        entries = json.loads(field.data)
        for entry in entries if isinstance(entries, list) else ():
            with suppress(InputError):
                if field.key != CONSTRAINTS:
                    yield _of_sudokupad(values.record(entry), puzzle)
                elif values.record(entry).get("type") == Type.FOG_TRIGGERS:
                    yield from () if entry.get("disabled") else _of_sudokumaker(entry, puzzle.grid)


def _of_sudokupad(entry: Document, puzzle: Puzzle) -> _Trigger:
    trigger, effect = values.record(entry.get("trigger")), values.record(entry.get("effect"))
    clears = _named(effect.get("cells"), puzzle) if effect.get("type") == "foglight" else ()
    return _Trigger(_named(trigger.get("cell"), puzzle), clears)


def _named(text: object, puzzle: Puzzle) -> Cells:
    """The grid's cells among those such as "r1c1r2c2-r3c3", which count the padding too."""
    found: set[Cell] = set()
    for top, left, bottom, right in set(_BLOCK.findall(values.text(text))):
        rows = sorted(int(row) - puzzle.margin.top for row in (top, bottom or top))
        columns = sorted(int(column) - puzzle.margin.left for column in (left, right or left))
        found.update(
            cell
            for cell in puzzle.grid.cells
            if rows[0] <= cell.row <= rows[1] and columns[0] <= cell.column <= columns[1]
        )
    return tuple(found)


def _of_sudokumaker(entry: Document, grid: Grid) -> Iterator[_Trigger]:
    """Patterns hold for each cell that is not overridden. A label ties a trigger to its effects."""
    patterns = values.wholes(entry.get("patterns", []))
    for cell in set(grid.cells).difference(places.cells(entry.get("overrides", []), grid)):
        near = (grid.neighbours(cell, steps) for steps in (ORTHOGONAL, DIAGONAL, KNIGHT))
        shapes = dict(enumerate([(cell,), *near, grid.row(cell.row), grid.column(cell.column)]))
        yield from (_Trigger((cell,), shapes.get(pattern, ())) for pattern in set(patterns))
    effects = list(map(values.record, values.items(entry.get("effects", []))))
    for trigger in map(values.record, values.items(entry.get("triggers", []))):
        cells = places.cells(trigger.get("cells"), grid)
        for effect in (each for each in effects if each.get("label") == trigger.get("label")):
            yield _Trigger(cells, places.cells(effect.get("cells"), grid))
