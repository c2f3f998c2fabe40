"""The clauses that the primitives write, and the variables that they share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, compress, filterfalse, repeat
from operator import neg

from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.gauge import Gauge
from fpuzzles_bridge.solver.literals import (
    FALSE,
    TRUE,
    Clause,
    Lit,
    Mask,
    cell_lits,
    first_lits,
    ranks,
    signed_lits,
)

MOST_PAIRWISE = 25
"""Above so many literals, "at most one" is split in two rather than written for each pair."""
MOST_SPELT_OUT = 10
"""Up to so many literals, "at most one" runs faster as pairs than as a limit."""


class Formula:
    """A formula over cells whose candidates are `masks`.

    Each clause that is added gets the literals of `unless`, which switch a conditional rule off.
    The definitions of shared variables go straight into `clauses`, since they always hold.
    `limits` are literals with the most of them that may be true. An engine takes those as they
    stand, so they can have no condition. With `thorough`, a quick search is worth more than a
    small formula.

    An engine first takes `struck`, the literals that the masks make false. It drops those from each
    clause faster than Python could, so a primitive need not.
    """

    def __init__(
        self, digits: Sequence[int], masks: list[Mask], top: Lit, clock: Clock, *, thorough: bool
    ) -> None:
        self.digits = digits
        self.masks = masks
        self.top = top
        self.clock = clock
        self.thorough = thorough
        self.first = first_lits(len(masks), len(digits))
        self.cell_lits = cell_lits(len(masks), len(digits))
        self.signed_lits = signed_lits(len(masks), len(digits))
        self.struck: list[Lit] = []
        self.placed: set[Lit] = set()
        """The literal of each cell that has one candidate."""
        self.open_cells: list[Sequence[Lit]] = []
        """The literals of each other cell."""
        self._sort_cells()
        self.unless: tuple[Lit, ...] = ()
        self.clauses: list[Clause] = [(TRUE,)]
        self.gauge = Gauge(self.clauses)
        self.limits: list[tuple[Sequence[Lit], int]] = []
        self._steps: dict[int, list[Lit]] = {}
        self._present: dict[tuple[int, ...], list[Lit]] = {}

    def _sort_cells(self) -> None:
        size = len(self.digits)
        for lits, mask in zip(self.cell_lits, self.masks, strict=True):
            count = mask.bit_count()
            if count < size:
                self.struck += compress(lits, _lacking(mask, size))
            if count == 1:
                self.placed.add(lits[mask.bit_length() - 1])
            else:
                self.open_cells.append(lits)
        self.struck += map(neg, self.placed)

    def booleans(self, count: int) -> range:
        self.top += count
        return range(self.top - count + 1, self.top + 1)

    def lits(self, cell: int, mask: Mask = -1) -> list[Lit]:
        """The literals of those candidates of the cell that are in `mask`."""
        lits = self.cell_lits[cell]
        return [lits[rank] for rank in ranks(self.masks[cell] & mask)]

    def may_hold(self, lit: Lit) -> bool:
        """False for the literal of a digit that is struck out."""
        cell, rank = divmod(lit - self.first.start, len(self.digits))
        return not 0 <= cell < len(self.masks) or bool(self.masks[cell] >> rank & 1)

    def places(self, cells: Iterable[int]) -> list[list[Lit]]:
        """For each digit, its literals in those of the cells where it is a candidate."""
        found: list[list[Lit]] = [[] for _ in self.digits]
        for cell in cells:
            first = self.first[cell]
            for rank in ranks(self.masks[cell]):
                found[rank].append(first + rank)
        return found

    def add(self, clauses: Iterable[Clause]) -> None:
        unless = self.unless
        self.clauses += [(*clause, *unless) for clause in clauses] if unless else clauses
        self.gauge.check(self.top)

    def refute(self) -> None:
        self.add([(FALSE,)])

    def at_most_one(self, groups: Iterable[Sequence[Lit]]) -> None:
        """No group has two true literals. Those of a group must be of different variables."""
        if not self.unless:
            self.limits += [(lits, 1) for lits in groups if len(lits) > 1]
            return
        for lits in groups:
            if len(lits) > MOST_PAIRWISE:
                half, (in_first,) = len(lits) // 2, self.booleans(1)
                self.at_most_one([(*lits[:half], -in_first), (*lits[half:], in_first)])
            else:
                self.add(combinations([-lit for lit in lits], 2))

    def exactly_one(self, groups: Sequence[Sequence[Lit]]) -> None:
        self.add(groups)
        if self.unless:
            self.at_most_one(groups)
        else:
            self.limits += zip(groups, repeat(1))

    def spell_out_limits(self) -> None:
        """Turn each limit that is one clause, or a few pairs, into clauses, which run faster.

        A pair that several limits forbid, as a row and a box do, is then looked at only once.
        """
        limits, self.limits = self.limits, []
        pairs: list[tuple[Lit, Lit]] = []
        struck = set(self.struck)
        for listed, most in limits:
            lits = list(filterfalse(struck.__contains__, listed))
            if most == 1 and len(lits) <= MOST_SPELT_OUT:
                pairs += combinations(sorted(map(neg, lits)), 2)
            elif most == len(lits) - 1:
                self.clauses.append(tuple(map(neg, lits)))
            elif most < len(lits):
                self.limits.append((lits, most))
        self.clauses += dict.fromkeys(pairs)

    @property
    def set_variables(self) -> list[Lit]:
        """The variables "this digit is in that cage". A guess at one of them settles much."""
        return [lit for lits in self._present.values() for lit in lits if lit >= self.first.stop]

    def present(self, cells: tuple[int, ...]) -> list[Lit]:
        """For each digit, the literal "it is in these cells", and no digit is there twice."""
        if self.unless:
            return self._define_present(cells)
        if cells not in self._present:
            self._present[cells] = self._define_present(cells)
        return self._present[cells]

    def _define_present(self, cells: tuple[int, ...]) -> list[Lit]:
        found, groups = [], []
        for lits in self.places(cells):
            if len(lits) > 1:
                self.top += 1
                groups.append([*lits, -self.top])
            found.append(self.top if len(lits) > 1 else lits[0] if lits else FALSE)
        self.exactly_one(groups)
        return found

    def steps(self, cell: int) -> list[Lit]:
        """For each candidate of the cell but the least, the literal "at least this one"."""
        if cell not in self._steps:
            self._steps[cell] = self._define_steps(self.lits(cell))
        return self._steps[cell]

    def at_least(self, cell: int, rank: int) -> Lit:
        """The literal "the cell's digit has this rank or a higher one"."""
        lower_candidates = (self.masks[cell] & ((1 << rank) - 1)).bit_count()
        return (TRUE, *self.steps(cell), FALSE)[lower_candidates]

    def _define_steps(self, lits: list[Lit]) -> list[Lit]:
        if len(lits) < 3:
            return lits[1:]
        steps = [-lits[0], *self.booleans(len(lits) - 3), lits[-1]]
        groups = list(zip(map(neg, steps), lits[1:-1], steps[1:], strict=False))
        self.clauses += groups
        self.limits += zip(groups, repeat(1))
        return steps


@lru_cache(maxsize=1024)
def _lacking(mask: Mask, size: int) -> list[bool]:
    return [not mask >> rank & 1 for rank in range(size)]
