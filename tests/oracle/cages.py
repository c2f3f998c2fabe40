"""The rules on sets of cells."""

import math
from itertools import combinations

from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.areas.magic_squares import MagicSquare
from fpuzzles_bridge.variants.areas.product_cages import ProductCage
from fpuzzles_bridge.variants.areas.unknown_totals import DifferentSums, EqualSums, TotalAmong
from tests.oracle.board import Board, Faults, checks


def cage_repeat(cage: KillerCage | ProductCage, board: Board) -> Faults:
    if not cage.repeats:
        yield from board.repeats(cage.cells, f"in the cage at {min(cage.cells)}")


checks(KillerCage, "cage-repeat")(cage_repeat)
checks(ProductCage, "cage-repeat")(cage_repeat)


@checks(KillerCage, "cage-sum")
def cage_sum(cage: KillerCage, board: Board) -> Faults:
    if cage.total is not None and board.misses(cage.cells, cage.total):
        total = board.written_sum(cage.cells)
        yield cage.cells, f"the cage at {min(cage.cells)} sums to {total}, not {cage.total}"


@checks(ProductCage, "cage-product")
def cage_product(cage: ProductCage, board: Board) -> Faults:
    product = math.prod(board.values(cage.cells))
    if product != cage.product and board.full(cage.cells):
        yield cage.cells, f"the cage at {min(cage.cells)} has product {product}, not {cage.product}"


@checks(LookAndSayCage, "cage-count")
def look_and_say(cage: LookAndSayCage, board: Board) -> Faults:
    digits = board.values(cage.cells)
    for count, digit in cage.counts:
        found = digits.count(digit)
        if found > count or (found < count and board.full(cage.cells)):
            what = f"the cage at {min(cage.cells)}"
            yield cage.cells, f"{what} has {found} of the digit {digit}, not {count}"


@checks(ExtraRegion, "extra-region-repeat")
def extra_region(region: ExtraRegion, board: Board) -> Faults:
    return board.repeats(region.cells, f"in the extra region at {min(region.cells)}")


@checks(EqualSums, "sums-unequal")
def equal_sums(rule: EqualSums, board: Board) -> Faults:
    return board.unequal_sums(rule.groups, "a set of groups that must match")


@checks(Clone, "clone-mismatch")
def clone(rule: Clone, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(zip(rule.cells, rule.twins, strict=True)):
        if x != y:
            yield (a, b), f"{a} holds {x}, but its clone {b} holds {y}"


@checks(MagicSquare, "magic-square-sum")
def magic_square(square: MagicSquare, board: Board) -> Faults:
    return board.unequal_sums(square.triples(), f"the magic square at {square.cells[0]}")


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
