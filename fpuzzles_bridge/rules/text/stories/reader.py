"""Find a story's sentences in a rule text, and hold them against what the story must tell."""

import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple
from unicodedata import normalize

from fpuzzles_bridge.rules.meaning import Said, Statement
from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.patterns import OverworkedError
from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary
from fpuzzles_bridge.rules.text.parsing.words import Lexicon
from fpuzzles_bridge.rules.text.prose import AS_EXAMPLE
from fpuzzles_bridge.rules.text.stories.asides import Asides
from fpuzzles_bridge.rules.text.stories.clauses import ClauseFacts, ClauseReader, Parse, Topic
from fpuzzles_bridge.rules.text.stories.facts import Story
from fpuzzles_bridge.rules.text.surface.cuts import example_in

MOST_TOKENS = 120
MOST_SENTENCES = 60
NO_TOPIC = frozenset(["none"])

_QUOTED_WORDS = 4
_NUMBERED = re.compile(r"\(\d\) ")
_ROW_AND_COLUMN = re.compile(r"\brow (\d\d?),? col(?:umn)? (\d\d?)\b", re.IGNORECASE)
_BETWEEN = re.compile(r"\bbetween (\d) and (\d),? \(?inclusive\)?", re.IGNORECASE)
_THROUGH = re.compile(r"\b(\d) (?:through|thru) (\d)\b")
_ROMAN_BULLET = re.compile(r"^\(?[ivx]{1,4}[).] |(?<= )\((?:[a-d]|i{1,3})\) |(?<=: )1\) ")
_HEADING = re.compile(r"[\W_]*\w+(?:[*_. ]*|(?: \w+|(?: [A-Z]\w*){2,5})[*_? ]*)")
_ABSOLUTE = re.compile(r"\b(?:always|only)\b", re.IGNORECASE)
_OWN_HEADING = re.compile(r"[\W_]*(?:[\w'’-]+ ){1,3}\(?(\w+)[)*_ ]*(?::| [-–])(.*)")
_NAMING = re.compile(r"\b(?:is|as|like|forms)(?: also)? an? ", re.IGNORECASE)
_AS_NAME = "its heading is taken for the setter's name for the rule"
_OF_ONE_CLAUSE = ("sudoku", "size", "steps")


class Line(NamedTuple):
    """A sentence of the story: its clauses, of which small talk has none, or why it is unread.

    `guess` says why any of it was passed over.
    """

    clauses: list[ClauseFacts]
    reason: str = ""
    guess: str = ""


