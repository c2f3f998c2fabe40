"""Frame sums."""

from fpuzzles_bridge.model.bases import OutsideClue


class FrameSum(OutsideClue, frozen=True, tag="frame-sum"):
    """The cells, which are the first few of a row or column, sum to the clue."""
