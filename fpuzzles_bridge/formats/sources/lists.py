"""The sources in a list of links, a JSON Lines file or a table, read as a stream.

The form is told from the content, but a `.fpb` file that holds a script is a list of itself. A line
that cannot be read is an entry with an `error`, and the lines after it are read as usual.
"""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from io import BufferedReader
from itertools import chain
from operator import itemgetter
from statistics import mode
from typing import Any, NamedTuple

from fpuzzles_bridge.formats.sources import links
from fpuzzles_bridge.formats.sources.detection import could_be_script
from fpuzzles_bridge.formats.sources.streams import LineReader, TextLine
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import AmbiguousInputError, InputError

_SOURCE_NAMES = ("link", "links", "url", "urls", "source", "puzzle", "puzzles")
_LABEL_NAMES = {"id": ("id",), "title": ("title", "name", "titel")}
_HEADER_WORDS = {"author", "solution", "solutions", "sudoku", "sudokupad", *_SOURCE_NAMES}
_PUZZLE_KEYS = {"grid", "cells", "formatVersion", "format"}
_NOT_A_PUZZLE = r"solution|answer|lösung"
_DATA_OR_FILE = r"(?i)[\d.]{16}|[\d.]{36,}|.*\.(json|txt|html?|fpb)"
_BLANK = r'\s*+```|[\s\[\],;|:"-]*+$'
_COMMENT = r"\s*+(?:#(?!\d)|//\s)"
# With no header to say that a list is a table, a line that holds this is not cut into fields.
_UNCUT = {"\t": r"^$", ";": r"&amp;|[?&]q=", ",": r"[?&]q=", "|": r"^"}
_JSON_OPENING = r'[\s\[]*[{\[]\s*+("|$)'
_LONGEST_BLOCK = 50_000
_SAMPLE_LINES = 100


class Entry(NamedTuple):
    """A source, the `line` on which it starts, and its "id" and "title" where the list has them."""

    line: int
    source: str
    labels: dict[str, Any]
    error: InputError | None = None


class _Table(NamedTuple):
    """How a table is laid out. Its data starts after line `header_line`."""

    delimiter: str
    header: list[str]
    header_line: int
    column: int


def read_list(stream: BufferedReader, column: str | None = None) -> Iterator[Entry]:
    """Each entry of the list. `column` names or numbers the field that holds the sources.

    What is wrong with the list as a whole raises `InputError` at once.

    >>> from io import BytesIO
    >>> stream = BufferedReader(BytesIO(b"Title;Link\\nTiny;12..34..2.4....1"))
    >>> list(read_list(stream))
    [Entry(line=2, source='12..34..2.4....1', labels={'title': 'Tiny'}, error=None)]
    """
    csv.field_size_limit(max(csv.field_size_limit(), limits.SOURCE.most))
    lines = LineReader(stream)
    sample = list(lines.ahead(_SAMPLE_LINES))
    path = str(getattr(stream, "name", ""))
    if path.lower().endswith(".fpb") and any(could_be_script(x.text) for x in sample):
        return iter([Entry(1, path, {})])
    is_json = any(re.match(_JSON_OPENING, line.text) for line in sample[:10])
    table = None if is_json else _find_table(sample, column)
    return _table_entries(lines, table) if table else _line_entries(lines, column)


def _too_long(line: TextLine) -> Entry:
    return Entry(line.number, line.text[:80], {}, limits.SOURCE.error())


def _name(field: str) -> str:
    return field.strip(" \t\"'#*").lower()


def _likeness(field: str) -> int:
    """2 for a puzzle's link or payload, 1 for what may be a typed grid or a file, else 0."""
    field = field.strip()
    try:
        if links.find(field) or links.bare(field):
            return 2
    except InputError:
        return 2
    return int(re.fullmatch(_DATA_OR_FILE, field) is not None)


def _choose(names: Sequence[str], rows: Sequence[Sequence[str]], wanted: str | None) -> int | None:
    """Which column holds the sources: the one asked for, or the only one that looks the part."""
    if wanted is not None:
        if _name(wanted) in names:
            return names.index(_name(wanted))
        return next((n for n in range(len(names)) if wanted == str(n + 1)), None)

    def rank(n: int) -> tuple[int, int]:
        likeness = max((_likeness(row[n]) for row in rows if n < len(row)), default=0)
        named = _SOURCE_NAMES[::-1].index(names[n]) + 1 if names[n] in _SOURCE_NAMES else 0
        return likeness, named

    ranks = {n: rank(n) for n, name in enumerate(names) if not re.search(_NOT_A_PUZZLE, name)}
    best = max(ranks.values(), default=(0, 0))
    if not any(best):
        return None
    first, *others = (n for n in ranks if ranks[n] == best)
    if others:
        one, other = (repr(names[n][:40]) if names[n] else n + 1 for n in (first, others[0]))
        complaint = f"the columns {one} and {other} both hold puzzles: choose one with --column"
        raise AmbiguousInputError("several-columns", complaint)
    return first


def _entry(line: int, source: Any, fields: dict[str, Any]) -> Entry:
    labels = {}
    for label, names in _LABEL_NAMES.items():
        value = next((fields[name] for name in names if name in fields), None)
        if isinstance(value, str | int) or (isinstance(value, float) and abs(value) < 1e18):
            labels[label] = value.strip() if isinstance(value, str) else value
    if isinstance(source, str) and source.strip():
        return Entry(line, source.strip(), labels)
    return Entry(line, "", labels, InputError("no-link", f"line {line} has no link"))


