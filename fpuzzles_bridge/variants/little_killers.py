"""Little killers."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, sums_to
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue


class LittleKiller(OutsideClue, frozen=True, tag="little-killer"):
    """The digits on the diagonal sum to the clue. They may repeat."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"the diagonal from {self.cells[0]} to {self.cells[-1]} sums to"
        yield sums_to("little-killer-sum", scope, self.cells, self.value, say)
