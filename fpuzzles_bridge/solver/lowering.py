"""From a puzzle to primitives, by a register of one function for each kind of constraint."""

from collections.abc import Callable
from typing import Any, TypeVar

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.families import import_families
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Given, Puzzle
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.problem import LayerCoding, Problem

Kind = TypeVar("Kind", bound=Constraint)
Lowering = Callable[[Kind, Problem], None]

_LOWERINGS: dict[type[Constraint], Lowering[Any]] = {}


def lowers(*kinds: type[Kind]) -> Callable[[Lowering[Kind]], Lowering[Kind]]:
    """Register a function that states a constraint of one of `kinds` in primitives."""

    def register(lowering: Lowering[Kind]) -> Lowering[Kind]:
        _LOWERINGS.update(dict.fromkeys(kinds, lowering))
        return lowering

    return register


def lowering_of(kind: type[Constraint]) -> Lowering[Any]:
    """A kind's lowering, from the file that is named like its family's file in the model."""
    if kind not in _LOWERINGS:
        import_families("fpuzzles_bridge.solver")
    return _LOWERINGS[kind]


def lower_clue(clue: Given | Constraint, problem: Problem) -> None:
    if isinstance(clue, Given):
        problem.restrict(clue.cell, [clue.digit])
    else:
        lowering_of(type(clue))(clue, problem)


def lower(puzzle: Puzzle, clock: Clock, fixed: Filling | None = None) -> Problem:
    """The whole puzzle, with the digits and layers of `fixed` as further givens."""
    problem = Problem(puzzle.grid, clock)
    problem.fixed_layers.update(fixed.layers if fixed else ())
    for cell, digit in fixed.digits.items() if fixed else ():
        problem.restrict(cell, [digit])
    for given in puzzle.givens:
        lower_clue(given, problem)
    for constraint in puzzle.constraints:
        lower_clue(constraint, problem)
    for name, layer in fixed.layers.items() if fixed else ():
        for lit in _coding(problem, name).pin(layer):
            problem.clause(lit)
    return problem


def exclude(problem: Problem, filling: Filling) -> None:
    """Ask for a solution that differs from `filling` in one of its cells or layers."""
    same = [problem.holds(cell, digit) for cell, digit in filling.digits.items()]
    for name, layer in filling.layers.items():
        same += _coding(problem, name).pin(layer)
    problem.clause(*(-lit for lit in same))


def _coding(problem: Problem, name: str) -> LayerCoding:
    if name not in problem.layers:
        known = ", ".join(problem.layers) or "none"
        raise InputError("unknown-layer", f"the puzzle has no layer {name!r}; it has {known}")
    return problem.layers[name]
