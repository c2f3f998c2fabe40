"""A shading whose two parts the setter calls by colours: "Colour each cell red or blue"."""

import re
from collections.abc import Callable

from fpuzzles_bridge.rules.meaning import COLOURS

_TINT = "|".join(sorted({*COLOURS, "gray", "light", "dark"}))
_CELLS = r"(?:(?:each|every|all|some)(?: of)?(?: the)? cells?(?: (?:in|of) the grid)?|the grid)"
_BOTH = (
    rf"(?i)\b(?:colou?r|shade) {_CELLS} (?:in |with )?(?:either )?({_TINT}) (?:or|and) ({_TINT})"
)
_ONE = rf"(?i)\b(?:colou?r|shade) some cells(?: (?:in|of) the grid)? ({_TINT})()"
_ENDS = r"(?= ?(?:[.:;]|$|,? (?:so|such)\b))"
_BEFORE_CELLS = r"(?=(?: (?:or|and) \w+)? (?:cells?|digits?|regions?|areas?)\b)"
_AFTER_VERB = r"(?:\b(?:is|are|be|all|entirely|fully|completely)(?: (?:un)?shaded or)? )"
_NO_NOUN = r"(?= ?(?:[.,:;)]|$|(?:or|and)\b))"
_PALE = ("white", "light")


def renamer(text: str) -> Callable[[str], str]:
    """What gives a sentence with "shaded" and "unshaded" for the text's colours of cells.

    >>> renamer("Colour each cell red or blue. Both are connected.")("Blue cells are odd.")
    'unshaded cells are odd.'
    """
    could = "connect" in text or "contiguous" in text
    found = could and (re.search(_BOTH + _ENDS, text) or re.search(_ONE + _ENDS, text))
    if not found:
        return str
    tints = sorted(found.groups(), key=lambda tint: not tint or tint.lower() in _PALE)
    names = [(tint, name) for tint, name in zip(tints, ("shaded", "unshaded"), strict=True) if tint]
    opening = found[0]

    def renamed(sentence: str) -> str:
        head, said, rest = sentence.rpartition(opening)
        for tint, name in names:
            rest = re.sub(rf"(?i)\b{tint}{_BEFORE_CELLS}", name, rest)
            rest = re.sub(rf"(?i)({_AFTER_VERB}){tint}{_NO_NOUN}", rf"\1{name}", rest)
        return head + "Shade some cells" * bool(said) + rest

    return renamed
