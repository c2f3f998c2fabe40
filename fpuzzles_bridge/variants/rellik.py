"""Rellik rules: no choice of one or more of some cells, adjacent or not, sums to a value."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from fpuzzles_bridge.logic.evaluator import Board, choices
from fpuzzles_bridge.logic.layers import Route, Walkable
from fpuzzles_bridge.logic.parts import Faults, Part, no_repeats, written_sum
from fpuzzles_bridge.logic.patterns import Makes
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, Expr, all_of, any_of, total
from fpuzzles_bridge.logic.walks import adjacent
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, names
from fpuzzles_bridge.variants.paths import ON_PATH, PATH, PathRule


class RellikCage(Constraint, frozen=True, tag="rellik-cage"):
    """No choice of the digits sums to `value`. None repeats, unless `repeats`."""

    value: int = 0
    repeats: bool = False

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the Rellik cage at {min(self.cells)}"
        yield _never_makes(scope, dict.fromkeys(self.cells, True), self.value, what)
        if not self.repeats:
            yield no_repeats("cage-repeat", scope.digit, self.cells, f"in {what}")


class RellikLine(Line, frozen=True, tag="rellik-line"):
    """No choice of the digits on a run sums to `value`, to its box's number, or to its length.

    The line is one run, unless box borders cut it: with `by_box`, or where the value is "box".
    No digit repeats on a run, unless `repeats`.
    """

    value: int | Literal["box", "length"] = "length"
    by_box: bool = False
    repeats: bool = True

    def runs(self, grid: Grid) -> list[tuple[Cells, int]]:
        """Each run with the sum that it avoids. A cell in no box has no number to avoid."""
        cut = self.by_box or self.value == "box"
        found = []
        for box, run in groupby(self.cells, grid.box_of.get if cut else lambda _: None):
            cells = tuple(dict.fromkeys(run))
            named: dict[int | str, int | None] = {"box": box, "length": len(cells)}
            value = self.value if isinstance(self.value, int) else named[self.value]
            if value is not None:
                found.append((cells, value))
        return found

    def parts(self, scope: Scope) -> Iterator[Part]:
        for run, value in self.runs(scope.grid):
            what = f"the Rellik line from {run[0]}"
            yield _never_makes(scope, dict.fromkeys(run, True), value, what)
            if not self.repeats:
                yield no_repeats("rellik-repeat", scope.digit, run, f"on {what}")


class RellikRun(PathRule, frozen=True, tag="rellik-run"):
    """No choice of the path's digits within `cells`, as a rule a box, sums to `value`.

    With no value, the sum to avoid is the number of those digits. Where visits are `separate`,
    each unbroken run of the path through the cells is judged by itself, and `closed` says
    whether the path is a loop.
    """

    value: int | None = None
    separate: bool = False
    closed: bool = False

    def parts(self, scope: Scope) -> Iterator[Part]:
        area = sorted(set(self.cells))
        houses = (name for name, house in scope.grid.houses.items() if sorted(house) == area)
        what = f"the path in {next(houses, f'the area at {area[0]}')}"
        runs: list[dict[Cell, Cond]] = [{cell: ON_PATH(cell) for cell in area}]
        if self.separate:
            route = Route(PATH, self.closed, may_touch=False)
            yield Part(Walkable(route))
            runs = [_visit(first, area, route) for first in area]
        for run in runs:
            yield _never_makes(
                scope, run, total(run.values()) if self.value is None else self.value, what
            )


def _never_makes(scope: Scope, members: dict[Cell, Cond], barred: Expr, what: str) -> Part:
    """No choice of the cells whose members hold makes the barred sum."""
    cells = tuple(members)
    makes = Makes(scope.values_in(cells), tuple(members.values()), barred)

    def faults(board: Board) -> Faults:
        value = board.known(barred) or 0
        chosen = [cells[place] for place in choices(makes, board)[value]]
        has = f"{written_sum(board, chosen)} at {names(chosen)}"
        yield chosen, f"{what} must not make {value}, but has {has}"

    return Part(~makes, "rellik-sum", cells, faults)


def _visit(first: Cell, area: Sequence[Cell], route: Route) -> dict[Cell, Cond]:
    """For each cell, that the path reaches it from `first` without leaving the area."""
    reached: dict[Cell, Cond] = {cell: cell == first and route.visits(cell) for cell in area}
    ways = {a: [(b, route.joins(a, b)) for b in area if adjacent(a, b)] for a in area}
    for _ in area[1:]:
        onward = {a: [all_of((reached[b], step)) for b, step in ways[a]] for a in area}
        reached = {cell: reached[first] if cell == first else any_of(onward[cell]) for cell in area}
    return reached
