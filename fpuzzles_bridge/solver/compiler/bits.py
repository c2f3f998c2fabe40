"""Numbers in binary, for those with too many values to list. They are slow to search."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fpuzzles_bridge.solver.literals import FALSE, TRUE, Lit
from fpuzzles_bridge.solver.problem import Problem


class Bits(NamedTuple):
    """A number from `low` to `high` in two's complement, its lowest bit first."""

    lits: Sequence[Lit]
    low: int
    high: int

    @property
    def is_negative(self) -> Lit:
        return self.lits[-1] if self.low < 0 else FALSE

    def padded(self, width: int) -> list[Lit]:
        return [*self.lits, *[self.is_negative] * width][:width]


def _width(low: int, high: int) -> int:
    return max(high, -low - 1, 0).bit_length() + 1


def of_options(problem: Problem, options: Mapping[int, Lit]) -> Bits:
    """From a literal for each value, of which exactly one is true."""
    low, high = min(options), max(options)
    lits = [
        problem.either(lit for value, lit in options.items() if value >> place & 1)
        for place in range(_width(low, high))
    ]
    return Bits(lits, low, high)


def constant(value: int) -> Bits:
    places = range(_width(value, value))
    return Bits([TRUE if value >> place & 1 else FALSE for place in places], value, value)


def add(problem: Problem, a: Bits, b: Bits) -> Bits:
    low, high = a.low + b.low, a.high + b.high
    width = _width(low, high)
    return Bits(_added(problem, a.padded(width), b.padded(width), FALSE), low, high)


def subtract(problem: Problem, a: Bits, b: Bits) -> Bits:
    low, high = a.low - b.high, a.high - b.low
    width = _width(low, high)
    flipped = [-lit for lit in b.padded(width)]
    return Bits(_added(problem, a.padded(width), flipped, TRUE), low, high)


def _added(problem: Problem, a: Sequence[Lit], b: Sequence[Lit], carry: Lit) -> list[Lit]:
    lits = []
    for x, y in zip(a, b, strict=True):
        differ = problem.pick(x, -y, y)
        lits.append(problem.pick(differ, -carry, carry))
        carry = problem.pick(differ, carry, x)
    return lits


def multiply(problem: Problem, a: Bits, b: Bits) -> Bits:
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    width = _width(min(corners), max(corners))
    a, b = sorted((a, b), key=lambda number: number.high - number.low)
    lits = [FALSE] * width
    for place, bit in enumerate(a.padded(width)):
        if bit != FALSE:
            row = [problem.both((bit, lit)) for lit in b.padded(width - place)]
            lits[place:] = _added(problem, lits[place:], row, FALSE)
    return Bits(lits, min(corners), max(corners))


def divide(problem: Problem, a: Bits, b: Bits) -> tuple[Bits, Bits]:
    """The quotient, rounded down, and the remainder. Both are arbitrary where `b` is 0."""
    quotient, remainder = (_free(problem, max(-each.low, each.high, 1)) for each in (a, b))
    is_made = is_equal(problem, add(problem, multiply(problem, quotient, b), remainder), a)
    gap = subtract(problem, remainder, b)
    with problem.only_if(-is_equal(problem, b, constant(0))):
        problem.clause(is_made)
        problem.clause(b.is_negative, -remainder.is_negative)
        problem.clause(b.is_negative, gap.is_negative)
        problem.clause(-b.is_negative, -is_less(problem, constant(0), remainder))
        problem.clause(-b.is_negative, is_less(problem, b, remainder))
    return quotient, remainder


def _free(problem: Problem, size: int) -> Bits:
    """A new number that can be anything from minus `size` to `size`, and a little more."""
    width = _width(-size, size)
    return Bits(
        [problem.boolean() for _ in range(width)], -(2 ** (width - 1)), 2 ** (width - 1) - 1
    )


def pick(problem: Problem, condition: Lit, a: Bits, b: Bits) -> Bits:
    low, high = min(a.low, b.low), max(a.high, b.high)
    pairs = zip(a.padded(_width(low, high)), b.padded(_width(low, high)), strict=True)
    return Bits([problem.pick(condition, x, y) for x, y in pairs], low, high)


def is_less(problem: Problem, a: Bits, b: Bits) -> Lit:
    return subtract(problem, a, b).is_negative


def is_equal(problem: Problem, a: Bits, b: Bits) -> Lit:
    width = max(len(a.lits), len(b.lits))
    pairs = zip(a.padded(width), b.padded(width), strict=True)
    return problem.both([problem.pick(x, y, -y) for x, y in pairs])
