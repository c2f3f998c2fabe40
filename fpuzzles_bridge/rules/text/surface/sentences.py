"""Cut a rule text into sentences, whatever its bullets, line breaks and full stops."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BULLET_SIGNS = "-–—+>•·●▪◦‣■►▶➤→"
_INLINE_BULLETS = ("-", "–", "+", "•")
_NUMBERING = (
    r"\(?(?:\d{1,2}|[a-h]|[ivx]{2,4}|i)\)\s+|(?:\d{1,2}|[a-hA-H]|I|[IV]{2,4})\.\s+(?![ge]\.)"
    r"|[*#]+\s+|\d{1,2}(?::| -) +(?=[A-Z])"
)
_BREAKS = ("\\n", "<br>", "<br/>", "<br />", "</p>", "</li>", *(f" {sign} " for sign in "•●▪◦‣"))
_END = re.compile(
    r"(?=[.!?DCN]|\s-)(?:"  # This only spares the rest from being tried at every letter.
    r"""(?<![.!?])[.!?]++[)\]"'*_]*+(?:\s++|(?=[A-Z][a-z]))"""  # a full stop
    r"|(?<=[a-z]{3})(?=(?:Digits|Cells|Numbers|Clues) )"  # one that was forgotten
    r"|\s(?=-[A-Z][a-z]))"  # a bullet in mid-line
)
_ABBREVIATIONS = " e.g eg i.e ie n.b p.s e i g resp vs ex incl mr mrs dr st approx "
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d{4}"
_OPEN_ENDS = " the a an of to and or in on by with must that is are "
_SEQUELS = ("i.e", "ie ", "that is", "or ", "and ", "in other words", "this means")
_WRAPPED_WIDTH = 60


class Piece(NamedTuple):
    """A sentence, and whether it is the first on its line."""

    text: str
    opens_line: bool


def split(text: str) -> Iterator[Piece]:
    """The sentences in order, without their bullets.

    >>> [piece.text for piece in split("- Odd circles, e.g. r1c1. Even squares\\n- Have fun!")]
    ['Odd circles, e.g. r1c1.', 'Even squares', 'Have fun!']
    """
    for line in _lines(text):
        for index, sentence in enumerate(_sentences(line)):
            yield Piece(sentence, index == 0)


def continues(sentence: str, following: str) -> bool:
    """Whether a full stop, a bullet or a line break may have cut one sentence in two.

    >>> continues("They sum to the clue.", "in the corner."), continues("One.", "Two.")
    (True, False)
    """
    if not all(any(map(str.isalnum, piece)) for piece in (sentence, following)):
        return False
    is_open = sentence.rstrip("*_)")[-1:] not in ".!?"
    return is_open or not following[0].isupper() or following.lower().startswith(_SEQUELS)


def _lines(text: str) -> Iterator[str]:
    """The lines, with those joined again that were wrapped in mid-sentence."""
    parts: list[str] = []
    for sign in _BREAKS:
        text = text.replace(sign, "\n")
    for raw in text.splitlines():
        line = raw.strip()
        if parts and not _runs_on(parts[-1], line):
            yield " ".join(parts)
            parts = []
        if line:
            parts.append(line)
    if parts:
        yield " ".join(parts)


def _runs_on(line: str, following: str) -> bool:
    if not following or _after_bullet(following, 0) or line[-1] in ".!?:":
        return False
    wrapped = len(line) >= _WRAPPED_WIDTH and following[0].islower()
    return wrapped or line[-1] == "," or f" {line[-6:].split()[-1]} " in _OPEN_ENDS


def _sentences(line: str) -> Iterator[str]:
    start = _after_bullet(line, 0)
    for stop in _END.finditer(line.replace("”", '"').replace("’", "'")):
        end = stop.end()
        elided = stop[0].startswith("..") or line.endswith("etc", 0, stop.start())
        trails_off = elided and line[end : end + 1].islower()
        trails_off = trails_off or _is_within(line, stop.start(), end)
        after_digit = line[max(stop.start() - 1, 0)].isdigit()
        is_dated = after_digit and re.match(_MONTH, line[end : end + 20])
        if end <= start or trails_off or is_dated or _is_abbreviated(line[max(0, end - 10) : end]):
            continue
        if sentence := line[start:end].strip():
            yield sentence
        numbered = line[end : end + 4].removeprefix("(")[1:3] == ") "
        bulleted = numbered or line.startswith(_INLINE_BULLETS, end)
        start = _after_bullet(line, end) if bulleted else end
    if rest := line[start:].strip():
        yield rest


def _is_within(line: str, start: int, end: int) -> bool:
    """Whether a "?" or "!" is a clue, or ends only a bracket or a quotation, in mid-sentence.

    >>> _is_within("A ? is wild.", 2, 4), _is_within("Why? no idea.", 3, 5)
    (True, False)
    """
    is_apart = not line[start - 1 : start].isalnum() or line[start:end].strip("?! ") != ""
    return line[start] in "?!" and is_apart and line[end : end + 1].islower()


def _is_abbreviated(text: str) -> bool:
    last = text.rstrip().replace("(", " ").rpartition(" ")[2]
    return last.endswith(".") and f" {last[:-1].lower()} " in _ABBREVIATIONS


def _after_bullet(line: str, start: int) -> int:
    """Where the text goes on after a bullet or a number at `start`, if there is one."""
    opening = line[start : start + 40]
    if opening[:2].isalpha() and not opening.startswith(("II", "IV", "ii", "iv")):
        return start
    if opening.startswith(tuple(_BULLET_SIGNS)):
        return start + len(opening) - len(opening.lstrip(_BULLET_SIGNS).lstrip())
    numbering = not opening.startswith("A ") and re.match(_NUMBERING, opening)
    return start + numbering.end() if numbering else start
