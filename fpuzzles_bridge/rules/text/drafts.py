"""Sentences as each is read by itself, before the whole text is held against them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct

from fpuzzles_bridge.rules.meaning import Said
from fpuzzles_bridge.rules.text.coherence import Coherence
from fpuzzles_bridge.rules.text.nicknames import Nicknames
from fpuzzles_bridge.rules.text.parsing.frames import Assertion
from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.words import Lexicon
from fpuzzles_bridge.rules.text.prose import AS_EXAMPLE
from fpuzzles_bridge.rules.text.semantics.discourse import Context
from fpuzzles_bridge.rules.text.surface.cuts import example_in
from fpuzzles_bridge.rules.text.surface.markup import plain
from fpuzzles_bridge.rules.text.surface.sentences import split

if TYPE_CHECKING:
    from fpuzzles_bridge.rules.text.headings import Heading

_LONGEST_SECTION = 8


class Draft(Struct):
    """A sentence read by itself: its assertions, or the `reason` why it is unread.

    `before` and `after` are the contexts around it. It has a `heading` where words of that were
    passed over, and `assumed` tells of anything else that was.
    """

    text: str
    assertions: list[Assertion]
    before: Context
    after: Context
    reason: str = ""
    heading: "Heading | None" = None
    assumed: str = ""
    example: str = ""
    opens_line: bool = False


class Passage:
    """A text with its `drafts` so far, and what it lends to each sentence besides a context."""

    def __init__(self, text: str, lexicon: Lexicon, grammar: Grammar) -> None:
        self.pieces, self._lexicon = list(split(text)), lexicon
        self.drafts: list[Draft] = []
        self.nicknames = Nicknames(grammar)

    @cached_property
    def words(self) -> frozenset[str]:
        """The words that it has outside its examples."""
        texts = (plain(piece.text) for piece in self.pieces)
        rests = (cut.rest if (cut := example_in(text)) else text for text in texts)
        return frozenset(word for rest in rests for word in self._lexicon.tokens(rest).words)


def as_said(draft: Draft, coherence: Coherence) -> Said:
    if reason := draft.reason or coherence.objection(draft.assertions):
        return Said(draft.text, "unread", reason=reason)
    statements = coherence.statements(draft.assertions)
    guesses = [draft.assumed or _guess(draft) if statements or draft.heading else ""]
    reason = "; ".join(filter(None, [*guesses, AS_EXAMPLE * bool(draft.example)]))
    return Said(draft.text, "rule" if statements else "harmless", statements, reason, draft.example)


def _guess(draft: Draft) -> str:
    if any("nicknamed" in each.mention.flags for each in draft.assertions):
        return "a word in it is taken for the setter's name for a mark"
    return "its heading is taken for the setter's name for the rule" if draft.heading else ""


def section_under(drafts: Sequence[Draft], said: Sequence[Said], start: int) -> Iterator[Said]:
    """The sentences under a heading, to the end of the line on which they first state something."""
    has_stated = False
    for at in range(start, min(start + _LONGEST_SECTION, len(drafts))):
        is_headed = at > start and drafts[at].heading
        if is_headed or said[at].status == "unread" or (has_stated and drafts[at].opens_line):
            return
        has_stated = has_stated or bool(said[at].statements)
        yield said[at]
