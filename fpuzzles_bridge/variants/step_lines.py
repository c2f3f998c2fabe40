"""Lines that fix or bar one difference between neighbours."""

from fpuzzles_bridge.model.bases import Loopable


class NonConsecutiveLine(Loopable, frozen=True, tag="non-consecutive-line"):
    """No two neighbours on the line are consecutive. They may be equal."""


class StepLine(Loopable, frozen=True, tag="step-line"):
    """Neighbours on the line differ by exactly `difference`: with 1, they are consecutive."""

    difference: int = 1
