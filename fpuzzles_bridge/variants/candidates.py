"""Cells that allow only some digits."""

from fpuzzles_bridge.model.bases import CellRule


class Candidates(CellRule, frozen=True, tag="candidates"):
    """The digit is one of `digits`."""

    digits: tuple[int, ...] = ()
