"""Checks of the rules that hold all over the grid."""

from collections.abc import Collection, Iterable

from fpuzzles_bridge.model.geometry import KING, KNIGHT, Vector
from fpuzzles_bridge.variants.chess import AntiKing, AntiKnight, ChessRule
from fpuzzles_bridge.variants.diagonals import Diagonal
from fpuzzles_bridge.variants.entropy import GlobalEntropy
from fpuzzles_bridge.variants.extra_regions import DisjointGroups
from fpuzzles_bridge.variants.modular import GlobalModular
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
