"""A rule text as runs of sentences in which cues are sought."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from fpuzzles_bridge.guessing.catalogue import Cue
from fpuzzles_bridge.model.puzzle import Sentence
from fpuzzles_bridge.rules.text.surface.cuts import example_in

_MOST_SENTENCES = 60
_LONGEST_RUN = 3
_LONGEST_SENTENCE = 600
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMERALS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_NUMERALS |= {f"{word}s": numeral for word, numeral in _NUMERALS.items() if word != "one"}

Hit = tuple[str, str]
"""A sentence's id, and words of it that met a cue."""


def simplified(text: str) -> str:
    """Lower-case words, numerals and signs, with one space between them.

    >>> simplified("𝗧𝘄𝗼 5's can't be a Knight's-move apart (1:2).")
    '2 5 cant be a knights move apart 1 : 2'
    """
    plain = re.sub("['’‘`]", "", unicodedata.normalize("NFKC", text).casefold())
    plain = re.sub(r"(?<=\d)(s\b|\s*×\s*(?=\d))", lambda found: "x" * (found[1] != "s"), plain)
    words = re.findall(r"\w+|[<>]=?|[≥≤:+]", plain.replace("gray", "grey"))
    return " ".join(_NUMERALS.get(word, word) for word in words)


@dataclass(eq=False)
class SearchedSentence:
    """A sentence. Its `words` leave out a worked example, whose numbers belong to no rule."""

    id: str
    text: str
    is_open: bool
    words: str = field(init=False)
    _found: dict[re.Pattern[str], str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.text = self.text[:_LONGEST_SENTENCE]
        cut = example_in(self.text)
        self.words = simplified(cut.rest if cut else self.text)

    def find(self, pattern: re.Pattern[str]) -> str:
        if pattern not in self._found:
            found = pattern.search(self.words)
            self._found[pattern] = found[0] if found else ""
        return self._found[pattern]


@dataclass(eq=False)
class Passage:
    sentences: Sequence[SearchedSentence]

    @property
    def words(self) -> str:
        return " . ".join(sentence.words for sentence in self.sentences)

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def hit(self, cue: Cue) -> Hit | None:
        """Where the cue is met, in an unread sentence if it can be."""
        meeting = (each for each in self.sentences if each.find(cue.pattern))
        best = min(meeting, key=lambda each: not each.is_open, default=None)
        return (best.id, best.find(cue.pattern)) if best else None


def passages(sentences: Sequence[Sentence], unread: Collection[str]) -> Iterator[Passage]:
    """Each sentence that may state a rule, and each short run of them that holds an unread one."""
    stating = (each for each in sentences if each.status == "rule" or each.id in unread)
    first = islice(stating, _MOST_SENTENCES)
    searched = [SearchedSentence(each.id, each.text, each.id in unread) for each in first]
    for length in range(1, _LONGEST_RUN + 1):
        for start in range(len(searched) - length + 1):
            run = searched[start : start + length]
            if length == 1 or any(sentence.is_open for sentence in run):
                yield Passage(run)
