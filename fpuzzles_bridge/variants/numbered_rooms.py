"""Numbered rooms."""

from fpuzzles_bridge.model.bases import OutsideClue


class NumberedRoom(OutsideClue, frozen=True, tag="numbered-room"):
    """The Xth digit is the clue, where X is the first digit."""
