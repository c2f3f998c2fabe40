"""Checks of full rank."""

from fpuzzles_bridge.variants.outside.full_rank import FullRank, NoRankTies
from tests.oracle.board import checks


def _number(cells, board):
    return sum(board.digits[cell] * 1000**place for place, cell in enumerate(reversed(cells)))


def _lines(board):
    """Each row and column both ways; None on an open grid, or a Latin square with a bad rim."""
    grid = board.grid
    rows = [grid.row(n) for n in range(1, grid.rows + 1)]
    columns = [grid.column(n) for n in range(1, grid.columns + 1)]
    rim = (rows[0], rows[-1], columns[0], columns[-1])
    is_square = grid.latin and grid.rows == grid.columns == len(grid.digits)
    if is_square and any(tuple(sorted(board.values(edge))) != grid.digits for edge in rim):
        return None
    both_ways = [line[::step] for line in rows + columns for step in (1, -1)]
    return both_ways if board.full(grid.cells) else None


@checks(FullRank, "rank-wrong")
def full_rank(clue, board):
    if (lines := _lines(board)) is None:
        return
    if clue.cells in lines:
        lines.remove(clue.cells)
    own, others = _number(clue.cells, board), [_number(line, board) for line in lines]
    rank = sorted([own, *others]).index(own) + 1
    if rank != clue.value or (own in others and not clue.ties):
        yield clue.cells, f"the line from {clue.cells[0]} has rank {rank}, or ties"


@checks(NoRankTies, "rank-tie")
def no_rank_ties(rule, board):
    numbers = [_number(line, board) for line in _lines(board) or ()]
    if len(set(numbers)) < len(numbers):
        yield (), "two lines tie"
