"""Seeded constraints of every kind, made by varying the fields of the examples."""

import os
import random
from contextlib import suppress
from itertools import islice

from msgspec import structs

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid, boxes
from fpuzzles_bridge.model.puzzle import Given
from tests.examples import puzzle_of

VARIATIONS = int(os.environ.get("FPB_TEST_VARIATIONS", "1"))
"""Random constraints for each example and board. Raise it for a longer run."""


def _six_by_six_piece():
    rows = ["...456", "...123", "23.56.", "56.23.", "......", "......"]
    places = ((Cell(r, c), d) for r, row in enumerate(rows, 1) for c, d in enumerate(row, 1))
    return Grid.standard(6), tuple(Given(cell, int(d)) for cell, d in places if d != ".")


BOARDS = {
    "4x4": (Grid.standard(4), (Given(Cell(4, 4), 2), Given(Cell(4, 3), 3))),
    "6x6 piece": _six_by_six_piece(),
    "2x3, a spare digit": (Grid(2, 3, (0, 1, 2, 3)), (Given(Cell(2, 1), 3), Given(Cell(2, 2), 0))),
    "2x2, gaps in the digits": (Grid(2, 2, (1, 2, 4, 5, 9)), (Given(Cell(2, 2), 4),)),
    "2x2, repeats": (Grid(2, 2, (0, 1, 2), latin=False), (Given(Cell(2, 2), 1),)),
    "3x2, regions only": (Grid(3, 2, (1, 2), boxes(2, 2, 2, 1), latin=False), ()),
    "1x5": (Grid(1, 5, (1, 2, 3, 4, 5)), (Given(Cell(1, 5), 3),)),
}


def _cells(rng, grid, count):
    """A run along a house, or scattered cells, or cells that may repeat."""
    house = rng.choice([*grid.houses.values(), grid.cells])
    return rng.choice(
        [
            house[:: rng.choice([1, -1])][:count],
            tuple(rng.sample(grid.cells, min(count, len(grid.cells)))),
            tuple(rng.choices(grid.cells, k=count)),
        ]
    )


def _number(rng, grid):
    small, top = rng.randint(0, 5), grid.digits[-1]
    return rng.choice([small, small, small, rng.randint(0, 3 * top), rng.choice([-1, 10**30])])


def _vary(rng, grid, name, value):
    """Another value of the same shape."""
    if name == "clue":
        return Cell(1, 0)
    if isinstance(value, Cell):
        return rng.choice(grid.cells)
    if isinstance(value, bool):
        return rng.random() < 0.5
    if isinstance(value, int):
        return _number(rng, grid)
    if not isinstance(value, tuple) or not value:
        return value
    if name in ("exempt", "counts", "crusts"):
        return _pairs(rng, grid, name, len(value))
    if isinstance(value[0], Cell):
        return _cells(rng, grid, rng.choice([len(value), rng.randint(1, 6)]))
    return tuple(_vary(rng, grid, "", item) for item in value)


def _pairs(rng, grid, name, count):
    if name == "crusts":
        return tuple(rng.sample(grid.digits, 2))
    if name == "counts":
        return tuple((rng.randint(0, 2), rng.choice(grid.digits)) for _ in range(count))
    return tuple(rng.sample(list(grid.pairs()), 3))


def variations(constraint, grid, seed):
    """Well-formed constraints of the same kind on this grid."""
    rng = random.Random(f"{constraint!r} {seed}")
    for _ in range(200):
        fields = {k: _vary(rng, grid, k, v) for k, v in structs.asdict(constraint).items()}
        with suppress(InputError):
            yield type(constraint)(**fields)


def varied_puzzles(constraint, board, count, seed=0):
    grid, givens = BOARDS[board]
    varied = islice(variations(constraint, grid, f"{board} {seed}"), count)
    return [puzzle_of(grid, each, givens=givens) for each in varied]
