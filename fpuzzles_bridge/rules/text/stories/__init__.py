"""Rules that take a whole passage to tell: goblins, a dungeon, a path to draw.

No sentence of such a story is a rule by itself, so each story has a grammar of its own,
and counts as understood only when the text has stated all that defines it.
"""

import re
from collections.abc import Sequence
from importlib import import_module

from fpuzzles_bridge.rules.meaning import Said

STORIES: list[tuple[int, str, str]] = []
"""The rank, module and cue of each story, in the order in which they are read."""


def add_story(module: str, cue: str, *, rank: int) -> None:
    """Enter a module with a `READER`. It is loaded only once an unread sentence matches `cue`.

    A sentence that two stories could read goes to the one with the lower `rank`.
    """
    STORIES.append((rank, module, cue))
    STORIES.sort()


def read_stories(sentences: Sequence[Said]) -> tuple[Said, ...]:
    """The sentences as the ordinary grammar read them, with those of any story read anew."""
    unread = " ".join(said.text for said in sentences if said.status == "unread").lower()
    read: dict[int, Said] = {}
    for _, module, cue in STORIES if unread else ():
        if re.search(cue, unread):
            read |= import_module(module).READER.read(sentences, read)
    return tuple(read.get(place, said) for place, said in enumerate(sentences))
