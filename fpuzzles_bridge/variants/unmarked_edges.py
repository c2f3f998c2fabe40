"""What the lack of a dot, an X or a V says."""

from fpuzzles_bridge.model.bases import Negative


class NoDifference(Negative, frozen=True, tag="no-difference"):
    """Unmarked neighbours do not differ by `value`; with 1 it is non-consecutive sudoku."""

    value: int = 1


class NoRatio(Negative, frozen=True, tag="no-ratio"):
    """Neither of two unmarked neighbours is `value` times the other."""

    value: int = 2


class NoPairSum(Negative, frozen=True, tag="no-pair-sum"):
    """Unmarked neighbours do not sum to `value`."""

    value: int = 10
