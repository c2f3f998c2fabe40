"""What a source holds for its whole canvas, beyond the digits and the real grid of the model.

A stored solution may say "?" for a cell that is not checked, "." for one that must stay empty, or
any letter. It may reach into the padding around a grid, and so may fog and pencil marks. A reader
keeps these as foreign fields, in the source's own places, and a writer finds them here.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.draft import stored_marks, stored_solution
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Foreign, Puzzle
from fpuzzles_bridge.model.scene import Shape

SOLUTION, LIT, PENCILLED = FIELDS = ("canvas.solution", "canvas.lit", "canvas.pencilled")
UNCHECKED, EMPTY = "?", "."
LETTERS = dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 10))
"""SudokuPad takes one key for a cell, so a digit above 9 is typed as a letter."""

_LEGEND = r"(?m)\n*^Type ([A-Z] for \d\d(, | and |\.$))+"


class StoredSolution(NamedTuple):
    """The stored solution: a digit or another mark for each cell, or nothing at all.

    `lettered` says that the setter wrote letters in it, and so has told players what they mean.
    """

    marks: dict[Cell, int | str]
    lettered: bool = False

    def on(self, grid: Grid) -> list[int | str]:
        return [self.marks.get(cell, EMPTY) for cell in grid.cells] if self.marks else []


def legend(digits: Iterable[int]) -> str:
    """The line that tells players which letters to type, if any.

    >>> legend(range(1, 13))
    'Type A for 10, B for 11 and C for 12.'
    """
    *most, last = [f"{LETTERS[d]} for {d}" for d in sorted(set(digits)) if d in LETTERS] or [""]
    return last and f"Type {' and '.join(filter(None, (', '.join(most), last)))}."


def with_canvas(puzzle: Puzzle, stored: object) -> Puzzle:
    """A puzzle just read, with what the model lacks of its `stored` solution and its canvas."""
    grid, marks = puzzle.grid, stored_marks(stored, len(puzzle.grid.cells))
    if len(marks) == len(grid.cells):
        puzzle, marks = _without_legend(puzzle, marks)
    fields: dict[str, object] = {}
    may_be_padded = grid.regions != Grid.standard(grid.rows).regions or not grid.regions
    is_plain = puzzle.solution and all(map(str.isdecimal, marks)) and "0" not in marks
    if set(marks) - {EMPTY, "0", ""} and (may_be_padded or not is_plain):
        fields[SOLUTION] = marks
    if may_be_padded:
        fields |= {LIT: puzzle.scene.lit, PENCILLED: [each.cell for each in puzzle.pencillings]}
    added = (Foreign(key, values.dump(value)) for key, value in fields.items() if value)
    return replace(puzzle, foreign=(*puzzle.foreign, *added))


def _without_legend(puzzle: Puzzle, marks: list[str]) -> tuple[Puzzle, list[str]]:
    """Our own legend is no rule. It says what the solution's letters are."""
    found = "Type " in puzzle.rules and re.search(_LEGEND, puzzle.rules)
    digits = [int(number) for number in re.findall(r"\d+", found[0])] if found else []
    if not found or found[0].strip() != legend(digits):
        return puzzle, marks
    numbers = {LETTERS[digit].lower(): str(digit) for digit in digits}
    givens = {given.cell: str(given.digit) for given in puzzle.givens if given.digit in digits}
    marks = [
        givens.get(cell, mark) if mark == UNCHECKED else numbers.get(mark, mark)
        for cell, mark in zip(puzzle.grid.cells, marks, strict=True)
    ]
    rules = puzzle.rules[: found.start()] + puzzle.rules[found.end() :]
    return replace(puzzle, rules=rules, solution=stored_solution(marks, puzzle.grid)), marks


def _field(puzzle: Puzzle, key: str) -> list[Any]:
    """Our own JSON may have been edited, so a field can hold anything."""
    found: object = next((json.loads(each.data) for each in puzzle.foreign if each.key == key), [])
    return found if isinstance(found, list) else []


def _places(puzzle: Puzzle) -> dict[Cell, Cell]:
    """Each cell of the source's canvas, and where it lies from the real grid's corner."""
    grid, margin = puzzle.grid, puzzle.margin
    return {
        Cell(row, column): Cell(row - margin.top, column - margin.left)
        for row in range(1, margin.top + grid.rows + margin.bottom + 1)
        for column in range(1, margin.left + grid.columns + margin.right + 1)
    }


def padding(puzzle: Puzzle) -> set[Cell]:
    return set(_places(puzzle).values()).difference(puzzle.grid.cells)


def in_padding(puzzle: Puzzle, key: str) -> list[Cell]:
    """The cells of the padding that are `LIT`, or that are `PENCILLED`."""
    listed = _field(puzzle, key)
    places = _places(puzzle).items()
    return [cell for at, cell in places if cell not in puzzle.grid and list(at) in listed]


def misfits(puzzle: Puzzle) -> bool:
    """Whether the source's only solution has another size than its canvas."""
    return not puzzle.solution and len(_field(puzzle, SOLUTION)) not in (0, len(_places(puzzle)))


def answer(puzzle: Puzzle) -> StoredSolution:
    """The model's digits, and the source's own marks in the other cells, padding included."""
    places, stored = list(_places(puzzle).values()), list(map(str, _field(puzzle, SOLUTION)))
    stored = stored if len(stored) == len(places) else []
    was_removed = not stored or any(map(values.whole_or_none, stored))
    if not puzzle.solution and was_removed:
        return StoredSolution({})
    marks: dict[Cell, int | str] = dict.fromkeys(puzzle.grid.cells, UNCHECKED)
    marks |= _checkable(puzzle, places, stored) if stored else ()
    marks |= Filling.of_rows(puzzle.solution or ()).digits
    return StoredSolution(marks, lettered=any(mark.isalpha() for mark in stored))


def _checkable(
    puzzle: Puzzle, places: Sequence[Cell], stored: Sequence[str]
) -> Iterator[tuple[Cell, int | str]]:
    """A mark that would fail the right grid is not checked.

    Such are a blank where a digit belongs, a 0 that stands for a blank, and a given that is now
    only drawn.
    """
    shapes = (drawing for drawing in puzzle.scene.drawings if isinstance(drawing, Shape))
    bare = (s for s in shapes if s == Shape(s.centre, text=s.text, font_size=s.font_size, id=s.id))
    drawn = {(shape.centre, shape.text.lower()) for shape in bare}
    around = {mark for cell, mark in zip(places, stored, strict=True) if cell not in puzzle.grid}
    inner_blanks = ("0", EMPTY) if puzzle.complete else ()
    outer_blanks = ("0",) if around <= {"0", EMPTY, UNCHECKED} else ()
    for cell, mark in zip(places, (mark.lower() or EMPTY for mark in stored), strict=True):
        blanks = inner_blanks if cell in puzzle.grid else outer_blanks
        if mark in blanks or (cell.centre, mark) in drawn:
            yield cell, UNCHECKED
        else:
            yield cell, mark if (digit := values.whole_or_none(mark)) is None else digit
