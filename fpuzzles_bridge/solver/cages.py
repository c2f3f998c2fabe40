"""Lowerings of the rules on sets of cells."""

from operator import eq

from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.clones import Clone
from fpuzzles_bridge.variants.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.killer_cages import KillerCage
from fpuzzles_bridge.variants.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.magic_squares import MagicSquare
from fpuzzles_bridge.variants.product_cages import ProductCage
from fpuzzles_bridge.variants.unknown_totals import EqualSums


@lowers(KillerCage)
def killer_cage(cage: KillerCage, problem: Problem) -> None:
    if cage.total is not None:
        (problem.total if cage.repeats else problem.cage)(cage.cells, cage.total)
    elif not cage.repeats:
        problem.distinct(cage.cells)


@lowers(ProductCage)
def product_cage(cage: ProductCage, problem: Problem) -> None:
    def divide(left: int, digit: int) -> int | None:
        return left // digit if digit and left % digit == 0 else None

    if not cage.repeats:
        problem.distinct(cage.cells)
    if cage.product:
        problem.automaton(cage.cells, [cage.product], divide, lambda left: left == 1)
    else:
        problem.clause(*(problem.holds(cell, 0) for cell in cage.cells))


@lowers(LookAndSayCage)
def look_and_say_cage(cage: LookAndSayCage, problem: Problem) -> None:
    for count, digit in cage.counts:
        problem.count((problem.holds(cell, digit) for cell in cage.cells), count)


@lowers(ExtraRegion)
def extra_region(region: ExtraRegion, problem: Problem) -> None:
    problem.distinct(region.cells)


@lowers(EqualSums)
def equal_sums(rule: EqualSums, problem: Problem) -> None:
    problem.equal_sums(rule.groups)


@lowers(Clone)
def clone(rule: Clone, problem: Problem) -> None:
    problem.relate(zip(rule.cells, rule.twins, strict=True), eq)


@lowers(MagicSquare)
def magic_square(square: MagicSquare, problem: Problem) -> None:
    problem.equal_sums(square.triples())
