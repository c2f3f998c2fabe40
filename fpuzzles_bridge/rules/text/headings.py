"""A heading in the setter's own words, which may name the rule below it and may not change it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fpuzzles_bridge.rules.meaning import COLOURS, MARK_FORMS, QUALITIES, REMARKS, Said, Statement
from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary, words_in
from fpuzzles_bridge.rules.text.parsing.words import Lexicon
from fpuzzles_bridge.rules.text.surface.markup import plain
from fpuzzles_bridge.rules.worded import WORDED

NO_RULE = "it is a heading for no known rule"

_HEADED = r"(.{1,80}?)(?:(?<!\d):|:(?! ?\d)|\s[-–—]\s?|[-–—]\s|(?<=[A-Z]{3})-(?=[A-Z][a-z]))(.*)"
_NUMBERED = r"(?i)^\W*(?:type|rule|clue|constraint) ?#?\d+\b"
_LONGEST = 8
_LONGEST_NAME = 4
_SHORTEST_WORD = 3
_VERBS = frozenset(["be", "have", "may", "show", "join", "by", "that", "this", "apply"])
_OF_MARKS = frozenset([*COLOURS, *MARK_FORMS, *QUALITIES]) - {"cell", "clue", "region"}
_HOUSES = frozenset(["row", "column", "box"])
_BORNE_OUT = {"full": "all-given", "negative": "all-given", "no": "not", "partial": "dot"}
"""A word of a heading, and the remark or word below it that says as much."""


class Heading(NamedTuple):
    """The `words` of a heading, and those that were `dropped` to read its sentence.

    One that is `bare` is a line by itself, with nothing but capitals to show what it is.
    """

    words: tuple[str, ...]
    dropped: frozenset[str]
    bare: bool = False


class Headings:
    def __init__(self, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.conditional, self.titular = map(vocabulary.listed, ("conditional", "titular"))
        self.hedges, self.descriptive = map(vocabulary.listed, ("hedge", "descriptive"))
        self.weighty = vocabulary.listed("topical") | self.hedges | QUALITIES
        self.kinds = {"cage": {"killer-cage"}}
        """For each word of a rule's name, the kinds that the name stands for."""
        self.names = {"cage", *(entry.head for entry in vocabulary.entries["name"])}
        for entry in vocabulary.entries["name"]:
            meant = {line.split()[0] for line in entry.fields("means")}
            for word in words_in(" ".join(entry.fields("called"))):
                self.kinds.setdefault(word, set()).update(meant)

    def plainer(self, sentence: str) -> Iterator[tuple[str, Heading]]:
        """The sentence with less and less of its heading, as long as it keeps to the same marks."""
        head, body, is_bare = _parted(plain(sentence))
        tokens = self.lexicon.tokens(re.sub(_NUMBERED, "rule", head).replace(" = ", " "))
        words = tuple(word for word in tokens.words if word not in "(),")
        if not words or not self._is_name(words):
            return
        below = self.lexicon.tokens(body).words
        marks = [word for word in words if word in _OF_MARKS]
        weighty = [word for word in words if word in self.weighty or word in _OF_MARKS]
        is_repeated = bool(body) and {*below}.issuperset(marks)
        for kept in ([], weighty, marks) if is_repeated else (weighty, marks, []):
            if len(kept) < len(tokens.words) or is_bare:
                text = f"{' '.join(kept)}: {body}" if kept else body
                yield text, Heading(words, frozenset(words).difference(kept), is_bare)

    def _is_name(self, words: Sequence[str]) -> bool:
        """Whether the words are few and say nothing, as "Grey circles shun odd digits" does."""
        weighty = [at for at, word in enumerate(words) if word in self.weighty]
        is_split = any(after - at > 1 for at, after in pairwise(weighty))
        return (
            len(words) <= (_LONGEST_NAME if is_split else _LONGEST)
            and _VERBS.isdisjoint(words)
            and self.conditional.isdisjoint(words)
            and all(word.isalpha() or word.isdigit() for word in words)
            and (_HOUSES.isdisjoint(words) or not any(map(str.isdigit, words)))
        )

    def objection(
        self, heading: Heading, section: Sequence[Said], stated: Sequence[Statement]
    ) -> str:
        """Why the heading is more than a name for the sentences of its `section`.

        Another rule on their marks may explain it too, among all that the text has `stated`.
        """
        below = [_parted(plain(section[0].text))[1], *(each.text for each in section[1:])]
        statements = [statement for each in section for statement in each.statements]
        marks = [mark for statement in statements for mark in statement.marks]
        statements += (
            other
            for other in stated
            if any((a.form, a.colours) == (b.form, b.colours) for a in other.marks for b in marks)
        )
        kinds = {statement.name for statement in statements}
        spelled = {statement.name for statement in statements if not statement.named}
        rules, names = spelled.difference(REMARKS), self.names.intersection(heading.words)
        usual = {kind for name in names for kind in self.kinds.get(name, ())}
        is_usual = bool(rules) and rules <= usual
        idle = self.titular if is_usual else self.titular | self.descriptive
        if "anti" in heading.words and not is_usual:
            idle |= names
        new = list(self._unexplained(heading.dropped - idle, below, statements))
        if not rules and ("distinct" not in spelled or self.weighty & heading.dropped):
            return NO_RULE if new or (kinds and self.descriptive & heading.dropped) else ""
        changing = [word for word in new if word in _OF_MARKS | self.hedges or word.isdigit()]
        if not kinds.isdisjoint((WORDED, "worth")):
            changing += self.names.intersection(new).difference(MARK_FORMS)
        else:
            is_unmarked = heading.bare and heading.words[-1] not in MARK_FORMS
            named = (word for word in new if len(word) >= _SHORTEST_WORD)
            changing += named if is_usual or is_unmarked else self.weighty.intersection(new)
        return f"{min(changing)[:30]!r} in its heading may change the rule" if changing else ""

    def _unexplained(
        self, words: Iterable[str], below: Sequence[str], statements: Sequence[Statement]
    ) -> Iterator[str]:
        """Those of the words that neither the sentences below have, nor their rules."""
        kinds = {statement.name for statement in statements}
        told = {word for text in below for word in self.lexicon.tokens(text).words}
        told |= kinds | {word for kind in kinds for word in kind.split("-")}
        told |= {mark.form for statement in statements for mark in statement.marks}
        for word in words:
            if told.isdisjoint((word, _BORNE_OUT.get(word, word), *self.kinds.get(word, ()))):
                yield word


def _parted(text: str) -> tuple[str, str, bool]:
    """The heading, what follows it, and whether only its capitals show it to be one."""
    if found := re.fullmatch(_HEADED, text):
        return found[1], found[2].strip(" *_"), False
    if text[:2] == text[-2:] and text[:2] in ("**", "__"):
        return text, "", False
    words = [word for word in text.split() if len(word) > _SHORTEST_WORD]
    is_title = words and text[-1] not in ".!?" and not any(word[0].islower() for word in words)
    return (text, "", True) if is_title else ("", text, False)
