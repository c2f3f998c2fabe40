"""Native marks that ask nothing of f-puzzles, but that a player sees.

Rule text may give them a meaning: setters use a bulb with no arrow as a pill, and a little killer
with no value as a pointer.
"""

from collections.abc import Iterator
from contextlib import suppress

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.draft import Draft
from fpuzzles_bridge.formats.fpuzzles import entries
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, names

_MARKS = {
    "arrow": "bulbs with no arrow",
    "thermometer": "bulbs with no thermometer",
    "betweenline": "circles with no between line",
    "quadruple": "quadruple circles with no digits",
    "littlekillersum": "little killers with no value",
    "xv": "XV marks with no letter",
}


def list_marks(draft: Draft, data: Document) -> None:
    """List them as unread, but for those that lie under a whole clue of their kind."""
    for key in (key for key in _MARKS if key in data):
        whole: set[Cell] = set()
        bare: set[Cell] = set()
        for entry in values.items(data[key]):
            with suppress(InputError):  # A malformed entry is listed already.
                for cell, is_whole in _marks(key, values.record(entry)):
                    (whole if is_whole else bare).add(cell)
        if cells := sorted(bare - whole):
            draft.keep(key, [], f"{_MARKS[key]}, at {names(cells[:12])}")


def _marks(key: str, entry: Document) -> Iterator[tuple[Cell, bool]]:
    """The cell of each mark in an entry, and whether the mark is part of a whole clue."""
    paths = list(filter(None, entries.paths(entry)))
    if key == "arrow":
        is_whole = any(len(path) > 1 for path in paths)
        yield from ((cell, is_whole) for cell in entries.place(entry))
    elif key in ("thermometer", "betweenline"):
        ends = (0,) if key == "thermometer" else (0, -1)
        yield from ((path[end], len(path) > 1) for path in paths for end in ends)
    elif values.is_blank(entry.get("value")) and values.is_blank(entry.get("values")):
        yield from ((cell, False) for cell in entries.place(entry)[:1])
