"""Which figures each claim gets.

A sentence that describes its marks ("green lines") picks them first. One that only says more
about another's marks follows it. The rest are vague, and `sharing` divides what is left.
"""

from collections.abc import Sequence
from functools import partial

from fpuzzles_bridge.draw.colours import GOOD_FIT, fit
from fpuzzles_bridge.rules.binding.claims import Claim, holders_of
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.matching.selection import (
    Selector,
    colour_words,
    forms_meant,
    is_literal,
    is_placed,
    is_specific,
    listed_cells,
)
from fpuzzles_bridge.rules.binding.matching.sharing import TOLD_BY_COLOUR, Sharing
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.shapes.figure import Figure, bulbs_of

_LOOSE = {
    "line": ("thermometer", "diagonal"),
    "square": ("cell", "region"),
    "cell": ("square",),
    "dot": ("circle", "letter"),
    "region": ("cage",),
}
"""The forms that a word means only for want of its own."""
_SIZES = {"thick", "thin", "large", "small"}


class Allotment:
    """Gives each claim its figures. A name is `replaced` by a rule that is spelled out under it."""

    def __init__(self, claims: Sequence[Claim], ledger: Ledger, selector: Selector) -> None:
        self.claims = [claim for claim in claims if claim.binder.forms]
        self.ledger = ledger
        self.selector = selector
        self.replaced: list[Claim] = []
        self.stated = {claim.name for claim in claims}

    def allot(self, sharing: Sharing) -> None:
        specific = [claim for claim in self.claims if is_specific(claim.mark)]
        for claim in specific:
            claim.figures = [f for f in self._described(claim) if f not in sharing.decoration]
        _yield_to_structure(specific)
        _yield_to_numbers(specific)
        leaders: dict[Claim, list[Claim]] = {}
        vague: list[Claim] = []
        rest = [claim for claim in self.claims if not is_specific(claim.mark)]
        sweeping = [claim for claim in rest if claim.binder.takes_all]
        rest = [claim for claim in rest if claim not in sweeping]
        for claim in sorted(rest, key=lambda claim: claim.named):
            if found := self._leaders(claim, specific, vague):
                leaders[claim] = found
            else:
                vague.append(claim)
        sharing.share_out(vague, specific)
        self._doubt_overlaps(specific + vague)
        taken = set(holders_of(self.claims)) if leaders else set()
        for claim in sorted(leaders, key=lambda claim: bool(self._called(claim))):
            claim.figures = self._followed(claim, leaders[claim], taken)
        for claim in sweeping:
            claim.figures = [f for f in self._swept(claim) if f not in sharing.decoration]
        for claim in (claim for claim in self.claims if claim.binder.takes_all):
            self._replace_names(claim)
        for claim in (claim for claim in self.claims if claim.mark.count and claim.figures):
            if claim.mark.count not in _counts(claim.figures):
                reason = f"it speaks of {claim.mark.count} marks, and we find another number"
                self.ledger.doubt([claim.sentence], reason)

    def _swept(self, claim: Claim) -> list[Figure]:
        """All marks of the form, unless other rules part them into kinds."""
        others = [other for other in self.claims if not other.binder.takes_all]
        if called := [other for other in others if other.name in claim.mark.called]:
            return self._followed(claim, called, set())
        found = self.selector.select(claim.mark, claim.forms)
        rules = holders_of(o for o in self.claims if o in others or is_specific(o.mark))
        kinds = {frozenset(other.name for other in rules.get(figure, ())) for figure in found}
        has_bulbs = claim.mark.form == "circle" and self.selector.bulbs.difference(found)
        is_mixed = len({figure.style for figure in found}) > 1 and claim.mark.form != "line"
        if found and found[0].form in TOLD_BY_COLOUR and (len(kinds) > 1 or has_bulbs or is_mixed):
            reason = f"it may speak of every {found[0].form}, or only of those with no other rule"
            self.ledger.doubt([claim.sentence], reason)
        return found

    def _replace_names(self, claim: Claim) -> None:
        """ "Average arrows: …" is no rule for arrows besides the one that it spells out."""
        own = [
            f for f in claim.figures if f.parts and f.form != "line" and claim.binder.explains(f)
        ]
        named = (o for o in self.claims if o.named and not set(own).isdisjoint(o.figures))
        for other in named:
            if other.sentence != claim.sentence:
                self.ledger.doubt([claim.sentence], "it may replace the usual rule, or add to it")
            self.replaced.append(other)

    def _doubt_overlaps(self, claims: list[Claim]) -> None:
        """Two rules may share a figure, but not one that either got by stretching its words."""
        for figure, holders in holders_of(claims).items():
            if len({claim.name for claim in holders}) == 1:
                continue
            sizes = {frozenset(_SIZES.intersection(claim.mark.qualities)) for claim in holders}
            for claim in holders:
                is_alone = all(c is claim or c.sentence != claim.sentence for c in holders)
                if len(sizes) > 1 or (is_alone and _is_loose(claim, figure)):
                    reason = "its marks cannot be told from those of another rule"
                    self.ledger.doubt([claim.sentence], reason)

    def _described(self, claim: Claim) -> list[Figure]:
        mark, binder = claim.mark, claim.binder
        if is_literal(mark) and "cell" in binder.forms:
            cells = listed_cells(mark, self.ledger.grid) or ()
            return [Figure("cell", (cell,), qualities=frozenset({"listed"})) for cell in cells]

        def is_free(figure: Figure) -> bool:
            """The usual colour of a native constraint is only our guess at how it is shown."""
            native = figure.native
            is_spoken_for = native and native.kind != claim.name and native.kind in self.stated
            return binder.suits(figure) and not (is_spoken_for and not figure.drawings)

        forms, rivals = claim.forms, self._rivals(claim)
        select = partial(self.selector.select, mark, forms, rivals=rivals, bulbs=binder.bulbs)
        found = select(accept=is_free)
        if not found and not (mark.text or mark.form == "dot"):
            found = [f for f in self.ledger.figures if claim.is_own(f) and not f.drawings]
            found = found if _is_only_coloured(mark) else []
        found = found or select(accept=binder.suits) or self._miscalled(claim)
        return claim.structured(found) or found

    def _miscalled(self, claim: Claim) -> list[Figure]:
        """The native lines of a rule's own kind, where only their colour is not the text's."""
        is_only = all(o.name == claim.name or o.mark.form != "line" for o in self.claims)
        if claim.mark.form != "line" or not is_only or not _is_only_coloured(claim.mark):
            return []
        own = [figure for figure in self.ledger.figures if claim.is_own(figure)]
        is_plain = len({figure.colour for figure in own}) == 1
        return own if is_plain else []

    def _rivals(self, claim: Claim) -> set[str]:
        forms = set(forms_meant(claim.mark, claim.binder.forms)[:1])
        return {
            word
            for other in self.claims
            if not other.agrees_with(claim)
            and forms & set(forms_meant(other.mark, other.binder.forms)[:1])
            for word in colour_words(other.mark)
        }

    def _called(self, claim: Claim) -> list[Claim]:
        """The claims of another rule after which the marks are called: "renbans also ..."."""
        names = set(claim.mark.called) - {claim.name}
        if claim.name in claim.mark.called:
            return []
        return [other for other in self.claims if other.name in names and other is not claim]

    def _leaders(self, claim: Claim, specific: list[Claim], vague: list[Claim]) -> list[Claim]:
        """The claims that say more about the same marks, as a sentence does after its heading."""
        if called := self._called(claim):
            return called
        same_words = (o for o in vague if (o.sentence, o.mark) == (claim.sentence, claim.mark))
        if claim.mark.form == "line" and (rules := [o for o in same_words if o.name != claim.name]):
            return rules if not claim.mark.called[1:] or not claim.named else []
        covers_all = not claim.named and claim.binder.forms[0] not in TOLD_BY_COLOUR
        others = [o for o in (vague if covers_all else specific + vague) if o.name == claim.name]
        if not claim.named:
            others = [o for o in others if _same_form(o, claim)]
        beside = [other for other in others if abs(other.position - claim.position) <= 1]
        agreeing = [other for other in others if other.agrees_with(claim)]
        if claim.named and not agreeing and self._has_own_look(claim, specific):
            return []
        if claim.named:
            return agreeing or [o for o in beside if not o.named and o.position >= claim.position]
        return [o for o in beside if o in agreeing] or agreeing or [o for o in beside if o.named]

    def _has_own_look(self, claim: Claim, specific: list[Claim]) -> bool:
        """Whether drawings in the rule's usual colour are left, so that its name is no heading."""
        look, taken = claim.look, holders_of(specific)
        drawn = self.selector.by_form.get(claim.binder.forms[0], ())
        free = (figure for figure in drawn if figure not in taken and not figure.native)
        return look is not None and any(fit(f.colour, look.word) >= GOOD_FIT for f in free)

    def _followed(self, claim: Claim, leaders: list[Claim], taken: set[Figure]) -> list[Figure]:
        forms = claim.binder.forms + claim.binder.rides
        found = [figure for leader in leaders for figure in leader.figures if figure.form in forms]
        own = [f for f in self.ledger.figures if claim.is_own(f) and f not in taken]
        return list(dict.fromkeys(found + own))


