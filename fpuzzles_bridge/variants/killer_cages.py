"""Killer cages."""

from fpuzzles_bridge.model.constraint import Constraint


class KillerCage(Constraint, frozen=True, tag="killer-cage"):
    """The digits sum to `total`, where there is one. None repeats, unless `repeats`."""

    total: int | None = None
    repeats: bool = False
