"""Lowerings of a drawn path and the rules on it."""

from fpuzzles_bridge.solver.connectivity import Connected
from fpuzzles_bridge.solver.logic import TRUE
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.solver.routes import Route, path_cells
from fpuzzles_bridge.variants.paths import (
    OffPath,
    OnePiecePerBox,
    OnPath,
    Path,
    PathCount,
    PathInEveryBox,
    PathInEverySquare,
)


@lowers(Path)
def path(rule: Path, problem: Problem) -> None:
    route = Route.of(problem, closed=rule.closed)
    on = route.on
    if rule.cells:
        route.start = rule.cells[0]
    for cell, end in route.ends.items():
        if cell in rule.cells:
            problem.clause(end)
        elif len(rule.cells) == 2:
            problem.clause(-end)
    if not rule.closed and len(rule.cells) < 2:
        problem.count(route.ends.values(), 2)
    if rule.touching != "allowed":
        for (a, b), step in route.steps.items():
            problem.clause(-on[a], -on[b], step)
    if rule.touching == "never":
        for a, b, c, d in problem.grid.squares():
            problem.clause(-on[a], -on[d], on[b], on[c])
            problem.clause(-on[b], -on[c], on[a], on[d])


@lowers(OnPath)
def on_path(rule: OnPath, problem: Problem) -> None:
    for cell in rule.cells:
        problem.clause(path_cells(problem)[cell])


@lowers(OffPath)
def off_path(rule: OffPath, problem: Problem) -> None:
    for cell in rule.cells:
        problem.clause(-path_cells(problem)[cell])


@lowers(PathCount)
def path_count(circle: PathCount, problem: Problem) -> None:
    on = path_cells(problem)
    around = [on[cell] for cell in circle.counted(problem.grid)]
    for digit in problem.grid.digits:
        with problem.only_if(problem.holds(circle.cells[0], digit)):
            problem.count(around, digit)


@lowers(PathInEverySquare)
def every_square(rule: PathInEverySquare, problem: Problem) -> None:
    on = path_cells(problem)
    for square in problem.grid.squares():
        problem.clause(*(on[cell] for cell in square))


@lowers(PathInEveryBox)
def every_box(rule: PathInEveryBox, problem: Problem) -> None:
    on = path_cells(problem)
    for box in problem.grid.regions:
        problem.clause(*(on[cell] for cell in box))


@lowers(OnePiecePerBox)
def one_piece(rule: OnePiecePerBox, problem: Problem) -> None:
    on = path_cells(problem)
    for box in problem.grid.regions:
        links = {
            (a, b): TRUE for a in box for b in problem.grid.neighbours(a) if a < b and b in box
        }
        problem.refine(Connected({cell: on[cell] for cell in box}, links))
