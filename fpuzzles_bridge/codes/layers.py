"""Which layer a word of an instruction means."""

from collections.abc import Mapping

from fpuzzles_bridge.codes.errors import ambiguous, refuse
from fpuzzles_bridge.model.filling import Form

SHADED, COLOURED = "shaded", "coloured"
"""Each stands for the layer of that name, or else for the puzzle's only set of cells."""
WALKS = ("path", "loop", "snake", "tour", "route")
"""Each stands for the layer of that name, or else for the puzzle's only walk."""
GOBLIN = "goblin"
LIARS = "liars"
EMPTY = "(empty)"
"""Stands for the cells with no digit. No layer can have this name."""


def name_of(word: str, forms: Mapping[str, Form]) -> str:
    """The one layer that the word means, among those whose `forms` are given by name.

    >>> name_of("loop", {"ring": "loop", "water": "shade"})
    'ring'
    """
    found = [word] if word in forms else _candidates(word, forms)
    if not found:
        raise refuse(f"the code needs the layer {word!r}, and there is none")
    if len(found) > 1:
        raise ambiguous(f"{word!r} could mean any of these layers: {', '.join(found)}")
    return found[0]


def _candidates(word: str, forms: Mapping[str, Form]) -> list[str]:
    sets = [name for name, form in forms.items() if form not in ("regions", "numbers")]
    goblins = [name for name in sets if name.startswith(f"{GOBLIN}-")]
    if word in WALKS:
        walks = (name for name in sets if forms[name] != "shade" or name == "path")
        return [name for name in walks if name not in goblins] or goblins
    if word not in (SHADED, COLOURED):
        return goblins if word == GOBLIN else []
    found = [SHADED] if SHADED in sets else sets
    # Numbers may stand for colours.
    numbered = [name for name, form in forms.items() if form == "numbers"]
    return found + numbered if found and word == COLOURED else found
