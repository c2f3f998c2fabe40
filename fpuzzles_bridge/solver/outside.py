"""Lowerings of the clues outside the grid."""

from fpuzzles_bridge.solver.cells import point
from fpuzzles_bridge.solver.logic import FALSE, Lit
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.little_killers import LittleKiller
from fpuzzles_bridge.variants.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.sandwiches import Sandwich
from fpuzzles_bridge.variants.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.x_sums import XSum


@lowers(LittleKiller)
def little_killer(clue: LittleKiller, problem: Problem) -> None:
    problem.total(clue.cells, clue.value)


@lowers(Sandwich)
def sandwich(clue: Sandwich, problem: Problem) -> None:
    digits = problem.grid.digits
    crusts = clue.crusts or (digits[0], digits[-1])
    for crust in crusts:
        problem.clause(*(problem.holds(cell, crust) for cell in clue.cells))
    if problem.in_one_house(clue.cells):
        _sandwich_by_digits(clue, crusts, problem)
    else:
        _sandwich_by_cells(clue, crusts, problem)


def _sandwich_by_cells(clue: Sandwich, crusts: tuple[int, int], problem: Problem) -> None:
    """For any line. A state is the number of crusts passed, and the sum between them so far."""

    def step(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
        passed, total = state
        if digit in crusts:
            return (passed + 1, total) if passed < 2 else None
        total += digit if passed == 1 else 0
        return (passed, total) if total <= clue.value else None

    problem.automaton(clue.cells, [(0, 0)], step, lambda state: state == (2, clue.value))


def _sandwich_by_digits(clue: Sandwich, crusts: tuple[int, int], problem: Problem) -> None:
    """For a line with no repeats, where each digit is in the filling or is not."""
    fillers = [digit for digit in problem.grid.digits if digit not in crusts]
    is_crust = [problem.holds_any(cell, crusts) for cell in clue.cells]
    opened = _after_odd_number(is_crust, problem)
    filling = {digit: problem.boolean() for digit in fillers}
    for digit, taken in filling.items():
        places = [problem.holds(cell, digit) for cell in clue.cells]
        problem.clause(-taken, *places)
        for here, inside in zip(places, opened, strict=True):
            problem.clause(-here, -inside, taken)
            problem.clause(-here, inside, -taken)
    problem.weigh(filling.items(), clue.value)
    # The rest follows: each digit taken fills a cell, and few lengths can make the sum.
    problem.count([*filling.values(), *(-inside for inside in opened)], len(opened) - 1)
    gaps = {
        length + 1
        for length in range(len(fillers) + 1)
        if sum(fillers[:length]) <= clue.value <= sum(fillers[len(fillers) - length :])
    }
    for place, crust in enumerate(is_crust):
        problem.clause(-crust, *(lit for i, lit in enumerate(is_crust) if abs(i - place) in gaps))


def _after_odd_number(lits: list[Lit], problem: Problem) -> list[Lit]:
    """For each of the literals, "an odd number of those before it are true"."""
    odd = [FALSE]
    for lit in lits[:-1]:
        before, after = odd[-1], problem.boolean()
        for flip in (1, -1):
            problem.clause(-lit, flip * before, flip * after)
            problem.clause(lit, flip * before, -flip * after)
        odd.append(after)
    return odd


@lowers(XSum)
def x_sum(clue: XSum, problem: Problem) -> None:
    first, digits = clue.cells[0], problem.grid.digits
    lengths = [digit for digit in digits if 0 <= digit <= len(clue.cells)]
    if problem.in_one_house(clue.cells):
        lengths = [length for length in lengths if _can_open(length, clue.value, digits)]
    problem.restrict(first, lengths)
    for length in lengths:
        with problem.only_if(problem.holds(first, length)):
            problem.total(clue.cells[1:length], clue.value - length)


def _can_open(length: int, total: int, digits: tuple[int, ...]) -> bool:
    """Whether so many different digits, one of which is their number, might make the total."""
    others = [digit for digit in digits if digit != length]
    more = max(length - 1, 0)
    return sum(others[:more]) <= total - length <= sum(others[::-1][:more])


@lowers(Skyscraper)
def skyscraper(clue: Skyscraper, problem: Problem) -> None:
    digits = problem.grid.digits
    reached = dict.fromkeys(digits, FALSE)
    seen = []
    for place, cell in enumerate(clue.cells, 1):
        # Each one seen behind this cell needs a greater digit of its own.
        problem.restrict(cell, digits[: max(0, len(digits) - clue.value + place)])
        seen.append(problem.boolean())
        higher = FALSE
        for digit in reversed(digits):
            here, hidden = problem.holds(cell, digit), reached[digit]
            problem.clause(-here, hidden, seen[-1])
            problem.clause(-here, -hidden, -seen[-1])
            reached[digit] = higher = problem.either((hidden, here, higher))
    problem.count(seen, clue.value)


@lowers(NumberedRoom)
def numbered_room(clue: NumberedRoom, problem: Problem) -> None:
    point(problem, clue.cells[0], clue.cells, clue.value)
