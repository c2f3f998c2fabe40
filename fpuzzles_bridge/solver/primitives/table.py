"""Tables of the digits that one cell, or two together, may hold."""

from collections.abc import Sequence
from functools import lru_cache

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit, Mask, ranks
from fpuzzles_bridge.solver.primitives import Primitive


class Domain(Primitive):
    """The cell holds a digit of `mask`."""

    def __init__(self, cell: int, mask: Mask) -> None:
        self.cells = (cell,)
        self.mask = mask

    def prune(self, masks: list[Mask]) -> None:
        masks[self.cells[0]] &= self.mask

    def encode(self, formula: Formula) -> None:
        formula.add([(-lit,) for lit in formula.lits(self.cells[0], ~self.mask)])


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
        self.cells = tuple({cell for pair in pairs for cell in pair})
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
        masks, first = formula.masks, formula.first
        onward, back = self.onward.by_rank, self.back.by_rank
        clauses: list[Clause] = []
        for a, b in self.pairs:
            lit_a, lit_b = first[a], first[b]
            bans = _bans(onward, masks[a], masks[b])
            if len(bans) <= 2 * masks[a].bit_count():
                clauses += [(-lit_a - i, -lit_b - j) for i, j in bans]
            else:
                clauses += _supports(onward, lit_a, masks[a], lit_b, masks[b])
                clauses += _supports(back, lit_b, masks[b], lit_a, masks[a])
        formula.add(clauses)


@lru_cache(maxsize=4096)
def _bans(table: tuple[Mask, ...], mask: Mask, others: Mask) -> list[tuple[int, int]]:
    """The ranks of each two candidates that do not fit."""
    return [(i, j) for i in ranks(mask) for j in ranks(others & ~table[i])]


def _supports(
    table: tuple[Mask, ...], first: Lit, mask: Mask, other_first: Lit, others: Mask
) -> list[Clause]:
    """Each candidate of one cell needs one of its partners in the other."""
    return [
        (-first - rank, *map(other_first.__add__, ranks(others & table[rank])))
        for rank in ranks(mask)
        if others & ~table[rank]
    ]
