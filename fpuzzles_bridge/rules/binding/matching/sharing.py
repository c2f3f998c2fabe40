"""Sharing out figures among the vague claims, whose sentences do not describe their marks.

Such a claim gets the native constraints of its kind, then the figures with its usual look, and then
those that no other wants. Where that leaves a choice, it gets none and its sentence is unread.
"""

from collections.abc import Collection, Mapping

from fpuzzles_bridge.draw.colours import GOOD_FIT, fit
from fpuzzles_bridge.rules.binding.claims import Claim, holders_of
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.matching.selection import (
    Selector,
    colour_words,
)
from fpuzzles_bridge.rules.shapes.figure import Figure, colour_name
from fpuzzles_bridge.rules.shapes.places import grouped

TOLD_BY_COLOUR = ("line", "dot", "circle", "square", "diamond", "cell")
_STRUCTURE = 0.6  # What it counts, beside a colour's fit, to have the ends or arrows of a look.


class Sharing:
    """`decoration` is left to no rule. With `colours_idle`, colours only tell marks apart."""

    def __init__(
        self, selector: Selector, decoration: Collection[Figure], *, colours_idle: bool
    ) -> None:
        self.selector = selector
        self.ledger = selector.ledger
        self.decoration = decoration
        self.colours_idle = colours_idle

    def share_out(self, vague: list[Claim], specific: list[Claim]) -> None:
        """Give the `vague` claims what the `specific` ones have left."""
        held = {
            figure: owners
            for figure, holders in holders_of(specific).items()
            if (owners := [each for each in holders if figure.form in each.binder.forms])
        }
        pools = {claim: self._pool(claim, held) for claim in vague}
        _give_natives(pools)
        _give_by_look(pools, self.ledger)
        for claim, pool in pools.items():
            rivals = [
                other for other in pools if other is not claim and _compete(claim, other, pools)
            ]
            self._give_the_rest(claim, pool, rivals)
        for claim in vague:
            if claim.sentence not in self.ledger.doubts:
                self._settle_with_holders(claim, held)

    def _pool(self, claim: Claim, held: Mapping[Figure, list[Claim]]) -> list[Figure]:
        def is_free(figure: Figure) -> bool:
            is_held = any(not holder.agrees_with(claim) for holder in held.get(figure, ()))
            return claim.binder.suits(figure) and not is_held and figure not in self.decoration

        pool = self.selector.select(
            claim.mark, claim.forms, accept=is_free, bulbs=claim.binder.bulbs
        )
        own = [f for f in self.ledger.figures if f.native and claim.is_own(f) and is_free(f)]
        return list(dict.fromkeys((claim.structured(pool) or pool) + own))

    def _give_the_rest(self, claim: Claim, pool: list[Figure], rivals: list[Claim]) -> None:
        """What no other rule wants goes to a claim, unless its colours hint at several meanings."""
        if not pool:
            return
        form = pool[0].form
        takes_any = form not in TOLD_BY_COLOUR or (
            form != "dot" and (claim.is_on_all or self.colours_idle)
        )
        drawn = [figure for figure in pool if not figure.native]
        if claim.figures and (rivals or not takes_any):
            return
        if claim.named and claim.binder.pairing and form == "dot":
            return
        rest = drawn if drawn or claim.figures else pool
        is_mixed = len({colour_name(f.colour) for f in rest}) > 1
        if any(not rival.figures for rival in rivals):
            reason = "the text does not say which marks have this rule and which another"
        elif (is_mixed and not takes_any) or (
            form == "line" and _vary_in_size(claim.figures + rest)
        ):
            reason = (
                "the marks are of several kinds, and the text does not say which have this rule"
            )
        else:
            claim.figures += rest
            if rest and not takes_any:
                _assume_marks(claim, rest, self.ledger)
            return
        if not claim.figures:
            self.ledger.doubt([claim.sentence], reason)

    def _settle_with_holders(self, claim: Claim, held: Mapping[Figure, list[Claim]]) -> None:
        """Marks that another rule has picked may be this rule's too, or this rule's instead."""
        others = self.selector.select(
            claim.mark,
            claim.binder.forms,
            accept=lambda f: f in held and claim.binder.suits(f) and f not in claim.figures,
        )
        others = [f for f in others if all(holder.name != claim.name for holder in held[f])]
        is_every = claim.is_on_all and claim.mark.form == "line"
        if is_every and (plain := [f for f in others if not f.parts and f.form == "line"]):
            if claim.figures:
                reason = "it may speak of every line, or only of those with no other rule"
                self.ledger.doubt([claim.sentence], reason)
            else:
                claim.figures = plain
        elif not claim.figures:
            self._take_over(claim, others, held)

    def _take_over(
        self, claim: Claim, others: list[Figure], held: Mapping[Figure, list[Claim]]
    ) -> None:
        """Take the figures that look more like this rule's, from a holder that keeps others."""
        for figures in grouped(others, lambda figure: figure.style).values():
            first, gone = figures[0], set(figures)
            words = [word for holder in held[first] for word in colour_words(holder.mark)]
            theirs = max((fit(first.colour, word) for word in words), default=1)
            keep = {holder: [f for f in holder.figures if f not in gone] for holder in held[first]}
            if all(keep.values()) and _likeness(claim, figures) > theirs:
                for holder, left in keep.items():
                    holder.figures = left
                claim.figures += figures
                _assume_marks(claim, figures, self.ledger)


