"""The wordings of a sign at region borders, and of how regions are named and numbered."""

import re

AT_BORDERS, BETWEEN_REGIONS, NUMBERING = "\ue003", "\ue004", "\ue005"
"""Private letters that stand for these phrases. The first two are followed by their sign."""

_NAMES = {"dash": "-", "hyphen": "-", "minus": "-", "bindestrich": "-", "slash": "/", "comma": ","}
_SIGN = (
    r"(?:the letter |an? |ein(?:em|en)? )?[\"'“‘]?(?<![\w#*-])"
    rf"(?P<sign>(?:{'|'.join(_NAMES)})(?:e?s|en?)?|[a-z0#*_|/-])(?![\w#*-])[\"'”’]?"
    r"(?: \([\"']?[-/,][\"']?\))?"
)
_ANY = r"(?:(?:the|an?|each|every|any|all|jeder|den) )?"
_REGIONS = r"(?:regions?|box(?:es)?)"
_BORDER = (
    rf"{_ANY}(?:{_REGIONS} (?:borders?|boundary|boundaries)|(?:regions|gebiets)grenzen?"
    rf"|(?:borders?|boundary|boundaries) (?:between|of) (?:the |two )?{_REGIONS})"
)
_APART = (
    rf"(?:(?:digits|cells) (?:in|of|from) different |(?:the |different |two )?){_REGIONS}"
    r"(?! ?\d| of\b)"
)
_PUT = r"(?:\b(?:with|using|use|insert(?:ing)?|add(?:ing)?|put(?:ting)?|plac(?:e|ing)|mit) )?"
_SHOW = r"(?:mark|indicat|denot|show|represent)(?:e|ing|ed|n)?"
_WORDINGS = (
    (rf"{_PUT}{_SIGN} (?:at|for|on|an|für|(?:to )?{_SHOW}) {_BORDER}", AT_BORDERS),
    (rf"{_PUT}{_SIGN} (?:where|wherever|whenever) there is {_BORDER}", AT_BORDERS),
    (rf"{_PUT}{_BORDER} (?:are |is )?{_SHOW} (?:by|with|as) {_SIGN}", AT_BORDERS),
    (rf"\b{_SHOW} {_BORDER} (?:by|with|as) {_SIGN}", AT_BORDERS),
    (rf"{_PUT}{_SIGN} (?:between|separating|to separate) {_APART}", BETWEEN_REGIONS),
    (rf"{_PUT}\b{_APART} (?:are )?separated (?:by|with) {_SIGN}", BETWEEN_REGIONS),
    (rf"\bseparat(?:e|ing) {_APART} (?:by|with) {_SIGN}", BETWEEN_REGIONS),
)
_FIRST_CELLS = r"(?:their|its|the) first cells?"
_NUMBERED = (
    rf"\b(?:(?:with |where )?(?:the )?{_REGIONS} (?:are )?)?numbered "
    rf"(?:by {_FIRST_CELLS},? in reading order|in (?:the )?reading order (?:of|by) {_FIRST_CELLS})"
)
_HOLDING = rf"\b({_REGIONS}) (?:containing|(?:that|which) contains)(?= (?:the )?(?:cell )?r\d)"


def with_regions(text: str) -> str:
    """The lower-case text with each of these phrases in a short form."""
    if not re.search("region|box|gebiet", text):
        return text
    for pattern, letter in _WORDINGS:
        while found := re.search(pattern, text):
            names = (sign for name, sign in _NAMES.items() if found["sign"].startswith(name))
            sign = next(names, found["sign"])
            text = f"{text[: found.start()]} {letter}{sign} {text[found.end() :]}"
    return re.sub(_HOLDING, r"\1 of", re.sub(_NUMBERED, f" {NUMBERING}# ", text))
