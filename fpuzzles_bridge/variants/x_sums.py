"""X-sums."""

from fpuzzles_bridge.model.bases import OutsideClue


class XSum(OutsideClue, frozen=True, tag="x-sum"):
    """The first X digits sum to the clue, where X is the first digit."""
