"""Cells that hold one of a list of sets of digits: killer cages and renbans."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import and_, or_

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit, Mask, ranks
from fpuzzles_bridge.solver.primitives.choices import MOST_COMPILED, allow_only
from fpuzzles_bridge.solver.primitives.distinct import Distinct

MOST_DIGITS_TO_LIST = 16
FEW_SETS = 7
"""So few sets are as quick to compile as to give a variable each."""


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
        candidates = set(map(masks.__getitem__, self.cells))
        nowhere = ~reduce(or_, candidates, 0)
        sets = [each for each in self.sets if not each & nowhere]
        for mask in candidates if len(candidates) > 1 else ():
            sets = list(filter(mask.__and__, sets))
        return sets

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
        unused = ~reduce(or_, sets)
        formula.add([(-lit,) for rank, lit in enumerate(present) if unused >> rank & 1])
        choose_set(formula, present, sets)


def choose_set(formula: Formula, present: Sequence[Lit], sets: Sequence[Mask]) -> None:
    """Of the digits in any of the sets, those whose literals are true make up one set."""
    always = reduce(and_, sets)
    optional = ranks(reduce(or_, sets) & ~always)
    formula.add([(present[rank],) for rank in ranks(always)])
    if not optional:
        return
    if len(optional) <= MOST_COMPILED and (formula.thorough or len(sets) <= FEW_SETS):
        allow_only(formula, {rank: present[rank] for rank in optional}, sets)
        return
    chosen = list(zip(formula.booleans(len(sets)), sets, strict=True))
    holders = {rank: [-present[rank]] for rank in optional}
    for lit, mask in chosen:
        for rank in ranks(mask ^ always):
            holders[rank].append(lit)
    groups = [*holders.values(), [lit for lit, _ in chosen]]
    if not formula.unless:
        formula.exactly_one(groups)
        return
    formula.add(groups)
    clauses: list[Clause] = [
        (-lit, present[rank] if mask >> rank & 1 else -present[rank])
        for lit, mask in chosen
        for rank in optional
    ]
    formula.add(clauses)
