"""The words of an instruction, English and German, each reduced to a one-letter class.

U unit      N number     O ordinal (negative from the end)    S side     C cell
& and       > then       - to       F from      I in, of      ( ) brackets
D digits    E each       R reversed H heading   W order       G which diagonal
L layer     ! not        X example    T in total
Y only      K leaving out             Z left out  M a mark that stands for cells
Q the grid's size     V a layer of numbers   B a sign at region borders
P how regions are numbered
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from fpuzzles_bridge.codes.borders import AT_BORDERS, BETWEEN_REGIONS, NUMBERING, with_regions
from fpuzzles_bridge.codes.errors import ambiguous, refuse
from fpuzzles_bridge.codes.instruction import DIGIT
from fpuzzles_bridge.codes.layers import COLOURED, EMPTY, GOBLIN, LIARS, SHADED
from fpuzzles_bridge.model.filling import LayerPlan
from fpuzzles_bridge.model.geometry import DOWN, LEFT, RIGHT, UP, Cell, Vector

MIDDLE = Vector(0, 0)
FILLER = " "

# A trailing ~ stands for the German adjective endings, and a trailing * for a plural s.
PHRASES: dict[tuple[str, Any], str] = {
    ("U", "row"): "row*|r|zeile|zeilen|reihe|reihen",
    ("U", "column"): "column*|col*|c|spalte|spalten",
    ("U", "box"): "box|boxes|boxen|block*|blöcke|region*|regionen|gebiet|kasten|kästchen",
    ("U", "diagonal"): "diagonal*|diagonale|diagonalen",
    ("G", True): "positive|positiv~|rising|ascending|anti|steigend~|aufsteigend~|neben|gegen",
    ("G", False): "negative|negativ~|falling|descending|main|leading|fallend~|absteigend~|haupt",
    ("O", -1): "last|final|letzt~",
    ("O", -2): "penultimate|second last|second to last|next to last|2nd last|2nd to last|vorletzt~",
    ("S", UP): "top|north|topmost|top most|upper|uppermost|oben|ober~|oberst~",
    ("S", DOWN): "bottom|south|bottommost|bottom most|lower|lowest|unten|unter~|unterst~",
    ("S", LEFT): "left|west|leftmost|left most|left hand|l|links|link~",
    ("S", RIGHT): "right|east|rightmost|right most|right hand|rechts|recht~",
    ("S", MIDDLE): "middle|centre|center|central|mittler~|zentral~",
    ("H", DOWN): "down|downward*|t to b|t - b|top down|from top down|from the top down|abwärts|"
    "nach unten gelesen",
    ("H", UP): "up|upward*|b to t|b - t|bottom up|from bottom up|from the bottom up|aufwärts",
    ("H", RIGHT): "rightward*|ltr|l to r|l - r",
    ("H", LEFT): "leftward*|rtl|r to l|r - l",
    ("R", None): "reversed|reverse|in reverse|in reverse order|backward*|rückwärts|umgekehrt",
    ("W", "reading"): "reading order|in reading order|in normal reading order|in leserichtung|"
    "in standard reading order|in lesereihenfolge",
    ("W", "row"): "row by row|rowwise|row wise|zeilenweise",
    ("W", "column"): "column by column|columnwise|column wise|spaltenweise",
    ("&", None): "and|&|+|,|;|/|plus|as well as|und|sowie",
    (">", None): "then|followed by|next|after that|afterward*|finally|lastly|"
    "dann|danach|gefolgt von|gefolgt vom|anschließend",
    ("-", None): "to|through|thru|-|bis|nach",
    ("F", None): "from|starting from|starting at|starting with|starting in|counted from|von|ab",
    ("I", None): "in|of|on|along|within|inside|part of|visited by|used by|covered by|belong to|"
    "belonging to|im|aus|auf|entlang",
    ("(", None): "(|[",
    (")", None): ")|]",
    ("D", None): "digit*|number*|cell*|square*|value*|character*|entries|ones|those|"
    "ziffer|ziffern|zahlen|zellen|felder|stellen",
    ("E", None): "each|both|all|every|any|jeweils|je|beide|alle",
    ("T", None): "total|in total|a total of|total of|for a total of|in all|altogether|insgesamt",
    ("Y", None): "only|just|but only|using only|use only|with only|nur|aber nur",
    ("K", None): "leaving out|leave out|ignoring|ignore|omitting|omit|skipping|skip|skipping over|"
    "excluding|exclude|except|except for|apart from|without|with no|not including|not counting|"
    "but not|all but|"
    "do not include|don t include|do not enter|don t enter|disregarding|disregard|ohne|außer",
    ("Z", None): "left out|ignored|omitted|skipped|excluded|removed|weglassen|auslassen|ignorieren",
    ("!", None): "not|off|outside|nicht",
    ("X", None): "e g|eg|for example|example|like|z b|zum beispiel|beispiel",
    ("L", "path"): "path|pfad|pfades|pfads|weg|weges|wegs",
    ("L", "loop"): "loop|rundweg|rundwegs|rundweges",
    ("L", "snake"): "snake|schlange",
    ("L", "tour"): "tour",
    ("L", "route"): "route",
    ("L", "doubler"): "doubler*|doubled cell*|each doubled digit|verdoppler",
    ("L", "negator"): "negator*|negated cell*|each negated digit",
    ("L", "halver"): "halver*|halved cell*|each halved digit",
    ("L", LIARS): "liar*|lying cell*|lying clue*|false clue*|lügner",
    ("L", "ladder"): "ladder*|leiter|leitern",
    ("L", "ground"): "ground|boden",
    ("L", "chest"): "chest*|treasure chest*|truhen",
    ("L", GOBLIN): "goblin|goblin s walk|goblin s path",
    ("L", SHADED): "shaded|schattiert~",
    ("L", COLOURED): "coloured|colored|gefärbt~",
    ("L", EMPTY): "empty|blank*|unfilled|leer~|leerfelder",
    ("?", None): "number of",  # A count, and not the digits.
    (FILLER, None): "the|a|please|enter|type|input|write|give|submit|read|reading|going|written|"
    "is|are|that|which|it|its|s|consists of|solution|code|answer|entire|whole|full|complete|"
    "entirety|nr|contents|concatenated|concatenation|long|in order|as a|as a single|as one|"
    "in that order|in this order|respectively|from start to finish|from start to end|"
    "of the grid|of the solution|of the solved grid|of the completed grid|of the finished grid|"
    "string|rellik|hero|immediately|directly|simply|together|"
    "combined|joined|should|must|will|be|you|your|their|they|lie*|lying|found|appear*|"
    "as they appear|from beginning to end|i e|thanks|thank you|have fun|good luck|enjoy|"
    "direkt|unmittelbar|werden|liegen|"
    "die|der|das|den|dem|des|bitte|gib|ein|eingeben|gelesen|lösungscode|lösung|ist|"
    "hintereinander|nacheinander|in dieser reihenfolge",
}
NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen",
    "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
)
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "erst~ zweit~ dritt~ viert~ fünft~ sechst~ siebt~ acht~ neunt~ zehnt~ elft~ zwölft~",
)
LONGEST_PHRASE = 4

_SEPARATOR = (
    r"(?:spaces?|spacing|commas?|dashes|punctuation|separators?|separation|delimiters?|gaps?|"
    r"leerzeichen|kommas?|kommata|trennzeichen)"
)
_LAYOUT = re.compile(
    rf"\b(?:with no|without any|without|no|(?:do not|don.t) (?:use|add|include)|ohne|keine)"
    rf"\s+(?:(?:other|blank) )?{_SEPARATOR}"
    rf"(?:\s*(?:,|/|or|and|oder|und)\s*{_SEPARATOR})*"
    r"(?:\s+(?:in.?)?between(?: them| the (?:digits|numbers|two|rows|columns))?)?"
)
_WHERE = (
    r"\b(?:of|in|from|within|inside) (?:the|this|your) "
    r"(?:(?:solved|completed?|finished|final|filled|inner|main|actual|sudoku|puzzle|solution) )*"
    r"(?P<size>\d\d?x\d\d?(?! (?:box|region|block))\b)? ?"
    r"(?:(?:(?:sudoku|puzzle|solution) )?grid|sudoku|puzzle|solution|(?(size)|(?!)))\b"
)
# A sample of a code, which may hold its marks. A cell's name has too few digits to be one.
_SAMPLE = (
    r"\b(?:e\. ?g\b|eg\b|for example|example|like|z\. ?b\b|beispiel)[\s.,:]*[\"'“]?"
    r"(?!r\d+c\d)(?=(?:[a-z#*_-]*\d){3})[\w#*-]{1,100}(?: \d+\b(?![ -]digit))*"
)
_SIGN = r"(?:the letter |the digit |an? |ein )?[\"'“‘]?(?<![\w#*-])([a-z0#*_-])(?![\w#*-])[\"'”’]?"
_CELLS = r"(?:(?:the|all|each|every|any) )?(?:not |off )?[a-z]+(?: (?:cells?|digits?|squares?))?"
# Private letters, which stand before a mark so that it is not taken for a word.
_INSTEAD, _AFTER, _BEFORE = "\ue000", "\ue001", "\ue002"
_MARKS = (
    (rf"\b(?:replac(?:e|ing)|writ(?:e|ing)|enter(?:ing)?) ({_CELLS}) (?:with|by|as) {_SIGN}", 2),
    (rf"\b({_CELLS}) (?:are |is )?(?:replaced (?:with|by)|(?:written|entered) as) {_SIGN}", 2),
    (rf"{_SIGN} (?:for|in place of|instead of|to represent|representing|für)\b()", 1),
)
_WORD = re.compile(
    rf"[{_INSTEAD}-{NUMBERING}].|\d\d?x\d\d?\b|"
    r"[rz]\d{1,3}[cs]\d{1,3}|\d{1,3}(?:st|nd|rd|th)\b|\d{1,2}\.(?=\s*(?:und|,|zeile|spalte|reihe))"
    r"|\d+|haupt(?=diag)|neben(?=diag)|gegen(?=diag)|anti|[^\W\d_]+|[^\s.:'’\"“”*#_!]"
)


class Token(NamedTuple):
    sort: str
    value: Any
    text: str


@cache
def _lexicon() -> dict[str, tuple[str, Any]]:
    table = [(meaning, spelt) for meaning, all_ in PHRASES.items() for spelt in all_.split("|")]
    for sort, languages in (("N", NUMBERS), ("O", ORDINALS)):
        table += [((sort, n), w) for words in languages for n, w in enumerate(words.split(), 1)]
    endings = {"~": ("e", "en", "er", "es", "em"), "*": ("", "s")}
    return {
        spelt.rstrip("~*") + ending: meaning
        for meaning, spelt in table
        for ending in endings.get(spelt[-1], ("",))
    }


def _figure(word: str) -> tuple[str, Any] | None:
    """The meaning of a mark, or of a word that holds digits."""
    if len(word) == 2 and word[0] in (_INSTEAD, _AFTER, _BEFORE):
        around = {_INSTEAD: "{0}", _AFTER: "{1}{0}", _BEFORE: "{0}{1}"}[word[0]]
        return "M", around.format(word[1].upper(), DIGIT)
    if len(word) == 2 and word[0] in (AT_BORDERS, BETWEEN_REGIONS):
        return "B", (word[1].upper(), word[0] == BETWEEN_REGIONS)
    if word[0] == NUMBERING:
        return "P", None
    numbers = [int(digits[:40]) for digits in re.findall(r"\d+", word)]
    if len(numbers) == 2:
        return ("Q", tuple(numbers)) if "x" in word else ("C", Cell(*numbers))
    if numbers and word.isdecimal():
        return "N", numbers[0]
    return ("O", numbers[0]) if numbers and numbers[0] else None


def _with_marks(text: str) -> str:
    """The text with each mark, such as the S of "S for shaded cells", set before its cells."""
    text = re.sub(
        r"\b(?:dash(?:es)?|hyphens?)(?= (?:for|after|before|in place|instead)\b)", "-", text
    )
    for pattern, place in _MARKS:
        text = re.sub(pattern, rf" {_INSTEAD}\g<{place}> \g<{3 - place}> ", text)
    for word, letter in (("after", _AFTER), ("before", _BEFORE)):
        text = re.sub(rf"{_SIGN} {word}(?= (?!that\b)[a-z])", rf" {letter}\1 ", text)
    # "With" says nothing where it only brings in a mark, or cells that are left out.
    left_out = r"[^,;(]{0,40}\b(?:left out|ignored|omitted|skipped|excluded|removed)"
    brings_in = rf"(?= +[{_INSTEAD}-{_BEFORE}]|{left_out})"
    return re.sub(rf"\b(?:with|using|use|writing|put|mit){brings_in}", " ", text)


def _words(text: str) -> list[str]:
    text = re.sub(f"[{_INSTEAD}-{NUMBERING}]", "?", unicodedata.normalize("NFKC", text).lower())
    text = re.sub(r"[^\S\n]+", " ", text).replace("×", "x")
    text = re.sub(
        r"\bun(?=shaded|colou?red)|\bnon(?:-|(?=shaded|path|ladder|ground))", "not ", text
    )
    text = re.sub(_WHERE, r" \g<size> ", re.sub(_SAMPLE, " ", _LAYOUT.sub(" ", text)))
    text = _with_marks(with_regions(text))
    text = re.sub(r"-+>|→", " to ", text.replace("\n", ", "))
    text = re.sub(r"\bno\.(?= ?\d)", "", re.sub("[–—]", "-", text))
    # A hyphen within words only joins them, as in "left-to-right" and "18-digit".
    text = re.sub(r"(?<=[^\W\d_]{2})-(?=[^\W\d_]{2})|-(?=digit)", " ", text)
    return _WORD.findall(text)


def _usual(words: list[str], at: int) -> Token:
    """The longest phrase that starts there, as it is meant in any puzzle."""
    lexicon = _lexicon()
    phrases = (" ".join(words[at : at + n]) for n in range(LONGEST_PHRASE, 0, -1))
    phrase = next((phrase for phrase in phrases if phrase in lexicon), words[at])
    sort, value = lexicon.get(phrase) or _figure(phrase) or ("?", None)
    return Token(sort, value, re.sub(f"^[{_INSTEAD}-{NUMBERING}]", "", phrase))


def _spellings(plans: Mapping[str, LayerPlan]) -> dict[tuple[str, ...], list[LayerPlan]]:
    """The layers by the words of their names, the longest first."""
    found: dict[tuple[str, ...], list[LayerPlan]] = {}
    for plan in plans.values():
        if plan.form != "regions" and (name := _words(plan.name)):
            found.setdefault(tuple(name), []).append(plan)
    for (*first, last), named in list(found.items()):
        if len(last) > 2:
            other = last[:-1] if last.endswith("s") else f"{last}s"
            if other not in _lexicon():
                found.setdefault((*first, other), named)
    return dict(sorted(found.items(), key=lambda item: -len(item[0])))


def _own(
    words: list[str], at: int, names: Mapping[tuple[str, ...], list[LayerPlan]]
) -> Token | None:
    """The name of one of the puzzle's layers, if it starts there and is meant as one."""
    start = at + (words[at] == "layer")
    name = next((name for name in names if tuple(words[start : start + len(name)]) == name), ())
    end, usual = start + len(name), _usual(words, at)
    if not name or usual.text.count(" ") >= end - at:
        return None
    plan, *others = names[name]
    token = Token("V" if plan.form == "numbers" else "L", plan.name, " ".join(words[at:end]))
    if others:
        raise ambiguous(f'"{token.text}" may be the layer {plan.name} or {others[0].name}')
    before = [word for word in words[:at] if word != "the"][-2:]
    is_named = start > at or (token.sort == "V" and before in (["value", "of"], ["values", "of"]))
    is_own = any(each.sort in "?L" and each.value != EMPTY for each in _meanings(list(name)))
    after = _usual(words, end) if words[end:] else Token("&", None, "")
    if is_named or is_own or (name == ("a",) and after.sort in "&>()IDH"):
        return token
    if after.sort == "N" and (usual.sort == "U" or name == ("a",)):
        return None
    raise ambiguous(
        f'"{token.text}" is also a layer of this puzzle; for that, write "layer {plan.name}"'
    )


