"""Rules on remainders."""

from fpuzzles_bridge.model.bases import GridRule, Loopable


class ModularLine(Loopable, frozen=True, tag="modular-line"):
    """No two of any `modulus` cells in a run leave the same remainder."""

    modulus: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.modulus >= 2, "needs a modulus of at least 2")


class UnimodularLine(Loopable, frozen=True, tag="unimodular-line"):
    """All digits on the line leave one remainder by `modulus`: with 2, all are odd or all even."""

    modulus: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.modulus >= 2, "needs a modulus of at least 2")


class GlobalModular(GridRule, frozen=True, tag="global-modular"):
    """Every 2x2 square holds a digit of each remainder on division by 3."""
