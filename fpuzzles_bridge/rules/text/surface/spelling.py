"""Guesses at a mistyped word. They are bold, so one stands only if its sentence is then read."""

from collections.abc import Collection

from fpuzzles_bridge.rules.meaning import COLOURS

_SHORTEST_TYPED, _SHORTEST_MEANT, _SHORTEST_HALF, _LONGEST = 4, 5, 3, 24
_MOST_GUESSES = 3
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_LAST_OF_ENDINGS = "sdg"
_NEVER_MEANT = COLOURS | {"three", "seven", "eight", "right"}


def guesses(typed: str, known: Collection[str]) -> list[str]:
    """The known words that are one keystroke away, and the pairs that lack only their space.

    The first letter is taken to be right, so "asymmetric" never becomes "symmetric".

    >>> guesses("colum", {"column", "colour"}), guesses("thesum", {"the", "sum"})
    (['column'], ['the sum'])
    """
    if not _SHORTEST_TYPED <= len(typed) <= _LONGEST:
        return []
    found = []
    for cut in range(1, len(typed) + 1):
        start, rest = typed[:cut], typed[cut:]
        near = [start + rest[1:], start + rest[1::-1] + rest[2:]]
        near += [f"{start}{letter}{tail}" for letter in _LETTERS for tail in (rest, rest[1:])]
        near = [word for word in near if word in known or word[-1] in _LAST_OF_ENDINGS]
        found += [word for word in near if len(word) >= _SHORTEST_MEANT and _is_in(word, known)]
        if min(cut, len(rest)) >= _SHORTEST_HALF and start in known and _is_in(rest, known):
            found.append(f"{start} {rest}")
    return [word for word in dict.fromkeys(found) if word not in _NEVER_MEANT][:_MOST_GUESSES]


def _is_in(word: str, known: Collection[str]) -> bool:
    return (
        word in known
        or (word[-1] == "s" and word[:-1] in known)
        or (word.endswith("ed") and (word[:-1] in known or word[:-2] in known))
        or (word.endswith("ing") and (word[:-3] in known or f"{word[:-3]}e" in known))
    )
