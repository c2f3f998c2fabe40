"""Cells that hold so many different digits."""

from fpuzzles_bridge.model.constraint import Constraint


class DigitCount(Constraint, frozen=True, tag="digit-count"):
    """The cells hold exactly `count` different digits; with 1 they are all the same."""

    count: int = 1
