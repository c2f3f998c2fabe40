"""A line's rule along a route that is yet to be found."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.evaluation.on_layers import laid_on
from fpuzzles_bridge.logic.layers import Along
from fpuzzles_bridge.model.filling import REGIONS, Filling
from fpuzzles_bridge.model.geometry import STEPS, Cells
from fpuzzles_bridge.solver.layers.routes import Trail
from fpuzzles_bridge.solver.literals import Clause
from fpuzzles_bridge.solver.problem import Model

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.compiler import Compiler


def state_along(compiler: Compiler, along: Along) -> None:
    route, line, problem = along.route, along.line, compiler.problem
    trail = Trail.of(problem, route)
    if line.reach:
        takes = trail.goes if line.is_directed else trail.step
        for run in _runs(compiler, along):
            for laid in laid_on(line, run, closed=False):
                with problem.only_if(*(takes(a, b) for a, b in pairwise(run))):
                    compiler.state(t.Holds(laid))
    elif (truths := line.along(compiler.scope, route)) is not None:
        compiler.state(t.all_of(truths))
    else:
        _state_lazily(compiler, along, trail)


def _runs(compiler: Compiler, along: Along) -> Iterator[Cells]:
    """Each run of two cells or more that the line's reach covers."""
    grid, steps = compiler.problem.grid, STEPS[along.route.moves]
    runs: list[Cells] = [(cell,) for cell in grid.cells]
    for _ in range(along.line.reach - 1):
        runs = [(*r, to) for r in runs for to in grid.neighbours(r[-1], steps) if to not in r]
        yield from (run for run in runs if along.line.is_directed or run[0] < run[-1])


def _state_lazily(compiler: Compiler, along: Along, trail: Trail) -> None:
    """Bar each walk with its digits once it is met and breaks the rule. That is slow to search."""
    problem, scope = compiler.problem, compiler.scope
    values = {cell: compiler.numbers.options(value) for cell, value in scope.changed.items()}
    takes = trail.goes if along.line.is_directed else trail.step
    steps = [takes(*two) for a, b in trail.steps for two in ((a, b), (b, a))]

    def bar(model: Model) -> Iterator[Clause]:
        layers = {name: coding.decode(model) for name, coding in problem.layers.items()}
        if Board(scope, Filling(model.digits, layers)).truth(along) is False:
            cells = layers[along.route.name].cells
            causes = [*steps, *trail.ends.values()]
            borders = problem.layers[REGIONS].variables if scope.regions else ()
            causes += (sign * lit for lit in borders for sign in (1, -1))
            causes += (problem.holds(cell, model.digits[cell]) for cell in cells)
            causes += (lit for cell in cells for lit in values.get(cell, {}).values())
            yield [-lit for lit in dict.fromkeys(causes) if lit in model]

    problem.refine(bar, is_late=True)
