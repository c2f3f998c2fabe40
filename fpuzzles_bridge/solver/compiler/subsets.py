"""Whether some choice of numbers makes a sum, which a Rellik rule forbids."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from fpuzzles_bridge.logic.patterns import Makes
from fpuzzles_bridge.solver.compiler.tables import cells_of
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Lit
from fpuzzles_bridge.solver.problem import Problem

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.compiler import Compiler

Member = tuple[dict[int, Lit], Lit]
"""A literal for each value of a number, and the one that says whether it takes part."""


def make(compiler: Compiler, truth: Makes) -> None:
    problem, numbers = compiler.problem, compiler.numbers
    chosen = [problem.boolean() for _ in truth.terms]
    problem.clause(*chosen)
    for lit, member in zip(chosen, truth.members, strict=True):
        problem.clause(-lit, compiler.literal(member))
    problem.clause(numbers.defined(*truth.operands))
    problem.clause(numbers.chosen_make(truth.terms, chosen, truth.total))


def avoid(compiler: Compiler, truth: Makes, *, are_distinct: bool = False) -> None:
    problem, cells = compiler.problem, cells_of(truth.terms)
    if cells is not None and isinstance(truth.total, int):
        options = [{d: problem.holds(cell, d) for d in problem.grid.digits} for cell in cells]
        totals, defined = {truth.total: TRUE}, TRUE
    else:
        *options, totals = map(compiler.numbers.options, (*truth.terms, truth.total))
        defined = compiler.numbers.defined(*truth.operands)
    members = list(zip(options, map(compiler.literal, truth.members), strict=True))
    are_distinct = are_distinct or bool(cells and problem.in_one_house(cells))
    is_signed = any(min(values) < 0 for values in options)
    for total, is_total in totals.items():
        if total <= sum(max(0, *values) for values in options):
            with problem.only_if(defined, is_total):
                if are_distinct and not is_signed:
                    _avoid_by_sets(members, total, problem)
                else:
                    _avoid_by_sums(members, total, problem, is_signed)


def _sets_making(total: int, digits: Sequence[int], most: int) -> Iterator[tuple[int, ...]]:
    """Each set of one to `most` of the sorted digits that sums to `total`."""
    for place, digit in enumerate(digits if most else ()):
        if digit == total:
            yield (digit,)
        elif digit < total:
            for rest in _sets_making(total - digit, digits[place + 1 :], most - 1):
                yield digit, *rest


def _avoid_by_sets(members: Sequence[Member], total: int, problem: Problem) -> None:
    """For cells whose digits differ: of each set with that sum, some digit is absent."""
    digits = [digit for digit in problem.grid.digits if digit <= total]
    present = {
        digit: problem.either(
            problem.both((lits.get(digit, FALSE), member)) for lits, member in members
        )
        for digit in digits
    }
    for chosen in _sets_making(total, digits, len(members)):
        problem.clause(*(-present[digit] for digit in chosen))


def _avoid_by_sums(
    members: Sequence[Member], total: int, problem: Problem, is_signed: bool
) -> None:
    """For any numbers: follow, one by one, each sum that some choice so far can make."""
    made = {0: TRUE}
    for lits, member in members:
        now = defaultdict(problem.boolean, {0: TRUE})
        for before, reached in made.items():
            if before:
                problem.clause(-reached, now[before])
            for value, lit in lits.items():
                if before + value == total:
                    problem.clause(-reached, -member, -lit)
                elif before + value < total or is_signed:
                    problem.clause(-reached, -member, -lit, now[before + value])
        made = now
