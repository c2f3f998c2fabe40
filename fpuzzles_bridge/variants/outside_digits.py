"""Clues outside the grid that list digits."""

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell


class DigitList(Constraint, frozen=True):
    """`clue` is where the digits `values` are written, and `cells` run inward from it."""

    clue: Cell = Cell(0, 0)
    values: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(0 < len(self.values) == len(set(self.values)), "needs different digits")


class OutsideDigits(DigitList, frozen=True, tag="outside-digits"):
    """Each listed digit is among the cells, which are the first few of a row or column."""


class NextToDigit(DigitList, frozen=True, tag="next-to-digit"):
    """`digit` is in the line, and the listed digits are all those that stand next to it."""

    digit: int = 9
