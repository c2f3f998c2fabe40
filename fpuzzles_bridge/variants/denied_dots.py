"""Dots that say what does not hold."""

from fpuzzles_bridge.model.bases import Dot


class AntiDifference(Dot, frozen=True, tag="anti-difference"):
    """The two digits do not differ by `value`."""

    value: int = 1


class AntiRatio(Dot, frozen=True, tag="anti-ratio"):
    """Neither digit is `value` times the other."""

    value: int = 2


class AntiPairSum(Dot, frozen=True, tag="anti-pair-sum"):
    """The two digits do not sum to `value`."""

    value: int = 10
