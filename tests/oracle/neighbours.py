"""Checks of the rules on which digits may stand near each other."""

from itertools import combinations

from fpuzzles_bridge.model.geometry import DOWN, KNIGHT, UP, Cell
from fpuzzles_bridge.variants.chess import AntiLeaper, AntiQueen, KnightTwins
from fpuzzles_bridge.variants.flatmates import Flatmates
from fpuzzles_bridge.variants.neighbours import CloseNeighbours, NotNeighbours
from fpuzzles_bridge.variants.taxicab import AntiTaxicab
from tests.oracle.board import Board, Faults, checks


def _twins(board: Board, digits: tuple[int, ...] | None) -> list[tuple[Cell, Cell, int, int, int]]:
    """Each two cells with the same digit, that digit, and the rows and columns between them."""
    return [
        (a, b, x, abs(a.row - b.row), abs(a.column - b.column))
        for a, b, x, y in board.filled_pairs(combinations(board.grid.cells, 2))
        if x == y and (digits is None or x in digits)
    ]


@checks(AntiQueen, "queen-repeat")
def anti_queen(rule: AntiQueen, board: Board) -> Faults:
    for a, b, digit, rows, columns in _twins(board, rule.digits):
        if rows == columns:
            yield (a, b), f"{digit} repeats a queen's move apart: {a} {b}"


@checks(AntiLeaper, "leap-repeat")
def anti_leaper(rule: AntiLeaper, board: Board) -> Faults:
    for a, b, digit, rows, columns in _twins(board, rule.digits):
        if rule.leap in ((rows, columns), (columns, rows)):
            yield (a, b), f"{digit} repeats a leap of {rows} and {columns} apart: {a} {b}"


@checks(AntiTaxicab, "taxicab-repeat")
def anti_taxicab(rule: AntiTaxicab, board: Board) -> Faults:
    for a, b, digit, rows, columns in _twins(board, None):
        if rows + columns == digit:
            yield (a, b), f"{digit} repeats at a taxicab distance of {digit}: {a} {b}"


@checks(KnightTwins, "no-knight-twin")
def knight_twins(rule: KnightTwins, board: Board) -> Faults:
    for cell, digit in board.digits.items():
        seen = board.grid.neighbours(cell, KNIGHT)
        bound = rule.digits is None or digit in rule.digits
        if bound and board.full(seen) and digit not in board.values(seen):
            yield (cell,), f"{digit} at {cell} has no other {digit} a knight's move away"


@checks(NotNeighbours, "neighbours-barred")
def not_neighbours(rule: NotNeighbours, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(board.grid.pairs()):
        if x in rule.digits and y in rule.digits:
            yield (a, b), f"{x} at {a} and {y} at {b} may not be neighbours"


@checks(CloseNeighbours, "neighbours-too-far")
def close_neighbours(rule: CloseNeighbours, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(board.grid.pairs()):
        if abs(x - y) > rule.difference:
            yield (a, b), f"{x} at {a} and {y} at {b} differ by more than {rule.difference}"


@checks(Flatmates, "no-flatmate")
def flatmates(rule: Flatmates, board: Board) -> Faults:
    for cell, digit in board.digits.items():
        mates = {cell.moved(UP): rule.above, cell.moved(DOWN): rule.below}
        possible = (at in board.grid and board.digits.get(at, d) == d for at, d in mates.items())
        if digit == rule.digit and not any(possible):
            lacks = f"neither {rule.above} above it nor {rule.below} below it"
            yield (cell,), f"{digit} at {cell} has {lacks}"
