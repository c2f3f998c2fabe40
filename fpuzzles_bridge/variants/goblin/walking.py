"""A goblin's rule as a term, which is judged by walking the goblin."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from fpuzzles_bridge.logic.evaluation.evaluator import Board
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


Room = tuple[int, bool]
"""How many squares are clear to one side, and whether they reach the grid's edge."""


def sides(goblin: Goblin, heading: Vector, *, is_first: bool) -> tuple[Vector, Vector]:
    """The usual heading of the next leg, and the other."""
    if is_first:
        return heading, heading
    right, left = heading.turned_right(), heading.turned_left()
    return (right, left) if goblin.prefers == "right" else (left, right)


def leg(goblin: Goblin, length: int, usual: Room, other: Room) -> tuple[bool, int, bool]:
    """Whether the goblin swerves to the other side, the steps that it takes, and if it stops."""
    swerves = usual[0] < length <= other[0] or (goblin.dodges and usual[0] == 0)
    clear, reaches_edge = other if swerves else usual
    if clear < length:
        return swerves, clear, not (clear and goblin.turns_when_cut_short)
    faces_edge = reaches_edge and length == clear
    return swerves, length, not length or (goblin.stops_at_edge and faces_edge)


def walk(goblin: Goblin, grid: Grid, digits: dict[Cell, int]) -> Tracks:
    """Follow the goblin as far as the digits so far lead it."""
    trail, turns, heading = [goblin.cells[0]], [], goblin.heading

    def room(side: Vector) -> Room:
        ray = grid.ray(trail[-1], side)
        return next(((n, False) for n, cell in enumerate(ray) if cell in trail), (len(ray), True))

    while (length := digits.get(trail[-1])) is not None:
        turns.append(trail[-1])
        usual, other = sides(goblin, heading, is_first=len(trail) == 1)
        swerves, steps, stops = leg(goblin, length, room(usual), room(other))
        heading = other if swerves else usual
        trail += grid.ray(trail[-1], heading)[:steps]
        if stops:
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
