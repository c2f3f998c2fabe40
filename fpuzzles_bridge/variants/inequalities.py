"""Greater-than signs."""

from fpuzzles_bridge.model.bases import Dot


class GreaterThan(Dot, frozen=True, tag="greater-than"):
    """The first digit is greater than the second."""
