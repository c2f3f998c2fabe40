"""The few of a drawing's other fields that change how it looks. None of them is trusted."""

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from fpuzzles_bridge.model.scene import Drawing

_DASHES = re.compile(r"[\d.,\s]{1,80}", re.ASCII)


@lru_cache(maxsize=32)
def _parsed(extra: str) -> Mapping[str, Any]:
    """The drawings of one style have the same fields, and each is asked about several times."""
    fields = None
    with suppress(ValueError, RecursionError):
        fields = json.loads(extra or "{}")
    return fields if isinstance(fields, dict) else {}


class Extras:
    """A drawing's `extra` fields. One that is absent or of the wrong sort reads as None."""

    def __init__(self, drawing: Drawing) -> None:
        self._fields = _parsed(drawing.extra)

    def text(self, key: str) -> str | None:
        value = self._fields.get(key)
        return value if isinstance(value, str) else None

    def number(self, key: str) -> float | None:
        try:
            value = float(self._fields[key])
        except (KeyError, OverflowError, TypeError, ValueError):
            return None
        return value if math.isfinite(value) else None

    def choice(self, key: str, *allowed: str) -> str | None:
        value = self.text(key)
        return value if value in allowed else None

    def dashes(self) -> dict[str, str | float | None]:
        text = self.text("stroke-dasharray") or ""
        pattern = text if _DASHES.fullmatch(text) else self.number("stroke-dasharray")
        return {"stroke-dasharray": pattern, "stroke-dashoffset": self.number("stroke-dashoffset")}
