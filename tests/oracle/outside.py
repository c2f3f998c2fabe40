"""The clues outside the grid."""

from itertools import takewhile

from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.variants.outside.frame_sums import FrameSum
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.outside.outside_digits import NextToDigit, OutsideDigits
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.outside.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.outside.x_sums import XSum
from tests.oracle.board import Board, Faults, checks


@checks(LittleKiller, "little-killer-sum")
def little_killer(clue: LittleKiller, board: Board) -> Faults:
    if board.misses(clue.cells, clue.value):
        diagonal = f"the diagonal from {clue.cells[0]} to {clue.cells[-1]}"
        yield clue.cells, f"{diagonal} sums to {board.written_sum(clue.cells)}, not {clue.value}"


@checks(Sandwich, "sandwich-sum")
def sandwich(clue: Sandwich, board: Board) -> Faults:
    crusts = clue.crusts or (board.grid.digits[0], board.grid.digits[-1])
    what = f"the sandwich at {board.grid.side(clue.clue)}"
    places = [i for i, cell in enumerate(clue.cells) if board.digits.get(cell) in crusts]
    if sorted(board.values(clue.cells[i] for i in places)) == sorted(crusts):
        whole = clue.cells[places[0] : places[1] + 1]
        if board.misses(whole[1:-1], clue.value):
            yield whole, f"{what} sums to {board.written_sum(whole[1:-1])}, not {clue.value}"
    elif board.full(clue.cells):
        yield clue.cells, f"{what} needs exactly one {crusts[0]} and one {crusts[1]}"


@checks(XSum, "x-sum-wrong")
def x_sum(clue: XSum, board: Board) -> Faults:
    what = f"the X-sum at {board.grid.side(clue.clue)}"
    for first, length in board.placed(clue.cells[:1]):
        cells = clue.cells[:length]
        if length > len(clue.cells):
            yield (first,), f"{what} starts with {length}, but has only {len(cells)} cells"
        elif board.misses(cells, clue.value):
            yield cells or (first,), f"{what} is {board.written_sum(cells)}, not {clue.value}"


@checks(Skyscraper, "skyscraper-count")
def skyscraper(clue: Skyscraper, board: Board) -> Faults:
    heights = board.values(takewhile(board.digits.__contains__, clue.cells))
    seen = sum(all(height > before for before in heights[:i]) for i, height in enumerate(heights))
    if clue.skips_zero and heights[:1] == [0]:
        seen -= 1
    if seen > clue.value or (seen < clue.value and board.full(clue.cells)):
        side = board.grid.side(clue.clue)
        yield clue.cells, f"{side} sees {seen} of the skyscrapers, not {clue.value}"


@checks(NumberedRoom, "numbered-room-wrong")
def numbered_room(clue: NumberedRoom, board: Board) -> Faults:
    what = f"the numbered room at {board.grid.side(clue.clue)}"
    for first, number in board.placed(clue.cells[:1]):
        if not 1 <= number <= len(clue.cells):
            yield (first,), f"{what} starts with {number}, which points at no cell"
            continue
        for room, digit in board.placed([clue.cells[number - 1]]):
            if digit != clue.value:
                yield (first, room), f"{what} needs {clue.value} at {room}, not {digit}"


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
