"""The Python objects that may stand for a source or a grid, as the text that they would be."""

import json
import math
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Any

from fpuzzles_bridge.formats.sources.files import decode_text, read_text, read_text_if_file
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError

Readable = str | os.PathLike[str] | bytes | IO[Any] | Mapping[str, Any] | Sequence[Any]
"""A text or a path; a file's bytes, or an open file; a puzzle's parsed JSON; or rows of digits."""


def source_text(source: Readable) -> str:
    """The text or the path that `formats` reads.

    >>> source_text({"size": 4}), source_text([[1, None, 0], "2..", (".", "3", "")])
    ('{"size": 4}', '1 . 0\\n2..\\n. 3 .')
    """
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    if isinstance(source, bytes | bytearray):
        return _content(bytes(source))
    if isinstance(source, Mapping):
        return _json(source)
    if hasattr(source, "read"):
        return _content(source.read(limits.SOURCE.most + 1))
    if not _is_listed(source):
        complaint = f"a source is a text, a path, a dict or rows, not {type(source).__name__}"
        raise InputError("unknown-format", complaint)
    items = _items(source)
    if items and all(isinstance(item, Mapping) for item in items):
        return _json({"puzzles": items})
    lengths = {len(_items(item)) for item in items if _is_listed(item)}
    if lengths - {len(items)}:
        length = max(lengths - {len(items)})
        raise InputError("bad-grid", f"the grid has {len(items)} rows, and a row of {length} cells")
    return rows_text(items)


def script_text(script: object, *, files: bool) -> str | None:
    """The text of a script that is given as such or, where `files` allows it, as a path."""
    if script is None:
        return None
    if not isinstance(script, str | os.PathLike):
        complaint = f"a script is a text or a path, not {type(script).__name__}"
        raise InputError("bad-script", complaint)
    name = os.fspath(script)
    if not files:
        return name
    content = read_text_if_file(name) if isinstance(script, str) else read_text(name)
    if content is None and re.fullmatch(r"[^\s(#=]*[./\\][^\s(#=]+", name):
        raise InputError("no-such-file", f"there is no file {name[:200]!r}")
    return name if content is None else _content(content)


def rows_text(rows: Iterable[Any]) -> str:
    """Rows of cells, rows as typed, or all the cells in one list, as a typed grid."""
    if not _is_listed(rows):
        complaint = f"a grid is a text, a path or a list of rows, not {type(rows).__name__}"
        raise InputError("bad-grid", complaint)
    items = _items(rows)
    if not any(_is_listed(item) or (isinstance(item, str) and len(item) > 2) for item in items):
        return " ".join(map(_mark, items))
    return "\n".join(
        " ".join(map(_mark, _items(row))) if _is_listed(row) else str(row) for row in items
    )


def _content(data: str | bytes) -> str:
    """What a file holds. With a line end, it is never taken for the name of another."""
    limits.SOURCE.check(len(data))
    text = data if isinstance(data, str) else decode_text(data)
    return text if "\n" in text else text + "\n"


def _json(document: Mapping[str, Any]) -> str:
    def plain(value: object) -> object:
        if isinstance(value, Mapping):
            return dict(value)
        if hasattr(value, "tolist"):
            return value.tolist()
        raise TypeError(f"it holds a {type(value).__name__}")

    try:
        return json.dumps(document, default=plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError("bad-json", f"the dict is not JSON data: {error}") from None


def _is_listed(value: object) -> bool:
    """A set has no order, and the items of a text or a mapping are no cells."""
    return isinstance(value, Iterable) and not isinstance(value, str | Mapping | set | frozenset)


def _items(listed: Any) -> list[Any]:
    """An array gives its numbers as Python's own."""
    return list(listed.tolist() if hasattr(listed, "tolist") else listed)


def _mark(cell: object) -> str:
    """An array with blanks holds floats, and NaN for a blank."""
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return "."
    mark = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
    if len(mark) > 1 and not (len(mark) == 2 and mark.isdigit()):
        raise InputError("bad-grid", f"a cell holds a digit or None, not {mark[:40]!r}")
    return mark or "."
