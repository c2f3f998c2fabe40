"""The rules that hold all over the grid."""

from collections.abc import Collection, Iterable
from itertools import combinations

from fpuzzles_bridge.model.geometry import KING, KNIGHT, Cell, Vector
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups
from fpuzzles_bridge.variants.lines.entropy import GlobalEntropy
from fpuzzles_bridge.variants.lines.modular import GlobalModular
from fpuzzles_bridge.variants.wholegrid.chess import (
    AntiKing,
    AntiKnight,
    AntiLeaper,
    AntiQueen,
    ChessRule,
    KnightTwins,
)
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from fpuzzles_bridge.variants.wholegrid.neighbours import CloseNeighbours, NotNeighbours
from fpuzzles_bridge.variants.wholegrid.taxicab import AntiTaxicab
from tests.oracle.board import Board, Faults, checks


def _a_move_apart(rule: ChessRule, board: Board, moves: Iterable[Vector], piece: str) -> Faults:
    for a, b, x, y in board.filled_pairs(board.grid.pairs(moves)):
        if x == y and (rule.digits is None or x in rule.digits):
            yield (a, b), f"{x} repeats a {piece}'s move apart: {a} {b}"


@checks(AntiKnight, "knight-repeat")
def anti_knight(rule: AntiKnight, board: Board) -> Faults:
    return _a_move_apart(rule, board, KNIGHT, "knight")


@checks(AntiKing, "king-repeat")
def anti_king(rule: AntiKing, board: Board) -> Faults:
    return _a_move_apart(rule, board, KING, "king")


@checks(DisjointGroups, "disjoint-repeat")
def disjoint_groups(rule: DisjointGroups, board: Board) -> Faults:
    for group in rule.groups(board.grid):
        yield from board.repeats(group, "at the same place in different boxes")


@checks(Diagonal, "diagonal-repeat")
def diagonal(rule: Diagonal, board: Board) -> Faults:
    return board.repeats(rule.cells, f"on the diagonal from {rule.cells[0]}")


def _squares_lacking(board: Board, groups: dict[str, Collection[int]]) -> Faults:
    for square in board.grid.squares():
        digits = board.values(square)
        missing = [name for name, group in groups.items() if set(group).isdisjoint(digits)]
        if len(missing) > len(square) - len(digits):
            yield square, f"the 2x2 square at {square[0]} lacks {' and '.join(missing)}"


@checks(GlobalEntropy, "square-lacks-entropy")
def global_entropy(rule: GlobalEntropy, board: Board) -> Faults:
    words = ("a low digit", "a middle digit", "a high digit")
    return _squares_lacking(board, dict(zip(words, board.grid.digit_thirds(), strict=True)))


@checks(GlobalModular, "square-lacks-remainder")
def global_modular(rule: GlobalModular, board: Board) -> Faults:
    digits = board.grid.digits
    return _squares_lacking(
        board,
        {f"a digit that is {n} modulo 3": [d for d in digits if d % 3 == n] for n in range(3)},
    )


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
