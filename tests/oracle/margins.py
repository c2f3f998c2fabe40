"""Checks of the outside clues that list digits or speak of the nearest cells."""

from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.variants.frame_sums import FrameSum
from fpuzzles_bridge.variants.outside_digits import NextToDigit, OutsideDigits
from tests.oracle.board import Board, Faults, checks


@checks(OutsideDigits, "outside-digit-missing")
def outside_digits(clue: OutsideDigits, board: Board) -> Faults:
    digits = board.values(clue.cells)
    missing = [str(value) for value in clue.values if value not in digits]
    if len(missing) > len(clue.cells) - len(digits):
        yield clue.cells, f"{names(clue.cells)} lack {' and '.join(missing)}"


@checks(NextToDigit, "next-to-wrong")
def next_to_digit(clue: NextToDigit, board: Board) -> Faults:
    places = [i for i, cell in enumerate(clue.cells) if board.digits.get(cell) == clue.digit]
    if not places and board.full(clue.cells):
        yield clue.cells, f"the line at {board.grid.side(clue.clue)} has no {clue.digit}"
    for place in places:
        beside = [cell for i, cell in enumerate(clue.cells) if abs(i - place) == 1]
        digits = board.values(beside)
        fits = len(set(digits)) == len(digits) and set(digits) <= set(clue.values)
        if not fits or len(beside) != len(clue.values):
            cell, listed = clue.cells[place], " and ".join(map(str, clue.values))
            yield (cell, *beside), f"the {clue.digit} at {cell} must have just {listed} next to it"


@checks(FrameSum, "frame-sum-wrong")
def frame_sum(clue: FrameSum, board: Board) -> Faults:
    if board.misses(clue.cells, clue.value):
        total = board.written_sum(clue.cells)
        yield clue.cells, f"{names(clue.cells)} sum to {total}, not {clue.value}"
