"""Tell a setter's talk about a puzzle from what could be one of its rules.

Talk is about making, testing, rating or playing a puzzle. It may name a kind of clue only as its
subject matter ("my first goblin puzzle"), and only if the text has a rule for that kind: "thanks
for the anti-knight rule" is else the one place where that rule is stated.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from operator import itemgetter

from fpuzzles_bridge.rules.meaning import Said
from fpuzzles_bridge.rules.text.chatter import LARGEST_CLUE, MOST_ASIDE
from fpuzzles_bridge.rules.text.grammar import Grammar
from fpuzzles_bridge.rules.text.patterns import OverworkedError, Scan
from fpuzzles_bridge.rules.text.vocabulary import Vocabulary
from fpuzzles_bridge.rules.text.words import Lexicon, Tokens

_FILE = os.path.join(os.path.dirname(__file__), "talk.txt")
_MOST_TOKENS = 100
_LEAST_PREFACE = 5
_IDIOM, _MENTION = "idea", "puzzle"
"""What stands for each: a word of the lists `shop` and `work`."""
_GAPS = frozenset([*",;:-()", "but", "so", "because", "although"])


class Talk:
    """talk.txt has the words. `rules` and its `lexicon` say which words rules are made of."""

    def __init__(self, rules: Vocabulary, lexicon: Lexicon) -> None:
        with open(_FILE, encoding="utf-8") as file:
            own = Vocabulary({"talk": file.read()}, "talk")
        self.listed = {entry.head: own.listed(entry.head) for entry in own.entries["list"]}
        own.words.update(*self.listed.values())
        self.lexicon, self.grammar, self.rule_lexicon = Lexicon(own), Grammar(own), lexicon
        self._idioms = (
            (self.grammar.part("idiom"), _IDIOM, False),
            (self.grammar.part("kind-idiom"), _IDIOM, True),
            (self.grammar.part("mention"), _MENTION, True),
        )
        self.chatty = self.listed["shop"] | self.listed["work"] | self.listed["personal"]
        self.weighty = rules.listed("topical") - self.listed["everyday"] | self.listed["thing"]

    def kinds_in(self, text: Iterable[Said]) -> frozenset[str]:
        """The names for kinds of clue that the text's rules use."""
        ruled = [each for each in text if each.statements]
        names = [statement.name for each in ruled for statement in each.statements]
        words = self.lexicon.tokens(" ".join([*(each.text for each in ruled), *names])).words
        return self.listed["kind"].intersection(words)

    def is_talk(self, sentence: str, kinds: frozenset[str]) -> bool:
        """Whether the sentence speaks of the puzzle as a work, and no clause of anything else."""
        clauses = self._clauses(sentence, kinds)
        words = {word for clause in clauses for word in clause}
        if words & self.listed["correcting"] and words & self.listed["reversing"]:
            return False
        is_setters = words & self.listed["setter"] and words & self.listed["work"]
        return (
            bool(is_setters or words & self.listed["shop"])
            and all(len(clause) <= MOST_ASIDE or self.chatty & {*clause} for clause in clauses)
            and not any(map(self._could_state_a_rule, clauses))
        )

    def is_preface(self, sentence: str, kinds: frozenset[str]) -> bool:
        """Whether the sentence is English prose, or a credit, that has nothing of a rule."""
        clauses = self._clauses(sentence, kinds)
        if any(map(self._could_state_a_rule, clauses)):
            return False
        words = [word for clause in clauses for word in clause]
        is_prose = len(words) >= _LEAST_PREFACE and len(self.listed["english"] & {*words}) > 1
        introduces = words[:2] == ["there", "be"] or not self.listed["work"].isdisjoint(words[:3])
        is_idle = self.listed["reversing"].isdisjoint(words)
        return is_idle and ((is_prose and not introduces) or "by" in words[1:])

    def _clauses(self, sentence: str, kinds: frozenset[str]) -> list[list[str]]:
        """The words of each clause, or none if the sentence is too long or involved."""
        tokens = self.lexicon.tokens(sentence)
        if len(tokens.words) > _MOST_TOKENS:
            return []
        try:
            words = list(self._without_idioms(tokens, kinds))
        except OverworkedError:
            return []
        return [list(run) for is_gap, run in groupby(words, _GAPS.__contains__) if not is_gap]

    def _without_idioms(self, tokens: Tokens, kinds: frozenset[str]) -> Iterator[str]:
        """One word for each idiom, and for each kind that is only mentioned."""
        scan, words, at = Scan(tokens), tokens.words, 0
        while at < len(words):
            found = [(at, words[at])]
            for part, word, names_a_kind in self._idioms:
                for end, _ in part.match(scan, at):
                    if not names_a_kind or (
                        self.listed["kind"].intersection(words[at:end]) <= kinds
                        and self.listed["changing"].isdisjoint(_rest_of_clause(words, at, end))
                    ):
                        found.append((end, word))
            end, word = max(found, key=itemgetter(0))
            yield word
            at = max(end, at + 1)

    def _could_state_a_rule(self, clause: list[str]) -> bool:
        plain = [word for word in clause if word not in self.listed["everyday"]]
        tokens = self.rule_lexicon.tokens(" , ".join(plain))
        numbers = (
            kind != "<number>" or int(word) <= LARGEST_CLUE
            for word, kind in zip(tokens.words, tokens.classes, strict=True)
            if kind in ("<number>", "<cell>", "<size>")
        )
        named = {*plain, *tokens.words}
        is_weighty = named & self.weighty or named & self.listed["kind"] or any(numbers)
        is_pointed = self.listed["pointing"].intersection(clause) and (
            self.listed["changing"].intersection(clause) or len(plain) < len(clause)
        )
        return bool(is_weighty or is_pointed)


def _rest_of_clause(words: Sequence[str], start: int, end: int) -> list[str]:
    """The words from the last gap to `start`, and from `end` to the next gap."""
    before = takewhile(lambda word: word not in _GAPS, reversed(words[:start]))
    return [*before, *takewhile(lambda word: word not in _GAPS, words[end:])]
