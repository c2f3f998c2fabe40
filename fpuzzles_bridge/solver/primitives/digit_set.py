"""Cells that hold one of a list of sets of digits: killer cages and renbans."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import and_, or_

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit, Mask, ranks
from fpuzzles_bridge.solver.primitives.distinct import Distinct

MOST_DIGITS_TO_LIST = 16
MOST_DIGITS_TO_COMPILE = 9


@lru_cache(maxsize=1 << 14)
def sets_summing(digits: tuple[int, ...], size: int, total: int) -> tuple[Mask, ...] | None:
    """Each set of `size` of the digits that sums to `total`; None if there are too many digits.

    >>> [ranks(mask) for mask in sets_summing((1, 2, 3, 4), 2, 5)]
    [(1, 2), (0, 3)]
    """
    if len(digits) > MOST_DIGITS_TO_LIST:
        return None
    if size == 0:
        return () if total else (0,)
    if size > len(digits) or not sum(digits[:size]) <= total <= sum(digits[-size:]):
        return ()
    rest, top = digits[:-1], 1 << (len(digits) - 1)
    with_top = sets_summing(rest, size - 1, total - digits[-1]) or ()
    return (*(sets_summing(rest, size, total) or ()), *(mask | top for mask in with_top))


class DigitSet(Distinct):
    """The cells hold, in any order, one of `sets`, each of which has a digit for each cell."""

    def __init__(self, cells: tuple[int, ...], sets: Sequence[Mask]) -> None:
        super().__init__(cells)
        self.sets = sets

    def _possible(self, masks: list[Mask]) -> Sequence[Mask]:
        sets, anywhere = self.sets, 0
        for mask in {masks[cell] for cell in self.cells}:
            anywhere |= mask
            sets = [each for each in sets if each & mask]
        return [each for each in sets if not each & ~anywhere]

    def prune(self, masks: list[Mask]) -> None:
        allowed = reduce(or_, self._possible(masks), 0)
        for cell in self.cells:
            masks[cell] &= allowed
        super().prune(masks)

    def encode(self, formula: Formula) -> None:
        sets = self._possible(formula.masks)
        if not sets:
            formula.refute()
            return
        present = formula.present(self.cells)
        allowed = reduce(or_, sets)
        formula.add((-lit,) for cell in self.cells for lit in formula.lits(cell, ~allowed))
        choose_set(formula, present, sets)


def choose_set(formula: Formula, present: Sequence[Lit], sets: Sequence[Mask]) -> None:
    """Of the digits in any of the sets, those whose literals are true make up one set."""
    always = reduce(and_, sets)
    optional = ranks(reduce(or_, sets) & ~always)
    formula.add((present[rank],) for rank in ranks(always))
    if not optional:
        return
    if formula.thorough and len(optional) <= MOST_DIGITS_TO_COMPILE:
        for ins, outs in _impossible_choices(tuple(sets), optional):
            formula.add([[-present[r] for r in ranks(ins)] + [present[r] for r in ranks(outs)]])
        return
    chosen = list(zip(formula.booleans(len(sets)), sets, strict=True))
    groups = [
        [-present[rank], *(lit for lit, mask in chosen if mask >> rank & 1)] for rank in optional
    ]
    groups.append([lit for lit, _ in chosen])
    formula.add(groups)
    if not formula.unless:
        formula.at_most_one(groups)
        return
    clauses: list[Clause] = [
        (-lit, present[rank] if mask >> rank & 1 else -present[rank])
        for lit, mask in chosen
        for rank in optional
    ]
    formula.add(clauses)


@lru_cache(maxsize=256)
def _impossible_choices(
    sets: tuple[Mask, ...], optional: tuple[int, ...]
) -> list[tuple[Mask, Mask]]:
    """Each least choice of digits that are in and digits that are out which fits no set.

    These are the prime implicates: they say all that the sets do, with no further variable.
    """
    having = {r: sum(1 << n for n, mask in enumerate(sets) if mask >> r & 1) for r in optional}
    found = []
    fitting = {(0, 0): (1 << len(sets)) - 1}
    while fitting:
        longer = {}
        for (ins, outs), fits in fitting.items():
            made = ins | outs
            for rank in (rank for rank in optional if 1 << rank > made):
                choices = (
                    (ins | 1 << rank, outs, fits & having[rank]),
                    (ins, outs | 1 << rank, fits & ~having[rank]),
                )
                for more_ins, more_outs, left in choices:
                    shorter = ((more_ins & ~(1 << r), more_outs & ~(1 << r)) for r in ranks(made))
                    if left == fits or not all(choice in fitting for choice in shorter):
                        continue
                    if left:
                        longer[more_ins, more_outs] = left
                    else:
                        found.append((more_ins, more_outs))
        fitting = longer
    return found
