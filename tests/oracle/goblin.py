"""Checks of goblins: each one is simply walked."""

from typing import NamedTuple

from fpuzzles_bridge.checker.board import Board, Faults, checks
from fpuzzles_bridge.model.geometry import Cell, Vector, names
from fpuzzles_bridge.variants.goblin import Goblin


class Trail(NamedTuple):
    """The squares walked. A walk that came to an empty cell to read is not `finished`."""

    cells: list[Cell]
    finished: bool


def walk(goblin: Goblin, board: Board) -> Trail:
    """Follow the goblin as far as the digits so far lead it."""
    trail = [goblin.cells[0]]

    def leg(heading: Vector, length: int) -> list[Cell]:
        """The squares of a leg from the trail's end, up to the first that is barred."""
        cells = []
        for cell in board.grid.ray(trail[-1], heading)[:length]:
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
    while (length := board.digits.get(trail[-1])) is not None:
        if len(trail) > 1:
            heading = turned(heading, length)
        cells = leg(heading, length)
        trail += cells
        if len(cells) < length:
            stops = not goblin.turns_when_cut_short
        else:
            stops = goblin.stops_at_edge and trail[-1].moved(heading) not in board.grid
        if stops or not cells:
            return Trail(trail, finished=True)
    return Trail(trail, finished=False)


def _name(goblin: Goblin, board: Board) -> str:
    return f"the goblin at {board.grid.side(goblin.clue)}"


@checks(Goblin, "goblin-count")
def count(goblin: Goblin, board: Board) -> Faults:
    cells, finished = walk(goblin, board)
    if len(cells) > goblin.value or (finished and len(cells) < goblin.value):
        squares = f"{'' if finished else 'at least '}{len(cells)} square{'s' * (len(cells) > 1)}"
        route = names(cells) if len(cells) < 4 else f"{cells[0]} … {cells[-1]}"
        yield cells, f"{_name(goblin, board)} walks {squares}, not {goblin.value}: {route}"


@checks(Goblin, "goblin-walk-differs")
def given_walk(goblin: Goblin, board: Board) -> Faults:
    """A walk that the user gives may be in any order, since the digits fix the order."""
    if layer := board.layers.get(goblin.layer_name):
        cells, finished = walk(goblin, board)
        if missed := [cell for cell in cells if cell not in layer.cells]:
            yield missed, f"{_name(goblin, board)} also walks through {names(missed)}"
        if finished and (extra := [cell for cell in layer.cells if cell not in cells]):
            yield extra, f"{_name(goblin, board)} never reaches {names(extra)}"
