"""What an instruction may speak of in a puzzle, besides its rows and columns."""

from msgspec import Struct

from fpuzzles_bridge.model.filling import REGIONS, Layer, LayerPlan
from fpuzzles_bridge.model.geometry import Cell


class Setting(Struct, frozen=True):
    """The `plans` of the layers to be found, and the layers that are `drawn` in the puzzle.

    In the `revalued` cells, a value may differ from the digit.
    """

    plans: dict[str, LayerPlan] = {}
    drawn: dict[str, Layer] = {}
    revalued: frozenset[Cell] = frozenset()

    @property
    def is_chaos(self) -> bool:
        return REGIONS in self.plans
