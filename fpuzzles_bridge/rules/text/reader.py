"""Read a whole rule text, sentence by sentence."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import TYPE_CHECKING

from msgspec import Struct

from fpuzzles_bridge.rules.meaning import REMARKS, Said, Statement, Value
from fpuzzles_bridge.rules.text import tameness, vocabulary  # noqa: F401
from fpuzzles_bridge.rules.text.chatter import Chatter
from fpuzzles_bridge.rules.text.clauses import Parser
from fpuzzles_bridge.rules.text.coherence import Coherence
from fpuzzles_bridge.rules.text.discourse import NOTHING, Context
from fpuzzles_bridge.rules.text.frames import Claim, Frames
from fpuzzles_bridge.rules.text.grammar import Grammar
from fpuzzles_bridge.rules.text.mending import Mend, Mender, twinned
from fpuzzles_bridge.rules.text.nicknames import Nicknames
from fpuzzles_bridge.rules.text.patterns import OverworkedError
from fpuzzles_bridge.rules.text.sentences import continues, split
from fpuzzles_bridge.rules.text.stories import read_stories
from fpuzzles_bridge.rules.text.twins import contrasts_colours
from fpuzzles_bridge.rules.text.words import Lexicon, Tokens

if TYPE_CHECKING:
    from fpuzzles_bridge.rules.text.talk import Talk

AS_CHAT = "it reads as a greeting, a credit or a story"
AS_TALK = "it reads as talk about making or solving the puzzle"
MOST_TOKENS = 100
_MOST_MENDED_TOKENS = 400
_MOST_PIECES = 4
_NO_RULE = "its wording matches no known rule"
_LONGEST_PARTICLE = 3

_SOLUTION_CODE = (
    r"(?i)[\W_]{0,9}(?:(?:the |its )?solution[ -]?code|l(?:ö|oe)sungscode)"
    r"[\s*_]*+(?:is\b:?|[:=–-])[\s*_]*+(.*)"
)


class Draft(Struct):
    """A sentence read by itself: its claims, or the `reason` why it is unread.

    `before` and `after` are the contexts around it. It is `retitled` where words of its heading
    were passed over, and `assumed` tells of a word that was respelled.
    """

    text: str
    claims: list[Claim]
    before: Context
    after: Context
    reason: str = ""
    is_chat: bool = False
    retitled: bool = False
    assumed: str = ""


class Reader:
    def __init__(self, words: vocabulary.Vocabulary) -> None:
        self.words = words
        self.lexicon = Lexicon(words)
        self.grammar = Grammar(words)
        self.frames = Frames(words)
        self.mender = Mender(words, self.lexicon, self.grammar)

    def read(self, text: str) -> tuple[Said, ...]:
        drafts = self._drafts(text)
        coherence = Coherence(claim for draft in drafts for claim in draft.claims)
        following = [*(draft.claims for draft in drafts[1:]), []]
        return tuple(_said(a, b, coherence) for a, b in zip(drafts, following, strict=False))

    @cached_property
    def chatter(self) -> Chatter:
        return Chatter(self.words)

    @cached_property
    def talk(self) -> "Talk":
        from fpuzzles_bridge.rules.text.talk import Talk

        return Talk(self.words, self.lexicon)

    def without_talk(self, text: tuple[Said, ...]) -> tuple[Said, ...]:
        """The sentences, with each unread one harmless that only talks about the puzzle."""
        if all(each.status != "unread" for each in text):
            return text
        kinds = self.talk.kinds_in(text)
        return tuple(
            Said(each.text, "harmless", reason=AS_TALK)
            if each.status == "unread" and self.talk.is_talk(each.text, kinds)
            else each
            for each in text
        )

    def _drafts(self, text: str) -> list[Draft]:
        """Each sentence by itself. Only a text with rules has a story that comes before them."""
        drafts: list[Draft] = []
        nicknames = Nicknames(self.grammar)
        context, in_credits, awaits_code = Context(), False, False
        openings: list[tuple[Draft, Tokens, bool, str]] = []
        for sentence, opens_line in split(text):
            code = "code" in sentence.lower() and re.fullmatch(_SOLUTION_CODE, sentence)
            if code or awaits_code:
                spec = code[1] if code else sentence
                drafts.append(_code(sentence, {"spec": spec}, context))
                awaits_code = not spec
                continue
            tokens = self.lexicon.tokens(sentence)
            if "(" in tokens.words:
                nicknames.heard.append(tokens)
            draft = self._draft(sentence, tokens, context.next_sentence(opens_line), nicknames)
            if draft.reason and self.chatter.is_harmless(
                tokens,
                before_rules=not context.earlier,
                in_credits=in_credits,
                titled=_is_title(sentence),
            ):
                if not context.earlier:
                    openings.append((draft, tokens, in_credits, draft.reason))
                draft.reason, draft.is_chat = "", True
            if draft.reason and not opens_line and _is_code(drafts[-1]):
                drafts.append(_code(sentence, {"spec": sentence, "goes-on": True}, context))
                continue
            in_credits = (draft.is_chat and in_credits) or _opens_credits(draft, tokens)
            drafts.append(draft)
            self._rejoin(drafts)
            context = drafts[-1].after
        for draft, tokens, in_credits, reason in () if context.earlier else openings:
            if not self.chatter.is_harmless(tokens, before_rules=False, in_credits=in_credits):
                draft.reason, draft.is_chat = reason, False
        return drafts

    def _draft(self, text: str, tokens: Tokens, context: Context, nicknames: Nicknames) -> Draft:
        """The sentence as it stands, or else under the first mend that is read."""
        draft, stuck = self._parse(text, tokens, context)
        if "(" in tokens.words and contrasts_colours(tokens.words):
            draft, mends = _unread(text, context, _NO_RULE), twinned(tokens)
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
                    if not mended.reason and _bears_out(mended.claims, mend):
                        mended.retitled, mended.assumed = mend.needs == "heading", mend.assumed
                        return mended
        return draft

    def _rejoin(self, drafts: list[Draft]) -> None:
        """Make one of the last few, where they are pieces of a sentence and some are unread."""
        if not any(draft.reason for draft in drafts[-_MOST_PIECES:]):
            return
        for count in range(2, min(len(drafts), _MOST_PIECES) + 1):
            pieces = drafts[-count:]
            if not continues(pieces[0].text, pieces[1].text):
                return
            if any(piece.reason for piece in pieces):
                text = " ".join(piece.text for piece in pieces)
                tokens = self.lexicon.tokens(text)
                if "<unknown>" in tokens.classes:
                    return
                whole = self._draft(text, tokens, pieces[0].before, Nicknames(self.grammar))
                if not (whole.reason or whole.retitled) and _states_something(whole.claims):
                    drafts[-count:] = [whole]
                    return

    def _parse(self, text: str, tokens: Tokens, context: Context) -> tuple[Draft, int | None]:
        """The draft, and the token at which reading stuck, if a mend could help."""
        if len(tokens.words) > MOST_TOKENS:
            return _unread(text, context, "it is too long"), None
        parser = Parser(tokens, self.grammar, self.frames)
        try:
            outcome = parser.read(context)
        except OverworkedError:
            return _unread(text, context, "it is too involved"), None
        if outcome:
            return Draft(text, outcome[0], context, outcome[1]), None
        strange = tokens.strange(parser.furthest)
        reason = f"the word {strange[0][:30]!r} is not in the vocabulary" if strange else _NO_RULE
        return _unread(text, context, reason), parser.furthest


def _code(text: str, values: dict[str, Value], context: Context) -> Draft:
    """A sentence of the solution-code line. `rules.code_line` checks that it says no more."""
    claim = Claim(Statement("solution-code", values=values), NOTHING[0])
    return Draft(text, [claim] if values["spec"] else [], context, context)


def _is_code(draft: Draft) -> bool:
    return any(
        claim.statement and claim.statement.name == "solution-code" for claim in draft.claims
    )


def _unread(text: str, context: Context, reason: str) -> Draft:
    return Draft(text, [], context, Context(earlier=context.earlier), reason)


def _states_something(claims: list[Claim]) -> bool:
    return any(claim.statement for claim in claims)


def _bears_out(claims: list[Claim], mend: Mend) -> bool:
    """Whether the reading of a mended sentence is of the kind that its mend allows."""
    if mend.needs in ("one mark", "two marks"):
        marks = [claim.mention.mark for claim in claims if claim.statement]
        count = len({(mark.form, mark.colours, mark.text) for mark in marks})
        is_whole = all(claim.statement or claim.facts for claim in claims)
        return is_whole and count == (1 if mend.needs == "one mark" else 2)
    if mend.assumed:
        return _states_something(claims) and not any("nicknamed" in c.mention.flags for c in claims)
    return mend.needs == "heading" or any(claim.statement or claim.facts for claim in claims)


def _is_title(sentence: str) -> bool:
    """Whether it has no stop, and each of its longer words has a capital."""
    words = (word for word in sentence.split() if len(word) > _LONGEST_PARTICLE)
    return sentence.isascii() and sentence[-1].isalnum() and all(w[0].isupper() for w in words)


def _opens_credits(draft: Draft, tokens: Tokens) -> bool:
    is_heading = draft.is_chat and tokens.words[-1:] == (":",)
    return is_heading or any("credits" in claim.facts for claim in draft.claims)


def _said(draft: Draft, following: list[Claim], coherence: Coherence) -> Said:
    statements = coherence.statements(draft.claims)
    reason = draft.reason or coherence.objection(draft.claims)
    if not _heads_a_rule(draft, following) or (draft.retitled and any(s.named for s in statements)):
        reason = "it is a heading for no known rule"
    if reason:
        return Said(draft.text, "unread", reason=reason)
    if draft.is_chat:
        return Said(draft.text, "harmless", reason=AS_CHAT)
    if statements:
        return Said(draft.text, "rule", statements, draft.assumed or _guess(draft))
    if len(draft.claims) == 1 and "example" in draft.claims[0].facts:
        return Said(draft.text, "harmless", reason="it reads as an example, which is not checked")
    return Said(draft.text, "harmless")


def _guess(draft: Draft) -> str:
    if any("nicknamed" in claim.mention.flags for claim in draft.claims):
        return "a word in it is taken for the setter's name for a mark"
    return "its heading is taken for the setter's name for the rule" if draft.retitled else ""


def _heads_a_rule(draft: Draft, following: list[Claim]) -> bool:
    """Whether a heading in the setter's own words, if there is one, has its rule spelled out."""
    if draft.retitled:
        body = draft.claims if any(claim.facts for claim in draft.claims) else following
        rules = [c for c in body if c.facts and c.statement and c.statement.name not in REMARKS]
        headed = (claim.mention for claim in draft.claims if not claim.facts)
        return bool(rules) and all(any(m.joined(c.mention) for c in rules) for m in headed)
    if any("label" in claim.facts for claim in draft.claims):
        return any(claim.statement and claim.facts for claim in draft.claims[1:] or following)
    return True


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
    return _reader().without_talk(read_stories(_reader().read(text))) if text.strip() else ()


def is_preface(sentence: str, text: Sequence[Said]) -> bool:
    """Whether a sentence that stands apart from a text's rules has nothing of a rule."""
    talk = _reader().talk
    return talk.is_preface(sentence, talk.kinds_in(text))
