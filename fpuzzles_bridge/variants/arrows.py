"""Arrows and double arrows."""

from typing import ClassVar

from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells


class Arrow(Constraint, frozen=True, tag="arrow"):
    """The digits on the shaft, `cells`, sum to the bulb. A longer bulb is read as one number."""

    bulb: Cells = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(1 <= len(self.bulb) <= 4, "needs a bulb of one to four cells")

    @property
    def involved(self) -> Cells:
        return self.bulb + self.cells


class DoubleArrow(Line, frozen=True, tag="double-arrow"):
    """The inner digits have the same sum as the two ends."""

    fewest_cells: ClassVar[int] = 3
