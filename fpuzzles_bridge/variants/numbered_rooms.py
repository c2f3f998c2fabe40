"""Numbered rooms."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, points_at
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue


class NumberedRoom(OutsideClue, frozen=True, tag="numbered-room"):
    """The Xth digit is the clue, where X is the first digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, what = self.cells, f"the numbered room at {scope.grid.side(self.clue)}"
        astray = f"{what} starts with {{x}}, which points at no cell"
        say = f"{what} needs {self.value} at {{b}}, not {{y}}"
        yield points_at("numbered-room-wrong", scope, cells[0], cells, self.value, say, astray)
