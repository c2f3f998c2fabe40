"""Checks of the rules on totals that are not given."""

from itertools import combinations

from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.variants.unknown_totals import DifferentSums, TotalAmong
from tests.oracle.board import Board, Faults, checks


@checks(TotalAmong, "total-not-allowed")
def total_among(rule: TotalAmong, board: Board) -> Faults:
    if all(board.misses(rule.cells, total) for total in rule.totals):
        total = board.written_sum(rule.cells)
        yield rule.cells, f"{names(rule.cells)} sum to {total}, which is not an allowed total"


@checks(DifferentSums, "sums-equal")
def different_sums(rule: DifferentSums, board: Board) -> Faults:
    for a, b in combinations(filter(board.full, rule.groups), 2):
        if (total := board.least_sum(a)) == board.least_sum(b):
            yield a + b, f"the groups at {min(a)} and {min(b)} both sum to {total}"
