"""SudokuPad's metadata, which f-puzzles links carry too: in an object, or as "name: text" cages."""

import re
from typing import NamedTuple

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.canvas import with_canvas
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.draft import NO_RULES, Draft
from fpuzzles_bridge.formats.common.unknown_fields import has_words, may_be_rule, names_a_variant
from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.model.puzzle import Puzzle

_TAG = re.compile(r"\s*([^:\n]{1,40}):(.*)", re.DOTALL)
_CELL_RANGE = r"(?i)r(\d\d?)c(\d\d?)(?:-r(\d\d?)c(\d\d?))?"
_TEXTS = ("title", "author", "rules", "solution")
_SPELLINGS = {"rule": "rules", "ruleset": "rules"}
# Switches of SudokuPad's conflict checker.
HINTS = ("antiknight", "antiking", "nonconsecutive", "norowcol")
_HARMLESS = {
    *("source", "bgimageopacity", "bgimagetarget", "giftmessage", "nextpuzzle"),
    *("msgcorrect", "msgincorrect", "msgvalid", "msginvalid", "msgunknown"),
}
_DOUBTS = {
    "bgimage": "a background image, which may hold clues",
    "customstyle": "a style of the setter's own, which may change what is seen",
    "sudorkle": "Sudorkle colours, which may be clues",
}
_KNOWN = frozenset((*_TEXTS, *_SPELLINGS, *HINTS, *_HARMLESS, *_DOUBTS, "foglight"))


def split_tag(value: object, *, seen: bool) -> tuple[str, str] | None:
    """The name and text in a cage's value. In a cage that is `seen`, only a known name counts.

    >>> split_tag("title: Ladders", seen=True), split_tag("sum: odd", seen=True)
    (('title', 'Ladders'), None)
    """
    match = _TAG.fullmatch(value) if isinstance(value, str) else None
    if not match or (seen and match[1].lower() not in _KNOWN):
        return None
    return match[1], match[2].lstrip()


def is_light(value: object) -> bool:
    """Whether a cage with this value is no cage, but the cells that are clear of fog."""
    return isinstance(value, str) and value.partition(":")[0].strip().lower() == "foglight"


def _noted(value: object) -> str:
    return f"a note in a cage that is not drawn: {' '.join(values.text(value).split())[:200]}"


def _doubt(name: str, value: object, otherwise: str, *, certain: bool = False) -> str:
    """Why a field that the model has no place for is unread; empty for a harmless one."""
    known = name.strip().lower()
    if known in _DOUBTS or known in _HARMLESS:
        return _DOUBTS.get(known, "") if value else ""
    return otherwise if certain or may_be_rule(name, value) else ""


class _Rules(NamedTuple):
    """A rule text. Only those of the highest `rank` are shown to a player.

    `key` and `field` are what to keep of one that is not.
    """

    text: str
    rank: int
    key: str
    field: object


class Metadata:
    """Gathers a puzzle's texts. A later title, author or solution wins.

    The rule texts that a player is shown add up. Any other is unread, unless it repeats them.
    """

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._texts: dict[str, object] = dict.fromkeys(_TEXTS)
        self._rules: list[_Rules] = []

    @property
    def has_rules(self) -> bool:
        return bool(self._rules)

    def add(self, name: str, value: object, *, shown: bool = True) -> bool:
        """Take a field at the top of the data, and say whether the model has a place for it."""
        return self._add(name, value, _Rules("", int(shown), name, value))

    def _add(self, name: str, value: object, place: _Rules) -> bool:
        name = _SPELLINGS.get(name.strip().lower(), name.strip().lower())
        if name == "rules":
            texts = (values.text(item).replace(NO_RULES, "") for item in values.items(value))
            if text := "\n".join(dict.fromkeys(filter(str.strip, texts))):
                self._rules.append(place._replace(text=text))
        elif name in _TEXTS:
            self._texts[name] = self._texts[name] if values.is_blank(value) else value
        elif name in HINTS:
            if value and str(value).strip().lower() not in ("false", "0"):
                self._draft.hints.append(name)
        else:
            return False
        return True

    def take_cage(
        self, key: str, cage: Document, cells: Cells, *, seen: bool, item: object
    ) -> bool:
        """Take a cage of the list `key` that is no drawing, but fog, a tag or a note.

        `item` stands for the cage in that list.
        """
        value = cage.get("value")
        tag = split_tag(value, seen=seen)
        if is_light(value):
            self._draft.light(cells)
            self._light(tag[1] if tag else "")
        elif tag:
            name, text = tag
            if not self._add(name, text, _Rules("", 1, key, [item])):
                is_note = name.lower() not in _KNOWN and len(name.split()) > 2
                doubt = _doubt(name, text.strip(), _noted(value), certain=is_note)
                self._draft.keep(key, [item], doubt)
        elif not cells:
            says = has_words(value) or names_a_variant(values.text(value))
            self._draft.keep(key, [item], _noted(value) if says else "")
        else:
            return False
        return True

    def update(self, fields: object, *, key: str = "metadata", rank: int = 1) -> None:
        """Take a metadata object. With a `rank` above 1, its rules hide those of the cages."""
        for name, value in values.record(fields).items():
            if not self._add(name, value, _Rules("", rank, key, {name: value})):
                doubt = _doubt(name, value, f"the unknown field {name[:40]!r}")
                self._draft.keep(f"metadata.{name}", value, doubt)

    def triggers(self, listed: object) -> None:
        """Take `triggereffect`, whose only known effect is to clear some fog."""
        effects = [item.get("effect") for item in values.items(listed) if isinstance(item, dict)]
        kinds = [effect.get("type") for effect in effects if isinstance(effect, dict)]
        is_fog = all(kind in (None, "foglight") for kind in kinds) and not has_words(listed)
        self._draft.keep("triggereffect", listed, "" if is_fog else "an effect that is not fog")
        if listed:
            self._draft.light(())

    def finish(self) -> Puzzle:
        top = max((rules.rank for rules in self._rules), default=0)
        shown = "\n".join(dict.fromkeys(rules.text for rules in self._rules if rules.rank == top))
        words = " ".join(shown.split())
        for text, rank, key, field in self._rules:
            if rank < top and (other := " ".join(text.split())) not in words:
                self._draft.keep(key, field, f"a second rule text, in {key[:40]!r}: {other[:200]}")
        puzzle = self._draft.finish(**self._texts | {"rules": shown})
        return with_canvas(puzzle, self._texts["solution"])

    def _light(self, text: str) -> None:
        for top, left, bottom, right in re.findall(_CELL_RANGE, text):
            rows = range(int(top), int(bottom or top) + 1)
            columns = range(int(left), int(right or left) + 1)
            self._draft.light(Cell(row, column) for row in rows for column in columns)
