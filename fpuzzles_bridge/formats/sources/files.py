"""Text from files as any program saves it, and files that are written whole or not at all."""

from __future__ import annotations

import codecs
import contextlib
import os
import sys
from typing import BinaryIO

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or a workbook",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"\x1f\x8b": "a gzip archive",
    b"{\\rtf": "rich text",
}
_SUFFIXES = (
    *(".txt", ".json", ".csv", ".tsv", ".html", ".htm", ".url", ".md", ".sdk", ".iss", ".fpb"),
)
_LONGEST_PATH = 4096


def decode_text(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or in Windows-1252.

    >>> decode_text("é1".encode("utf-16")) == decode_text("é1".encode("cp1252")) == "é1"
    True
    """
    for opening, what in _NOT_TEXT.items():
        if data.startswith(opening):
            raise InputError("not-text", f"the file is {what}: save it as plain text or CSV")
    if encoding := wide_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        try:
            text = data.decode("utf-8", "surrogatepass")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text.lstrip("\ufeff").rstrip("\0\x1a")


def wide_encoding(data: bytes) -> str | None:
    """With no mark, UTF-16 shows by the zero byte in each plain letter."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400].rstrip(b"\0")
    first, second = head[::2].count(0), head[1::2].count(0)
    if max(first, second) <= len(head) // 4:
        return None
    return "utf-16-le" if second > first else "utf-16-be"


def read_text_if_file(name: str) -> str | None:
    """The text in the file of that name, or None where the name is not meant as a path."""
    if len(name) > _LONGEST_PATH or "\n" in name or "\0" in name or not name.strip(". \"'"):
        return None
    for path in dict.fromkeys((name, os.path.expanduser(name.strip().strip("\"'")))):
        if os.path.exists(path):
            return read_text(path)
    if name.lower().endswith(_SUFFIXES) and not any(sign in name for sign in ("?", "{", "://")):
        raise InputError("no-such-file", f"there is no file {name!r}")
    return None


def read_text(path: str) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.SOURCE.most + 1)
    except OSError as error:
        raise InputError("bad-file", f"cannot read {path!r}: {error.strerror}") from None
    limits.SOURCE.check(len(data))
    return decode_text(data)


def stdin() -> BinaryIO:
    if sys.stdin is None:
        raise InputError("bad-file", "cannot read stdin: it is closed")
    return sys.stdin.buffer


def write_whole(path: str | os.PathLike[str], data: bytes) -> None:
    """Write a file so that nobody ever sees a part of it. A failure leaves the old one as it was.

    A link is written through, and a pipe or device is written to, not replaced.
    """
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        complaint = f"cannot write {os.fspath(path)!r}: {error.strerror}"
        raise InputError("cannot-write", complaint) from None


def _replace(target: str, data: bytes) -> None:
    temporary = os.path.join(os.path.dirname(target), f".fpb-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            os.chmod(temporary, os.stat(target).st_mode & 0o777)
        os.replace(temporary, target)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(temporary)
