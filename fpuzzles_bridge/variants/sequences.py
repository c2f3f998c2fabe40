"""Lines whose steps are all of one size, which is not given."""

from fpuzzles_bridge.model.bases import Line, Loopable


class SequenceLine(Line, frozen=True, tag="sequence-line"):
    """The digits, in order, go up or down by a constant step, which may be 0."""


class SameDifferenceLine(Loopable, frozen=True, tag="same-difference-line"):
    """All neighbours on the line differ by the same amount, which may be 0."""
