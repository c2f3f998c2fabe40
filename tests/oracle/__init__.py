"""The independent oracle: each kind's rule once more, as plain Python that shares no terms with it.

Every module here is imported, and enters its checks with `board.checks`. A partial grid is at fault
only where its digits already break a rule: nothing here looks ahead.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling, Violation
from fpuzzles_bridge.model.puzzle import Puzzle
from tests.oracle.board import Board, checks_of
from tests.oracle.sudoku import sudoku_violations

for module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")


def violations(puzzle: Puzzle, filling: Filling) -> list[Violation]:
    """Every way in which `filling` breaks the puzzle. An empty cell with a given holds it."""
    givens = {given.cell: given.digit for given in puzzle.givens}
    board = Board(puzzle.grid, givens | filling.digits, filling.layers)
    found = list(sudoku_violations(puzzle, board))
    for constraint in puzzle.constraints:
        found += _violations_of(constraint, board)
    return list(dict.fromkeys(found))


def _violations_of(constraint: Constraint, board: Board) -> Iterator[Violation]:
    for code, check in checks_of(type(constraint)):
        for at, message in check(constraint, board):
            yield Violation(code, tuple(at), message)
