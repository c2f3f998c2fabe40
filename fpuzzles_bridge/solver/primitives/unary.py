"""Whole numbers in the order encoding, and their sums."""

from bisect import bisect_left, bisect_right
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
        if factor == 1:
            return self
        values = [value * factor for value in self.values]
        if factor > 0:
            return Number(values, self.steps)
        return Number(values[::-1], list(map(neg, reversed(self.steps))))


ZERO = Number((0,), ())
MOST_LISTED = 160
"""A count is written as one clause for each way to break it, if there are no more than these."""


def bound_count(formula: Formula, lits: Sequence[Lit], least: int, most: int) -> None:
    """Make from `least` to `most` of the literals true."""
    if (sure := lits.count(TRUE)) or FALSE in lits:
        lits = [lit for lit in lits if abs(lit) != TRUE]
    least, most = max(least - sure, 0), min(most - sure, len(lits))
    sides = (lits, most), (list(map(neg, lits)), len(lits) - least)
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
    low = high = 0
    for values, _ in terms:
        low += values[0]
        high += values[-1]
    return low, high


def _halves(formula: Writer, terms: Sequence[Number], least: int, most: int) -> list[Number]:
    """The sums of the two halves of the terms, each with only the values that can be of use."""
    if len(terms) == 2:
        return list(terms)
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
    values = _sums(a.values, b.values)
    values = values[bisect_left(values, least) : bisect_right(values, most)]
    if not values:
        formula.refute()
        return ZERO
    total = Number(values, formula.booleans(len(values) - 1))
    formula.add(zip(map(neg, total.steps[1:]), total.steps, strict=False))
    _link(formula, a, b, total)
    return total


def _sums(xs: Sequence[int], ys: Sequence[int]) -> Sequence[int]:
    if xs[-1] - xs[0] < len(xs) and ys[-1] - ys[0] < len(ys):
        return range(xs[0] + ys[0], xs[-1] + ys[-1] + 1)
    return sorted({x + y for x in xs for y in ys})


def _link(formula: Writer, a: Number, b: Number, total: Number) -> None:
    """The total is a + b. With steps, it has each value in its range that the two can make."""
    low, high, ys = total.values[0], total.values[-1], b.values
    at_least = dict(zip(total.values[1:], total.steps, strict=False))
    at_most = dict(zip(total.values, map(neg, total.steps), strict=False))
    a_rungs, b_rungs = _rungs(a), _rungs(b)
    clauses: list[Clause] = []
    for x, a_less, a_more in a_rungs:
        formula.clock.check()
        start, stop = bisect_left(ys, low - x), bisect_right(ys, high - x)
        if start:
            clauses.append((a_more, b_rungs[start - 1][2]))
        if stop < len(ys):
            clauses.append((a_less, b_rungs[stop][1]))
        for y, b_less, b_more in b_rungs[start:stop] if at_least else ():
            if (made := x + y) != low:
                clauses.append((a_less, b_less, at_least[made]))
            if made != high:
                clauses.append((a_more, b_more, at_most[made]))
    formula.add(clauses)


def _rungs(number: Number) -> list[tuple[int, Lit, Lit]]:
    """Each value, with the literals "less than this" and "more than this"."""
    values, steps = number
    return list(zip(values, (FALSE, *map(neg, steps)), (*steps, FALSE), strict=True))
