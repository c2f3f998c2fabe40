"""Terms on the shape of any set of cells, which is a truth for each."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, pairwise

from fpuzzles_bridge.logic.layers import Flooded, flood
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, Expr, all_of, implies, negation, total
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Moves, Vector

Members = Mapping[Cell, Cond]


def run_length(truths: Iterable[Cond]) -> Expr:
    """How many of the truths, from the first on, hold with no gap."""
    return total(so_far(truths))


def so_far(truths: Iterable[Cond]) -> Iterator[Cond]:
    """For each truth, that it and all before it hold."""
    return accumulate(truths, lambda run, truth: all_of((run, truth)))


def seen(members: Members, grid: Grid, cell: Cell, steps: Iterable[Vector]) -> Expr:
    """How many other members a cell sees in straight lines. Any other cell blocks the view."""
    rays = (grid.ray(cell, step) for step in steps)
    return total(run_length(members.get(other, False) for other in ray) for ray in rays)


def reach_the_edge(members: Members, grid: Grid, moves: Moves = "orthogonal") -> dict[Cell, Cond]:
    """For each cell: if it is a member, others join it to the grid's edge."""
    water = flood(members, dict.fromkeys(edge(grid), True), moves)
    return {cell: implies(member, Flooded(water, cell)) for cell, member in members.items()}


def edge(grid: Grid) -> Cells:
    return tuple(cell for cell in grid.cells if len(grid.neighbours(cell)) < 4)


def box_runs(scope: Scope, line: Cells) -> Iterator[tuple[Cond, Cells]]:
    """Each stretch of a line, after the truth that box borders cut out just that one."""
    joins = [False, *(scope.together(a, b) for a, b in pairwise(line)), False]
    for start in range(len(line)):
        for stop in range(start + 1, len(line) + 1):
            if scope.regions and len(set(line[start:stop])) > scope.regions.size:
                break
            ends = negation(joins[start]), negation(joins[stop])
            yield all_of((*ends, *joins[start + 1 : stop])), line[start:stop]