def _likeness(claim: Claim, figures: list[Figure]) -> float:
    """How much figures of one style look like those of a rule."""
    look = claim.look
    if look is None or figures[0].form not in TOLD_BY_COLOUR:
        return 0
    colour = fit(figures[0].colour, look.word)
    structure = _STRUCTURE if len(claim.structured(figures)) == len(figures) else 0
    return (colour if colour >= GOOD_FIT else 0) + structure


def _remove(pools: dict[Claim, list[Figure]], figures: Collection[Figure]) -> None:
    for claim, pool in pools.items():
        pools[claim] = [f for f in pool if f not in figures or f.form in claim.binder.rides]


def _give_natives(pools: dict[Claim, list[Figure]]) -> None:
    kinds = [claim.name for claim in pools]
    for claim, pool in pools.items():
        is_alone = kinds.count(claim.name) == 1
        of_kind = [f for f in pool if f.native and f.native.kind == claim.name]
        claim.figures = [figure for figure in of_kind if is_alone or claim.is_own(figure)]
    _remove(pools, {figure for claim in pools for figure in claim.figures})


def _give_by_look(pools: dict[Claim, list[Figure]], ledger: Ledger) -> None:
    """Each style of drawing goes to the one claim whose usual look it has."""
    members = {claim: set(pool) for claim, pool in pools.items()}
    drawn = dict.fromkeys(f for pool in pools.values() for f in pool if not f.native)
    given: set[Figure] = set()
    for figures in grouped(drawn, lambda figure: (figure.style, _arrows(figure))).values():
        wanting = [claim for claim in pools if members[claim].issuperset(figures)]
        scores = sorted(((_likeness(c, figures), n) for n, c in enumerate(wanting)), reverse=True)
        if scores and scores[0][0] and (len(scores) == 1 or scores[0][0] > scores[1][0] + 0.03):
            claim = wanting[scores[0][1]]
            claim.figures += figures
            given.update(figures)
            if figures[0].form == "line" and (claim.named or claim.mark.called):
                _assume_marks(claim, figures, ledger)
    _remove(pools, given)


def _arrows(figure: Figure) -> frozenset[str]:
    return figure.qualities & {"inward", "outward"}


def _compete(first: Claim, second: Claim, pools: Mapping[Claim, list[Figure]]) -> bool:
    """A rule that only rides on some figures leaves them to their own rule as well."""
    shared = set(pools[first]).intersection(pools[second])
    return any(f.form in first.binder.forms and f.form in second.binder.forms for f in shared)


def _vary_in_size(figures: list[Figure]) -> bool:
    sizes = [figure.size for figure in figures if figure.size]
    return bool(sizes) and max(sizes) > 1.7 * min(sizes)


def _assume_marks(claim: Claim, figures: list[Figure], ledger: Ledger) -> None:
    name = look.name if (look := claim.look) else claim.name
    ledger.assume(f"each {colour_name(figures[0].colour)} {figures[0].form} has the {name} rule")
