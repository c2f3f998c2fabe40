"""A goblin's likeliest walks, listed one by one, as clauses.

A walk that reads few digits leaves the most room to the other clues, so a puzzle with many
solutions has some among such walks. A list also shows the solver at once what a digit does to the
whole walk. Its size is set by the problem's `breadth`, whatever the clue. Where the clue is short
or the givens are many, it holds every walk there is.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.geometry import Cell, Cells, Vector
from fpuzzles_bridge.solver.literals import TRUE, Lit
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.goblin.walking import Room, leg, sides

Read = tuple[Lit, ...]
"""The literals of the digits at which legs start, in order."""
Squares = int
"""A set of squares, with a bit for each in reading order."""


class Walk(NamedTuple):
    """A whole walk. Its last leg starts at `last_turn`, which holds any of `last_digits`."""

    read: Read
    last_turn: Cell
    last_digits: list[int]
    squares: Squares


class Options(NamedTuple):
    """A cell's digits with their literals, and the literals elsewhere that bar each of them."""

    digits: dict[int, Lit]
    rivals: dict[Lit, int]


class Lane(NamedTuple):
    """The way from a square to the edge: after each number of steps, where to and what over."""

    heading: Vector
    ends: Cells
    passed: list[Squares]

    def room(self, visited: Squares) -> Room:
        if not self.passed[-1] & visited:
            return len(self.passed) - 1, True
        clear = 0
        while not self.passed[clear + 1] & visited:
            clear += 1
        return clear, False


def state(rule: Goblin, problem: Problem) -> Callable[[Layer], Iterable[Lit]]:
    """The goblin takes a listed walk. Returns how to pin the walk, as for a `LayerCoding`."""
    onward: dict[Lit, list[Lit]] = defaultdict(list, {TRUE: []})

    def step(so_far: Lit, digit: Lit) -> Lit:
        onward[so_far].append(further := problem.both((so_far, digit)))
        return further

    begun: dict[Read, Lit] = {(): TRUE}
    taken: dict[Lit, Squares] = {}
    for read, last_turn, last_digits, squares in _walks(rule, problem):
        for n, digit in enumerate(read):
            if read[: n + 1] not in begun:
                begun[read[: n + 1]] = step(begun[read[:n]], digit)
        taken[step(begun[read], problem.holds_any(last_turn, last_digits))] = squares
    for so_far, further in onward.items():
        problem.clause(-so_far, *further)
    index = problem.index

    def pin(layer: Layer) -> list[Lit]:
        # A cell outside the grid gets a bit that no walk has.
        cells, still_open = (
            sum({1 << index.get(cell, len(index)) for cell in each})
            for each in (layer.cells, layer.open)
        )
        return [-lit for lit, squares in taken.items() if (squares ^ cells) & ~still_open]

    return pin


def _walks(rule: Goblin, problem: Problem) -> Iterator[Walk]:
    """Walks of the right length. Of the beginnings of each length, only the likeliest go on.

    A beginning's odds are the product of the numbers of digits that its turns could have held.
    """
    width = max(1, problem.breadth // rule.value)

    @cache
    def options(cell: Cell) -> Options:
        return problem.shared((Options, cell), partial(_options, problem, cell))

    @cache
    def lanes(cell: Cell, heading: Vector, is_first: bool) -> list[Lane]:
        return [_lane(problem, cell, side) for side in sides(rule, heading, is_first=is_first)]

    @cache
    def legs(usual: Room, other: Room) -> dict[int, tuple[bool, int, bool]]:
        return {digit: leg(rule, digit, usual, other) for digit in problem.grid.digits}

    start = rule.cells[0]
    by_length: dict[int, list[tuple[int, Read, Squares, Cell, Vector]]] = defaultdict(list)
    by_length[1].append((1, (), 1 << problem.index[start], start, rule.heading))
    for length in range(1, rule.value + 1):
        problem.clock.check()
        beginnings, left = sorted(by_length.pop(length, ()), key=itemgetter(0)), rule.value - length
        problem.is_narrowed |= len(beginnings) > width
        for odds, read, visited, here, heading in beginnings[:width]:
            usual, other = lanes(here, heading, not read)
            outcomes = legs(usual.room(visited), other.room(visited))
            digits, rivals = options(here)
            seen = [rivals[lit] for lit in read if lit in rivals]
            odds *= len(digits) - len(set(seen))
            endings: dict[Squares, list[int]] = {}
            for digit, lit in digits.items():
                swerves, steps, stops = outcomes[digit]
                if (steps == left or (steps < left and not stops)) and digit not in seen:
                    side, ends, passed = other if swerves else usual
                    squares = visited | passed[steps]
                    if stops:
                        endings.setdefault(squares, []).append(digit)
                    else:
                        longer = odds, (*read, lit), squares, ends[steps], side
                        by_length[length + steps].append(longer)
            for squares, last_digits in endings.items():
                yield Walk(read, here, last_digits, squares)


def _lane(problem: Problem, cell: Cell, heading: Vector) -> Lane:
    ray = problem.grid.ray(cell, heading)
    passed = accumulate((1 << problem.index[ahead] for ahead in ray), initial=0)
    return Lane(heading, (cell, *ray), list(passed))


def _options(problem: Problem, cell: Cell) -> Options:
    """The digits are those that the givens leave."""
    houses = (house for house in problem.grid.houses.values() if cell in house)
    peers = [problem.options(other) for other in set().union(*houses) - {cell}]
    given = {digit for peer in peers if len(peer) == 1 for digit in peer}
    digits = {digit: lit for digit, lit in problem.options(cell).items() if digit not in given}
    return Options(digits, {lit: d for peer in peers for d, lit in peer.items() if d in digits})
