"""Zipper lines."""

from fpuzzles_bridge.model.bases import Line


class ZipperLine(Line, frozen=True, tag="zipper-line"):
    """Digits equally far from the middle share one sum: the middle digit, if there is one."""
