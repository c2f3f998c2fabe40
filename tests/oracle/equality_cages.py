"""Checks of equality cages."""

from statistics import median

from fpuzzles_bridge.variants.areas.equality_cages import EqualityCage
from tests.oracle.board import checks


@checks(EqualityCage, "cage-repeat")
def repeat(cage, board):
    return board.repeats(cage.cells, f"in the cage at {min(cage.cells)}")


@checks(EqualityCage, "equality-parity")
def parity(cage, board):
    remainders = [digit % 2 for digit in board.values(cage.cells)]
    if board.full(cage.cells) and remainders.count(0) != remainders.count(1):
        yield cage.cells, "odd and even are not equal in number"


@checks(EqualityCage, "equality-halves")
def halves(cage, board):
    digits, middle = board.values(cage.cells), median(board.grid.digits)
    uneven = sum(d < middle for d in digits) != sum(d > middle for d in digits)
    if middle in digits or (board.full(cage.cells) and uneven):
        yield cage.cells, "low and high are not equal in number"
