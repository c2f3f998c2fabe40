"""Dutch flatmates."""

from fpuzzles_bridge.model.bases import GridRule


class Flatmates(GridRule, frozen=True, tag="flatmates"):
    """Each `digit` has `above` directly above it, or `below` directly below it, or both."""

    digit: int = 5
    above: int = 1
    below: int = 9
