"""The one judge of prose: greetings, credits, stories, and talk of the puzzle as a work.

A sentence is prose only on evidence, and only if no word outside an idiom could be part of a rule.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import Literal

from fpuzzles_bridge.rules.meaning import Said
from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary
from fpuzzles_bridge.rules.text.parsing.words import Lexicon
from fpuzzles_bridge.rules.text.prose import AS_STORY, AS_TALK
from fpuzzles_bridge.rules.text.prose.glossary import Glossary, Span
from fpuzzles_bridge.rules.text.surface.markup import plain

Place = Literal["among", "before", "apart"]
"""Among or after the rules; before the first; or on a page, well apart from them."""

_DATE = r"\b\d{1,2}([./-])\d{1,2}\1(?:19|20)\d\d\b|\b(?:19|20)\d\d-\d\d-\d\d\b"
_HANDLE = r"(?i)\b(?!box|row|col|digit|cage|line)([a-z]{3,20})_?\d+\b"
_QUOTED_TITLE = r"(?<=puzzle )[\"“][^\"“”]{1,60}[\"”]"
_DESCRIBED = (
    r"\b(?:be|must|have) (?:all |not |no )?(?:large|small|empty|blank|left|only [a-z]+ digit)\b"
)
_GAPS = frozenset([*",;:-()", "but", "so", "because", "although"])
_STOPS = frozenset([";", "but"])
_PEOPLE = frozenset(["i", "we", "you", "he", "she", "his", "her", "him"])
_TOPICS = ("checking", "noting", "colours")
_LONGEST_NAME = 2
_LEAST_STORY = 3
_LEAST_PREFACE = 5
_MOST_STRANGE = 3


class Judge:
    """talk.txt has the words."""

    def __init__(self, rules: Vocabulary, lexicon: Lexicon) -> None:
        self.glossary = Glossary("talk", rules, lexicon)
        self.listed = self.glossary.listed

    def without_prose(self, text: Sequence[Said]) -> tuple[Said, ...]:
        """The sentences, with each unread one harmless that is prose."""
        kinds = self.kinds_in(text)
        first = next((at for at, each in enumerate(text) if each.statements), 0)
        judged, in_credits = list(text), False
        for at, each in enumerate(text):
            reason = ""
            if each.status == "unread":
                reason = self.reason(each.text, kinds, "before" if at < first else "among")
                reason = reason or AS_TALK * (in_credits and self._is_name(each.text))
            if reason:
                judged[at] = Said(each.text, "harmless", reason=reason)
            in_credits = reason == AS_TALK and (in_credits or each.text.endswith(":"))
        return tuple(judged)

    def _is_name(self, line: str) -> bool:
        words = re.findall(r"[^\W\d_]+", line.lower())
        is_short = len(line.split()) <= _LONGEST_NAME and line[-1].isalnum()
        return is_short and not (self._could_state_a_rule(words) or re.search(r"\b\d", line))

    def is_talk(self, clause: str) -> bool:
        """Whether a part of a sentence is talk, with nothing that could bear on the rest."""
        words = self.glossary.lexicon.tokens(clause).words
        is_apart = any(map(str.isalpha, words)) and not self._has("bearing", words)
        return is_apart and self.reason(clause, frozenset()) == AS_TALK

    def kinds_in(self, text: Iterable[Said]) -> frozenset[str]:
        """The names for kinds of clue that the text's rules use."""
        ruled = [each for each in text if each.statements]
        names = [statement.name for each in ruled for statement in each.statements]
        said = " ".join([*(each.text for each in ruled), *names])
        return self.listed("kind").intersection(self.glossary.lexicon.tokens(said).words)

    def reason(self, sentence: str, kinds: frozenset[str], place: Place = "among") -> str:
        """Why the sentence is prose, or "" if it may be a rule. The text has rules on `kinds`."""
        text = re.sub(_QUOTED_TITLE, "", re.sub(_DATE, "dateline", plain(sentence)))
        spans = self.glossary.spans(re.sub(_HANDLE, r"\1", text))
        if spans is None:
            return ""
        words = list(self._without_idioms(spans, kinds))
        if any(self._is_on_topic(words, topic) for topic in _TOPICS):
            return AS_TALK
        clauses, written = _parted(words, _GAPS), re.findall(r"[^\W\d_]+", text.lower())
        if any(map(self._could_state_a_rule, clauses)):
            return ""
        is_opening = place != "among" and self._is_english(written)
        if self._has("doing", words):
            return AS_STORY if is_opening and self._has("past", written) else ""
        if not any(map(str.isalnum, words)) or self._is_talk(clauses, text):
            return AS_TALK
        is_told = (
            self._is_outburst(words, written)
            or (is_opening and self._is_story(words, written, text))
            or (place != "among" and self._is_title(words, written, text))
            or (place == "apart" and self._is_preface(words))
        )
        return AS_STORY if is_told else ""

    def _has(self, name: str, words: Iterable[str]) -> bool:
        return not self.listed(name).isdisjoint(words)

    def _without_idioms(self, spans: Sequence[Span], kinds: frozenset[str]) -> Iterator[str]:
        """Its sense for each idiom. One that names a kind counts only if the text has that rule."""
        for at, (words, sense) in enumerate(spans):
            is_subject = sense != "mention" or not self._has("changing", _around(spans, at))
            is_stated = sense in _TOPICS or self.listed("kind").intersection(words) <= kinds
            yield from (sense,) if sense and is_subject and is_stated else words

    def _could_state_a_rule(self, clause: Sequence[str]) -> bool:
        marked = [word for word in clause if word not in self.listed("everyday")]
        is_pointed = "they" in clause and (self._has("changing", clause) or marked != clause)
        is_named = self._has("thing", marked) or self._has("kind", marked)
        return is_pointed or is_named or self.glossary.are_weighty(marked)

    def _is_on_topic(self, words: Sequence[str], topic: str) -> bool:
        """Whether it is about the software, notes or colours, and has only that topic's words."""
        if topic not in words:
            return False
        rest = [word for word in words if word not in self.listed(topic) | _GAPS | {topic}]
        strange = [word for word in rest if word not in self.glossary.known]
        return (
            len(strange) <= _MOST_STRANGE
            and not re.search(_DESCRIBED, " ".join(words))
            and not self._could_state_a_rule(rest)
            and not (self._has("reckoning", rest) or self._has("doing", rest))
            and all(topic in part or self._has("talk", part) for part in _parted(words, _STOPS))
        )

    def _is_talk(self, clauses: Sequence[Sequence[str]], text: str) -> bool:
        """Whether it speaks of the puzzle as a work, and no clause of anything else."""
        words = {word for clause in clauses for word in clause}
        if self._has("correcting", words) and self._has("reversing", words):
            return False
        work = words & self.listed("work")
        is_plain = not (self._has("reversing", words) or self._has("changing", words))
        is_personal = words & {"i", "we"} or (is_plain and (words & _PEOPLE or len(work) > 1))
        if not (self._has("talk", words) or (work and is_personal)):
            return False
        common = set(re.findall(r"\b[a-z]\w+", text)) - self.glossary.known
        return all(self._is_friendly(clause, common) for clause in clauses)

    def _is_friendly(self, clause: Sequence[str], common: set[str]) -> bool:
        """Whether it is talk too, or only names people. The `common` words have no capital."""
        if any(self._has(name, clause) for name in ("talk", "work", "person")):
            return True
        if len(clause) <= _LONGEST_NAME:
            return len(common.intersection(clause)) < _LONGEST_NAME
        return (common | self.glossary.known).isdisjoint({*clause} - {"and"})

    def _is_outburst(self, words: Sequence[str], written: Sequence[str]) -> bool:
        """Whether it only exclaims, or puts a question to the reader."""
        asks = words[-1] == "?" and words[0] in self.listed("asking") and self._is_english(written)
        return asks or self.listed("exclaiming").issuperset({*words} - _GAPS)

    def _is_story(self, words: Sequence[str], written: Sequence[str], text: str) -> bool:
        """Rules are stated in the present, so a story tells of the past or of people."""
        is_past = self._has("past", written) or (
            "be" not in words and any(word.endswith("ed") for word in written)
        )
        if self._has("ordering", words) or len(written) < _LEAST_STORY:
            return False
        if not _PEOPLE.isdisjoint(words):
            return is_past or not self._has("reckoning", words)
        is_bare = not (self._has("reckoning", words) or self._has("reversing", words))
        is_lively = text.rstrip(')*_"”').endswith(("!", "?"))
        is_sweeping = self._has("changing", words) and not self._has("past", written)
        return is_bare and (is_past or is_lively) and not is_sweeping

    def _is_title(self, words: Sequence[str], written: Sequence[str], text: str) -> bool:
        """Whether it is a byline, or has capitals and a word that shows it to be English."""
        if any(self._has(name, words) for name in ("everyday", "reversing", "changing")):
            return False
        longer = [word for word in text.split() if len(word) > _LEAST_STORY]
        is_english = self._is_english(written) or not self.glossary.pictures.isdisjoint(written)
        is_titled = text.split()[1:] and longer and all(word[0].isupper() for word in longer)
        return words[0] == "by" or bool(is_titled and is_english and "sudoku" not in words)

    def _is_preface(self, words: Sequence[str]) -> bool:
        """Whether it is English prose, or a credit, that brings nothing into the puzzle."""
        is_prose = len(words) >= _LEAST_PREFACE and len(self.listed("english") & {*words}) > 1
        introduces = words[:2] == ["there", "be"] or {"puzzle", "sudoku", "here"} & {*words[:3]}
        is_idle = not self._has("reversing", words)
        return is_idle and ((is_prose and not introduces) or "by" in words[1:])

    def _is_english(self, words: Iterable[str]) -> bool:
        return self._has("english", words)


def _parted(words: Iterable[str], gaps: frozenset[str]) -> list[list[str]]:
    return [list(run) for is_gap, run in groupby(words, gaps.__contains__) if not is_gap]


def _around(spans: Sequence[Span], at: int) -> Iterator[str]:
    """The other words of the clause in which that span stands."""
    for side in (reversed(spans[:at]), spans[at + 1 :]):
        for span in takewhile(lambda span: span.words[0] not in _GAPS, side):
            yield from span.words
