"""What the text on a figure says of an amount, as code."""

import json
import re
from collections.abc import Iterable

_SIGNS = {"≥": ">=", "≤": "<=", "≠": "!=", "=": "=="}
_WORDS = {"odd": "$ % 2 == 1", "even": "$ % 2 == 0", "prime": "is_prime($)"}
_LETTER_VALUES = "range(82)"
"""The catalogue has the same, so that a letter is one unknown wherever it stands."""


def literal(text: str) -> str:
    """The text as a string of a script, on one line and with no power over a terminal."""
    return json.dumps(text, ensure_ascii=False) if text.isprintable() else ascii(text)


def condition_of(text: str, *, spells_parity: bool) -> str:
    """The truth about the amount `$`, or "" where the text says nothing that we know.

    >>> [condition_of(text, spells_parity=True) for text in ("≤ 9", "O", "1?", "7/9", "hm")]
    ['$ <= 9', '$ % 2 == 1', '$ in (10, 11, 12, 13, 14, 15, 16, 17, 18, 19)', '$ in (7, 9)', '']
    """
    plain = "".join(text.split()).lower()
    if plain in _WORDS or (spells_parity and plain in ("o", "e", "p")):
        return next(test for word, test in _WORDS.items() if word.startswith(plain))
    if found := re.fullmatch("([<>]=?|[≥≤≠=])([0-9]{1,6})", plain):
        return f"$ {_SIGNS.get(found[1], found[1])} {int(found[2])}"
    if re.fullmatch("[0-9]{1,6}(/[0-9]{1,6})+", plain):
        return f"$ in {tuple(map(int, plain.split('/')))}"
    if re.fullmatch(r"[0-9]\?|\?[0-9]", plain):
        fitting = (n for n in range(10, 100) if re.fullmatch(plain.replace("?", "."), str(n)))
        return f"$ in {tuple(fitting)}"
    if re.fullmatch(r"\?{2,4}", plain):
        return f"{10 ** (len(plain) - 1)} <= $ < {10 ** len(plain)}"
    return f"$ == {unknown(text)}" if is_letter(text) else ""


def is_letter(text: str) -> bool:
    return re.fullmatch("[A-Za-z]", text) is not None


def unknown(letter: str) -> str:
    return f'unknown("{letter}", {_LETTER_VALUES})'


def letters_in(texts: Iterable[str]) -> list[str]:
    """The letters of the labels that have no more than a few."""
    short = (text for text in texts if len(text) < 8 and text.lower() not in _WORDS)
    return sorted({letter for text in short for letter in text if is_letter(letter)})
