"""Between lines and lockout lines, whose two ends bound the digits on the line."""

from fpuzzles_bridge.model.bases import Line


class BetweenLine(Line, frozen=True, tag="between-line"):
    """Each inner digit lies strictly between the digits at the two ends."""


class LockoutLine(Line, frozen=True, tag="lockout-line"):
    """The ends differ by at least `difference`; no inner digit equals or lies between them."""

    difference: int = 4
