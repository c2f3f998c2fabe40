"""The words and idioms of one file of this package, apart from the vocabulary of rules."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.patterns import OverworkedError, Scan
from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary, words_in
from fpuzzles_bridge.rules.text.parsing.words import Lexicon

_MOST_TOKENS = 100
_LARGEST_CLUE = 99
_FORMULA = r"\d(?!\d*(?:st|nd|rd|th)$)"


class Span(NamedTuple):
    """An idiom, with the name of its `phrase` as its `sense`; or one word, with no sense."""

    words: tuple[str, ...]
    sense: str = ""


class Glossary:
    """`rules` and its `lexicon` say which words rules are made of."""

    def __init__(self, name: str, rules: Vocabulary, lexicon: Lexicon) -> None:
        with open(os.path.join(os.path.dirname(__file__), f"{name}.txt"), encoding="utf-8") as file:
            own = Vocabulary({name: file.read()}, name)
        self.listed = cache(own.listed)
        own.words.update(*(self.listed(entry.head) for entry in own.entries["list"]))
        self.known = own.words
        self.lexicon, self._phrases = Lexicon(own), Grammar(own).part("phrase")
        self._rule_lexicon, self.topical = lexicon, rules.listed("topical")
        drawn = (entry for entry in rules.entries["part"] if entry.head == "picture")
        self.pictures = words_in(" ".join(line for entry in drawn for line in entry.lines))

    def spans(self, sentence: str) -> list[Span] | None:
        """The sentence as its longest idioms and its other words, unless it is too much work."""
        tokens = self.lexicon.tokens(sentence)
        try:
            return list(self._spans(Scan(tokens))) if len(tokens.words) <= _MOST_TOKENS else None
        except OverworkedError:
            return None

    def _spans(self, scan: Scan) -> Iterator[Span]:
        words, at = scan.tokens.words, 0
        while at < len(words):
            found = (match for match in self._phrases.match(scan, at) if match[0] > at)
            end, facts = max(found, key=lambda match: match[0], default=(at + 1, ()))
            yield Span(words[at:end], facts[-1][0] if facts else "")
            at = end

    def are_weighty(self, words: Iterable[str]) -> bool:
        """Whether any of them is a word of rules, a cell, a size or a number that a clue may be."""
        listed = list(words)
        tokens = self._rule_lexicon.tokens(" , ".join(listed))
        return not self.topical.isdisjoint([*listed, *tokens.words]) or any(
            int(word) <= _LARGEST_CLUE if word.isdecimal() else re.search(_FORMULA, word)
            for word in tokens.words
            if len(word) < _MOST_TOKENS
        )
