"""A puzzle in the address of any site: in a parameter, the fragment or a part of the path."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from fpuzzles_bridge.formats.sources.payloads import unescape

_ADDRESS = re.compile(r"(?<![\w.-])[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}(?::\d+)?[/?#][^\s<>\"`]{16,}+")
_FIELD = re.compile(r"[/?&#;](?:([^/?&#;=]*+)=)?([^/?&#;]*+)")
_ROWS = re.compile(r"(?<=[=/])[\d._]{9}(?:/[\d._]{9}){8}(?![\w/])", re.ASCII)
_CLOSING = re.compile(r"[)\]|'’”»].*")
_MARKS = re.compile(r"[0-9A-Ga-g._*xX-]+")
_PACKED = re.compile(r"N4Ig[\w+%$-]*|(?:\{|%7B).*(?:grid|cells).*", re.IGNORECASE)
_ISS = re.compile(r"\.(?:[A-Z]\w*+\.)*+(?:[A-Z]\w*)?(?:~|%7[Ee])\w")
# No sudoku of these sizes is unique with fewer givens, and a part of a larger one may have fewer.
_FEWEST_GIVENS = {4: 4, 6: 8, 9: 1, 16: 1}
_SHORTEST_PAYLOAD = 24
MOST_FIELDS = 200


class Field(NamedTuple):
    """A parameter, or with no `name` a part of the path. Its `value` begins at `start`."""

    name: str
    value: str
    start: int


def find(text: str) -> Iterator[re.Match[str]]:
    return _ADDRESS.finditer(text)


def fields(address: str) -> list[Field]:
    """The parts of an address, as far as any real one has parts."""
    address = _ROWS.sub(lambda rows: rows[0].replace("/", ","), address)
    return [
        Field(found[1] or "", _CLOSING.sub("", found[2]), found.start(2))
        for found in islice(_FIELD.finditer(address), MOST_FIELDS)
    ]


def is_packed(field: Field, address: str) -> bool:
    """A payload may hold slashes, so it is longer than its field."""
    is_long = len(address) - field.start >= _SHORTEST_PAYLOAD
    return bool(field.name and is_long and _PACKED.fullmatch(field.value.rstrip("=.,")))


def is_iss(field: Field) -> bool:
    return bool(field.name and _ISS.match(field.value))


def marks(value: str) -> str:
    """The cells that a value may spell, with a full stop for each empty one.

    >>> marks("12,0_,*3"), marks("sudoku")
    ('12...3', '')
    """
    text = re.sub(r"[\s,+|:!]", "", unescape(value))
    return re.sub("[0_*xX-]", ".", text).upper() if _MARKS.fullmatch(text) else ""


def grid_in(value: str) -> str:
    """The cells of the grid that a value is, if any. A sentence's last mark may follow it."""
    cells = marks(value) if len(value) >= min(_FEWEST_GIVENS) ** 2 else ""
    for size, fewest in _FEWEST_GIVENS.items():
        grid, rest = cells[: size * size], cells[size * size :]
        givens = grid.replace(".", "")
        if len(grid) < size * size or rest.strip(".") or len(rest) > 2 or len(givens) < fewest:
            continue
        if (rest and value[-1] not in "._*") or int(max(givens), 17) > size:
            continue
        rows = (grid[at : at + size].replace(".", "") for at in range(0, len(grid), size))
        # Any other number, such as an id, soon repeats a digit. Nothing else has 81 of them.
        if size == 9 or ("." in grid and all(len(set(row)) == len(row) for row in rows)):
            return grid
    return ""
