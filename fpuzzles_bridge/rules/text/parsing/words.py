"""A sentence as tokens: one spelling for each word and for each class of synonyms."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary
from fpuzzles_bridge.rules.text.surface import formulas
from fpuzzles_bridge.rules.text.surface.emoji import spelled_out
from fpuzzles_bridge.rules.text.surface.markup import undressed

_TOKEN = r"""(?x)
        (?P<link>(?:https?://|www\.|\b[a-z0-9]{1,40}+\.(?:com|net|org|app|de|io|gg)\b)[^\s)]*)
      | (?P<word>r\d{1,2}c\d{1,2}\b|\d{1,2}(?:st|nd|rd|th)\b|\d{1,2}x\d{1,2}
               |[ei]\.[ge]\b|[^\W\d_]+(?:'[a-z]+)?)
      | (?P<number>\d+)(?:'?s\b)?
      | (?P<range>(?<=\d)-(?=\d))
      | (?<=\w)-(?=\w) | [\s"'`*_\#.!]+
      | (?P<sign>.)
    """
_HEADING_DASH = r"(?<=[A-Z]{3})-(?=[A-Z][a-z])"
_POWER = "[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+"
_PLAIN = str.maketrans("‘’´“”„«»–—−×", '\'\'\'"""""---x')
_PLAIN |= str.maketrans("\ufe0f\u200b\u200c\u200d\ufeff", " " * 5)
_SIGNS = {"/": "or", "&": "and", "=": "equal", "+": "plus", "<": "chevron", ">": "chevron"}
_SIGNS["→"] = "-"
_BETWEEN = {"-": "to", ":": ":"}
_ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ied", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
)
_VOWELS = "aeiou"
_LONG_WORD, _SHORT_WORD, _LONGEST_WORD = 8, 5, 24
_LONGEST_NUMBER = 9
_MOST_QUOTED = 70
_MOST_REMEMBERED = 4096


class Word(str):
    """A token that remembers its `spelling`, and the words dropped `before` and `after` it."""

    spelling = ""
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


def spelling(word: str) -> str:
    """What the setter wrote for a token, with `_` between several words."""
    return getattr(word, "spelling", word)


def quoted(words: Sequence[str]) -> str:
    """Tokens much as the setter wrote them, and no longer than a message can quote."""
    written: list[str] = []
    for at, word in enumerate(words):
        written += getattr(word, "before", ()) if at else ()
        if not (at and "_" in spelling(word) and spelling(word) == spelling(words[at - 1])):
            written.append(spelling(word).replace("_", " "))
    text = " ".join(written).replace(" ,", ",").replace("( ", "(").replace(" )", ")")
    return text if len(text) <= _MOST_QUOTED else f"{text[: _MOST_QUOTED - 1]}…"


class Tokens(NamedTuple):
    """`classes` gives each word's terminal, such as "<number>" or "<unknown>", or "" for a word
    of the vocabulary. `definite` holds the places before which a "the" was dropped. `written`
    holds the words as they were before any was rewritten.
    """

    words: tuple[str, ...]
    classes: tuple[str, ...]
    definite: frozenset[int]
    written: tuple[str, ...] = ()

    def strange(self, start: int = 0) -> list[str]:
        """The words, from that place on, that are not in the vocabulary."""
        classed = zip(self.words[start:], self.classes[start:], strict=True)
        return [word for word, kind in classed if kind == "<unknown>"]


Rewrites = tuple[dict[str, str], dict[str, dict[str, int]]]
"""Each wording's synonym; and by their first two words, the length of the longest wordings.

The second word is filed without its final s, so that plurals may be added to the synonyms.
"""


def _same(vocabulary: Vocabulary) -> Rewrites:
    rewrites: dict[str, str] = {}
    for entry in vocabulary.entries["same"] + vocabulary.entries["drop"]:
        rewrites |= dict.fromkeys(entry.wordings(), entry.head)
    longest: dict[str, dict[str, int]] = {}
    for first, *rest in sorted(filter(None, map(str.split, rewrites)), key=len):
        if rest:
            longest.setdefault(first, {})[rest[0].rstrip("s")] = 1 + len(rest)
    return rewrites, longest


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.known = vocabulary.words
        same = vocabulary.cached("words", Rewrites, lambda: _same(vocabulary))
        self.rewrites, self.longest = same
        self._base = lru_cache(_MOST_REMEMBERED)(self._find_base)
        self._class = lru_cache(_MOST_REMEMBERED)(self._find_class)

    def tokens(self, sentence: str) -> Tokens:
        raw = _scan(sentence)
        words: list[Word] = []
        definite = set()
        dropped: tuple[str, ...] = ()
        end = 0
        for at, word in enumerate(raw):
            if at < end:
                continue
            if word == "the":
                definite.add(len(words))
            base = word if word in self.known else self._base(word)
            if word in self.longest or base in self.longest:
                end, rewritten = self._rewrite(raw, at, base)
                word = "_".join(raw[at:end])
            else:
                rewritten = self.rewrites.get(base, base)
            if not rewritten:
                dropped += (word,)
            for token in map(Word, rewritten.split()):
                token.spelling, token.before, dropped = word, dropped, ()
                words.append(token)
        if words:
            words[-1].after = dropped
        classes = tuple(map(self._class, words))
        return Tokens(tuple(words), classes, frozenset(definite), tuple(raw))

    def _rewrite(self, raw: list[str], at: int, base: str) -> tuple[int, str]:
        """The longest wording at that place which has a synonym: its end, and the synonym."""
        second = raw[at + 1].rstrip("s") if at + 1 < len(raw) else None
        for first in (raw[at], base):
            if second is not None and second in self.longest.get(first, ()):
                for end in range(at + self.longest[first][second], at + 1, -1):
                    if (wording := " ".join([first, *raw[at + 1 : end]])) in self.rewrites:
                        return end, self.rewrites[wording]
        return at + 1, self.rewrites.get(base, base)

    def _find_class(self, word: str) -> str:
        if word.isalpha():
            return "" if word in self.known else "<unknown>"
        if word.isdigit() and word.isascii() and len(word) <= _LONGEST_NUMBER:
            return "<number>"
        if word.isalnum() and word.isascii() and not word.isdigit() and word[-1].isdigit():
            return "<cell>" if word[0] == "r" else "<size>"
        return "<unknown>" if word not in self.known and word not in "(),:;-" else ""

    def _find_base(self, word: str) -> str:
        """The vocabulary's form of a word that is inflected or mistyped."""
        if word in self.known or not word.isalpha() or len(word) > _LONGEST_WORD:
            return word
        stems = list(_stems(word))
        for stem in stems:
            if stem in self.known:
                return stem
        repairs = self._repairs(word) or self._repairs(word.removesuffix("s"))
        meanings = {self.rewrites.get(repair, repair) for repair in repairs}
        return min(repairs) if len(meanings) == 1 else word

    def _repairs(self, word: str) -> set[str]:
        """The words of which this may be a slip of the fingers. A short word is left alone."""
        if len(word) < _SHORT_WORD:
            return set()
        return {known for known in self._by_initial[word[0]] if _slip(word, known)}

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for word in self.known:
            if len(word) >= _SHORT_WORD:
                found[word[0]].append(word)
        return found


def _scan(sentence: str) -> list[str]:
    """The words, signs and formulas as written."""
    text = undressed(sentence).replace("`s ", "'s ")
    if not text.isascii():
        text = re.sub(_POWER, r"^\g<0>", _undecorated(text))
        text = unicodedata.normalize("NFKC", text.translate(_PLAIN))
    if "-" in text and any(part[-3:].isupper() for part in text.split("-")[:-1]):
        text = re.sub(_HEADING_DASH, " - ", text)
    found: list[str] = []
    for place, part in enumerate(formulas.parted(text.lower())):
        found += [part.replace(" ", "_")] if place % 2 else _scan_words(part)
    return found


def _scan_words(text: str) -> list[str]:
    """Most words stand between spaces, and need no regex."""
    found: list[str] = []
    for chunk in text.replace("e. g.", "e.g.").replace("i. e.", "i.e.").split():
        if chunk.isalpha():
            found.append(chunk)
            continue
        core = chunk.removeprefix("(").rstrip(".!,:;)")
        if words := _plain_words(core.strip("\"'*_")):
            found += "(" * chunk.startswith("(")
            found += words
            found += chunk.partition(core)[2].replace(".", "").replace("!", "")
        else:
            found += _scan_chunk(chunk)
    return found


def _plain_words(core: str) -> list[str]:
    """The words of "knight's", "3x3", "non-repeating", "1-9" or "1:2", and none of the rest."""
    if (word := core.removesuffix("'s").replace("n't", "nt")).isalpha() or word.isdecimal():
        return [word]
    if len(core) == len("1:2") and core[::2].isdecimal():
        first, sign, second = tuple(core)
        if sign in _BETWEEN:
            return [first, _BETWEEN[sign], second]
        return [core] if sign == "x" else []
    parts = core.split("-")
    return parts if all(map(str.isalpha, parts)) else []


def _scan_chunk(chunk: str) -> Iterator[str]:
    for match in re.finditer(_TOKEN, chunk):
        kind = match.lastgroup
        if kind == "word":
            yield match[0].removesuffix("'s").replace("'", "").replace(".", "")
        elif kind == "sign":
            yield _SIGNS.get(match[0], match[0])
        elif kind:
            yield {"link": "url", "range": "to"}.get(kind, match[kind])


def _undecorated(sentence: str) -> str:
    """Without emoji at either end. One within a sentence may stand for a mark, so it stays.

    So does a chess piece that the words do not name, which may be a rule by itself.
    """
    sentence = spelled_out(sentence)
    emoji = "".join({c for c in sentence if unicodedata.category(c) in ("So", "Sk", "Cs", "Cn")})
    if not re.search("(?i)knight|king|queen|chess", sentence):
        emoji = re.sub("[♔-♟]", "", emoji)
    return sentence.strip(emoji + " \ufe0f\u200d*") or sentence


def _stems(word: str) -> Iterator[str]:
    for ending, replacement in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= 3 and (ending != "es" or stem[-1] in "hosxz"):
            yield stem + replacement
            if stem[-1] == stem[-2] and ending != "s":
                yield stem[:-1]


def _slip(typed: str, word: str) -> bool:
    """Whether letters were swapped or doubled, or a long word has a wrong vowel or a letter
    too many or too few. `list real` keeps the English words that are so alike from repair.

    >>> _slip("kinght", "knight"), _slip("themometer", "thermometer"), _slip("fight", "eight")
    (True, True, False)
    """
    if abs(len(typed) - len(word)) > 1:
        return False
    same = next((i for i, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if same is None:
        return False
    a, b = typed[same:], word[same:]
    if a[1::-1] + a[2:] == b or _squeezed(typed) == _squeezed(word):
        return True
    within = same >= 2 and typed[-1] == word[-1] and len(word) >= _LONG_WORD
    wrong_vowel = a[1:] == b[1:] and a[0] in _VOWELS and b[0] in _VOWELS
    return within and (wrong_vowel or a[1:] == b or a == b[1:])


def _squeezed(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))
