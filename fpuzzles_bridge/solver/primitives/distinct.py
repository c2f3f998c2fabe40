"""All-different."""

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Mask
from fpuzzles_bridge.solver.primitives import Primitive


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
