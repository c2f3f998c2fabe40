"""Rules on odd and even digits."""

from fpuzzles_bridge.model.bases import CellRule, GridRule, Loopable


class Odd(CellRule, frozen=True, tag="odd"):
    """The digit is odd."""


class Even(CellRule, frozen=True, tag="even"):
    """The digit is even."""


class ParityLine(Loopable, frozen=True, tag="parity-line"):
    """Digits alternate between odd and even."""


class MixedParity(GridRule, frozen=True, tag="mixed-parity"):
    """Every 2x2 square holds an odd and an even digit."""
