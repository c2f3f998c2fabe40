"""The rules of the grid itself: its digits, its givens and its houses."""

from collections.abc import Iterator

from fpuzzles_bridge.model.filling import Violation
from fpuzzles_bridge.model.puzzle import Puzzle
from tests.oracle.board import Board


def sudoku_violations(puzzle: Puzzle, board: Board) -> Iterator[Violation]:
    for cell, digit in board.digits.items():
        if digit not in board.grid.digits:
            message = f"{cell} holds {digit}, which is not a digit of this puzzle"
            yield Violation("digit-not-allowed", (cell,), message)
    for given in puzzle.givens:
        if (digit := board.digits[given.cell]) != given.digit:
            message = f"{given.cell} is given as {given.digit}, but holds {digit}"
            yield Violation("given-changed", (given.cell,), message)
    for name, house in board.grid.houses.items():
        for cells, message in board.repeats(house, f"in {name}"):
            yield Violation(f"{name.split()[0]}-repeat", tuple(cells), message)
