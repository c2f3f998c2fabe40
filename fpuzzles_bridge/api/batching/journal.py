"""Answers as lines of JSON or CSV, and the file of them that a killed run leaves to the next."""

import csv
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, BinaryIO, NamedTuple

from fpuzzles_bridge.api.results import Json
from fpuzzles_bridge.formats.sources.lists import Entry
from fpuzzles_bridge.model.errors import InputError

_COLUMNS = (
    *("line", "source", "id", "title", "verdict", "status", "complete"),
    *("solution", "seconds", "unread", "error"),
)


class Form(NamedTuple):
    """A way to write answers, one a line. `opening` is how the line for an entry begins."""

    header: bytes
    line: Callable[[Json], bytes]
    opening: Callable[[Entry], bytes]


def _json_line(answer: Json) -> bytes:
    return json.dumps(answer).encode() + b"\n"


def _json_opening(entry: Entry) -> bytes:
    return _json_line({"line": entry.line, "source": entry.source}).removesuffix(b"}\n")


def defused(value: object) -> str:
    r"""A value as one line of text that no spreadsheet takes for a formula.

    >>> defused("=1+1"), defused("a\nb"), defused(None)
    ("'=1+1", 'a b', '')
    """
    text = "" if value is None else re.sub(r"[\0-\x1f\x7f-\x9f\u2028\u2029]", " ", str(value))
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def _csv_row(*values: Any) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n").writerow(map(defused, values))
    return text.getvalue().encode(errors="replace")


def _csv_line(answer: Json) -> bytes:
    rows = answer.get("solution") or ()
    flat = answer | {
        "complete": json.dumps(answer["complete"]),
        "solution": " / ".join(" ".join(map(str, row)) for row in rows),
        "unread": " | ".join(item["text"] for item in answer["unread"]),
        "error": answer.get("error", {}).get("message"),
    }
    return _csv_row(*map(flat.get, _COLUMNS))


def _csv_opening(entry: Entry) -> bytes:
    return _csv_row(entry.line, entry.source).removesuffix(b"\n")


JSON_LINES = Form(b"", _json_line, _json_opening)
CSV = Form(_csv_row(*_COLUMNS), _csv_line, _csv_opening)


@contextmanager
def opened(path: str, *, resume: bool) -> Iterator[BinaryIO]:
    """The output file, kept from other runs. Without `resume` it is emptied."""
    is_special = os.path.exists(path) and not os.path.isfile(path)
    if resume and is_special:
        raise InputError("usage", f"{path!r} is not an ordinary file, so it cannot be resumed")
    try:
        with open(path, "ab" if is_special else "a+b") as file:
            if not is_special:
                _lock(file)
            if not resume and not is_special:
                file.truncate(0)
                file.seek(0)
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError("bad-file", f"cannot write {path!r}: {error.strerror}") from None


def _lock(file: BinaryIO) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError("output-busy", f"another run is writing {file.name!r}") from None
        except OSError:
            pass  # Some network file systems have no locks.


def catch_up(file: BinaryIO, form: Form, entries: Iterator[Entry]) -> tuple[int, Iterator[Entry]]:
    """How many entries the file has answered, and the others. A last half line is cut off.

    A file that does not answer the list's first entries, in order, is refused and left as it is.
    """
    file.seek(0)
    kept = end = 0
    again: list[Entry] = []
    for number, line in enumerate(file, 1):
        is_header = number == 1 and form.header != b""
        entry = None if is_header else next(entries, None)
        opening = form.header if is_header else form.opening(entry) if entry else None
        is_whole = line.endswith(b"\n")
        if not opening or not line.rstrip(b"\0").startswith(
            opening if is_whole else opening[: len(line.rstrip(b"\0"))]
        ):
            raise InputError(
                "other-list",
                f"{file.name!r} does not belong to this list, or is in another format: its line "
                f"{number} is not the one that would stand there. Choose another --output",
            )
        if is_whole:
            kept, end = kept + (not is_header), end + len(line)
        elif entry:
            again.append(entry)
    file.truncate(end)
    file.seek(end)
    return kept, chain(again, entries)
