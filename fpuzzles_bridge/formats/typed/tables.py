"""Typed text to a table of marks: which characters are cells, and which only lay them out."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from fpuzzles_bridge.model.errors import InputError

# A mark is a number, a capital letter, or "" for an empty cell.
Table = tuple[tuple[str, ...], ...]

BLANKS = "._*?xX·•□-"
_WALLS = r"|!¦\u2500-\u257f"
_BORDER = re.compile(rf"[\s{_WALLS}+=*#:.,'`~_–—/\\-]*")
_BORDER_SIGN = re.compile(r"[+=~\u2500\u2501\u2550]|--|——|::")
_LAYOUT = re.compile(rf"[\s{_WALLS}\[\](){{}}\"'`,;:/]+")
_WORD = re.compile(r"[^\W\d_]{2,}")
_CELLS_ONLY = re.compile(rf"[0-9A-Za-z{re.escape(BLANKS)}]*")
_LABEL = re.compile(r"^\W*(?:row|r|zeile)\s?\d{1,2}\b\s?[:.)=]?", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"(?i)\b\d(?:\.\d{1,20})?e\+0[01]\b")
_FIELD = re.compile(rf"(\d{{1,2}})(?:[.,]0+)?|([A-Za-z{re.escape(BLANKS)}]?)")
# Shorter lines are rows, so they must have the length of rows.
_NARROWEST_FOLD = 20


class Typed(NamedTuple):
    """The lines that hold cells, and the lines of words before and after them."""

    lines: list[str]
    before: list[str]
    after: list[str]


def sort_lines(text: str, *, letters: bool) -> Typed:
    """Part cells from words, and drop borders. `letters` says whether digits may be letters."""
    typed = Typed([], [], [])
    for raw in text.splitlines():
        line = unicodedata.normalize("NFKC", raw).replace("、", ",").replace("。", ".")
        line = _SCIENTIFIC.sub(_plain_number, line)
        line = re.sub(r"\b(?:null|None|NaN|nan)\b", ".", _LABEL.sub("", line))
        if not line.strip(" ") or re.fullmatch(r"\W*sep=.\W*", line) or _is_border(line):
            continue
        if _is_words(line, letters):
            (typed.after if _any_cells(typed.lines) else typed.before).append(raw.strip(' \t,;"#'))
        elif _LAYOUT.sub("", line) or re.search(rf"[\t,;{_WALLS}]", line):
            typed.lines.append(line)
    return typed


def _any_cells(lines: list[str]) -> bool:
    return any(_LAYOUT.sub("", line) for line in reversed(lines[-40:]))


def _is_border(line: str) -> bool:
    return bool(_BORDER.fullmatch(line) and _BORDER_SIGN.search(line)) and not _is_dashes(line)


def _is_dashes(line: str) -> bool:
    """A row of dashes may be empty cells, so it stays until the rows are counted."""
    return set(line) <= set("- ")


def _is_words(line: str, letters: bool) -> bool:
    marks = _LAYOUT.sub("", line)
    if not _CELLS_ONLY.fullmatch(marks) or re.fullmatch(r"(?i)(c\d+){3,}", marks):
        return True
    if letters and (marks.isupper() or not _WORD.search(line)):
        return False
    found = sum(mark.isalpha() and mark not in BLANKS for mark in marks)
    hexadecimal = letters and not re.search(r"[h-wyzA-Z]", marks) and len(marks) >= 10
    return not hexadecimal and found > 0 and (found > 1 or len(marks) < 4)


def tables(lines: list[str], rows: int, columns: int, *, wide: bool) -> Iterator[Table]:
    """Each reading of the lines as a table of that shape. `wide` allows two-digit numbers."""
    undashed = [line for line in lines if not _is_dashes(line)]
    for kept in [undashed] if len(undashed) in (rows, len(lines)) else [lines, undashed]:
        fielded = [_crop(table, rows, columns) for table in _fielded(kept)]
        if not any(fielded) and (parted := part_rows(kept, rows)) is not kept:
            fielded = [_crop(table, rows, columns) for table in _fielded(parted)]
        if any(fielded):
            yield from filter(None, fielded)
            continue
        for split in (words, characters):
            table = _fold(
                [marks for line in part_rows(kept, rows) if (marks := split(line))], columns
            )
            if table and len(table) == rows and (wide or split is characters):
                yield table
                break


def words(line: str) -> list[str]:
    """The marks of a line in which spaces, commas or walls stand between the cells."""
    found = [_mark(word) for word in _LAYOUT.split(line) if word]
    return [mark for mark in found if mark is not None] if None not in found else characters(line)


def characters(line: str) -> list[str]:
    """The marks of a line in which each character is a cell."""
    return ["" if mark in BLANKS else mark.upper() for mark in _LAYOUT.sub("", line)]


def _mark(field: str) -> str | None:
    match = _FIELD.fullmatch(field.strip(" '\"[]"))
    if not match:
        return None
    return str(int(match[1])) if match[1] else "" if match[2] in BLANKS else match[2].upper()


def part_rows(lines: list[str], rows: int) -> list[str]:
    """One line may hold all the rows, with slashes, semicolons or spaces between them."""
    if len(lines) == 1:
        for separator in (r"\]\s*,\s*\[", "/", ";", ",", r"\s+"):
            parts = [part for part in re.split(separator, lines[0]) if characters(part)]
            if len(parts) == rows:
                return parts
    return lines


def _fold(lines: list[list[str]], columns: int) -> Table | None:
    """Rows from lines that each hold whole rows, or that were all folded at one width."""
    lengths = [len(line) for line in lines]
    folded = len(set(lengths[:-1])) == 1 and max(lengths[-1], _NARROWEST_FOLD) <= lengths[0]
    whole_rows = all(length % columns == 0 for length in lengths)
    if sum(lengths) % columns or not (folded or whole_rows or set(lengths) == {1}):
        return None
    marks = [mark for line in lines for mark in line]
    return tuple(tuple(marks[start : start + columns]) for start in range(0, len(marks), columns))


def _fielded(lines: list[str]) -> Iterator[list[list[str]]]:
    """The lines as a spreadsheet or a ruled table has them, where an empty field is a cell."""
    walled = [re.sub(f"[{_WALLS}]", "|", line).strip() for line in lines]
    if all(len(line) > 1 and line[0] == line[-1] == "|" for line in walled):
        walled = [line[1:-1] for line in walled]
    for delimiter, source in (("\t", lines), (";", lines), (",", lines), ("|", walled)):
        if not any(delimiter in line for line in source):
            continue
        try:
            table = [list(map(_mark, row)) for row in csv.reader(source, delimiter=delimiter)]
        except csv.Error as error:
            raise InputError("bad-grid", f"the grid is not a table: {error}") from None
        if all(None not in row for row in table):
            yield [[mark or "" for mark in row] for row in table]


def _crop(table: list[list[str]], rows: int, columns: int) -> Table | None:
    """Drop a spreadsheet's empty rows and columns, where there is only one way to do so."""
    if len(table) == 1 and len(table[0]) == rows * columns:
        return _fold(table, columns)
    if len({len(row) for row in table}) > 1:
        table = [row for row in table if any(row) or len(row) >= columns]
        if any(len(row) < columns for row in table):
            return None
    if not (kept := _trim(table, rows)):
        return None
    width = max(map(len, kept))
    padded = [row + [""] * (width - len(row)) for row in kept]
    sideways = _trim([list(column) for column in zip(*padded, strict=True)], columns)
    return tuple(zip(*sideways, strict=True)) if sideways else None


def _trim(table: list[list[str]], count: int) -> list[list[str]] | None:
    if len(table) <= count:
        return table if len(table) == count else None
    used = [n for n, row in enumerate(table) if any(row)]
    if len(used) == count:
        return [table[n] for n in used]
    starts = [
        start
        for start in range(len(table) - count + 1)
        if not used or start <= used[0] <= used[-1] < start + count
    ]
    return table[starts[0] : starts[0] + count] if len(starts) == 1 else None


def _plain_number(written: re.Match[str]) -> str:
    """A whole number that a spreadsheet or NumPy wrote with an exponent: 8E+00 is 8."""
    value = float(written[0])
    return str(int(value)) if value.is_integer() else written[0]
