"""Lowerings of Rellik rules."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.solver.logic import FALSE, TRUE, Lit
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.solver.routes import Route, path_cells
from fpuzzles_bridge.variants.rellik import RellikCage, RellikLine, RellikRun

Members = Mapping[Cell, Lit]
"""Cells, each with the literal that says whether it takes part."""


def _sets_making(total: int, digits: Sequence[int], most: int) -> Iterator[tuple[int, ...]]:
    """Each set of one to `most` of the sorted digits that sums to `total`."""
    for place, digit in enumerate(digits if most else ()):
        if digit == total:
            yield (digit,)
        elif digit < total:
            for rest in _sets_making(total - digit, digits[place + 1 :], most - 1):
                yield digit, *rest


def _avoid_by_sets(members: Members, total: int, problem: Problem) -> None:
    """For cells whose digits differ: of each set with that sum, some digit is absent."""
    digits = [digit for digit in problem.grid.digits if digit <= total]
    present = {
        digit: problem.either(
            problem.both((problem.holds(cell, digit), member)) for cell, member in members.items()
        )
        for digit in digits
    }
    for chosen in _sets_making(total, digits, len(members)):
        problem.clause(*(-present[digit] for digit in chosen))


def _avoid_by_sums(members: Members, total: int, problem: Problem) -> None:
    """For any cells: follow, cell by cell, each sum that some choice so far can make."""
    made = {0: TRUE}
    for cell, member in members.items():
        now = defaultdict(problem.boolean, {0: TRUE})
        for before, reached in made.items():
            if before:
                problem.clause(-reached, now[before])
            for digit in problem.grid.digits:
                taken = (-reached, -member, -problem.holds(cell, digit))
                if before + digit == total:
                    problem.clause(*taken)
                elif before + digit < total:
                    problem.clause(*taken, now[before + digit])
        made = now


def _avoid(members: Members, total: int, problem: Problem, *, distinct: bool = False) -> None:
    """No choice of the members' digits sums to `total`."""
    if total > len(members) * problem.grid.digits[-1]:
        return
    if distinct or any(members.keys() <= set(house) for house in problem.grid.houses.values()):
        _avoid_by_sets(members, total, problem)
    else:
        _avoid_by_sums(members, total, problem)


def _drawn(cells: Cells, total: int, problem: Problem, *, repeats: bool) -> None:
    if not repeats:
        problem.distinct(cells)
    _avoid(dict.fromkeys(cells, TRUE), total, problem, distinct=not repeats)


@lowers(RellikCage)
def cage(rule: RellikCage, problem: Problem) -> None:
    _drawn(rule.cells, rule.value, problem, repeats=rule.repeats)


@lowers(RellikLine)
def line(rule: RellikLine, problem: Problem) -> None:
    for cells, value in rule.runs(problem.grid):
        _drawn(cells, value, problem, repeats=rule.repeats)


def _visit(first: Cell, area: Cells, route: Route, problem: Problem) -> Members:
    """The cells that the path reaches from `first` without leaving the area."""
    reached = {cell: route.on[cell] if cell == first else FALSE for cell in area}
    for _ in area[1:]:
        problem.clock.check()
        reached = {
            cell: problem.either(
                [reached[cell]]
                + [
                    problem.both((reached[other], route.step(cell, other)))
                    for other in problem.grid.neighbours(cell)
                    if reached.get(other, FALSE) != FALSE
                ]
            )
            for cell in area
        }
    return reached


@lowers(RellikRun)
def run(rule: RellikRun, problem: Problem) -> None:
    on = path_cells(problem)
    groups: list[Members] = [{cell: on[cell] for cell in rule.cells}]
    if rule.separate:
        route = Route.of(problem, closed=rule.closed)
        groups = [_visit(cell, rule.cells, route, problem) for cell in rule.cells]
    for members in groups:
        if rule.value is not None:
            _avoid(members, rule.value, problem)
            continue
        for length, case in enumerate(problem.any_of(len(members) + 1)):
            with problem.only_if(case):
                problem.count(members.values(), length)
                _avoid(members, length, problem)
