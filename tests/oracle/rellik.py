"""Checks of Rellik rules."""

from collections.abc import Iterable
from itertools import groupby

from fpuzzles_bridge.logic.evaluation.walks import Walk, pieces
from fpuzzles_bridge.model.geometry import Cell, Cells, names
from fpuzzles_bridge.variants.areas.rellik import RellikCage, RellikLine, RellikRun
from fpuzzles_bridge.variants.paths import PATH
from tests.oracle.board import Board, Faults, checks, path_cells


def _barred_sum(cells: Iterable[Cell], value: int, what: str, board: Board) -> Faults:
    """A fault if some choice of the cells' digits sums to `value`."""
    choices: dict[int, Cells] = {}
    for cell, digit in board.placed(dict.fromkeys(cells)):
        longer = {total + digit: (*chosen, cell) for total, chosen in choices.items()}
        choices = longer | choices | {digit: (cell,)}
    if chosen := choices.get(value):
        has = f"{board.written_sum(chosen)} at {names(chosen)}"
        yield chosen, f"{what} must not make {value}, but has {has}"


@checks(RellikCage, "rellik-sum")
def cage_sum(cage: RellikCage, board: Board) -> Faults:
    return _barred_sum(cage.cells, cage.value, f"the Rellik cage at {min(cage.cells)}", board)


@checks(RellikCage, "cage-repeat")
def cage_repeat(cage: RellikCage, board: Board) -> Faults:
    if not cage.repeats:
        yield from board.repeats(cage.cells, f"in the Rellik cage at {min(cage.cells)}")


@checks(RellikLine, "rellik-sum")
def line_sum(line: RellikLine, board: Board) -> Faults:
    for run, value in line.runs(board.grid):
        yield from _barred_sum(run, value, f"the Rellik line from {run[0]}", board)


@checks(RellikLine, "rellik-repeat")
def line_repeat(line: RellikLine, board: Board) -> Faults:
    if not line.repeats:
        for run, _ in line.runs(board.grid):
            yield from board.repeats(run, f"on the Rellik line from {run[0]}")


def _runs(rule: RellikRun, board: Board) -> list[list[Cell]]:
    """The path's separate visits to an area. Cells with no walking order go by adjacency."""
    layer, area, closed = board.layers[PATH], rule.cells, rule.closed
    walk = Walk.typed(layer.cells, closed=closed).ordered(may_touch=False)
    if not walk:
        return pieces(set(layer.cells).intersection(area))
    runs = [list(run) for inside, run in groupby(walk.cells, area.__contains__) if inside]
    if closed and len(runs) > 1 and walk.cells[0] in area and walk.cells[-1] in area:
        runs[0] += runs.pop()
    return runs


@checks(RellikRun, "rellik-sum")
def run_sum(rule: RellikRun, board: Board) -> Faults:
    if (path := path_cells(board)) is None:
        return
    houses = (name for name, house in board.grid.houses.items() if set(house) == set(rule.cells))
    what = f"the path in {next(houses, f'the area at {min(rule.cells)}')}"
    whole = sorted(path.intersection(rule.cells))
    for run in _runs(rule, board) if rule.separate else [whole]:
        yield from _barred_sum(run, len(run) if rule.value is None else rule.value, what, board)
