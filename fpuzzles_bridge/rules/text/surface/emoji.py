"""Emoji that stand for a mark or a colour in a sentence."""

import re
import unicodedata

_MARKS = "⚪⚫⬛⬜🔴🟠🟡🟢🔵🟣🟤🟥🟧🟨🟩🟦🟪🟫"
_EMOJI = rf"(?P<open>\( ?)?(?P<mark>[{_MARKS}❌])\ufe0f?(?(open) ?\))"
_NOUN = r"(?i) ?(?:line|cell|dot|circle|square|cage|thermo|arrow|diagonal|region)"


def spelled_out(sentence: str) -> str:
    """The sentence with words for its marks. One that only repeats the words is left out.

    >>> spelled_out("A 🔴 is odd, as are 🟩 cells and blue circles (🔵).")
    'A  red circle  is odd, as are  green  cells and blue circles  .'
    """
    if not any(mark in sentence for mark in _MARKS + "❌"):
        return sentence
    words = set(re.findall("[a-z]+", sentence.lower()))

    def spell(found: re.Match[str]) -> str:
        if found["mark"] == "❌":
            return " " if words & {"x", "xs", "xv"} else " X "
        *_, colour, form = unicodedata.name(found["mark"]).lower().replace("large", "").split()
        if colour in words:
            return " "
        is_colour = re.match(_NOUN, sentence[found.end() : found.end() + 12])
        return f" {colour} " if is_colour else f" {colour} {form} "

    return re.sub(_EMOJI, spell, sentence)
