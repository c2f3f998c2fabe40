"""The numbered lines of a text of any length, in any usual encoding, in bounded memory."""

import io
import os
from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from fpuzzles_bridge.formats.sources.files import decode_text, stdin, wide_encoding
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError


class TextLine(NamedTuple):
    """`text` keeps its line end. A line past the limit on a source is cut just past it."""

    number: int
    text: str

    @property
    def is_too_long(self) -> bool:
        return len(self.text) > limits.SOURCE.most


def open_stream(path: str | os.PathLike[str]) -> io.BufferedReader:
    """The file of that name, or stdin for "-". Closing it leaves stdin open."""
    try:
        return open(stdin().fileno() if path == "-" else path, "rb", closefd=path != "-")
    except OSError as error:
        code = "no-such-file" if isinstance(error, FileNotFoundError) else "bad-file"
        raise InputError(code, f"cannot read {str(path)[:200]!r}: {error.strerror}") from None


class LineReader:
    """An iterator over lines that can look ahead. It refuses a file that is not text at once."""

    def __init__(self, stream: io.BufferedReader) -> None:
        head = stream.peek()[:400]
        decode_text(head)
        self._unread = _decoded(stream, wide_encoding(head))
        self._seen: deque[TextLine] = deque()

    def __iter__(self) -> "LineReader":
        return self

    def __next__(self) -> TextLine:
        return self._seen.popleft() if self._seen else next(self._unread)

    def ahead(self, most: int) -> Iterator[TextLine]:
        """The coming lines, left in place: at most so many, and about one source's worth."""
        size = 0
        for place in range(most):
            if place == len(self._seen):
                if size > limits.SOURCE.most or not (line := next(self._unread, None)):
                    return
                self._seen.append(line)
            size += len(self._seen[place].text)
            yield self._seen[place]

    def take(self, count: int) -> list[TextLine]:
        return [next(self) for _ in range(count)]


def _decoded(stream: io.BufferedReader, wide: str | None) -> Iterator[TextLine]:
    """Lines of one byte a letter are decoded one by one, as each may come from another file."""
    reader = io.TextIOWrapper(stream, wide or "latin-1", "replace")
    for number in count(1):
        text = rest = reader.readline(limits.SOURCE.most + 1)
        if not text:
            return
        while rest and not rest.endswith("\n"):
            rest = reader.readline(limits.SOURCE.most)
        if not wide and not text.isascii() and not TextLine(number, text).is_too_long:
            text = _narrow(text.encode("latin-1"))
        yield TextLine(number, text.lstrip("\ufeff").rstrip("\0\x1a"))


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
