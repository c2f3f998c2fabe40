"""Counting circles."""

from fpuzzles_bridge.model.constraint import Constraint


class CountingCircles(Constraint, frozen=True, tag="counting-circles"):
    """A digit in one of the cells is the number of the cells that hold that digit."""