def _line_entries(lines: LineReader, column: str | None) -> Iterator[Entry]:
    """One source a line, or JSON: an object a line, an array, or either spread over lines."""
    for line in lines:
        text = line.text.strip()
        if line.is_too_long:
            yield _too_long(line)
        elif (
            re.match(_BLANK, text)
            or _name(text) in (*_SOURCE_NAMES, _name(column or ""))
            or re.match(_COMMENT, text)
        ):
            continue
        elif text[0] in '{["':
            block = _json_block(line, lines) if text.lstrip("[") == "{" else text
            yield from _json_entries(line.number, block, column)
        else:
            yield Entry(line.number, text, {})


def _json_block(first: TextLine, lines: LineReader) -> str:
    """An indented object, from its opening brace to the closing one that stands beneath it."""
    margin = first.text.removesuffix(first.text.lstrip())
    for count, line in enumerate(lines.ahead(_LONGEST_BLOCK), 1):
        if line.text.startswith(margin + "}"):
            return "{" + "".join(line.text for line in lines.take(count)).rstrip().rstrip("]")
        if line.text.strip() and not line.text.removeprefix(margin)[:1].isspace():
            break
    return first.text.strip()


def _json_entries(line: int, text: str, column: str | None) -> Iterator[Entry]:
    try:
        value = json.loads(re.sub(r",\s*+([}\]])$", r"\1", text.rstrip(",")), strict=False)
    except (ValueError, RecursionError):
        yield Entry(line, text, {})
        return
    for item in value if isinstance(value, list) else [value]:
        try:
            is_object = isinstance(item, dict)
            yield _object_entry(line, item, column) if is_object else _entry(line, item, {})
        except InputError as error:
            yield Entry(line, "", {}, error)


def _object_entry(line: int, item: dict[str, Any], column: str | None) -> Entry:
    """An object names a source in one of its fields, or is itself a puzzle."""
    fields = {_name(key): value for key, value in item.items()}
    if column is not None or "link" in fields:
        source = fields.get(_name(column or "link"))
    elif not _PUZZLE_KEYS.isdisjoint(item):
        source = item
    else:
        texts = {name: value for name, value in fields.items() if isinstance(value, str)}
        chosen = _choose(list(texts), [list(texts.values())], None)
        source = fields.get("puzzle") if chosen is None else list(texts.values())[chosen]
    return _entry(line, json.dumps(source) if isinstance(source, dict) else source, fields)


def _fields(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])


def _find_table(sample: list[TextLine], wanted: str | None) -> _Table | None:
    """The table that the first lines begin, or None where they are a plain list."""
    sample = [line for line in sample if not re.match(_BLANK, line.text) and not line.is_too_long]
    data = [line for line in sample if any(map(_likeness, re.split(r'[\t;,|"]', line.text)))]
    above = sample[: sample.index(data[0])] if data else sample
    layouts = []
    for delimiter in _UNCUT:
        rows = [_fields(line.text, delimiter) for line in data or sample]
        if (width := mode([len(row) for row in rows] or [1])) == 1:
            continue
        headers = {line.number: list(map(_name, _fields(line.text, delimiter))) for line in above}
        scores = {n: _header_score(names, width, wanted) for n, names in headers.items()}
        if any(scores.values()):
            number = max(scores, key=scores.__getitem__)
            layouts.append((scores[number], delimiter, headers[number], number, rows))
        elif data and not any(re.search(_UNCUT[delimiter], line.text) for line in data):
            layouts.append((0, delimiter, [""] * width, 0, rows))
    if not layouts and wanted in (None, "1", *(line.text.strip() for line in above)):
        return None
    _, delimiter, header, number, rows = max(layouts or [(0, "", [], 0, [])], key=itemgetter(0))
    column = _choose(header, rows, wanted)
    if column is None:
        what = f"no column {wanted!r}" if wanted else "no column of links: name it with --column"
        raise InputError("no-column", f"the list has {what}")
    return _Table(delimiter, header, number, column)


def _header_score(names: list[str], width: int, wanted: str | None) -> float:
    """How many of the names are usual ones. A row as wide as the data wins a tie."""
    usual = _HEADER_WORDS.union(*_LABEL_NAMES.values())
    asked = _name(wanted) if wanted and not wanted.isdigit() else None
    count = sum(
        name == asked or not usual.isdisjoint(re.findall(r"[a-z]+(?!.*\d)", name[:80]))
        for name in names
    )
    return count + (len(names) == width) / 2 if count and len(names) > 1 else 0


def _table_entries(lines: LineReader, table: _Table) -> Iterator[Entry]:
    for line in lines:
        if line.is_too_long:
            yield _too_long(line)
        elif line.number > table.header_line and not re.match(_BLANK, line.text):
            row = _row(line, lines, table.delimiter)
            is_comment = len(row) != len(table.header) and re.match(_COMMENT, line.text)
            if not is_comment and list(map(_name, row)) != table.header:
                yield _row_entry(line.number, row, table)


def _row(first: TextLine, lines: LineReader, delimiter: str) -> list[str]:
    """A quoted field may run over lines. One whose quote is not closed ends with its line."""
    texts = (line.text for line in chain([first], lines.ahead(_SAMPLE_LINES)))
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        row = next(reader)
    except csv.Error:
        return _fields(first.text, delimiter)
    lines.take(reader.line_num - 1)
    return row


def _row_entry(line: int, row: list[str], table: _Table) -> Entry:
    source = row[table.column] if table.column < len(row) else ""
    if len(row) != len(table.header) and not _likeness(source):
        # A stray or missing delimiter has shifted the fields, so only a link can be trusted.
        found = [field for field in row if _likeness(field)]
        return _entry(line, found[0] if len(found) == 1 else source, {})
    return _entry(line, source, dict(zip(table.header, row, strict=False)))
