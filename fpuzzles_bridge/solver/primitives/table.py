"""Tables of the digits that one cell, or two together, may hold."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit, Mask, ranks
from fpuzzles_bridge.solver.primitives import Primitive

Pattern = Callable[[tuple[Lit, ...]], Clause]


class Domain(Primitive):
    """The cell holds a digit of `mask`."""

    def __init__(self, cell: int, mask: Mask) -> None:
        self.cell = cell
        self.mask = mask

    def prune(self, masks: list[Mask]) -> None:
        masks[self.cell] &= self.mask

    def encode(self, formula: Formula) -> None:
        formula.add([(-lit,) for lit in formula.lits(self.cell, ~self.mask)])


class Partners(dict[Mask, Mask]):
    """For a set of digits in one cell, the digits that the other may hold. Filled on demand."""

    def __init__(self, by_rank: tuple[Mask, ...]) -> None:
        self.by_rank = by_rank
        every = (1 << len(by_rank)) - 1
        self.bars_only_repeats = all(mask | 1 << n == every for n, mask in enumerate(by_rank))

    def __missing__(self, mask: Mask) -> Mask:
        found = 0
        for rank in ranks(mask):
            found |= self.by_rank[rank]
        self[mask] = found
        return found


_shared_partners = lru_cache(maxsize=256)(Partners)


def partners(fits: Sequence[object], size: int) -> tuple[Partners, Partners]:
    """A table each way, from whether each first digit fits each second, of so many digits."""
    onward, back = [0] * size, [0] * size
    for place, is_fit in enumerate(fits):
        if is_fit:
            i, j = divmod(place, size)
            onward[i] |= 1 << j
            back[j] |= 1 << i
    return _shared_partners(tuple(onward)), _shared_partners(tuple(back))


class Table(Primitive):
    """The digits of each of `pairs`, two different cells, are partners."""

    def __init__(self, pairs: list[tuple[int, int]], onward: Partners, back: Partners) -> None:
        self.pairs = pairs
        self.onward = onward
        self.back = back

    def prune(self, masks: list[Mask]) -> None:
        onward, back = self.onward, self.back
        for a, b in self.pairs:
            masks[b] &= onward[masks[a]]
        for a, b in reversed(self.pairs):
            masks[a] &= back[masks[b]]

    def encode(self, formula: Formula) -> None:
        masks, onward, signed = formula.masks, self.onward, formula.signed_lits
        rows = [
            signed[a] + signed[b]
            for a, b in self.pairs
            if masks[a] & (masks[a] - 1) or masks[b] & ~onward[masks[a]]
        ]
        patterns = _patterns(onward.by_rank, self.back.by_rank)
        formula.add([pattern(row) for row in rows for pattern in patterns])


@lru_cache(maxsize=256)
def _patterns(onward: tuple[Mask, ...], back: tuple[Mask, ...]) -> list[Pattern]:
    """The clauses of a table, each to be picked from the `signed_lits` of the two cells.

    Few misfits are barred one by one. Otherwise each digit needs one of its partners.
    """
    size = len(onward)
    every, a, not_a, b, not_b = (1 << size) - 1, 0, size, 2 * size, 3 * size
    misfits = [(i, j) for i in range(size) for j in ranks(every & ~onward[i])]
    if len(misfits) <= 2 * size:
        return [itemgetter(not_a + i, not_b + j) for i, j in misfits]
    return [
        itemgetter(own + rank, *([other + n for n in ranks(fitting)] or [own + rank]))
        for table, own, other in ((onward, not_a, b), (back, not_b, a))
        for rank, fitting in enumerate(table)
        if fitting != every
    ]