def _meanings(words: list[str], plans: Mapping[str, LayerPlan] | None = None) -> Iterator[Token]:
    names, at = _spellings(plans or {}), 0
    while at < len(words):
        token = (_own(words, at, names) if names else None) or _usual(words, at)
        at += token.text.count(" ") + 1
        after = _usual(words, at).sort if at < len(words) else "&"
        # A letter that stands alone names a number, though the puzzle has none of that name.
        is_alone = token.text == "a" or words[max(at - 2, 0) : at] == ["of", "s"]
        if token.sort == FILLER and is_alone and after in "&>)":
            token = Token("?", None, token.text)
        if token.text in ("lie", "lies", "lying") and LIARS in (plans or ()) and after != "I":
            raise ambiguous(f'"{token.text}" may speak of the liars; write "the liar cells"')
        yield token


def unknown_words(text: str) -> list[str]:
    """The words and signs of a text that no instruction has."""
    return [token.text for token in _meanings(_words(text)) if token.sort == "?"]


def tokens(text: str, plans: Mapping[str, LayerPlan] | None = None) -> list[Token]:
    """The instruction's words that carry meaning. An unknown word is an error that names it.

    `plans` are the puzzle's layers, whose names are words too.

    >>> "".join(token.sort for token in tokens("Enter the last row, and then column 2."))
    'OU>UN'
    """
    found = list(_meanings(_words(text), plans))
    found = [token for token in found if token.sort != FILLER]
    # What is left out is of no use either, where we do not know it.
    unknown = [
        token.text
        for token, after in zip(found, [*found[1:], *found[-1:]], strict=True)
        if token.sort == "?" or (token.sort, after.sort) == ("K", "?")
    ]
    if unknown:
        listed = ", ".join(f'"{word}"' for word in dict.fromkeys(unknown))
        raise refuse(f"this part of the instruction is not understood: {listed}")
    kept: list[Token] = []
    for token in found:
        if kept and token.sort in "&>" and kept[-1].sort in "&>":
            kept[-1] = max(kept[-1], token, key=lambda it: (it.sort == ">", it.text != ","))
        else:
            kept.append(token)
    return kept
