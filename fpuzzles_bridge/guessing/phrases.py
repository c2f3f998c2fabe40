"""The entries of the catalogue that a passage speaks for, with their slots filled."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from fpuzzles_bridge.guessing.catalogue import Template
from fpuzzles_bridge.guessing.passages import Hit, Passage

_SLOT = re.compile(r"@([a-z_]+)([0-9]?)")
_MOST_OF_AN_ENTRY = 400
_MISS = 4
_UNSAID = 0.5
"""The costs of a cue that is missed, and of a choice that has no cues."""
_UNORDERED = ("kind", "edge_kind", "plain_pair", "whole")


class Phrase(NamedTuple):
    """Code, with the weight of each hit that speaks for it. The `needed` hits were not optional.

    Its `cost` is that of the choices made in filling its slots, and of a cue that it has `missed`,
    in bits.
    """

    code: str
    hits: Mapping[Hit, int]
    needed: frozenset[Hit]
    is_fallback: bool
    cost: float = 0
    missed: int = 0

    @property
    def weight(self) -> int:
        return sum(self.hits.values())


class Composer:
    def __init__(self, passage: Passage, slots: Mapping[str, Sequence[Template]]) -> None:
        self._passage, self._slots = passage, slots
        self._met: dict[str, list[Phrase]] = {}

    def phrases(self, entries: Sequence[Template]) -> Iterator[Phrase]:
        """Those for which at least one word speaks."""
        for phrase in filter(None, (self._phrase(each, is_rule=True) for each in entries)):
            filled = islice(self._filled(phrase, {}), _MOST_OF_AN_ENTRY)
            yield from (each for each in filled if each.needed)

    def _phrase(self, entry: Template, is_rule: bool = False) -> Phrase | None:
        """An entry may lack one cue, if other words speak for it."""
        hits: dict[Hit, int] = {}
        needed, missed = set(), 0
        for cue in entry.cues:
            hit = self._passage.hit(cue)
            is_missed = not (hit or cue.bars or cue.is_optional)
            missed += is_missed
            if (hit and cue.bars) or (is_missed and cue.is_vital) or missed > 1:
                return None
            if hit:
                hits[hit] = max(cue.weight, hits.get(hit, 0))
                needed |= set() if cue.is_optional else {hit}
        if missed and len(needed) < (1 if is_rule else 2):
            return None
        return Phrase(
            entry.code, hits, frozenset(needed), entry.is_fallback, missed * _MISS, missed
        )

    def _choices(self, name: str) -> list[Phrase]:
        if name not in self._met:
            self._met[name] = list(filter(None, map(self._phrase, self._slots.get(name, ()))))
        return self._met[name]

    def _filled(self, phrase: Phrase, chosen: Mapping[str, int]) -> Iterator[Phrase]:
        """A slot that comes again is filled alike, unless it has another numeral."""
        if not (slot := _SLOT.search(phrase.code)):
            yield phrase
            return
        choices = self._choices(slot[1])
        argument, rest = split_argument(phrase.code[slot.end() :])
        is_new = slot[0] not in chosen
        first = _first_place(slot[1], slot[2], chosen)
        for place in range(first, len(choices)) if is_new else [chosen[slot[0]]]:
            choice = choices[place]
            is_repeat = slot[2] == "2" and slot[1] == "n" and place == chosen.get("@n")
            if is_new and (is_repeat or (phrase.missed and choice.missed)):
                continue
            cost = math.log2(len(choices)) + 1 + choice.cost if choice.hits else _UNSAID
            both = {hit: max(w, phrase.hits.get(hit, 0)) for hit, w in choice.hits.items()}
            grown = Phrase(
                phrase.code[: slot.start()] + choice.code.replace("$", argument) + rest,
                {**phrase.hits, **both},
                phrase.needed | choice.needed,
                phrase.is_fallback or choice.is_fallback,
                phrase.cost + is_new * cost,
                phrase.missed or choice.missed,
            )
            yield from self._filled(grown, {**chosen, slot[0]: place})


def _first_place(name: str, numeral: str, chosen: Mapping[str, int]) -> int:
    """The choices in "@kind or @kind2" differ, and come in one order only."""
    if not numeral or name not in _UNORDERED:
        return 0
    return chosen.get(f"@{name}{int(numeral) - 1 if numeral > '2' else ''}", -1) + 1


def split_argument(code: str) -> tuple[str, str]:
    """What stands in the brackets with which the code begins, if it does, and what follows.

    >>> split_argument("(f(x)) + 1"), split_argument("[c]")
    (('f(x)', ' + 1'), ('', '[c]'))
    """
    depth = 0
    for at, sign in enumerate(code if code.startswith("(") else ""):
        depth += (sign == "(") - (sign == ")")
        if not depth:
            return code[1:at], code[at + 1 :]
    return "", code
