"""From primitives to a formula: strike out what is plain, then write clauses for the rest."""

from collections.abc import Iterable

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Mask
from fpuzzles_bridge.solver.primitives import Primitive
from fpuzzles_bridge.solver.problem import Problem


def prune(problem: Problem, implied: Iterable[Primitive] = ()) -> list[Mask]:
    """The candidates left when each primitive has had one turn. An empty set means no solution.

    More turns would take as long as they save: the engine finds the rest at once.
    """
    masks = list(problem.masks)
    for rule in (*implied, *(rule for rule, unless in problem.primitives if not unless)):
        problem.clock.check()
        rule.prune(masks)
    return masks


def encode(problem: Problem, masks: list[Mask], *, thorough: bool) -> Formula:
    formula = Formula(problem.grid.digits, masks, problem.top, problem.clock, thorough=thorough)
    if not all(masks):
        formula.refute()
        return formula
    formula.exactly_one(formula.open_cells)
    formula.add(problem.clauses)
    for rule, unless in problem.primitives:
        problem.clock.check()
        formula.unless = unless
        rule.encode(formula)
    formula.unless = ()
    return formula
