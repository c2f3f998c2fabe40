"""Anti-taxicab."""

from fpuzzles_bridge.model.bases import GridRule


class AntiTaxicab(GridRule, frozen=True, tag="anti-taxicab"):
    """A digit X is never exactly X orthogonal steps from another X."""
