"""Rules that mix the low, middle and high digits."""

from fpuzzles_bridge.model.bases import GridRule, Loopable


class EntropicLine(Loopable, frozen=True, tag="entropic-line"):
    """No two of any three cells in a run are both low, both middle or both high."""


class GlobalEntropy(GridRule, frozen=True, tag="global-entropy"):
    """Every 2x2 square holds a low, a middle and a high digit."""
