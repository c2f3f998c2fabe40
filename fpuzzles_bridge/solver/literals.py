"""The words in which the solver thinks: literals, clauses and sets of digits as bits.

Cells are counted from 0 in reading order. A digit goes by its rank, which is its place among the
grid's digits, so that a set of digits is a `Mask` with one bit for each rank.
"""

from collections.abc import Sequence
from functools import lru_cache

Lit = int
"""A Boolean variable, counted from 1, or minus that for its negation."""

Clause = Sequence[Lit]
"""Literals of which at least one is true."""

Mask = int

TRUE: Lit = 1
FALSE: Lit = -1


@lru_cache(maxsize=1 << 16)
def ranks(mask: Mask) -> tuple[int, ...]:
    """The bits that are set.

    >>> ranks(0b1101)
    (0, 2, 3)
    """
    return tuple(rank for rank in range(mask.bit_length()) if mask >> rank & 1)


def first_lits(cells: int, digits: int) -> range:
    """For each cell, the literal "it holds the least digit". Those of the other ranks follow it."""
    return range(TRUE + 1, TRUE + 1 + cells * digits, digits)