def _counts(figures: list[Figure]) -> range:
    """How many marks the figures may be taken for. Strokes and shaded cells can join or not."""
    if figures[0].form in ("cell", "region"):
        return range(1, sum(len(figure.cells) for figure in figures) + 1)
    bulbs = len(set(bulbs_of(figures)))
    strokes = sum(len(figure.pieces) or 1 for figure in figures)
    return range(min(len(figures), bulbs or len(figures)), strokes + 1)


def _is_only_coloured(mark: Mark) -> bool:
    is_framed = "outside" in mark.qualities
    return not is_placed(mark) and bool(mark.colours or is_framed)


def _same_form(first: Claim, second: Claim) -> bool:
    forms = first.binder.forms + first.binder.rides
    if not first.mark.form:
        return True
    return forms_meant(first.mark, forms)[:1] == forms_meant(second.mark, forms)[:1]


def _yield_to_structure(specific: list[Claim]) -> None:
    """Grey lines between circles are not "the grey lines", if there are others."""
    built = {figure for claim in specific for figure in claim.structured(claim.figures)}
    for claim in specific if built else ():
        if not claim.structured(claim.figures):
            claim.figures = [f for f in claim.figures if f not in built] or claim.figures


def _yield_to_numbers(specific: list[Claim]) -> None:
    """Where numbered dots have a value of their own, "black dots" are the others."""
    dots = [claim for claim in specific if claim.mark.form == "dot"]
    numbered = [claim for claim in dots if "numbered" in claim.mark.qualities]
    for claim in (claim for claim in dots if claim not in numbered):
        rivals = (o for o in numbered if o.name == claim.name and not o.agrees_with(claim))
        taken = holders_of(rivals)
        claim.figures = [figure for figure in claim.figures if figure not in taken]


def _is_loose(claim: Claim, figure: Figure) -> bool:
    if claim.mark.form:
        return figure.form in _LOOSE.get(claim.mark.form, ())
    return figure.form != claim.binder.forms[0] and not claim.mark.called
