"""From a puzzle to a problem."""

from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Given, Puzzle
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.compiler import Compiler
from fpuzzles_bridge.solver.problem import LayerCoding, Problem


def lower_clue(clue: Given | Constraint, compiler: Compiler) -> None:
    if isinstance(clue, Given):
        compiler.problem.restrict(clue.cell, [clue.digit])
    else:
        compiler.state_rule(clue)


def lower(puzzle: Puzzle, clock: Clock, fixed: Filling | None = None, breadth: int = 0) -> Problem:
    """The whole puzzle, with the digits and layers of `fixed` as further givens."""
    problem = Problem(puzzle.grid, clock, breadth)
    problem.fixed_layers.update(fixed.layers if fixed else ())
    for cell, digit in fixed.digits.items() if fixed else ():
        problem.restrict(cell, [digit])
    compiler = Compiler(problem, scope_of(puzzle.grid, puzzle.constraints))
    for given in puzzle.givens:
        lower_clue(given, compiler)
    for constraint in puzzle.constraints:
        lower_clue(constraint, compiler)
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
