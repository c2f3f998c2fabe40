"""All-different."""

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.layout import Layout
from fpuzzles_bridge.solver.literals import Mask
from fpuzzles_bridge.solver.primitives import Primitive

MANY_PLACED = 12
"""With fewer placed digits, sorting out their clauses takes longer than handing them over."""


class Distinct(Primitive):
    """No digit repeats in the cells, which are all different cells."""

    def __init__(self, cells: tuple[int, ...]) -> None:
        self.cells = cells

    def prune(self, masks: list[Mask]) -> None:
        placed = once = twice = 0
        unsettled = []
        for cell in self.cells:
            mask = masks[cell]
            if mask & (mask - 1):
                unsettled.append(cell)
                twice |= once & mask
                once |= mask
            elif mask & placed:
                masks[cell] = 0
            else:
                placed |= mask
        spare = (once & ~placed).bit_count() - len(unsettled)
        if spare < 0:
            masks[unsettled[0]] = 0
            return
        lone = 0 if spare else once & ~twice & ~placed
        if lone or once & placed:
            for cell in unsettled:
                masks[cell] = masks[cell] & lone or masks[cell] & ~placed

    def encode(self, formula: Formula) -> None:
        places = [lits for lits in formula.places(self.cells) if lits]
        formula.at_most_one(places)
        if len(places) <= len(self.cells):
            formula.add(places)


class Houses(Primitive):
    """Each full house holds each digit once. All puzzles on one grid share these clauses."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def prune(self, masks: list[Mask]) -> None:
        settled = [cell for cell, mask in enumerate(masks) if not mask & (mask - 1)]
        peers = self.layout.peers if settled else ()
        for cell in settled:
            digit = masks[cell]
            for peer in peers[cell]:
                if masks[peer] & digit:
                    masks[peer] = left = masks[peer] ^ digit
                    if not left & (left - 1):
                        settled.append(peer)

    def encode(self, formula: Formula) -> None:
        """A digit that is placed needs no clause, provided that its rivals are struck out."""
        places, masks = self.layout.places, list(formula.masks)
        if len(formula.placed) >= MANY_PLACED:
            self.prune(masks)
            if masks == formula.masks:
                places = list(filter(formula.placed.isdisjoint, places))
        formula.exactly_one(places)
