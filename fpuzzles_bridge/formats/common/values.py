"""Values in other tools' JSON, read as leniently as those tools read them.

A number may be a string, and anything may be null. What still makes no sense raises
`InputError`, so that the reader can set that one item aside as unread.
"""

import json
import math
import re
from collections.abc import Collection
from functools import lru_cache
from itertools import filterfalse
from typing import Any

from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Cells

_WHOLE = re.compile(r"\s*([-+]?\d{1,15})(?:\.0*)?\s*")
_HEX_DIGITS = "0123456789abcdefABCDEF"
_FLAGS = {"true": True, "1": True, "false": False, "0": False, "": False, "none": False}
_encode = json.JSONEncoder(separators=(",", ":")).encode
_parse_cell = lru_cache(maxsize=2048)(Cell.parse)


def dump(value: object) -> str:
    """A value as JSON text, to be kept and written back."""
    return _encode(value)


def bad(value: object, wanted: str) -> InputError:
    return InputError("bad-field", f"{dump(value)[:40]} is not {wanted}")


def is_blank(value: object) -> bool:
    """Whether a field says nothing. The number 0 says something."""
    if type(value) is str:
        return not value.strip()
    return not value and value in (None, [], {})


def whole_or_none(value: object) -> int | None:
    """The whole number that a value spells, if any.

    >>> [whole_or_none(value) for value in (7, "7", " 7.0", 7.5, "7?", True)]
    [7, 7, 7, None, None, None]
    """
    if type(value) is int:
        return value if abs(value) <= limits.LARGEST_NUMBER else None
    if type(value) is str and value.isdecimal() and len(value) <= 15:
        return int(value)
    match = _WHOLE.fullmatch(str(value)) if isinstance(value, str | float) else None
    return int(match[1]) if match else None


def whole(value: object, default: int | None = None) -> int:
    found = default if is_blank(value) else whole_or_none(value)
    if found is None:
        raise bad(value, "a whole number")
    return found


def wholes(value: object) -> tuple[int, ...]:
    return () if value is None else tuple(map(whole, filterfalse(is_blank, items(value))))


def number(value: Any, default: float | None = None) -> float:
    if default is not None and type(value) is not float and is_blank(value):
        return default
    try:
        found = float(value.removesuffix("px") if type(value) is str else value)
    except (TypeError, ValueError, OverflowError):
        raise bad(value, "a number") from None
    if not math.isfinite(found):
        raise bad(value, "a number")
    return found


def optional_number(value: object) -> float | None:
    return None if is_blank(value) else number(value)


def flag(value: object) -> bool:
    if type(value) is bool:
        return value
    found = False if is_blank(value) else _FLAGS.get(str(value).strip().lower())
    if found is None:
        raise bad(value, "true or false")
    return found


def text(value: object) -> str:
    """Text as it would be shown; a list gives a line for each item."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return "\n".join(text(item) for item in value if item is not None)
    return "" if value is None or value is False or is_blank(value) else dump(value)


def colour(value: object) -> str | None:
    if value is None:
        return None
    found = text(value).strip()
    return f"#{found}" if len(found) == 6 and not found.strip(_HEX_DIGITS) else found or None


def items(value: object) -> list[Any]:
    """A list. Null is an empty one, and a single item stands for a list of one."""
    if isinstance(value, list):
        return value
    return [] if value is None or value is False or is_blank(value) else [value]


def record(value: object) -> Document:
    if isinstance(value, dict):
        return value
    if is_blank(value):
        return {}
    raise bad(value, "an object")


def cell(name: object) -> Cell:
    """A cell from a name such as "R1C1"."""
    if not isinstance(name, str) or len(name) > 20:
        raise bad(name, "a cell name such as R1C1")
    return _parse_cell(name)


def cells(names: object) -> Cells:
    return tuple(map(cell, items(names)))


def others(entry: Document, known: Collection[str]) -> str:
    """The fields that are not `known`, as a drawing's `extra`."""
    rest = {key: value for key, value in entry.items() if key not in known}
    return dump(rest) if rest else ""
