"""Look-and-say cages."""

from fpuzzles_bridge.model.constraint import Constraint


class LookAndSayCage(Constraint, frozen=True, tag="look-and-say-cage"):
    """For each (count, digit) of `counts`, the cage holds that digit exactly so many times."""

    counts: tuple[tuple[int, int], ...] = ()
