"""Small puzzles of our own, in the formats that users paste."""

import json

import pytest

from fpuzzles_bridge import formats
from fpuzzles_bridge.formats.common import lz
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell

GIVENS = ("1....4", "..6...", ".3..6.", "5....1", "...6..", "6.2..5")
RULES = "Normal sudoku rules apply. Digits rise along a thermometer from its bulb."


def cells(names):
    return tuple(map(Cell.parse, names.split()))


def names(text):
    return text.upper().split()


def fpuzzles(size=6, **keys):
    return {"size": size, "grid": [[{} for _ in range(size)] for _ in range(size)], **keys}


def scl(rows=6, columns=6, **keys):
    return {"cells": [[{} for _ in range(columns)] for _ in range(rows)], **keys}


def sample(**keys):
    grid = [[{} if d == "." else {"value": int(d), "given": True} for d in row] for row in GIVENS]
    return {
        "size": 6,
        "title": "Kettle 🫖",
        "author": "Us",
        "ruleset": RULES,
        "grid": grid,
        "thermometer": [{"lines": [names("r1c1 r1c2 r1c3")]}],
        "killercage": [{"cells": names("r2c1 r2c2"), "value": "9"}],
        **keys,
    }


def pack(data):
    return lz.pack(data if isinstance(data, str) else json.dumps(data, ensure_ascii=False))


def read(source, **options):
    """Read data or text, with the network switched off unless a test asks for it."""
    text = source if isinstance(source, str) else json.dumps(source)
    return formats.read(text, **{"offline": True, "files": False} | options)


def refusal(source, **options):
    with pytest.raises(InputError) as caught:
        read(source, **options)
    return caught.value


def unread(puzzle):
    return [field.key for field in puzzle.foreign if field.id]


PAYLOAD = pack(sample())
LINK = f"https://www.f-puzzles.com/?load={PAYLOAD}"
PAD_LINK = f"https://sudokupad.app/fpuzzles{PAYLOAD}"
