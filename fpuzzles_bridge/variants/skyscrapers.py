"""Skyscrapers."""

from fpuzzles_bridge.model.bases import OutsideClue


class Skyscraper(OutsideClue, frozen=True, tag="skyscraper"):
    """The clue counts the digits that are greater than every digit before them."""
