"""Checks of the rules on how alike or how varied some digits are."""

from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.variants.digit_counts import DigitCount
from fpuzzles_bridge.variants.friendly_cells import Friendly
from fpuzzles_bridge.variants.parity import MixedParity
from tests.oracle.board import Board, Faults, checks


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
