"""Clones."""

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells


class Clone(Constraint, frozen=True, tag="clone"):
    """Each cell holds the same digit as the one at its place in `twins`."""

    twins: Cells = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(len(self.cells) == len(self.twins), "has two parts of different sizes")

    @property
    def involved(self) -> Cells:
        return self.cells + self.twins
