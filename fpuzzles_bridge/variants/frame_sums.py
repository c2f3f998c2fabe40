"""Frame sums."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, sums_to
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.geometry import names


class FrameSum(OutsideClue, frozen=True, tag="frame-sum"):
    """The cells, which are the first few of a row or column, sum to the clue."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{names(self.cells)} sum to"
        yield sums_to("frame-sum-wrong", scope, self.cells, self.value, say)
