"""Checks of doppelganger."""

from itertools import combinations

from fpuzzles_bridge.variants.wholegrid.doppelganger import Doppelganger
from tests.oracle.board import checks


def _alike(board):
    """Each two full houses that lack the same digit, by their names."""
    lacked = {
        name: set(board.grid.digits) - {0, *board.values(cells)}
        for name, cells in board.grid.houses.items()
        if board.full(cells)
    }
    return [(a, b) for a, b in combinations(lacked, 2) if lacked[a] & lacked[b]]


@checks(Doppelganger, "zero-missing")
def zero(rule, board):
    for name, cells in board.grid.houses.items():
        if board.full(cells) and 0 not in board.values(cells):
            yield cells, f"{name} has no 0"


@checks(Doppelganger, "lacked-twice")
def same_sort(rule, board):
    for a, b in _alike(board):
        if a.split()[0] == b.split()[0]:
            yield (), f"{a} and {b} lack the same digit"


@checks(Doppelganger, "zero-lacks-twice")
def at_a_zero(rule, board):
    houses = board.grid.houses
    for a, b in _alike(board):
        for cell, digit in board.placed(set(houses[a]) & set(houses[b])):
            if digit == 0:
                yield (cell,), f"{a} and {b} lack the same digit"
