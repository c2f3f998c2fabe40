"""Compile the vocabulary's notation to patterns, each line when a sentence first needs it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache, partial

from fpuzzles_bridge.rules.text.parsing.composing import filled
from fpuzzles_bridge.rules.text.parsing.patterns import (
    Choice,
    Dropped,
    Emit,
    Fact,
    Made,
    Optional,
    Part,
    Pattern,
    Renamed,
    Repeat,
    Sequence,
    Silent,
    Spelt,
    Unless,
    Value,
    Words,
)
from fpuzzles_bridge.rules.text.parsing.sieve import Keys, Sieve, packed
from fpuzzles_bridge.rules.text.parsing.terminals import TERMINALS
from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary, plain_words
from fpuzzles_bridge.rules.trees import parse_tree

Lines = tuple[list[str], dict[str, tuple[int, int, str]]]
"""Every line of notation; and for each part, where its lines start and stop, and its group."""

_COMMON_CLASSES = {"<number>": 50, "<unknown>": 50}


class Grammar:
    """The parts of a vocabulary. The part `phrase` is a choice of all its phrases."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._notations, self.parts = vocabulary.cached("lines", Lines, lambda: _lines(vocabulary))
        self._line, self._item = cache(self._compile_line), cache(self._compile_item)
        self.part = cache(self._make_part)
        table: dict[str, bytes] = {}
        self._sieve = Sieve(table, len(self._notations))
        table.update(vocabulary.cached("sieve", dict[str, bytes], self._sift))

    def _sift(self) -> dict[str, bytes]:
        """The sieve's table. A word is taken to be as common in texts as it is in the patterns."""
        counts = Counter(plain_words("\n".join(self._notations))) + Counter(_COMMON_CLASSES)

        @cache
        def commonness(keys: Keys) -> int:
            return sum(map(counts.__getitem__, keys))

        lines = map(self._line, range(len(self._notations)))
        return packed([(line.openers(), line.needs(commonness)) for line in lines])

    def _make_part(self, name: str) -> Part:
        """A part that no entry defines has no lines, and so matches nothing."""
        start, stop, group = self.parts.get(name, (0, 0, ""))
        return Part(self._line, range(start, stop), self._sieve, group)

    def _compile_line(self, number: int) -> Pattern:
        notation, _, making = self._notations[number].partition(" => ")
        pattern = self.compile(notation)
        if not making:
            return pattern
        name, _, template = making.partition(" ")
        return Made(pattern, name, partial(filled, parse_tree(template)))

    def compile(self, notation: str) -> Pattern:
        """The pattern of one line."""
        return self._choice(iter(_pieces(notation)))

    def _choice(self, pieces: Iterator[str]) -> Pattern:
        """The pattern of the pieces up to a closing bracket."""
        items: list[Pattern] = []
        options = [items]
        for piece in pieces:
            if piece not in "()[]|*+":
                items.append(self._item(piece))
            elif piece in ")]":
                break
            elif piece == "|":
                options.append(items := [])
            elif piece in "*+":
                items.append(Repeat(items.pop() if piece == "*" else items[-1]))
            else:
                inner = self._choice(pieces)
                items.append(Optional(inner) if piece == "[" else inner)
        patterns = [items[0] if len(items) == 1 else Sequence(items) for items in options]
        return patterns[0] if len(patterns) == 1 else Choice(patterns)

    def _compile_item(self, piece: str) -> Pattern:
        if piece[0] == "{":
            return Emit(tuple(map(fact, piece[1:-1].split("&"))))
        if piece[0] != "<" or piece[-1] != ">":
            words = piece.replace("‹", "(").replace("›", ")").replace("\\", "")
            return _words(words)
        reference, _, wanted = piece[1:-1].partition("=")
        part, _, name = reference.partition(":")
        if part in TERMINALS:
            return Value(TERMINALS[part], name, constant(wanted) if wanted else None)
        if part[0] == "~":
            return Silent(self.part(part[1:]))
        return Renamed(self.part(part), name) if name else self.part(part)


def _words(notation: str) -> Pattern:
    if "%" in notation[:2]:
        return Dropped(notation.lstrip("!%").split("/"), notation[0] == "%")
    if notation[0] == "!":
        return Unless(notation[1:].split("/"))
    for sign in "=~":
        words, _, forms = notation.partition(sign)
        if words and forms:
            return Spelt(words.split("/"), forms.split("/"), sign == "=")
    return Words(notation.split("/"))


def _pieces(notation: str) -> list[str]:
    r"""The items and signs of a line. A bracket that is a word, and a list of facts, are recast so
    that they stay whole.

    >>> _pieces(r"[\(/,] <digit>+ {a b=2}")
    ['[', '‹/,', ']', '<digit>', '+', '{a&b=2}']
    """
    text, *braced = notation.replace("\\(", "‹").replace("\\)", "›").split("{")
    for rest in braced:
        facts, _, after = rest.partition("}")
        text += f" {{{'&'.join(facts.split())}}} {after}"
    for sign in "()[]|*+":
        text = text.replace(sign, f" {sign} ")
    return text.split()


def _lines(vocabulary: Vocabulary) -> Lines:
    parts: dict[str, list[str]] = defaultdict(list)
    for head, lines in vocabulary.entries["part"] + vocabulary.entries["group"]:
        parts[head] += lines
    for head, lines in vocabulary.entries["make"]:
        parts[head] += [line.replace(" => ", f" => {head} ") for line in lines]
    for entry in vocabulary.entries["name"]:
        parts["name"] += [f"({line}) {{name={entry.head}}}" for line in entry.fields("called")]
    for head, lines in vocabulary.entries["phrase"]:
        parts["phrase"] += [f"({line}) {{{head}}}" if head else line for line in lines]
    groups = {entry.head for entry in vocabulary.entries["group"]}
    notations: list[str] = []
    spans = {}
    for name, own in parts.items():
        spans[name] = len(notations), len(notations) + len(own), name if name in groups else ""
        notations += own
    return notations, spans


@lru_cache(maxsize=1024)
def fact(notation: str) -> Fact:
    """A fact as the vocabulary writes it.

    >>> fact("adjacent"), fact("digits=1,4,7")
    (('adjacent', True), ('digits', (1, 4, 7)))
    """
    name, _, value = notation.partition("=")
    return name, constant(value) if value else True


def constant(notation: str) -> object:
    if "," in notation:
        return tuple(constant(item) for item in notation.split(",") if item)
    if notation.isdigit():
        return int(notation)
    return {"yes": True, "no": False}.get(notation, notation)
