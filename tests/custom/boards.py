"""Tiny boards, every walk on them, and every answer that the solver finds."""

from functools import cache

from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.logic.evaluation.walks import in_standard_order
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine.session import Session
from fpuzzles_bridge.solver.lowering import lower
from fpuzzles_bridge.variants.paths import PATH
from tests.examples import at


def digits_of(picture):
    """Digits from rows such as "12. 3.1"."""
    return {
        Cell(r, c): int(digit)
        for r, row in enumerate(picture.split(), 1)
        for c, digit in enumerate(row, 1)
        if digit != "."
    }


def givens_of(picture):
    return tuple(Given(cell, digit) for cell, digit in digits_of(picture).items())


def free_grid(picture, digits=9, regions=()):
    """A grid of the picture's size in which digits may repeat anywhere but in `regions`."""
    rows = picture.split()
    return Grid(len(rows), len(rows[0]), tuple(range(1, digits + 1)), regions, latin=False)


def filling_of(picture, **layers):
    named = {name.replace("_", "-"): Layer("shade", at(cells)) for name, cells in layers.items()}
    return Filling(digits_of(picture), named)


def codes(puzzle, filling):
    return {violation.code for violation in violations(puzzle, filling)}


@cache
def walks(rows, columns, closed):
    """Every path or loop on a grid, once."""
    grid = Grid(rows, columns, (1,))
    trails = [(cell,) for cell in grid.cells]
    for trail in trails:
        onward = [cell for cell in grid.neighbours(trail[-1]) if cell not in trail]
        trails += [(*trail, cell) for cell in onward if not closed or cell > trail[0]]
    if closed:
        trails = [t for t in trails if len(t) > 2 and t[0] in grid.neighbours(t[-1])]
    return sorted({in_standard_order(t, closed=closed) for t in trails if len(t) > 1})


def answer(puzzle, filling):
    """What tells one answer from another: the digits and the path."""
    path = filling.layers[PATH]
    return filling.rows(puzzle.grid), in_standard_order(path.cells, closed=path.form == "loop")


def every_answer(puzzle):
    """Each filling, with its layers, that the solver tells from the others. All pass the check."""
    problem = lower(puzzle, Clock(None))
    session = Session(problem)
    variables = [lit for coding in problem.layers.values() for lit in coding.variables]
    found = []
    while model := session.solve():
        filling = session.filling(model)
        assert violations(puzzle, filling) == []
        found.append(filling)
        held = [problem.holds(cell, digit) for cell, digit in filling.digits.items()]
        session.add([-lit if lit in model else lit for lit in held + variables])
    return found