class StoryReader:
    """The reader of one story, whose vocabulary is `story.txt` beside the file `module`."""

    def __init__(self, name: str, module: str, new_story: type[Story]) -> None:
        files = {"common": _beside(__file__, "common.txt"), name: _beside(module, "story.txt")}
        vocabulary = Vocabulary(files, name)
        self.new_story = new_story
        self.lexicon = _lexicon(vocabulary)
        self.clauses = ClauseReader(Grammar(vocabulary), new_story.renamed)
        self.asides = Asides(vocabulary, self.lexicon)
        self.needs = vocabulary.entries["need"]
        self.names = vocabulary.listed("names")
        self.parse = lru_cache(maxsize=256)(self._parse)

    def read(self, sentences: Sequence[Said], taken: Mapping[int, Said]) -> dict[int, Said]:
        """The story's sentences by their places, leaving alone those that are `taken`."""
        story = self.new_story()
        lines = dict(self._lines(sentences, taken, story.shares_names))
        lines |= _doubtful_absolutes(lines, sentences)
        for place, line in lines.items():
            if not all(story.add(_lasting(clause)) for clause in line.clauses):
                lines[place] = Line([], "it contradicts what was said before")
        if not story.is_begun():
            return {}
        lines = {place: line for place, line in lines.items() if story.owns(line.clauses)}
        adopted = {
            place: own
            for place, said in enumerate(sentences)
            if said.status == "rule" and place not in lines and place not in taken
            if (own := story.adopted(said))
        }
        for place in (p for p, line in lines.items() if line.guess == _AS_NAME and not adopted):
            lines[place] = Line([], "its heading may name a rule that is not spelled out")
        first = next((place for place, line in lines.items() if _tells(line.clauses)), None)
        if first is not None and (doubt := self._missing(story) or story.doubt()):
            lines[first] = Line([], doubt)
        return adopted | {at: _said(sentences[at], line, story) for at, line in lines.items()}

    def _missing(self, story: Story) -> str:
        if not story.denied.isdisjoint(story.facts):
            return 'one sentence says "only", and another allows more'
        for head, (what,) in self.needs:
            if not any(story.facts.keys() >= set(way.split()) for way in head.split(",")):
                return f"no sentence that was understood says {what}"
        return ""

    def _lines(
        self, sentences: Sequence[Said], taken: Mapping[int, Said], shares_names: bool
    ) -> Iterator[tuple[int, Line]]:
        """Each sentence that is the story's to judge, whether or not it can be read."""
        topic, within, example, begun = NO_TOPIC, False, "", False
        for place, said in enumerate(sentences):
            if place in taken or any(s.name == "solution-code" for s in said.statements):
                topic, within = NO_TOPIC, False
                continue
            tokens = self.lexicon.tokens(said.text)
            words = [word for word in tokens.words if word not in "(),:;-"]
            named = not self.names.isdisjoint(words) or (within and words[:1] == ["it"])
            text = self.asides.without_example(said.text) if named or within else said.text
            parse = self.parse(text, topic) if place < MOST_SENTENCES else "the text is too long"
            guess = AS_EXAMPLE * (text != said.text)
            if shares_names and not (parse or guess) and (headed := self._under_own_heading(text)):
                parse, guess = headed, _AS_NAME
            if isinstance(parse, Parse) and (
                named or said.status != "rule" or _tells(parse.clauses)
            ):
                yield place, Line(parse.clauses, guess=guess)
                topic, within, example = parse.topic, True, said.text if text != said.text else ""
                begun = begun or _tells(parse.clauses)
            elif self.asides.is_caption(said.text) or (
                example and self.asides.goes_on_with_example(tokens, example)
            ):
                yield place, Line([], guess=AS_EXAMPLE)
            elif named and not begun and self.asides.sets_the_scene(tokens):
                yield place, Line([], guess="it only sets the scene")
            elif said.status == "harmless" and self.asides.is_small_talk(tokens, within):
                continue
            elif shares_names and named and (said.status == "rule" or _only_names(said)):
                topic, example = topic & self.names, ""  # "it" may still be the path
            elif named or (within and said.status == "harmless"):
                yield place, Line([], self._why_unread(parse, text, topic))
                within, example = True, ""
            else:
                if within and not shares_names and said.status == "unread" and not tokens.strange():
                    yield place, Line([], self._why_unread(parse, text, topic))
                topic, within, example = NO_TOPIC, False, ""

    def _under_own_heading(self, text: str) -> Parse | None:
        """The reading of a sentence whose heading, such as "Whisper loop", ends in a name."""
        found = _OWN_HEADING.fullmatch(normalize("NFKC", text))
        if not found or found[1].lower() not in self.names:
            return None
        parse = self.parse(f"{found[1]}: {found[2]}", NO_TOPIC)
        return parse if isinstance(parse, Parse) else None

    def _parse(self, text: str, topic: Topic) -> Parse | str:
        """The sentence's one reading, or else why it has none: "" if no clauses cover it."""
        tokens = self.lexicon.tokens(_plain(text))
        if len(tokens.words) > MOST_TOKENS:
            return "it is too long"
        try:
            found = self.clauses.parses(tokens, topic)
        except OverworkedError:
            return "it is too involved"
        if len(found) > 1:
            return "it can be read in more than one way"
        if not found and _HEADING.fullmatch(text):
            return self._parse(text.rstrip("*_.? ") + ":", topic)
        return found[0] if found else ""

    def _why_unread(self, parse: Parse | str, text: str, topic: Topic) -> str:
        """The parser's own reason, or else which words stopped it."""
        if parse and isinstance(parse, str):
            return parse
        tokens = self.lexicon.tokens(_plain(text))
        if strange := tokens.strange():
            return f"the word {strange[0][:30]!r} is not in the vocabulary"
        place = min(self.clauses.furthest(tokens, topic), len(tokens.words) - 1)
        written = text.split()

        def tokens_up_to(last: int) -> int:
            return len(self.lexicon.tokens(_plain(" ".join(written[: last + 1]))).words)

        start = bisect_right(range(len(written) - 1), place, key=tokens_up_to)
        quoted = " ".join(written[start : start + _QUOTED_WORDS])
        return f'reading stopped at "{quoted[:80].rstrip(".,;: ")}"'


