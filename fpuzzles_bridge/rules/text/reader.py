"""Read a whole rule text, sentence by sentence."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from fpuzzles_bridge.rules.meaning import Said, Statement, Value
from fpuzzles_bridge.rules.text.coherence import Coherence
from fpuzzles_bridge.rules.text.drafts import Draft, Passage, as_said, section_under
from fpuzzles_bridge.rules.text.mending import Mend, Mender, as_two_clauses
from fpuzzles_bridge.rules.text.nicknames import Nicknames
from fpuzzles_bridge.rules.text.parsing import vocabulary
from fpuzzles_bridge.rules.text.parsing.frames import Assertion, Frames
from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.patterns import OverworkedError
from fpuzzles_bridge.rules.text.parsing.words import Lexicon, Tokens
from fpuzzles_bridge.rules.text.semantics.clauses import Parser
from fpuzzles_bridge.rules.text.semantics.discourse import NOTHING, Context
from fpuzzles_bridge.rules.text.stories import read_stories
from fpuzzles_bridge.rules.text.surface.cuts import example_in, goes_on, remarks_in
from fpuzzles_bridge.rules.text.surface.double_rules import contrasts_colours
from fpuzzles_bridge.rules.text.surface.markup import plain
from fpuzzles_bridge.rules.text.surface.sentences import continues
from fpuzzles_bridge.rules.text.surface.shading_colours import renamer

if TYPE_CHECKING:
    from fpuzzles_bridge.rules.text.headings import Headings
    from fpuzzles_bridge.rules.text.prose.fog import Fog
    from fpuzzles_bridge.rules.text.prose.illustrations import Illustrations
    from fpuzzles_bridge.rules.text.prose.judge import Judge

MOST_TOKENS = 100
_MOST_MENDED_TOKENS = 400
_MOST_PIECES = 4
_MOST_RIVALS = 60
_NO_RULE = "its wording matches no known rule"
_OF_FOG = ("fog", "mist", "darkness", "haze", "correct")

_SOLUTION_CODE = (
    r"(?i)[\W_]{0,9}(?:(?:the |its )?solution[ -]?code|l(?:ö|oe)sungscode)"
    r"[\s*_]*+(?:is\b:?|[:=–-])[\s*_]*+(.*)"
)


class Reader:
    def __init__(self, words: vocabulary.Vocabulary) -> None:
        self.words = words
        self.lexicon = Lexicon(words)
        self.grammar = Grammar(words)
        self.frames = Frames(words)
        self.mender = Mender(self.lexicon, self.grammar)

    def read(self, text: str) -> tuple[Said, ...]:
        drafts = self._drafts(text)
        coherence = Coherence(each for draft in drafts for each in draft.assertions)
        said = [as_said(draft, coherence) for draft in drafts]
        if any(draft.heading for draft in drafts):
            return self._with_headings_checked(drafts, said)
        return tuple(said)

    def _with_headings_checked(self, drafts: list[Draft], said: list[Said]) -> tuple[Said, ...]:
        stated = [statement for each in said for statement in each.statements][:_MOST_RIVALS]
        checked = said.copy()
        for at, draft in enumerate(drafts):
            if draft.heading and said[at].status != "unread":
                section = list(section_under(drafts, said, at))
                if reason := self.headings.objection(draft.heading, section, stated):
                    checked[at] = Said(draft.text, "unread", reason=reason)
        return tuple(checked)

    # Most texts need none of these four, so each is imported and loaded on first use.

    @cached_property
    def headings(self) -> "Headings":
        from fpuzzles_bridge.rules.text.headings import Headings

        return Headings(self.words, self.lexicon)

    @cached_property
    def judge(self) -> "Judge":
        from fpuzzles_bridge.rules.text.prose.judge import Judge

        return Judge(self.words, self.lexicon)

    @cached_property
    def fog(self) -> "Fog":
        from fpuzzles_bridge.rules.text.prose.fog import Fog

        return Fog(self.words, self.lexicon)

    @cached_property
    def illustrations(self) -> "Illustrations":
        from fpuzzles_bridge.rules.text.prose.illustrations import Illustrations

        return Illustrations(self.words, self.lexicon)

    def _drafts(self, text: str) -> list[Draft]:
        passage = Passage(text, self.lexicon, self.grammar)
        drafts, context, awaits_code = passage.drafts, Context(), False
        renamed = renamer(text)
        for sentence, opens_line in passage.pieces:
            code = "code" in sentence.lower() and re.fullmatch(_SOLUTION_CODE, sentence)
            if code or awaits_code:
                spec = code[1] if code else sentence
                drafts.append(_code(sentence, {"spec": spec}, context))
                awaits_code = not spec
                continue
            draft = self._sentence(renamed(sentence), context.next_sentence(opens_line), passage)
            draft.text, draft.opens_line = sentence, opens_line
            is_more = _is_loose(draft) and not opens_line and _is_code(drafts[-1])
            if is_more and not self.judge.reason(sentence, frozenset()):
                draft = _code(sentence, {"spec": sentence, "goes-on": True}, context)
            drafts.append(draft)
            self._rejoin(drafts)
            context = drafts[-1].after
        return drafts

    def _sentence(self, text: str, context: Context, passage: Passage) -> Draft:
        """The sentence as rules or as a remark on fog, with or without what it says in passing."""
        simple = plain(text)
        if any(map(simple.lower().__contains__, _OF_FOG)) and (fog := self._fog(simple, context)):
            return fog
        tokens = self.lexicon.tokens(text)
        if "(" in tokens.words:
            passage.nicknames.heard.append(tokens)
        draft = self._rules(text, tokens, context, passage.nicknames)
        if not draft.reason or len(tokens.words) > 2 * MOST_TOKENS:
            return draft
        return (
            ("fog" in context.earlier and self._fog(simple, context))
            or self._with_example(simple, context, passage)
            or self._with_remark(simple, context, passage.nicknames)
            or draft
        )

    def _fog(self, text: str, context: Context) -> Draft | None:
        guess = self.fog.guess_for(text, after_fog="fog" in context.earlier)
        if guess is None:
            return None
        after = replace(context, earlier=context.earlier | {"fog"})
        return Draft(text, [Assertion(Statement("fog"), NOTHING[0])], context, after, assumed=guess)

    def _with_example(self, text: str, context: Context, passage: Passage) -> Draft | None:
        """The sentence less its worked examples, if they only illustrate."""
        examples: list[str] = []
        rest, last = text, passage.drafts[-1] if passage.drafts else None
        while len(examples) < _MOST_PIECES and (cut := example_in(rest)):
            rest = cut.rest
            examples.append(cut.aside)
        if not examples and last and last.example and goes_on(text, last.example):
            rest, examples = "", [text]
        if not examples:
            return None
        example, tokens = "; ".join(examples), self.lexicon.tokens(rest)
        draft = self._rules(rest, tokens, context, passage.nicknames)
        if draft.reason:
            return draft if rest else None
        if example and (reason := self.illustrations.objection(example, passage.words)):
            restated = self.lexicon.tokens(f"{rest.rstrip('.')}, ie {example}")
            again = self._draft(text, restated, context, passage.nicknames) if rest else None
            is_restated = again and not again.reason and not any(map(str.isdigit, example))
            return again if is_restated else _unread(text, context, reason)
        draft.example = example or ":"
        return draft

    def _with_remark(self, text: str, context: Context, nicknames: Nicknames) -> Draft | None:
        """The sentence less a clause that is prose, or a remark on fog."""
        for rest, aside in remarks_in(text):
            fog = self._fog(aside, context) if "fog" in aside.lower() else None
            if fog or self.judge.is_talk(aside):
                draft = self._rules(rest, self.lexicon.tokens(rest), context, nicknames)
                if not draft.reason and _states_something(draft.assertions):
                    draft.assertions += fog.assertions if fog else ()
                    passed = fog.assumed if fog else f"{aside.strip()[:60]!r} in it reads as talk"
                    draft.assumed = "; ".join(filter(None, (draft.assumed, passed)))
                    return draft
        return None

    def _rules(self, text: str, tokens: Tokens, context: Context, nicknames: Nicknames) -> Draft:
        """The sentence with its heading, or else with as much of that as is read."""
        draft = self._draft(text, tokens, context, nicknames)
        if (draft.reason or draft.assumed) and len(tokens.words) <= MOST_TOKENS:
            anew = Context(in_line=context.in_line, earlier=context.earlier)
            for plainer, heading in self.headings.plainer(text):
                headed = self._draft(plainer, self.lexicon.tokens(plainer), anew, nicknames)
                if not headed.reason and (draft.reason or not headed.assumed):
                    return replace(headed, text=text, before=context, heading=heading)
                if headed.reason and draft.reason and not heading.bare:
                    draft.reason = headed.reason
        return draft

    def _draft(self, text: str, tokens: Tokens, context: Context, nicknames: Nicknames) -> Draft:
        """The sentence as it stands, or else under the first mend that is read."""
        draft, stuck = self._parse(text, tokens, context)
        if "(" in tokens.words and contrasts_colours(tokens.words):
            draft, mends = _unread(text, context, _NO_RULE), as_two_clauses(tokens)
        elif stuck is None:
            return draft
        else:
            mends = self.mender.mends(text, tokens, stuck, nicknames)
        tried = {tokens.words}
        with suppress(OverworkedError):
            for mend in mends:
                if len(tried) * len(tokens.words) > _MOST_MENDED_TOKENS:
                    break
                if mend.tokens.words not in tried:
                    tried.add(mend.tokens.words)
                    mended, _ = self._parse(text, mend.tokens, context)
                    if not mended.reason and _bears_out(mended.assertions, mend):
                        mended.assumed = mend.assumed
                        return mended
        return draft

    def _rejoin(self, drafts: list[Draft]) -> None:
        """Make one of the last few, where they are pieces of a sentence and some are unread."""
        if not any(map(_is_loose, drafts[-_MOST_PIECES:])):
            return
        for count in range(2, min(len(drafts), _MOST_PIECES) + 1):
            pieces = drafts[-count:]
            if not continues(pieces[0].text, pieces[1].text):
                return
            if any(map(_is_loose, pieces)):
                text = " ".join(piece.text for piece in pieces)
                tokens = self.lexicon.tokens(text)
                if "<unknown>" in tokens.classes:
                    return
                whole = self._draft(text, tokens, pieces[0].before, Nicknames(self.grammar))
                if not whole.reason and _states_something(whole.assertions):
                    drafts[-count:] = [replace(whole, opens_line=pieces[0].opens_line)]
                    return

    def _parse(self, text: str, tokens: Tokens, context: Context) -> tuple[Draft, int | None]:
        """The draft, and the token at which reading stuck, if a mend could help."""
        if len(tokens.words) > MOST_TOKENS:
            return _unread(text, context, "it is too long"), None
        parser = Parser(tokens, self.grammar, self.frames)
        try:
            outcome = parser.outcome(context)
        except OverworkedError:
            return _unread(text, context, "it is too involved"), None
        if outcome:
            return Draft(text, outcome[0], context, outcome[1]), None
        return _unread(text, context, parser.obstacle()), parser.furthest


def _code(text: str, values: dict[str, Value], context: Context) -> Draft:
    """A sentence of the solution-code line. `rules.code_line` checks that it says no more."""
    assertion = Assertion(Statement("solution-code", values=values), NOTHING[0])
    return Draft(text, [assertion] if values["spec"] else [], context, context)


def _is_loose(draft: Draft) -> bool:
    """Whether it may be a piece of a sentence: it is unread, or only looks like a heading."""
    return bool(draft.reason or (draft.heading and draft.heading.bare))


def _is_code(draft: Draft) -> bool:
    return any(
        each.statement and each.statement.name == "solution-code" for each in draft.assertions
    )


def _unread(text: str, context: Context, reason: str) -> Draft:
    return Draft(text, [], context, Context(earlier=context.earlier), reason)


def _states_something(assertions: list[Assertion]) -> bool:
    return any(each.statement for each in assertions)


def _bears_out(assertions: list[Assertion], mend: Mend) -> bool:
    """Whether the reading of a mended sentence is of the kind that its mend allows."""
    if mend.needs in ("one mark", "two marks"):
        marks = [each.mention.mark for each in assertions if each.statement]
        count = len({(mark.form, mark.colours, mark.text) for mark in marks})
        is_whole = all(each.statement or each.facts for each in assertions)
        return is_whole and count == (1 if mend.needs == "one mark" else 2)
    if mend.assumed:
        is_nicknamed = any("nicknamed" in each.mention.flags for each in assertions)
        return _states_something(assertions) and not is_nicknamed
    return any(each.statement or each.facts for each in assertions)


@cache
def _reader() -> Reader:
    return Reader(vocabulary.load())


def read_text(text: str) -> tuple[Said, ...]:
    """Each sentence of a rule text, with what it says.

    >>> import fpuzzles_bridge.variants
    >>> said, = read_text("Neighbours on a red line differ by four or more.")
    >>> said.statements[0].name, said.statements[0].values, said.statements[0].marks[0].colours
    ('whisper', {'difference': 4}, ('red',))
    """
    if not text.strip():
        return ()
    said = read_stories(_reader().read(text))
    return _reader().judge.without_prose(said) if any(s.status == "unread" for s in said) else said


def is_preface(sentence: str, text: Sequence[Said]) -> bool:
    """Whether a sentence that stands apart from a text's rules has nothing of a rule."""
    judge = _reader().judge
    return bool(judge.reason(sentence, judge.kinds_in(text), "apart"))
