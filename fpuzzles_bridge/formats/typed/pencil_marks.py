"""A typed grid in which some cells hold pencil marks."""

import re

from fpuzzles_bridge.formats.sources import links
from fpuzzles_bridge.formats.typed import tables
from fpuzzles_bridge.formats.typed.grids import read_digits
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid

Marks = dict[Cell, tuple[int, ...]]

_BRACKETED = r"[(\[{][0-9/, ]*[)\]}]"
_BLANK = f"[{re.escape(tables.BLANKS)}]"
_WORD = re.compile(rf"{_BRACKETED}|[0-9]+(?:/[0-9]+)*|{_BLANK}")
_CHARACTER = re.compile(rf"{_BRACKETED}|[0-9]|{_BLANK}")


def read_marked(text: str, grid: Grid) -> tuple[dict[Cell, int], Marks]:
    """The digits and the pencil marks. Raises `InputError`.

    Marks stand in brackets or, where spaces part the cells, as several digits in one.

    >>> read_marked("1(23). ... ...", Grid.standard(3))[1]
    {Cell(row=1, column=2): (2, 3)}
    """
    limits.TYPED.check(len(text))
    # Brackets may also stand around each row of a plain grid.
    is_marked = len(re.findall(r"\(\d+\)", text)) not in (0, grid.rows)
    try:
        digits = read_digits(text, grid)
    except InputError:
        if found := _marked(text, grid):
            return found
        if not is_marked:
            raise
    else:
        if not is_marked and set(digits.values()) <= set(grid.digits):
            return digits, {}
        if (found := _marked(text, grid)) or not is_marked:
            return found or (digits, {})
    count = min(map(len, _readings(text)), key=lambda n: abs(n - len(grid.cells)))
    complaint = f"the grid has {count} cells, not {len(grid.cells)}"
    raise InputError("bad-grid", f"{complaint}; the pencil marks in one bracket are one cell")


def _readings(text: str) -> list[list[str]]:
    lines = " ".join(tables.sort_lines(links.tidy(text), letters=False).lines)
    return [pattern.findall(lines) for pattern in (_WORD, _CHARACTER)]


def _marked(text: str, grid: Grid) -> tuple[dict[Cell, int], Marks] | None:
    words = next((each for each in _readings(text) if len(each) == len(grid.cells)), None)
    if words is None:
        return None
    digits: dict[Cell, int] = {}
    marks: Marks = {}
    for cell, word in zip(grid.cells, words, strict=True):
        numbers = tuple(map(int, re.findall(r"\d{1,3}" if grid.digits[-1] > 9 else r"\d", word)))
        if word.isdigit() and len(numbers) == 1:
            digits |= {cell: numbers[0]} if numbers[0] or 0 in grid.digits else {}
        elif strange := [number for number in numbers if number not in grid.digits]:
            raise InputError(
                "bad-grid", f"{cell} has the pencil mark {strange[0]}, which is no digit here"
            )
        elif numbers:
            marks[cell] = numbers
    return digits, marks
