"""A grid of digits as people type it: a user's answer, or a classic puzzle."""

import re

from fpuzzles_bridge.formats.sources import links
from fpuzzles_bridge.formats.typed import tables
from fpuzzles_bridge.formats.typed.tables import Table, Typed
from fpuzzles_bridge.formats.typed.titles import is_title
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import AmbiguousInputError, InputError
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given, Puzzle

_SIZES = range(limits.SMALLEST_SIDE, 26)
# Any other size needs its rows set apart, or a part of 81 characters could pass for it.
_USUAL_SIZES = (4, 6, 9, 12, 16)


def read_digits(text: str, grid: Grid) -> dict[Cell, int]:
    """The digits of a full or partial grid. 0 is an empty cell unless it is one of the digits.

    A number that is no digit of the grid is returned, for the checker to name.

    >>> read_digits("1 2 .\\n. . .\\n0 _ 3", Grid.standard(3))[Cell(3, 3)]
    3
    """
    limits.TYPED.check(len(text))
    wide = max(grid.digits) > 9
    typed = tables.sort_lines(links.tidy(text), letters=wide)
    found = set(tables.tables(typed.lines, grid.rows, grid.columns, wide=wide))
    if not found:
        raise _wrong_shape(typed, grid.rows, grid.columns)
    return _digits(_only(found), grid)


def read_puzzle(text: str) -> Puzzle:
    """A square grid of givens. A first line of words is its title, and any others its rules."""
    if len(text) > limits.TYPED.most:
        raise InputError("unknown-format", f"the source holds no link; {limits.TYPED.error()}")
    for letters in (False, True):
        typed = tables.sort_lines(text, letters=letters)
        if found := _squares(typed, letters):
            break
    else:
        raise _not_a_puzzle(text)
    table = _only(found)
    grid = Grid.standard(len(table))
    _require_counted_from_one(table)
    givens = tuple(Given(cell, digit) for cell, digit in _digits(table, grid).items())
    titled = typed.before and is_title(typed.before[0])
    title, *rules = typed.before if titled else ("", *typed.before)
    return Puzzle(grid, givens, title=title, rules="\n".join(rules + typed.after), origin="text")


def _squares(typed: Typed, letters: bool) -> set[Table]:
    """Each square table in which no number is too large for the table's size."""
    room = sum(len(line) + 1 for line in typed.lines)
    if len(typed.lines) > max(_SIZES) ** 2 or room > limits.TYPED.most // 5:
        return set()
    return {
        table
        for size in _SIZES
        if size * size <= room and (size > 9 or not letters)
        if size in _USUAL_SIZES or len(tables.part_rows(typed.lines, size)) >= size
        for table in tables.tables(typed.lines, size, size, wide=size > 9)
        if _largest(table) <= size
    }


def _largest(table: Table) -> int:
    first_letter = _first_letter(table)
    return max((_number(mark, first_letter) for row in table for mark in row if mark), default=0)


def _only(found: set[Table]) -> Table:
    if len(found) > 1:
        complaint = "the grid can be read in more than one way: write '.' in each empty cell"
        raise AmbiguousInputError("ambiguous-grid", complaint)
    return next(iter(found))


def _first_letter(table: Table) -> int:
    """A is 10, but for a large grid that is written in letters alone."""
    numbered = any(mark.isdigit() and mark != "0" for row in table for mark in row)
    last = max(mark for row in table for mark in row)
    return 1 if not numbered and len(table) > 9 and last and int(last, 36) > len(table) else 10


def _number(mark: str, first_letter: int) -> int:
    return int(mark) if mark.isdigit() else first_letter + ord(mark) - ord("A")


def _digits(table: Table, grid: Grid) -> dict[Cell, int]:
    first_letter = _first_letter(table)
    digits = {}
    for cell, mark in zip(grid.cells, (mark for row in table for mark in row), strict=True):
        if mark and (mark != "0" or 0 in grid.digits):
            digits[cell] = _number(mark, first_letter)
            if mark.isalpha() and digits[cell] not in grid.digits:
                raise InputError("bad-grid", f"{cell} holds {mark!r}, which is not a digit here")
    return digits


def _require_counted_from_one(table: Table) -> None:
    """Zeros beside other blanks, one a row at most and with no top digit, may be digits."""
    marks = {mark for row in table for mark in row}
    top = _largest(table) == len(table)
    if {"0", ""} <= marks and not top and all(row.count("0") <= 1 for row in table):
        complaint = f"0 may be a digit or an empty cell: write the digits as 1 to {len(table)}"
        raise AmbiguousInputError("ambiguous-grid", complaint)


def _wrong_shape(typed: Typed, rows: int, columns: int) -> InputError:
    split = tables.words if columns > 9 else tables.characters
    lengths = [len(marks) for line in typed.lines if (marks := split(line))]
    if len(lengths) == rows and set(lengths) != {columns}:
        row, length = next((n, size) for n, size in enumerate(lengths, 1) if size != columns)
        complaint = f"row {row} has {length} cells, not {columns}"
    else:
        found = f"{sum(lengths)} cells on {len(lengths)} line{'s' * (len(lengths) != 1)}"
        complaint = f"the grid has {found}, not {rows} rows of {columns}"
    if words := typed.after or typed.before:
        complaint += f" ({words[-1][:40]!r} was not taken for a row)"
    return InputError("bad-grid", f"{complaint}; write '.' in each empty cell")


def _not_a_link(address: str, text: str) -> InputError:
    from fpuzzles_bridge.formats.sources import addresses

    values = (field.value for found in addresses.find(text) for field in addresses.fields(found[0]))
    for cells in map(addresses.marks, values):
        if 40 < len(cells) < 100 and cells.replace(".", "").isdecimal():
            complaint = f"the grid in the link has {len(cells)} cells, not 81: is it cut short?"
            return InputError("bad-grid", complaint)
    return InputError("unknown-link", f"{address!r} is not a link to a puzzle that we know")


def _not_a_puzzle(text: str) -> InputError:
    if "logic-masters.de" in text.lower():
        complaint = "no puzzle link was found: save the Logic Masters page, or paste its text"
        return InputError("no-link", complaint)
    if address := re.search(r"(?i)\b(?:https?:/|www\.)[^\s\"'<>]{1,60}", text):
        return _not_a_link(address[0], text)
    typed = tables.sort_lines(text, letters=False)
    marks = [mark for line in typed.lines for mark in tables.characters(line)]
    if len(marks) < 2 * limits.SMALLEST_SIDE:
        complaint = f"{text.strip()[:40]!r} is not a file, a puzzle link, a payload or a grid"
        return InputError("unknown-format", complaint)
    size = len(typed.lines)
    if size not in _SIZES:
        size = 16 if len(marks) > 2 * 81 else 9
    elif next(tables.tables(typed.lines, size, size, wide=size > 9), None):
        complaint = f"the grid is {size}x{size}, but holds a larger digit or a letter"
        return InputError("bad-grid", complaint)
    return _wrong_shape(typed, size, size)
