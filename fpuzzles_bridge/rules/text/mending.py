"""Plainer ways to write a sentence that no rule explains as it stands.

Each takes away or moves only what can carry no rule, and the result must still be read to its last
token. So a mend serves every rule at once, and no phrase need allow for it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from fpuzzles_bridge.rules.text.nicknames import Nicknames
from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.patterns import Scan
from fpuzzles_bridge.rules.text.parsing.words import Lexicon, Tokens
from fpuzzles_bridge.rules.text.surface.double_rules import halves, with_nouns
from fpuzzles_bridge.rules.text.surface.spelling import guesses

_MOST_SIGNS = 4
_NEGATIONS = ("no", "not")
_STUTTERS = (",", "be", "in", "of", "to", "and", "by", "have", "that")
_APPOSITION = r"\((?=(?:an? )?(?:sequence|set|string|run)s? )"
_RUN_ON = (
    r"(?<=[a-z0-9)])[ +/|]+(?=(?:Digits|Cells|Numbers|Clues|Not|All|The|An?|Each|Every|Adjacent"
    r"|Normal|Standard|White|Black) [a-z])"
)


class Mend(Struct, frozen=True):
    """The mended tokens, what the reading must then be like, and what was `assumed`.

    "one mark", "two marks": its clauses must state rules for just so many.
    """

    tokens: Tokens
    needs: Literal["", "one mark", "two marks"] = ""
    assumed: str = ""


class Mender:
    def __init__(self, lexicon: Lexicon, grammar: Grammar) -> None:
        self.lexicon, self.grammar = lexicon, grammar

    def mends(
        self, sentence: str, tokens: Tokens, stuck: int, nicknames: Nicknames
    ) -> Iterator[Mend]:
        """The mends worth trying, the mildest first. Reading got `stuck` at that token."""
        strange = tokens.strange()
        if (renamed := nicknames.spelled_out(sentence)) != sentence:
            tokens, stuck = self.lexicon.tokens(renamed), 0
        tidy = self._without_fillers(tokens)
        yield Mend(tidy)
        if not set(tokens.strange(stuck)).intersection(tidy.words):
            yield from map(Mend, _without_signs(tidy))
            yield from (Mend(moved, "one mark") for moved in _postponed(tidy))
            if (spelled := re.sub(_RUN_ON, "; ", with_nouns(sentence))) != sentence:
                yield Mend(self.lexicon.tokens(spelled))
            if (spelled := re.sub(_APPOSITION, "(they are ", sentence)) != sentence:
                yield Mend(self.lexicon.tokens(spelled), "one mark")
            yield from as_two_clauses(tidy)
        if len(strange) == 1 and strange[0].isalpha():
            for guess in guesses(strange[0], self.lexicon.known):
                respelled = self.lexicon.tokens(re.sub(rf"(?i)\b{strange[0]}\b", guess, sentence))
                yield Mend(respelled, assumed=f"{strange[0]!r} is taken for {guess!r}")

    def _without_fillers(self, tokens: Tokens) -> Tokens:
        """Less each `<filler>`, each word written twice, and the figure in "ten (10)"."""
        scan, filler = Scan(tokens), self.grammar.part("set-off-filler")
        words, kept, at = tokens.words, [], 0
        while at < len(words):
            if ends := [end for end, _ in filler.match(scan, at) if end > at]:
                at = max(ends)
                continue
            if not (words[at] in _STUTTERS and scan.words[at + 1] == words[at]):
                kept.append(at)
            at += 4 if words[at + 1 : at + 4] == ("(", words[at], ")") else 1
        return _picked(tokens, kept)


def as_two_clauses(tokens: Tokens) -> Iterator[Mend]:
    """The sentence as two clauses, if it tells two rules at once."""
    if both := halves(tokens.words):
        parted = Tokens((*tokens.words, ";"), (*tokens.classes, ""), tokens.definite)
        yield Mend(_picked(parted, [*both[0], len(tokens.words), *both[1]]), "two marks")


def _picked(tokens: Tokens, places: Iterable[int]) -> Tokens:
    """The tokens at those places, in that order."""
    order = list(places)
    return Tokens(
        tuple(tokens.words[at] for at in order),
        tuple(tokens.classes[at] for at in order),
        frozenset(now for now, at in enumerate(order) if at in tokens.definite),
        tokens.written,
    )


def _brackets(words: Sequence[str]) -> list[tuple[int, int]]:
    """The places of each pair of brackets that has no other within it."""
    places = [at for at, word in enumerate(words) if word in "()"]
    return [(a, b) for a, b in pairwise(places) if words[a] + words[b] == "()"][:_MOST_SIGNS]


def _without_signs(tokens: Tokens) -> Iterator[Tokens]:
    """Less a comma, a pair of commas or of brackets, or all of them. "No, …" keeps its comma,
    and an example its brackets, as it would else run on to the end.
    """
    words = tokens.words
    commas = [
        at for at, word in enumerate(words) if word in ",-:" and words[at - 1] not in _NEGATIONS
    ]
    commas = [at for at in commas if words[at + 1 : at + 2] != ("only",)]
    commas = [at for at in commas if words[at] == "," or at > _MOST_SIGNS][:_MOST_SIGNS]
    remarks = [pair for pair in _brackets(words) if words[pair[0] + 1] != "eg"]
    groups: list[Sequence[int]] = [*remarks, *zip(commas), *pairwise(commas)]
    for dropped in (*groups, [at for group in groups for at in group]):
        yield _picked(tokens, (at for at in range(len(words)) if at not in dropped))


def _postponed(tokens: Tokens) -> Iterator[Tokens]:
    """With a remark in brackets, or between commas, moved from mid-clause to the end."""
    words = tokens.words
    commas = [at for at, word in enumerate(words) if word == ","][:_MOST_SIGNS]
    relative = [(a, b) for a, b in pairwise(commas) if words[a + 1] in ("that", "where")]
    for first, last in _brackets(words) + relative:
        rest = [*range(first), *range(last + 1, len(words))]
        yield _picked(tokens, [*rest, *range(first, last + 1)])
