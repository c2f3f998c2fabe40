"""Find a story's sentences in a rule text, and hold them against what the story must tell."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from fpuzzles_bridge.rules.meaning import Said, Statement
from fpuzzles_bridge.rules.text.cuts import example_in
from fpuzzles_bridge.rules.text.patterns import OverworkedError
from fpuzzles_bridge.rules.text.prose import AS_EXAMPLE
from fpuzzles_bridge.rules.text.stories.asides import Asides
from fpuzzles_bridge.rules.text.stories.clauses import LOOSELY, Clauses, Parse, Told
from fpuzzles_bridge.rules.text.vocabulary import Vocabulary
from fpuzzles_bridge.rules.text.words import Lexicon

MOST_TOKENS = 120
MOST_SENTENCES = 60
NO_TOPIC = "none"

_MARKUP = re.compile(r"[@^]\S+|<[^>]*>|{[^}]*}")
_ROW_AND_COLUMN = re.compile(r"\brow (\d\d?),? col(?:umn)? (\d\d?)\b", re.IGNORECASE)
_BETWEEN = re.compile(r"\bbetween (\d) and (\d),? \(?inclusive\)?", re.IGNORECASE)
_THROUGH = re.compile(r"\b(\d) (?:through|thru) (\d)\b")
_NUMBERED = re.compile(r"\(\d\) ")
_BRACKETS = re.compile(r"\([^()]*\)")
_ROMAN_BULLET = re.compile(r"^\(?[ivx]{1,4}[).] |(?<= )\((?:[a-d]|i{1,3})\) |(?<=: )1\) ")
_HEADING = re.compile(r"[\W_]*\w+(?:[\W_]*|(?: \w+){1,2}[*_ ]*)")
_LONG_HEADING = re.compile(r"[\W_]*\w+(?: \w+){1,5}[*_? ]*")
_ABSOLUTE = re.compile(r"\b(?:always|only)\b", re.IGNORECASE)
_OF_ONE_CLAUSE = (LOOSELY, "sudoku", "size", "steps")
_UNKNOWN_WORDING = "its wording matches no known rule"


class Tale:
    """What a story has told so far. A subclass says what that amounts to."""

    exclusive: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Each fact that means "only", with a group of which its clause denies all that it omits."""

    def __init__(self) -> None:
        self.facts: Told = {}
        self.denied: set[str] = set()

    def hear(self, told: Told) -> bool:
        """Take in one clause, unless it contradicts what was told before."""
        for only, group in self.exclusive:
            if only in told:
                self.denied.update(name for name in group if name not in told)
        agrees = all(self.facts.get(name, value) == value for name, value in told.items())
        if agrees:
            self.facts |= told
        return agrees

    def is_begun(self) -> bool:
        """Whether the text is telling this story at all."""
        raise NotImplementedError

    def owns(self, clauses: list[Told]) -> bool:
        """Whether a sentence that the story can read belongs to it, now that all is told."""
        return True

    def doubt(self) -> str:
        """What the story as a whole leaves unclear, besides the `need` entries of its file."""
        return ""

    def statements(self, clauses: list[Told]) -> Iterator[Statement]:
        """The statements for which a sentence with those clauses is evidence."""
        raise NotImplementedError


class Line(NamedTuple):
    """A sentence of the story: its clauses, of which small talk has none, or why it is unread.

    `guess` says why any of it was passed over.
    """

    clauses: list[Told]
    reason: str = ""
    guess: str = ""


