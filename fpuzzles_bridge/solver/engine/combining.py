"""Short sums that follow from adding and subtracting a puzzle's sums and houses.

Four long diagonals less the three boxes that they fill may leave nine cells with a high total. An
engine, which reasons on single digits, takes tens of thousands of conflicts to get by without that.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import add, itemgetter, sub

from fpuzzles_bridge.solver.primitives.distinct import Distinct
from fpuzzles_bridge.solver.primitives.linear import Equation
from fpuzzles_bridge.solver.problem import Problem

MOST_SUMS = 150
"""With more, the search for combinations would take seconds."""
MOST_KEPT = 12
MOST_LENGTH = 16
"""The length of a sum is that of its squared weights: for plain ones, the number of its cells."""
MOST_DETOURS = 3
"""So many steps from an area may leave the sum no shorter than it was."""
MOST_OVERLAP = 0.7
"""A sum that shares more of its cells with a better one says little that is new."""
LEAST_WORTH = 0.35
"""Sums that are worth less slow a search more often than they speed it."""

Area = Sequence[tuple[int, ...]]
"""Full houses of which no two overlap."""
Recipe = dict[int, int]
"""The numbers of some equations, each with 1 if it is added and -1 if it is subtracted."""


def combined_sums(problem: Problem, areas: Sequence[Area]) -> list[Equation]:
    """The few that are worth most. One that the puzzle states itself is not among them."""
    digits = problem.grid.digits
    if not 2 <= len(problem.sums) <= MOST_SUMS or len(digits) < 2:
        return []
    extra = [r.cells for r, unless in problem.primitives if type(r) is Distinct and not unless]
    full = [*problem.layout.full_houses, *(cells for cells in extra if len(cells) == len(digits))]
    equations = [Equation(dict.fromkeys(cells, 1), sum(digits)) for cells in full] + problem.sums
    stated = {frozenset(weights) for weights, _ in equations}
    kept: list[Equation] = []
    for _, recipe in sorted(_rated(problem, equations, areas), key=itemgetter(0), reverse=True):
        problem.clock.check()
        found = _combined(equations, recipe)
        if frozenset(found.weights) not in stated and not any(_are_alike(found, k) for k in kept):
            kept.append(found)
        if len(kept) == MOST_KEPT:
            break
    return kept


def _rated(
    problem: Problem, equations: Sequence[Equation], areas: Sequence[Area]
) -> Iterator[tuple[float, Recipe]]:
    """A sum is worth much if it is short, is made of many clues, and has an unlikely total."""
    digits, houses = problem.grid.digits, problem.layout.full_houses
    mean = sum(digits) / len(digits)
    variance = sum((digit - mean) ** 2 for digit in digits) / len(digits)
    excess = [total - mean * sum(weights.values()) for weights, total in equations]
    overlaps = _overlaps(equations)
    for area in areas:
        problem.clock.check()
        for recipe, length in _walk(list(map(houses.index, area)), overlaps, len(houses)):
            clues = sum(number >= len(houses) for number in recipe)
            surprise = sum(sign * excess[n] for n, sign in recipe.items()) ** 2 / length / variance
            if (worth := (clues + surprise) / length**1.5) >= LEAST_WORTH:
                yield worth, recipe


def _overlaps(equations: Sequence[Equation]) -> list[list[int]]:
    """For each two equations, the dot product of their weights."""
    users: dict[int, list[tuple[int, int]]] = {}
    for number, (weights, _) in enumerate(equations):
        for cell, weight in weights.items():
            users.setdefault(cell, []).append((number, weight))
    products = [[0] * len(equations) for _ in equations]
    for shared in users.values():
        for m, a in shared:
            for n, b in shared:
                products[m][n] += a * b
    return products


def _walk(area: list[int], overlaps: list[list[int]], houses: int) -> Iterator[tuple[Recipe, int]]:
    """From an area, take in turn the equation that cancels most. Yield each short sum's length.

    The first one taken is a clue: it is not among the first `houses` equations.
    """
    recipe = dict.fromkeys(area, 1)
    shared = list(map(sum, zip(*[overlaps[number] for number in area], strict=True)))
    length, detours = sum(shared[number] for number in area), 0
    left = {n: overlaps[n][n] for n in range(houses, len(overlaps))}
    while detours < MOST_DETOURS:
        options = [(own - 2 * abs(shared[n]), n) for n, own in left.items() if shared[n]]
        if not options:
            return
        if len(recipe) == len(area):
            left |= {n: overlaps[n][n] for n in range(houses) if n not in recipe}
        growth, number = min(options)
        del left[number]
        recipe[number] = -1 if shared[number] > 0 else 1
        shared = list(map(add if recipe[number] > 0 else sub, shared, overlaps[number]))
        length += growth
        detours += growth >= 0
        if 0 < length <= MOST_LENGTH:
            yield dict(recipe), length


def _combined(equations: Sequence[Equation], recipe: Recipe) -> Equation:
    weights: Counter[int] = Counter()
    for number, sign in recipe.items():
        (weights.update if sign > 0 else weights.subtract)(equations[number].weights)
    total = sum(sign * equations[number].total for number, sign in recipe.items())
    return Equation({cell: weight for cell, weight in sorted(weights.items()) if weight}, total)


def _are_alike(a: Equation, b: Equation) -> bool:
    shared = a.weights.keys() & b.weights.keys()
    return len(shared) > MOST_OVERLAP * min(len(a.weights), len(b.weights))
