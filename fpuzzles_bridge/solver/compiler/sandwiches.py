"""The sum between two digits of one house, where each other digit is in the filling or is not."""

from collections.abc import Sequence

from fpuzzles_bridge.logic.patterns import Enclosed
from fpuzzles_bridge.logic.terms import In
from fpuzzles_bridge.solver.compiler.tables import cells_of
from fpuzzles_bridge.solver.literals import FALSE, Lit
from fpuzzles_bridge.solver.problem import Problem


def state_sandwich(problem: Problem, term: Enclosed, total: int) -> bool:
    """State the sum if the term has that shape, and say whether it has."""
    cells, marks = cells_of(term.terms), [mark for mark in term.marks if isinstance(mark, In)]
    if not cells or not problem.in_one_house(cells) or tuple(m.term for m in marks) != term.terms:
        return False
    crusts = marks[0].values
    if len(crusts) != 2 or any(mark.values != crusts for mark in marks):
        return False
    for crust in crusts:
        problem.clause(*(problem.holds(cell, crust) for cell in cells))
    fillers = [digit for digit in problem.grid.digits if digit not in crusts]
    is_crust = [problem.holds_any(cell, crusts) for cell in cells]
    opened = after_odd_number(is_crust, problem)
    filling = {digit: problem.boolean() for digit in fillers}
    for digit, taken in filling.items():
        places = [problem.holds(cell, digit) for cell in cells]
        problem.clause(-taken, *places)
        for here, inside in zip(places, opened, strict=True):
            problem.clause(-here, -inside, taken)
            problem.clause(-here, inside, -taken)
    problem.weigh(filling.items(), total, total)

    # The rest follows: each digit taken fills a cell, and few lengths can make the sum.
    problem.count([*filling.values(), *(-inside for inside in opened)], len(opened) - 1)
    gaps = {
        length + 1
        for length in range(len(fillers) + 1)
        if sum(fillers[:length]) <= total <= sum(fillers[len(fillers) - length :])
    }
    for place, crust in enumerate(is_crust):
        problem.clause(-crust, *(lit for i, lit in enumerate(is_crust) if abs(i - place) in gaps))
    return True


def after_odd_number(lits: Sequence[Lit], problem: Problem) -> list[Lit]:
    """For each of the literals, "an odd number of those before it are true"."""
    odd = [FALSE]
    for lit in lits[:-1]:
        odd.append(problem.pick(lit, -odd[-1], odd[-1]))
    return odd
