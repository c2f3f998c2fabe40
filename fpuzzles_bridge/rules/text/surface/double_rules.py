"""Two rules in one sentence: "a white (black) dot …", "… respectively", "the green ones"."""

import re
from collections.abc import Iterator, Sequence

from fpuzzles_bridge.rules.meaning import COLOURS, MARK_FORMS

_OTHERS = r"(?i)\b([a-z]+)( ones?\b)?"
_KINDRED = (
    {"purple", "lavender", "violet", "magenta", "pink"},
    {"blue", "cyan", "turquoise", "teal"},
    {"green", "teal", "turquoise"},
    {"yellow", "gold", "orange", "peach", "beige", "brown"},
    {"red", "pink", "peach", "orange"},
    {"grey", "black"},
    {"grey", "white"},
)
_RESPECTIVELY = "respectively"


def with_nouns(sentence: str) -> str:
    """The sentence with the last mark's noun for each "ones" that follows a colour.

    >>> with_nouns("Red lines are long and green ones are short.")
    'Red lines are long and green lines are short.'
    """
    nouns = ["ones"]

    def spelled(found: re.Match[str]) -> str:
        word = found[1].lower()
        if word.removesuffix("s") in MARK_FORMS and word not in ("cell", "cells", "clue", "region"):
            nouns.append(word)
        return f"{found[1]} {nouns[-1]}" if found[2] and word in COLOURS else found[0]

    return re.sub(_OTHERS, spelled, sentence) if " one" in sentence else sentence


def contrasts_colours(words: Sequence[str]) -> bool:
    """Whether a colour in brackets is a second mark's, and no gloss on the colour before it.

    >>> [contrasts_colours(["pink", "(", hue, ")"]) for hue in ("green", "purple")]
    [True, False]
    """
    plain = [word for word in words if word not in MARK_FORMS]
    pairs = ({plain[first], plain[second]} for first, second, _ in _bracketed(plain))
    return any(pair <= COLOURS and not any(pair <= kin for kin in _KINDRED) for pair in pairs)


def halves(words: Sequence[str]) -> tuple[list[int], list[int]] | None:
    """The places of the words of each rule, where a sentence gives two pairs of alternatives.

    >>> halves("red ( blue ) be odd ( even )".split())
    ([0, 4, 5], [2, 4, 7])
    """
    pairs = list(_bracketed(words))
    if not pairs[1:] and _RESPECTIVELY in words:
        pairs = list(_coordinated(words))
    if not pairs[1:]:
        return None
    idle = {at for at, word in enumerate(words) if word == _RESPECTIVELY}
    idle |= {at - 1 for at in idle if words[at - 1] == ","}
    idle |= {at for _, _, signs in pairs for at in signs}
    firsts, seconds = ({pair[side] for pair in pairs} for side in (0, 1))
    places = [at for at in range(len(words)) if at not in idle]
    return [at for at in places if at not in seconds], [at for at in places if at not in firsts]


def _bracketed(words: Sequence[str]) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    for at in range(1, len(words) - 2):
        if (words[at], words[at + 2]) == ("(", ")"):
            yield at - 1, at + 1, (at, at + 2)


def _coordinated(words: Sequence[str]) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    for at in range(1, len(words) - 1):
        if words[at] in ("and", "or"):
            yield at - 1, at + 1, (at,)
