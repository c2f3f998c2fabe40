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
    found = []
    while mask:
        found.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return tuple(found)


def first_lits(cells: int, digits: int) -> range:
    """For each cell, the literal "it holds the least digit". Those of the other ranks follow it."""
    return range(TRUE + 1, TRUE + 1 + cells * digits, digits)


@lru_cache(maxsize=16)
def cell_lits(cells: int, digits: int) -> tuple[tuple[Lit, ...], ...]:
    """For each cell, the literal of each digit."""
    return tuple(tuple(range(first, first + digits)) for first in first_lits(cells, digits))


@lru_cache(maxsize=16)
def signed_lits(cells: int, digits: int) -> tuple[tuple[Lit, ...], ...]:
    """For each cell, its literals and then their negations."""
    return tuple((*lits, *(-lit for lit in lits)) for lits in cell_lits(cells, digits))