def _plain(text: str) -> str:
    """Without the numbers of a list, and with cells and ranges in their short forms."""
    text = _ROMAN_BULLET.sub("", text)
    text = _NUMBERED.sub("", text) if "(1) " in text and "(2) " in text else text
    text = _THROUGH.sub(r"\1-\2", text)
    return _BETWEEN.sub(r"\1-\2", _ROW_AND_COLUMN.sub(r"r\1c\2", text))


def _beside(module: str, name: str) -> str:
    with open(os.path.join(os.path.dirname(module), name), encoding="utf-8") as file:
        return file.read()


def _lexicon(vocabulary: Vocabulary) -> Lexicon:
    """A lexicon that knows the words of the scenery, and the plural of each longer wording."""
    vocabulary.words.update(vocabulary.listed("scenery"))
    lexicon = Lexicon(vocabulary)
    wordings = lexicon.rewrites
    firsts = {wording.split()[0] for wording in wordings}
    lexicon.known |= {word for word in firsts if not word.endswith(("s", "ed", "ing"))}
    lexicon.rewrites = {f"{w}s": same for w, same in wordings.items() if " " in w} | wordings
    return lexicon


def _only_names(said: Said) -> bool:
    """Whether it is like "The loop is a renban line", where another sentence spells that out."""
    return said.status == "harmless" and not said.reason and bool(_NAMING.search(said.text))


def _lasting(clause: ClauseFacts) -> ClauseFacts:
    """The facts of a clause that are part of the story."""
    return {name: value for name, value in clause.items() if name not in _OF_ONE_CLAUSE}


def _tells(clauses: list[ClauseFacts]) -> bool:
    return any(map(_lasting, clauses))


def _doubtful_absolutes(lines: dict[int, Line], sentences: Sequence[Said]) -> dict[int, Line]:
    """Each sentence with "always" or "only" that goes back over a part of one other sentence.

    "Goblins always turn right" does not repeat "right, unless…": it takes the exception away.
    """
    facts = {
        place: {name: value for clause in line.clauses for name, value in _lasting(clause).items()}
        for place, line in lines.items()
    }

    def narrows(own: ClauseFacts, other: ClauseFacts) -> bool:
        return own.keys() <= other.keys() and own != other

    return {
        place: Line([], 'its "always" or "only" may take back what another sentence allows')
        for place, own in facts.items()
        if own
        and _ABSOLUTE.search(sentences[place].text)
        and any(narrows(own, other) for other in facts.values())
    }


def _said(said: Said, line: Line, story: Story) -> Said:
    if line.reason:
        return Said(said.text, "unread", reason=line.reason)
    statements = list(story.statements(line.clauses)) if _tells(line.clauses) else []
    for clause in line.clauses:
        if "sudoku" in clause:
            statements.append(Statement("sudoku"))
        if "size" in clause:
            rows, columns = clause["size"]
            statements.append(Statement("size", values={"rows": rows, "columns": columns}))
    status: Literal["rule", "harmless"] = "rule" if statements else "harmless"
    cut = example_in(said.text) if line.guess == AS_EXAMPLE else None
    return Said(said.text, status, tuple(statements), line.guess, cut.aside if cut else "")
