"""The setter's own names for marks: "a rose (white dot)" lets a later sentence speak of roses."""

import re

from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.patterns import Scan
from fpuzzles_bridge.rules.text.parsing.words import Tokens


class Nicknames:
    """The names in the sentences `heard` so far, which are looked for only when they are needed."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.heard: list[Tokens] = []
        self._marks: dict[str, str] = {}

    def spelled_out(self, sentence: str) -> str:
        """The sentence with the words of its mark for each nickname."""
        while self.heard:
            self._learn(Scan(self.heard.pop()))

        def meant(word: re.Match[str]) -> str:
            return self._marks.get(word[0].lower().removesuffix("s"), word[0])

        return re.sub(r"\w+", meant, sentence) if self._marks else sentence

    def _learn(self, scan: Scan) -> None:
        """A name stands just before its mark in brackets, or alone in brackets after it."""
        words = scan.words
        look, name = self.grammar.part("coloured-mark"), self.grammar.part("pet-name")
        for start in range(len(words)):
            for end, _ in look.match(scan, start):
                if (words[start - 1], words[end]) == ("(", ")") and start >= 2:
                    place = start - 2
                elif words[end : end + 3 : 2] == ("(", ")"):
                    place = end + 1
                else:
                    continue
                if name.match(scan, place):
                    self._marks[words[place].removesuffix("s")] = " ".join(words[start:end])
