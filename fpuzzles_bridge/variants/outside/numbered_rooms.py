"""Numbered rooms."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import number
from fpuzzles_bridge.logic.parts import Part, points_at
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.rules.binding.binders.outside_rules import bind_clue
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class NumberedRoom(OutsideClue, frozen=True, tag="numbered-room"):
    """The Xth digit is the clue, where X is the first digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, what = self.cells, f"the numbered room at {scope.grid.side(self.clue)}"
        astray = f"{what} starts with {{x}}, which points at no cell"
        say = f"{what} needs {self.value} at {{b}}, not {{y}}"
        yield points_at("numbered-room-wrong", scope, cells[0], cells, self.value, say, astray)


add_look(
    NumberedRoom,
    "numbered room",
    "a blue number outside",
    number,
    form="clue",
    colour=("blue", "#2060D0"),
)


add_wordings(
    __name__,
    r"""
name numbered-room
    called numbered room
    means numbered-room on outside clue
rule numbered-room
    means (is clue (= (number (nth (number (first 1 it)) it))))
    on outside clue, outside circle, outside square
say numbered-room: {marks} gives the Xth digit in that row or column, where X is the first digit.
""",
)


bind_clue(NumberedRoom)


def examples() -> list[Example]:
    return [
        Example(NumberedRoom(FOUR.row(2), Cell(2, 0), 4), "3241", {"numbered-room-wrong": "3.1."})
    ]
