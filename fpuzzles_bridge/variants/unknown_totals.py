"""Rules on totals that are not given."""

from fpuzzles_bridge.model.bases import Groups
from fpuzzles_bridge.model.constraint import Constraint


class EqualSums(Groups, frozen=True, tag="equal-sums"):
    """The digits of each of `groups` have the same sum, which is not given."""


class DifferentSums(Groups, frozen=True, tag="different-sums"):
    """No two of `groups` have the same sum."""


class TotalAmong(Constraint, frozen=True, tag="total-among"):
    """The digits sum to one of `totals`, such as the squares or the primes."""

    totals: tuple[int, ...] = ()
