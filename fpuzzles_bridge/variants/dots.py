"""Kropki dots, X and V."""

from fpuzzles_bridge.model.bases import Dot


class Difference(Dot, frozen=True, tag="difference"):
    """The two digits differ by `value`; with 1 it is a white Kropki dot."""

    value: int = 1


class Ratio(Dot, frozen=True, tag="ratio"):
    """One digit is `value` times the other; with 2 it is a black Kropki dot."""

    value: int = 2


class PairSum(Dot, frozen=True, tag="pair-sum"):
    """The two digits sum to `value`: 10 for an X and 5 for a V."""

    value: int = 10