class Teller:
    """The reader of one story, whose vocabulary is `story.txt` beside the file `module`."""

    def __init__(self, name: str, module: str, new_tale: Callable[[], Tale]) -> None:
        files = {"common": _beside(__file__, "common.txt"), name: _beside(module, "story.txt")}
        vocabulary = Vocabulary(files, name)
        self.new_tale = new_tale
        self.lexicon = _lexicon(vocabulary)
        self.clauses = Clauses(vocabulary)
        self.asides = Asides(vocabulary, self.lexicon)
        self.needs = vocabulary.entries["need"]
        self.names = vocabulary.listed("names")
        self.parse = lru_cache(maxsize=256)(self._parse)

    def read(self, sentences: Sequence[Said], taken: Mapping[int, Said]) -> dict[int, Said]:
        """The story's sentences by their places, leaving alone those that are `taken`."""
        lines = _without_loose_repeats(dict(self._lines(sentences, taken)))
        lines |= _doubtful_absolutes(lines, sentences)
        tale = self.new_tale()
        for place, line in lines.items():
            if not all(tale.hear(_lasting(told)) for told in line.clauses):
                lines[place] = Line([], "it contradicts what was said before")
        if not tale.is_begun():
            return {}
        lines = {place: line for place, line in lines.items() if tale.owns(line.clauses)}
        first = next((place for place, line in lines.items() if _tells(line.clauses)), None)
        if first is not None and (doubt := self._missing(tale) or tale.doubt()):
            lines[first] = Line([], doubt)
        return {place: _said(sentences[place], line, tale) for place, line in lines.items()}

    def _missing(self, tale: Tale) -> str:
        if not tale.denied.isdisjoint(tale.facts):
            return 'one sentence says "only", and another allows more'
        for head, (what,) in self.needs:
            if not any(tale.facts.keys() >= set(way.split()) for way in head.split(",")):
                return f"no sentence that was understood says {what}"
        return ""

    def _lines(
        self, sentences: Sequence[Said], taken: Mapping[int, Said]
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
            parse = self.parse(text, topic) if place < MOST_SENTENCES else None
            if parse and (named or said.status != "rule" or _tells(parse.clauses)):
                yield place, Line(parse.clauses, guess=AS_EXAMPLE * (text != said.text))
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
            elif named or (within and said.status == "harmless"):
                yield place, Line([], self._why_unread(said.text))
                within, example = True, ""
            else:
                topic, within, example = NO_TOPIC, False, ""

    def _parse(self, text: str, topic: str) -> Parse | None:
        """A remark in brackets may break into a clause; it is then read after the sentence."""
        text = _ROMAN_BULLET.sub("", text)
        text = _NUMBERED.sub("", text) if "(1) " in text and "(2) " in text else text
        text = text.replace("; or ", " or ") if "either" in text else text
        text = _THROUGH.sub(r"\1-\2", text)
        text = _BETWEEN.sub(r"\1-\2", _ROW_AND_COLUMN.sub(r"r\1c\2", text))
        postponed = " ".join([_BRACKETS.sub("", text), *_BRACKETS.findall(text)])
        parse = self._parse_as_written(text, topic)
        if not parse and _LONG_HEADING.fullmatch(text):
            return self._parse_as_written(text.rstrip("*_? ") + ":", topic)
        return parse or (self._parse_as_written(postponed, topic) if postponed != text else None)

    def _parse_as_written(self, text: str, topic: str) -> Parse | None:
        tokens = self.lexicon.tokens(f"{text}:" if _HEADING.fullmatch(text) else text)
        try:
            return self.clauses.read(tokens, topic) if len(tokens.words) <= MOST_TOKENS else None
        except OverworkedError:
            return None

    def _why_unread(self, text: str) -> str:
        tokens = self.lexicon.tokens(text)
        if "<unknown>" not in tokens.classes:
            return _UNKNOWN_WORDING
        word = tokens.words[tokens.classes.index("<unknown>")]
        return f"the word {word[:30]!r} is not in the vocabulary"


def _beside(module: str, name: str) -> str:
    with open(os.path.join(os.path.dirname(module), name), encoding="utf-8") as file:
        return file.read()


def _lexicon(vocabulary: Vocabulary) -> Lexicon:
    """A lexicon that knows the words of the clauses, and the plural of each longer wording."""
    for clause in vocabulary.entries["clause"]:
        patterns = " ".join(clause.fields("needs") + clause.fields("allows"))
        vocabulary.words.update(re.findall("[a-z-]+", _MARKUP.sub("", patterns)))
    vocabulary.words.update(vocabulary.listed("loose"), vocabulary.listed("scenery"))
    lexicon = Lexicon(vocabulary)
    wordings = lexicon.rewrites
    firsts = {wording.split()[0] for wording in wordings}
    lexicon.known |= {word for word in firsts if not word.endswith(("s", "ed", "ing"))}
    lexicon.rewrites = {f"{w}s": same for w, same in wordings.items() if " " in w} | wordings
    return lexicon


def _lasting(told: Told) -> Told:
    """The facts of a clause that are part of the story."""
    return {name: value for name, value in told.items() if name not in _OF_ONE_CLAUSE}


def _tells(clauses: list[Told]) -> bool:
    return any(map(_lasting, clauses))


def _without_loose_repeats(lines: dict[int, Line]) -> dict[int, Line]:
    """The lines, each unread that has a loose clause which tells nothing new."""

    def news(told: Told) -> set[str]:
        return set(map(repr, _lasting(told).items()))

    clauses = [(place, told) for place, line in lines.items() for told in line.clauses]
    heard = {fact for _, told in clauses if LOOSELY not in told for fact in news(told)}
    for place, told in clauses:
        if LOOSELY in told and news(told) <= heard:
            lines[place] = Line([], _UNKNOWN_WORDING)
        heard |= news(told)
    return lines


def _doubtful_absolutes(lines: dict[int, Line], sentences: Sequence[Said]) -> dict[int, Line]:
    """Each sentence with "always" or "only" that goes back over a part of one other sentence.

    "Goblins always turn right" does not repeat "right, unless…": it takes the exception away.
    """
    facts = {
        place: {name: value for told in line.clauses for name, value in _lasting(told).items()}
        for place, line in lines.items()
    }

    def narrows(own: Told, other: Told) -> bool:
        return own.keys() <= other.keys() and own != other

    return {
        place: Line([], 'its "always" or "only" may take back what another sentence allows')
        for place, own in facts.items()
        if own
        and _ABSOLUTE.search(sentences[place].text)
        and any(narrows(own, other) for other in facts.values())
    }


def _said(said: Said, line: Line, tale: Tale) -> Said:
    if line.reason:
        return Said(said.text, "unread", reason=line.reason)
    statements = list(tale.statements(line.clauses)) if _tells(line.clauses) else []
    for told in line.clauses:
        if "sudoku" in told:
            statements.append(Statement("sudoku"))
        if "size" in told:
            rows, columns = told["size"]
            statements.append(Statement("size", values={"rows": rows, "columns": columns}))
    status: Literal["rule", "harmless"] = "rule" if statements else "harmless"
    cut = example_in(said.text) if line.guess == AS_EXAMPLE else None
    return Said(said.text, status, tuple(statements), line.guess, cut.aside if cut else "")
