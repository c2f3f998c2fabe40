"""The page's list of rules: each sentence and unread item, and what was assumed or chosen."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from textwrap import shorten

from fpuzzles_bridge.api.results import Json, cell_names
from fpuzzles_bridge.model.puzzle import Puzzle, Reading, Sentence, Unread
from fpuzzles_bridge.rules.options import OPTIONS
from fpuzzles_bridge.web.ignoring import key_of
from fpuzzles_bridge.web.views import Numbered, place_of

_IGNORED = re.compile(r"ignored (\w+): ")
_CHOICE = re.compile(r"\(or --option ([\w-]+)=")
_OPTION = re.compile(r"--option ([\w-]+)")


def rules_view(puzzle: Puzzle, ignored: Sequence[Unread], chosen: Mapping[str, str]) -> Json:
    """`ignored` are the items that the user dismissed, and `chosen` the user's options."""
    reading = puzzle.reading or Reading()
    items = list(_items(puzzle, reading, ignored))
    listed = {item["id"] for item in items}
    dismissals = {text: found[1] for text in reading.assumptions if (found := _IGNORED.match(text))}
    notes = (
        text
        for text in reading.assumptions
        if dismissals.get(text) not in listed and not _CHOICE.search(text)
    )
    reasons = (item.reason for item in reading.unread)
    that_matter = {*chosen, *_OPTION.findall(" ".join((*reading.assumptions, *reasons)))}
    return {
        "items": items,
        "ignored": sum(item["status"] == "ignored" for item in items)
        + len(set(dismissals.values()) - listed),
        "notes": [_without_ids(note, reading) for note in notes],
        "options": [
            {
                "name": name,
                "readings": list(option.readings.items()),
                "matters": name in that_matter,
            }
            for name, option in sorted(OPTIONS.items())
        ],
        "spec": reading.code_spec,
    }


def _items(puzzle: Puzzle, reading: Reading, ignored: Sequence[Unread]) -> Iterator[Json]:
    """Each sentence in order, and then whatever else is unread or ignored."""
    of_sentence: dict[str, Numbered] = defaultdict(list)
    for number, clue in enumerate(puzzle.clues, 1):
        for id_ in clue.sentences:
            of_sentence[id_].append((number, clue))
    others = {item.id: _unread(item, "unread") for item in reading.unread}
    others |= {item.id: _unread(item, "ignored") for item in ignored}
    added = puzzle.scripts[1:] if puzzle.origin == "script" else puzzle.scripts
    readers = {text: script.by or "script" for script in added for text in script.answered}
    scripted_text = "\n".join(script.rules for script in puzzle.scripts)
    for sentence in _with_asides_joined(reading.sentences):
        if sentence.id in others:
            yield others.pop(sentence.id)
            continue
        is_note = sentence.status == "ignored" and sentence.text in scripted_text
        yield {
            "id": sentence.id,
            "kind": "sentence",
            "text": sentence.text,
            "status": "harmless" if is_note else sentence.status,
            "by": readers.get(sentence.text),
            **place_of(of_sentence[sentence.id]),
        }
    yield from others.values()


def _unread(item: Unread, status: str) -> Json:
    return {
        "id": item.id,
        "kind": item.kind,
        "key": key_of(item),
        "text": item.text,
        "status": status,
        "reason": item.reason,
        # The id is that of only the first drawing of a group, so cells say it better.
        "drawings": [] if item.cells else [item.id],
        "cells": cell_names(item.cells),
    }


def _with_asides_joined(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """A run of greetings or credits takes one line of the page."""
    for harmless, group in groupby(sentences, lambda sentence: sentence.status == "harmless"):
        run = list(group)
        if harmless:
            yield Sentence(run[0].id, " ".join(sentence.text for sentence in run), "harmless")
        else:
            yield from run


def _without_ids(note: str, reading: Reading) -> str:
    """A sentence goes by its first words, and drawings by their number. A call keeps its ids."""
    openings = {s.id: shorten(s.text, 36, placeholder=" …") for s in reading.sentences}
    note = re.sub(r" [dk]\d+(?=: )", "", note)
    note = re.sub(r"(?<=: )d\d+(?:, d\d+)*(?: and (\d+) more)?$", _counted, note)
    return re.sub(r'(?<!")\bs\d+\b', lambda id_: f"“{openings.get(id_[0], id_[0])}”", note)


def _counted(ids: re.Match[str]) -> str:
    count = ids[0].count(",") + 1 + int(ids[1] or 0)
    return f"{count} drawing{'s' * (count != 1)}"
