"""Sums of digits, and counts of literals."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.layout import Layout
from fpuzzles_bridge.solver.literals import Lit, Mask, ranks
from fpuzzles_bridge.solver.primitives import Primitive
from fpuzzles_bridge.solver.primitives.choices import MOST_COMPILED, allow_only
from fpuzzles_bridge.solver.primitives.unary import (
    Number,
    bound_count,
    bound_sum,
    subtotal,
    tally_sum,
)

MOST_ADDED = 40
"""A sum of more cells is tallied, since adding up takes clauses by the square of their number."""


class Equation(NamedTuple):
    """The digits of some cells, each times its weight, sum to `total`. No weight is 0."""

    weights: dict[int, int]
    total: int


class Group(NamedTuple):
    """Cells with one weight that share a house, so that their digits differ."""

    weight: int
    cells: tuple[int, ...]


class Linear(Primitive):
    """The digits, each times its cell's weight, sum to `total`. No weight is 0."""

    def __init__(
        self, weights: dict[int, int], total: int, digits: Sequence[int], layout: Layout
    ) -> None:
        self.cells = tuple(weights)
        self.total = total
        self.digits = digits
        self.groups = [
            Group(weight, cells)
            for weight in dict.fromkeys(weights.values())
            for cells in layout.by_house(cell for cell in weights if weights[cell] == weight)
        ]

    def _span(self, cells: Sequence[int], masks: list[Mask]) -> tuple[int, int]:
        """Bounds on the sum of cells whose digits differ."""
        digits, low, high, anywhere = self.digits, 0, 0, 0
        for cell in cells:
            options = ranks(masks[cell]) or (0,)
            low += digits[options[0]]
            high += digits[options[-1]]
            anywhere |= masks[cell]
        if len(cells) == 1:
            return low, high
        pool = [digits[rank] for rank in ranks(anywhere)]
        return max(low, sum(pool[: len(cells)])), min(high, sum(pool[-len(cells) :]))

    def _ranges(self, masks: list[Mask]) -> list[tuple[int, int]]:
        """For each group, bounds on the sum of its digits, given what the others can make."""
        spans = [self._span(cells, masks) for _, cells in self.groups]
        above = below = 0
        for (weight, _), (low, high) in zip(self.groups, spans, strict=True):
            above += weight * (low if weight > 0 else high)
            below += weight * (high if weight > 0 else low)
        rise, fall = self.total - above, below - self.total
        ranges = []
        for (weight, _), (low, high) in zip(self.groups, spans, strict=True):
            up, down = (rise, fall) if weight > 0 else (fall, rise)
            ranges.append(
                (max(low, high - down // abs(weight)), min(high, low + up // abs(weight)))
            )
        return ranges

    def prune(self, masks: list[Mask]) -> None:
        for (_, cells), (least, most) in zip(self.groups, self._ranges(masks), strict=True):
            for cell in cells:
                others = [other for other in cells if other != cell]
                low, high = self._span(others, masks) if others else (0, 0)
                start = bisect_left(self.digits, least - high)
                stop = bisect_right(self.digits, most - low)
                masks[cell] &= ((1 << stop) - 1) >> start << start

    def encode(self, formula: Formula) -> None:
        if len(self.cells) > MOST_ADDED and all(abs(weight) == 1 for weight, _ in self.groups):
            numbers = [digit_number(formula, c).times(w) for w, cs in self.groups for c in cs]
            tally_sum(formula, numbers, self.total)
            return
        terms = []
        for (weight, cells), bounds in zip(self.groups, self._ranges(formula.masks), strict=True):
            digits = [digit_number(formula, cell) for cell in cells]
            terms.append(subtotal(formula, digits, *bounds).times(weight))
        bound_sum(formula, terms, self.total, self.total)


def digit_number(formula: Formula, cell: int) -> Number:
    values = [formula.digits[rank] for rank in ranks(formula.masks[cell])]
    return Number(values, formula.steps(cell))


class Count(Primitive):
    """From `least` to `most` of the literals are true, each counted as often as its weight."""

    def __init__(self, weighted: list[tuple[Lit, int]], least: int, most: int) -> None:
        self.weighted = weighted
        self.least = least
        self.most = most

    def encode(self, formula: Formula) -> None:
        if all(weight == 1 for _, weight in self.weighted):
            bound_count(formula, [lit for lit, _ in self.weighted], self.least, self.most)
        elif len(self.weighted) <= MOST_COMPILED and self.least == self.most:
            sums = [0]
            for _, weight in self.weighted:
                sums += [made + weight for made in sums]
            sets = [mask for mask, made in enumerate(sums) if made == self.least]
            allow_only(formula, dict(enumerate(lit for lit, _ in self.weighted)), sets)
        else:
            terms = [Number((0, 1), (lit,)).times(w) for lit, w in self.weighted if w]
            bound_sum(formula, terms, self.least, self.most)
