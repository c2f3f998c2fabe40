"""Small puzzles, and all that brute force knows of them."""

import random

from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.model.puzzle import Given, Reading
from tests.solver.oracle import brute_force

CLASSIC = "12.. 34.. 2.4. ...1"
ANSWER = "1234 3412 2143 4321"


def named(rows):
    return {f"r{r}c{c}": d for r, row in enumerate(rows, 1) for c, d in enumerate(row, 1)}


def as_rows(cells, size=4):
    return [[cells.get(f"r{r}c{c}") for c in range(1, size + 1)] for r in range(1, size + 1)]


def pairs(items):
    return [(item["cell"], item["digit"]) for item in items]


def answers(puzzle):
    """By the tests' own checks, which share nothing with the solver."""
    return [named(rows) for rows in brute_force(puzzle)]


def with_givens(puzzle, answer, count, seed):
    cells = random.Random(seed).sample(sorted(answer), count)
    givens = tuple(Given(fpb.Cell.parse(cell), answer[cell]) for cell in cells)
    return replace(puzzle, givens=givens, reading=Reading())


def assert_true_and_complete(puzzle, steps, solutions):
    """Each step holds in every solution, and the steps place all that those agree on."""
    placed = dict(each for step in steps for each in pairs(step["placed"]))
    removed = [each for step in steps for each in pairs(step["removed"])]
    assert not [(cell, d) for cell, d in removed for each in solutions if each[cell] == d]
    agreed = {c: d for c, d in solutions[0].items() if all(each[c] == d for each in solutions)}
    assert placed | {str(given.cell): given.digit for given in puzzle.givens} == agreed
