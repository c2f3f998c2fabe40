"""The rules on marked cells, and on how varied some digits are."""

from collections import Counter

from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.counting_circles import CountingCircles
from fpuzzles_bridge.variants.marks.digit_counts import DigitCount
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.marks.friendly_cells import Friendly
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.parity import Even, MixedParity, Odd
from tests.oracle.board import Board, Faults, checks


@checks(Odd, "not-odd")
def odd(mark: Odd, board: Board) -> Faults:
    for cell, digit in board.placed(mark.cells):
        if digit % 2 == 0:
            yield (cell,), f"{cell} must be odd, but holds {digit}"


@checks(Even, "not-even")
def even(mark: Even, board: Board) -> Faults:
    for cell, digit in board.placed(mark.cells):
        if digit % 2 == 1:
            yield (cell,), f"{cell} must be even, but holds {digit}"


@checks(Candidates, "not-a-candidate")
def candidates(mark: Candidates, board: Board) -> Faults:
    for cell, digit in board.placed(mark.cells):
        if digit not in mark.digits:
            allowed = " ".join(map(str, mark.digits))
            yield (cell,), f"{cell} holds {digit}, but must be one of {allowed}"


@checks(Minimum, "not-minimum")
def minimum(mark: Minimum, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs((mark.cell, other) for other in mark.others):
        if x >= y:
            yield (a, b), f"{x} in the minimum cell {a} is not less than {y} at {b}"


@checks(Maximum, "not-maximum")
def maximum(mark: Maximum, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs((mark.cell, other) for other in mark.others):
        if x <= y:
            yield (a, b), f"{x} in the maximum cell {a} is not greater than {y} at {b}"


@checks(Indexer, "index-wrong")
def indexer(mark: Indexer, board: Board) -> Faults:
    house = mark.house(board.grid)
    position = house.index(mark.cell) + 1
    for cell, digit in board.placed(mark.cells):
        if not 1 <= digit <= len(house):
            yield (cell,), f"{digit} in the indexing cell {cell} points at no cell"
            continue
        for target, found in board.placed([house[digit - 1]]):
            if found != position:
                yield (cell, target), f"{digit} at {cell} puts {position} at {target}, not {found}"


@checks(CountingCircles, "circle-count")
def counting_circles(marks: CountingCircles, board: Board) -> Faults:
    circles = dict.fromkeys(marks.cells)
    for digit, count in Counter(board.values(circles)).items():
        if count > digit or (count < digit and board.full(circles)):
            holders = [cell for cell, found in board.placed(circles) if found == digit]
            yield holders, f"{digit} is in {count} of the circles, not {digit}: {names(holders)}"


@checks(DigitCount, "digit-count-wrong")
def digit_count(rule: DigitCount, board: Board) -> Faults:
    digits = board.values(rule.cells)
    found, empty = len(set(digits)), len(rule.cells) - len(digits)
    if not found <= rule.count <= found + empty:
        wanted = f"exactly {rule.count} different digits" if rule.count > 1 else "the same digit"
        yield rule.cells, f"{names(rule.cells)} must hold {wanted}"


@checks(MixedParity, "square-of-one-parity")
def mixed_parity(rule: MixedParity, board: Board) -> Faults:
    for square in filter(board.full, board.grid.squares()):
        if len({digit % 2 for digit in board.values(square)}) == 1:
            yield square, f"the digits in {names(square)} are all odd or all even"


@checks(Friendly, "not-friendly")
def friendly(mark: Friendly, board: Board) -> Faults:
    for cell, digit in board.placed(mark.cells):
        if digit not in mark.numbers(board.grid):
            yield (cell,), f"{digit} at {cell} is not the number of its row, column or box"
