"""Sandwich sums."""

from fpuzzles_bridge.model.bases import OutsideClue


class Sandwich(OutsideClue, frozen=True, tag="sandwich"):
    """Each crust is in the line once, and the digits between them sum to the clue.

    The crusts are the grid's least and greatest digit, unless `crusts` names two others.
    """

    crusts: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(not self.crusts or len(set(self.crusts)) == 2, "needs two different crusts")
