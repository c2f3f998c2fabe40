"""Checks of lunchboxes."""

from fpuzzles_bridge.variants.areas.lunchboxes import Lunchbox
from tests.oracle.board import checks


@checks(Lunchbox, "cage-repeat")
def repeat(box, board):
    return board.repeats(box.cells, f"in the lunchbox at {min(box.cells)}")


@checks(Lunchbox, "lunchbox-sum")
def filling(box, board):
    if board.full(box.cells):
        digits = board.values(box.cells)
        crusts = [i for i, digit in enumerate(digits) if digit in (min(digits), max(digits))]
        if len(crusts) != 2 or sum(digits[crusts[0] + 1 : crusts[1]]) != box.total:
            yield box.cells, f"the lunchbox at {min(box.cells)} does not hold {box.total}"
