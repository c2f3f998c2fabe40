"""The rules that the words and the looks speak for, the likeliest first."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.looks import LOOKS
from fpuzzles_bridge.guessing import facts
from fpuzzles_bridge.guessing.catalogue import Template, catalogue
from fpuzzles_bridge.guessing.passages import Hit, Passage
from fpuzzles_bridge.guessing.phrases import Composer, Phrase
from fpuzzles_bridge.guessing.statements import sampled, spelled
from fpuzzles_bridge.guessing.subjects import Subject
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.script.kinds import KIND_WORDS

# Scores are in bits: a candidate with one more is twice as likely.
_FOR_A_WORD = 2
_FOR_A_KIND = 2
_FOR_THE_LABELS = 2
_FOR_EACH_FURTHER_SENTENCE = -2
_FOR_WORDS_ALREADY_READ = -2
_OF_A_LOOK = 3
_OF_A_FORM = -3
_ANY_COLOUR = ("line", "cage", "dot", "outside-clue", "thermometer", "arrow")
_MOST_OF_A_SUBJECT = 150
_MOST_OF_OTHERS = 60
_MOST_FALLBACKS = 20
_READS_LABEL = re.compile(r"LABEL|f\.number|f\.text|^\w+\(f\b")
_FORMS = {"cell": "shade", "letter": "edge-label", "clue": "outside-clue"}


class Candidate(NamedTuple):
    """Statements of a script. `sentences` are the unread ones whose words speak for them.

    It `is_plain` where such have all the `needed` words. A fallback is a rule so weak
    that it holds wherever a plainer one does, such as a choice of two. `phrase` is the code as
    the catalogue gave it, and `sample` states a small part of the rule, if it has such.
    """

    code: str
    subject: Subject
    score: float
    mention: float = 0
    needed: frozenset[Hit] = frozenset()
    sentences: tuple[str, ...] = ()
    is_plain: bool = False
    is_fallback: bool = False
    phrase: str = ""
    sample: str = ""


class Ranker:
    def __init__(
        self, passages: Sequence[Passage], grid: Grid, slots: Mapping[str, Sequence[Template]]
    ) -> None:
        sentences = [passage for passage in passages if len(passage.sentences) == 1]
        known = {**catalogue().slots, **slots, **facts.of_text(sentences)}
        self._composers = {p: Composer(p, known | facts.of_passage(p, grid)) for p in passages}
        self._phrases: dict[tuple[Passage, str], list[Phrase]] = {}
        text = " ".join(passage.words for passage in sentences).split()
        self._spells_parity = "odd" in text or "parity" in text

    def ranked(self, subject: Subject) -> list[Candidate]:
        """The fallbacks come last. Of two that score alike, the shorter comes first."""
        best: dict[str, Candidate] = {}
        for each in (*self._by_words(subject), *_by_look(subject)):
            if each.code not in best or each.score > best[each.code].score:
                best[each.code] = each
        in_order = sorted(best.values(), key=lambda each: (-each.score, len(each.code)))
        found: list[Candidate] = []
        is_mentioned = any(each.mention > 0 for each in in_order)
        plain = _MOST_OF_A_SUBJECT if is_mentioned and subject.is_open else _MOST_OF_OTHERS
        for is_fallback, most in ((False, plain), (True, _MOST_FALLBACKS * is_mentioned)):
            some = (self._spelled(each) for each in in_order if each.is_fallback == is_fallback)
            found += islice((each for each in some if each.code), most)
        return found

    def _spelled(self, candidate: Candidate) -> Candidate:
        phrase, subject = candidate.code, candidate.subject
        code = spelled(phrase, subject, spells_parity=self._spells_parity)
        sample = sampled(phrase, subject, spells_parity=self._spells_parity) if code else ""
        return candidate._replace(code=code, phrase=phrase, sample=sample)

    def _by_words(self, subject: Subject) -> Iterator[Candidate]:
        """A figure that has a rule gets another only from unread sentences that name it."""
        is_labelled = all(figure.source.text for figure in subject.figures)
        for passage in self._composers:
            unread = [each.id for each in passage.sentences if each.is_open]
            mention = subject.mention(passage)
            if not subject.is_open and (not unread or mention < (0 if not subject.cost else 1)):
                continue
            base = _FOR_A_WORD * mention + _FOR_EACH_FURTHER_SENTENCE * len(passage.sentences[1:])
            ends = {passage.sentences[0].id, passage.sentences[-1].id}
            for phrase in (p for sort in subject.sorts for p in self._of_sort(passage, sort)):
                speaking = {id_ for id_, _ in phrase.hits}
                if ends.isdisjoint(speaking):
                    continue
                is_unread = [id_ in unread for id_, _ in phrase.needed]
                if not (subject.is_open or all(is_unread)):
                    continue
                score = base + _FOR_A_WORD * phrase.weight - phrase.cost
                score += _FOR_WORDS_ALREADY_READ * (not any(is_unread))
                score += _FOR_A_KIND * (re.split(r"\W", phrase.code)[0] in KIND_WORDS)
                score += _FOR_THE_LABELS * (is_labelled and bool(_READS_LABEL.search(phrase.code)))
                ids = tuple(id_ for id_ in unread if id_ in speaking)
                words = phrase.needed, ids, all(is_unread) and not phrase.missed, phrase.is_fallback
                yield Candidate(phrase.code, subject, score, mention, *words)

    def _of_sort(self, passage: Passage, sort: str) -> list[Phrase]:
        if (passage, sort) not in self._phrases:
            entries = catalogue().rules[sort]
            self._phrases[passage, sort] = list(self._composers[passage].phrases(entries))
        return self._phrases[passage, sort]


def _by_look(subject: Subject) -> Iterator[Candidate]:
    """The kinds that usually look like these unread figures; in another colour, less likely."""
    if not (subject.is_open and subject.figures):
        return
    first = subject.figures[0]
    if "mark" in subject.sorts and first.form in ("text", "circle", "square"):
        yield Candidate("digit(f) == f.number", subject, _OF_A_LOOK)
    for look in (look for looks in LOOKS.values() for look in looks):
        if _FORMS.get(look.form, look.form) != first.form:
            continue
        sources = [figure.source for figure in subject.figures]
        fits = (colours.fit(each.colour, look.word) >= colours.GOOD_FIT for each in sources)
        is_coloured = not look.word or all(fits)
        is_lettered = all(look.text in ("", each.text.upper()) for each in sources)
        if is_lettered and (is_coloured or first.form in _ANY_COLOUR):
            fields = "".join(f", {name}={value!r}" for name, value in look.values.items())
            code = f"{look.kind.replace('-', '_')}(f{fields})"
            yield Candidate(code, subject, _OF_A_LOOK if is_coloured else _OF_A_FORM)
