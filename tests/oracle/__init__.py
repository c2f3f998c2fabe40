"""A grid against constraints, in plain Python.

Each rule is written here as it reads, and again in `solver`; the two share no logic. A partial
grid is at fault only where its digits already break a rule: nothing here looks ahead.
"""

from collections.abc import Iterator

from fpuzzles_bridge.checker.board import Board, checks_of
from fpuzzles_bridge.checker.sudoku import sudoku_violations
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling, Violation
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Puzzle


def violations(puzzle: Puzzle, filling: Filling) -> list[Violation]:
    """Every way in which `filling` breaks the puzzle. An empty cell with a given holds it."""
    givens = {given.cell: given.digit for given in puzzle.givens}
    board = Board(puzzle.grid, givens | filling.digits, filling.layers)
    found = list(sudoku_violations(puzzle, board))
    for constraint in puzzle.constraints:
        found += _violations_of(constraint, board)
    return list(dict.fromkeys(found))


def breaks(constraint: Constraint, grid: Grid, filling: Filling) -> bool:
    """Whether `filling` breaks this one constraint, whatever else it breaks."""
    return any(_violations_of(constraint, Board(grid, filling.digits, filling.layers)))


def _violations_of(constraint: Constraint, board: Board) -> Iterator[Violation]:
    for code, check in checks_of(type(constraint)):
        for at, message in check(constraint, board):
            yield Violation(code, tuple(at), message)
