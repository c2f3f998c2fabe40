"""From primitives to a formula: strike out what is plain, then write clauses for the rest."""

from operator import itemgetter

from fpuzzles_bridge.solver.engine.implied import add_implied
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Mask, ranks
from fpuzzles_bridge.solver.problem import Problem


def prune(problem: Problem) -> list[Mask]:
    """The candidates that no single primitive can strike out. An empty set means no solution."""
    masks = list(problem.masks)
    active = [rule for rule, unless in problem.primitives if rule.cells and not unless]
    readers = [itemgetter(*rule.cells) for rule in active]
    seen: list[object] = [None] * len(active)
    before = None
    while masks != before and all(masks):
        before = list(masks)
        for number, read in enumerate(readers):
            if (now := read(masks)) != seen[number]:
                seen[number] = now
                active[number].prune(masks)
        problem.clock.check()
    return masks


def encode(problem: Problem, masks: list[Mask], *, thorough: bool) -> Formula:
    formula = Formula(problem.grid.digits, masks, problem.top, problem.clock, thorough=thorough)
    if not all(masks):
        formula.refute()
        return formula
    _encode_cells(formula)
    formula.add(problem.clauses)
    for rule, unless in problem.primitives:
        problem.clock.check()
        formula.unless = unless
        rule.encode(formula)
    formula.unless = ()
    if thorough:
        add_implied(problem, formula)
        formula.spell_out_limits()
    return formula


def _encode_cells(formula: Formula) -> None:
    """Each cell holds exactly one of its candidates."""
    every_digit = (1 << len(formula.digits)) - 1
    cells = list(zip(formula.first, formula.masks, strict=True))
    struck = [first + rank for first, mask in cells for rank in ranks(every_digit ^ mask)]
    candidates = [[first + rank for rank in ranks(mask)] for first, mask in cells]
    formula.limits.append((struck, 0))
    formula.add(candidates)
    formula.at_most_one(candidates)
