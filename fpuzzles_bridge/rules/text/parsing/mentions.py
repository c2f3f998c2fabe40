"""The marks that a text mentions, and how two mentions of one mark add up."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fpuzzles_bridge.rules.meaning import COLOURS, MARK_FORMS, QUALITIES, Mark
from fpuzzles_bridge.rules.text.parsing.patterns import Facts

NO_MARK = Mark()
_FIELDS = (
    "name",
    "form",
    "colour",
    "quality",
    "text",
    "cell",
    "rows",
    "columns",
    "boxes",
    "count",
    "length",
)
_OPPOSITES = [
    {"thick", "thin"},
    {"large", "small"},
    {"light", "dark"},
    {"inward", "outward"},
    {"numbered", "unnumbered"},
    {"dashed", "solid"},
]
_KINDS_OF = dict.fromkeys(("thermometer", "arrow", "diagonal"), "line")
_KINDS_OF |= dict.fromkeys(("region", "square"), "cell")


class Sense(NamedTuple):
    """One rule for which a name stands. `covers` lists the kinds that may replace it."""

    kind: str
    values: Facts
    marks: tuple[Mark, ...]
    covers: tuple[str, ...]

    def includes(self, kind: str) -> bool:
        return kind == self.kind or kind in self.covers


class Mention(Struct, frozen=True):
    """A mark, the rules after which it is named, and the `flags` of its wording.

    "this": it points back. "all": it is quantified. "whole": by "all". "the": it is definite.
    "nicknamed": its noun is the setter's own. "narrowed": it says "all", and has its colour from
    the context. "uncalled": all marks of its form are said to have its rules. Any other flag is a
    fact for the frame, such as "which=both".
    """

    mark: Mark
    senses: tuple[Sense, ...] = ()
    flags: frozenset[str] = frozenset()

    def joined(self, other: "Mention") -> "Mention | None":
        """Both mentions as one, unless they cannot speak of the same drawing."""
        mark = common(self.mark, other.mark)
        if mark is None or (NO_MARK in (self.mark, other.mark) and self.mark != other.mark):
            return None
        return Mention(mark, _narrowest(self.senses + other.senses), self.flags | other.flags)

    def implies(self, other: "Mention") -> bool:
        """Whether the other mention, such as "the line", adds nothing to this one."""
        both = self.joined(other)
        return both is not None and both.mark == self.mark and both.senses == self.senses


Mentions = tuple[Mention, ...]


def parse_mark(notation: str) -> Mark:
    """A mark as the vocabulary writes it. Numbers are the columns in which it lies.

    >>> parse_mark("white edge circle") == Mark("circle", ("white",), ("edge",))
    True
    """
    words = notation.split()
    return Mark(
        form=next((word for word in words if word in MARK_FORMS), ""),
        colours=tuple(word for word in words if word in COLOURS),
        qualities=tuple(sorted(word for word in words if word in QUALITIES)),
        text=next((word for word in words if word.isupper()), ""),
        columns=tuple(int(word) for word in words if word.isdigit()),
    )


@lru_cache(maxsize=4096)
def common(a: Mark, b: Mark) -> Mark | None:
    """The mark that answers to both descriptions, if there can be one."""
    if a == b:
        return a
    if b.form in ("", a.form, _KINDS_OF.get(a.form)):
        form = a.form
    elif a.form in ("", _KINDS_OF.get(b.form)):
        form = b.form
    else:
        return None
    colours = tuple(colour for colour in a.colours if colour in b.colours)
    if a.colours and b.colours and not colours:
        return None
    rest = {}
    for field in ("text", "cells", "rows", "columns", "boxes", "count", "length"):
        first, second = getattr(a, field), getattr(b, field)
        if first and second and first != second:
            return None
        rest[field] = first or second
    qualities = tuple(sorted({*a.qualities, *b.qualities}))
    if any(pair.issubset(qualities) for pair in _OPPOSITES):
        return None
    return Mark(form, colours or a.colours or b.colours, qualities, **rest)


def fitted(mark: Mark, allowed: Iterable[Mark]) -> Mark | None:
    """The mark as the first of the allowed marks that has its form, or any if it has none."""
    fits = (common(mark, other) for other in allowed if mark.form in ("", other.form))
    return next(filter(None, fits), None)


def mentioned(facts: Facts, names: Mapping[str, tuple[Sense, ...]]) -> Mentions:
    """The mentions in the facts of one `<mark>`: several where a name has several senses.

    There are none where a name does not suit the mark, as in "a renban dot".
    """
    found: dict[str, list[Any]] = defaultdict(list)
    flags = set()
    for name, value in facts:
        if name in _FIELDS:
            found[name].append(value)
        else:
            flags.add(name if value is True else f"{name}={value}")
    mark = Mark(
        form=found["form"][-1] if found["form"] else "",
        colours=tuple(dict.fromkeys(found["colour"])),
        qualities=tuple(sorted(set(found["quality"]))),
        text="".join(found["text"]),
        cells=tuple(found["cell"]),
        rows=sum(found["rows"], ()),
        columns=sum(found["columns"], ()),
        boxes=sum(found["boxes"], ()),
        count=sum(found["count"]),
        length=sum(found["length"]),
    )
    if len(mark.colours) > 1 and not {"light", "dark"}.isdisjoint(mark.qualities):
        return ()  # one mark cannot say which of its colours is the light one
    if {"circle", "square"}.issubset(found["form"]):
        return ()  # "circles (squares)" are two marks with a rule each
    mentions = [Mention(mark, (), frozenset(flags))]
    for name in found["name"]:
        named = (_named(mention, sense) for mention in mentions for sense in names[name])
        mentions = list(filter(None, named))
    return tuple(mentions)


def _named(mention: Mention, sense: Sense) -> Mention | None:
    senses = _narrowest((*mention.senses, sense))
    if not sense.marks:
        return replace(mention, senses=senses) if mention.mark == NO_MARK else None
    mark = fitted(mention.mark, sense.marks) or common(mention.mark, sense.marks[0])
    return Mention(mark, senses, mention.flags) if mark else None


def _narrowest(senses: tuple[Sense, ...]) -> tuple[Sense, ...]:
    """Without those that another makes precise, as "slow thermometer" does "thermometer"."""
    if len(senses) < 2:
        return senses
    return tuple(
        sense
        for sense in dict.fromkeys(senses)
        if not any(
            other.kind in sense.covers or (other.kind == sense.kind and other.values > sense.values)
            for other in senses
            if not sense.values
        )
    )


def published(mention: Mention) -> tuple[Mark, ...]:
    """The mention's mark as a statement holds it, if it has one."""
    if mention.mark == NO_MARK:
        return ()
    senses = () if "uncalled" in mention.flags else mention.senses
    called = tuple(dict.fromkeys(sense.kind for sense in senses))
    return (replace(mention.mark, called=called),)
