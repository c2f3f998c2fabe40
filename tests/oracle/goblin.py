"""A goblin on a full grid, step by step."""

from fpuzzles_bridge.variants.goblin import Goblin
from tests.oracle.board import checks


def squares_walked(goblin, board):
    visited, heading = [goblin.cells[0]], goblin.heading

    def room(way):
        steps = 0
        while (ahead := visited[-1].moved(way, steps + 1)) in board.grid and ahead not in visited:
            steps += 1
        return steps

    while True:
        wanted = board.digits[visited[-1]]
        if visited[1:]:
            sides = [heading.turned_right(), heading.turned_left()]
            usual, other = sides if goblin.prefers == "right" else sides[::-1]
            is_forced = room(usual) < wanted <= room(other) or (goblin.dodges and not room(usual))
            heading = other if is_forced else usual
        steps = min(wanted, room(heading))
        for _ in range(steps):
            visited.append(visited[-1].moved(heading))
        is_at_edge = visited[-1].moved(heading) not in board.grid
        if steps == wanted:
            goes_on = not (goblin.stops_at_edge and is_at_edge)
        else:
            goes_on = goblin.turns_when_cut_short
        if steps < 1 or not goes_on:
            return visited


@checks(Goblin, "goblin-count")
def count(goblin, board):
    if (
        board.full(board.grid.cells)
        and len(walked := squares_walked(goblin, board)) != goblin.value
    ):
        yield walked, f"it walks {len(walked)} squares"
