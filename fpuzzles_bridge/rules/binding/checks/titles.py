"""A title such as "Anti-Knight Sudoku" may be all that states a rule."""

import re
from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.puzzle import Unread
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.traits import tag_of

_NAMES: list[tuple[str, str, str]] = []


def add_title(kind: type[Constraint], cue: str, pattern: str) -> None:
    """Enter how a title names a rule that needs no mark, so that no drawing gives it away.

    The pattern is compiled only for a title that holds the word `cue`. Both are in lower case.
    """
    _NAMES.append((cue, pattern, tag_of(kind)))


def unread_title(ledger: Ledger) -> Iterator[Unread]:
    """The title, if it names a rule that the puzzle lacks. It may be a pun, so it adds none."""
    title = ledger.puzzle.title[:200]
    lower = title.strip().lower()
    for cue, words, kind in _NAMES:
        is_named = cue in lower and re.search(words, lower)
        if is_named and all(constraint.kind != kind for constraint in ledger.constraints):
            reason = f"it names the rule {kind}, which no sentence states"
            yield Unread("", "data", f"the title {title!r}", reason=reason)
            return
