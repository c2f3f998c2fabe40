"""Little killers."""

from fpuzzles_bridge.model.bases import OutsideClue


class LittleKiller(OutsideClue, frozen=True, tag="little-killer"):
    """The digits on the diagonal sum to the clue. They may repeat."""
