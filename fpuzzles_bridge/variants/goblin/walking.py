"""A goblin's rule as a term, which is judged by walking the goblin."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.layers import Custom
from fpuzzles_bridge.model.filling import Violation
from fpuzzles_bridge.model.geometry import Cell, Grid, Vector, names
from fpuzzles_bridge.variants.goblin import Goblin

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.problem import Problem


class Tracks(NamedTuple):
    """The squares walked, and those whose digits were read. An empty one leaves it unfinished."""

    cells: list[Cell]
    turns: list[Cell]
    finished: bool


def walk(goblin: Goblin, grid: Grid, digits: dict[Cell, int]) -> Tracks:
    """Follow the goblin as far as the digits so far lead it."""
    trail, turns = [goblin.cells[0]], []

    def leg(heading: Vector, length: int) -> list[Cell]:
        """The squares of a leg from the trail's end, up to the first that is barred."""
        cells = []
        for cell in grid.ray(trail[-1], heading)[:length]:
            if cell in trail:
                break
            cells.append(cell)
        return cells

    def turned(heading: Vector, length: int) -> Vector:
        usual, other = heading.turned_right(), heading.turned_left()
        if goblin.prefers == "left":
            usual, other = other, usual
        usual_room, other_room = len(leg(usual, length)), len(leg(other, length))
        only_other_fits = other_room == length != usual_room
        dodge = goblin.dodges and usual_room == 0
        return other if only_other_fits or dodge else usual

    heading = goblin.heading
    while (length := digits.get(trail[-1])) is not None:
        turns.append(trail[-1])
        if len(trail) > 1:
            heading = turned(heading, length)
        cells = leg(heading, length)
        trail += cells
        if len(cells) < length:
            stops = not goblin.turns_when_cut_short
        else:
            stops = goblin.stops_at_edge and trail[-1].moved(heading) not in grid
        if stops or not cells:
            return Tracks(trail, turns, finished=True)
    return Tracks(trail, turns, finished=False)


class GoblinWalk(Custom, frozen=True):
    """The goblin walks as many squares as its clue says, and those that a user's layer lists."""

    goblin: Goblin

    def judge(self, board: Board) -> bool | None:
        if any(self.violations(board)):
            return False
        return walk(self.goblin, board.grid, board.digits).finished or None

    def violations(self, board: Board) -> Iterator[Violation]:
        goblin, who = self.goblin, f"the goblin at {board.grid.side(self.goblin.clue)}"
        cells, _, finished = walk(goblin, board.grid, board.digits)
        if len(cells) > goblin.value or (finished and len(cells) < goblin.value):
            squares = (
                f"{'' if finished else 'at least '}{len(cells)} square{'s' * (len(cells) > 1)}"
            )
            route = names(cells) if len(cells) < 4 else f"{cells[0]} … {cells[-1]}"
            message = f"{who} walks {squares}, not {goblin.value}: {route}"
            yield Violation("goblin-count", tuple(cells), message)
        # A walk that the user gives may be in any order, since the digits fix the order.
        if layer := board.layers.get(goblin.layer_name):
            code = "goblin-walk-differs"
            if missed := tuple(cell for cell in cells if cell not in layer.cells):
                yield Violation(code, missed, f"{who} also walks through {names(missed)}")
            if finished and (extra := tuple(cell for cell in layer.cells if cell not in cells)):
                yield Violation(code, extra, f"{who} never reaches {names(extra)}")

    def encode(self, problem: "Problem", holds: bool) -> None:
        from fpuzzles_bridge.variants.goblin import encoding

        (encoding.state if holds else encoding.deny)(self.goblin, problem)
