"""Where cells have values besides their digits, which of the two each rule speaks of.

Every kind does its arithmetic on values. So a rule that the values change must be said of them, by
its own words or by a remark that values count for its marks.
"""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from fpuzzles_bridge.logic.puzzle_scope import reworked
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.rules.binding.claims import Claim
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.remarks import Remark
from fpuzzles_bridge.rules.meaning import Mark

_OF_VALUES = r"(?i)\bvalues\b|\bvalue (?:of|in|on|along)\b|\bcell value"
_OF_DIGITS = r"(?i)\b(?:digit|number)s?\b"


def doubt_digits(remarks: Sequence[Remark], claims: Sequence[Claim], ledger: Ledger) -> None:
    remarked = [remark for remark in remarks if remark.statement.name == "worth-for"]
    ledger.heeded.update(source for remark in remarked for source in remark.sources)
    stating = {c.sentence for c in claims if c.name == "worth" or c.name in ledger.modifiers}
    if not stating:
        ledger.doubt((remark.sentence for remark in remarked), "no sentence gives cells a value")
        return
    try:
        changed = reworked(replace(ledger.puzzle, grid=ledger.grid, clues=ledger.clues()))
    except InputError as error:
        ledger.doubt(stating, error.message)
        return
    for constraint in (each for each in changed if not each.declares):
        ids = [*ledger.evidence.get(constraint, ((), ()))[0]]
        own = [claim for claim in claims if claim.sentence in ids]
        texts = [ledger.texts[id_] for id_ in ids]
        if any(_covers(remark, claim) for remark in remarked for claim in own):
            continue
        if any(re.search(_OF_VALUES, _plain(text)) for text in texts):
            continue
        if remarked or not ids or any(re.search(_OF_DIGITS, _plain(text)) for text in texts):
            ledger.doubt(ids or stating, "it is not clear whether a rule is on digits or on values")


def _plain(text: str) -> str:
    from unicodedata import normalize

    return normalize("NFKC", text)


def _covers(remark: Remark, claim: Claim) -> bool:
    return not remark.marks or any(_is_of(mark, claim) for mark in remark.marks)


def _is_of(mark: Mark, claim: Claim) -> bool:
    is_same = mark.form in (claim.mark.form, *claim.binder.forms[:1])
    is_coloured = not mark.colours or set(mark.colours) & set(claim.mark.colours)
    return claim.name in mark.called or (is_same and bool(is_coloured) and not mark.called)
