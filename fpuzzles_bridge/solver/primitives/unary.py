"""Whole numbers in the order encoding, and their sums."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import comb
from operator import neg
from typing import NamedTuple, Protocol

from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Clause, Lit


class Writer(Protocol):
    """What a sum needs of a formula."""

    clock: Clock

    def booleans(self, count: int) -> range: ...

    def add(self, clauses: Iterable[Clause]) -> None: ...

    def refute(self) -> None: ...


class Number(NamedTuple):
    """One of the rising `values`. `steps` has a literal "at least this" for each but the least."""

    values: Sequence[int]
    steps: Sequence[Lit]

    def times(self, factor: int) -> "Number":
        values = [value * factor for value in self.values]
        if factor > 0:
            return Number(values, self.steps)
        return Number(values[::-1], [-step for step in reversed(self.steps)])


ZERO = Number((0,), ())
MOST_LISTED = 160
"""A count is written as one clause for each way to break it, if there are no more than these."""


def bound_count(formula: Formula, lits: Sequence[Lit], least: int, most: int) -> None:
    """Make from `least` to `most` of the literals true."""
    sure = lits.count(TRUE)
    lits = [lit for lit in lits if abs(lit) != TRUE]
    least, most = max(least - sure, 0), min(most - sure, len(lits))
    sides = (lits, most), ([-lit for lit in lits], len(lits) - least)
    if least > most:
        formula.refute()
    elif not formula.unless and len(set(map(abs, lits))) == len(lits):
        formula.limits += sides
    elif sum(comb(len(lits), limit + 1) for _, limit in sides) <= MOST_LISTED:
        for side, limit in sides:
            formula.add(combinations([-lit for lit in side], limit + 1))
    else:
        bound_sum(formula, [Number((0, 1), (lit,)) for lit in lits], least, most)


def bound_sum(formula: Formula, terms: Sequence[Number], least: int, most: int) -> None:
    """Make the sum of the terms lie between `least` and `most`, both included."""
    constant = sum(term.values[0] for term in terms if not term.steps)
    terms = [term for term in terms if term.steps]
    least, most = least - constant, most - constant
    low, high = _span(terms)
    if max(low, least) > min(high, most):
        formula.refute()
    elif low < least or high > most:
        a, b = _halves(formula, terms, least, most)
        _link(formula, a, b, Number((least, most), ()))


def tally_sum(formula: Formula, terms: Sequence[Number], total: int) -> None:
    """Fix a sum by counting a literal for each unit. It is short to write but slow to search."""
    units: list[Lit] = []
    for values, steps in terms:
        formula.clock.check()
        for (below, value), step in zip(pairwise(values), steps, strict=True):
            copies = formula.booleans(value - below - 1)
            formula.add(pair for copy in copies for pair in ((copy, -step), (-copy, step)))
            units += step, *copies
    above_least = total - _span(terms)[0]
    bound_count(formula, units, above_least, above_least)


def _span(terms: Sequence[Number]) -> tuple[int, int]:
    return sum(term.values[0] for term in terms), sum(term.values[-1] for term in terms)


def _halves(formula: Writer, terms: Sequence[Number], least: int, most: int) -> list[Number]:
    """The sums of the two halves of the terms, each with only the values that can be of use."""
    left, right = terms[: len(terms) // 2], terms[len(terms) // 2 :]
    return [
        subtotal(formula, half, least - high, most - low)
        for half, (low, high) in ((left, _span(right)), (right, _span(left)))
    ]


def subtotal(formula: Writer, terms: Sequence[Number], least: int, most: int) -> Number:
    """The sum of the terms, for a rule under which it lies between `least` and `most`."""
    if len(terms) < 2:
        return terms[0] if terms else ZERO
    a, b = _halves(formula, terms, least, most)
    values = sorted({x + y for x in a.values for y in b.values if least <= x + y <= most})
    if not values:
        formula.refute()
        return ZERO
    total = Number(values, formula.booleans(len(values) - 1))
    formula.add((-higher, higher - 1) for higher in total.steps[1:])
    _link(formula, a, b, total)
    return total


def _link(formula: Writer, a: Number, b: Number, total: Number) -> None:
    _at_least(formula, a, b, total)
    _at_least(formula, a.times(-1), b.times(-1), total.times(-1))


def _at_least(formula: Writer, a: Number, b: Number, total: Number) -> None:
    """The total is at least a + b. One with no steps stands for any number in its range."""
    values = total.values
    reached = [TRUE, *total.steps, FALSE] if total.steps else [TRUE] * len(values) + [FALSE]
    row = list(zip(b.values, map(neg, (TRUE, *b.steps)), strict=True))
    clauses: list[Clause] = []
    for x, a_short in zip(a.values, map(neg, (TRUE, *a.steps)), strict=True):
        formula.clock.check()
        for y, b_short in row:
            lit = reached[bisect_left(values, x + y)]
            if lit != TRUE:
                clauses.append((a_short, b_short, lit))
                if lit == FALSE:
                    break
    formula.add(clauses)
