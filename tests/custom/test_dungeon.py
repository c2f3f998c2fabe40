from itertools import product

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.solver import search
from fpuzzles_bridge.variants.dungeon import GROUND, LADDER, Dungeon
from fpuzzles_bridge.variants.paths import PATH
from tests import oracle
from tests.custom.boards import (
    answer,
    codes,
    every_answer,
    filling_of,
    free_grid,
    givens_of,
    walks,
)
from tests.examples import at, puzzle_of
from tests.solver.oracle import fillings

RING = "717 252 212"
TOUR = "r1c1 r1c2 r1c3 r2c3 r3c3 r3c2 r3c1 r2c1"
USUAL = Dungeon()


def puzzle_for(picture, dungeon=USUAL):
    return puzzle_of(free_grid(picture), dungeon)


@pytest.mark.parametrize(
    ("clause", "picture", "dungeon", "fits"),
    [
        ("a ring of ladders around ground", RING, USUAL, True),
        ("ground is only on its digits", "717 272 212", USUAL, False),
        ("ladders are only on theirs", "717 252 712", USUAL, False),
        ("a 4 may be either", "717 444 414", USUAL, True),
        ("other digits can be named", "717 282 212", Dungeon(ground_digits=(8,)), True),
        ("a given is no ground", RING, Dungeon(bare=at("r2c2")), False),
        ("a given is no ladder", RING, Dungeon(bare=at("r3c1")), False),
        ("a given can be walked through", RING, Dungeon(bare=at("r1c1")), True),
        ("a cell that is no chest can be left out", "7177 2527 2127", USUAL, True),
        ("every 1 is a chest", "7177 2527 2121", USUAL, False),
        ("so is every circle", "7177 2527 2127", Dungeon(at("r3c4")), False),
        ("a ladder stands on something", "717 252 212 755", USUAL, False),
        ("such as ground", "717 252 212 555", USUAL, True),
        ("or a ladder that is never climbed", "717 252 212 322", USUAL, True),
        ("no step leads from ladder to ladder", "11 22", USUAL, False),
        ("unless it may", "11 22", Dungeon(sideways_steps=True), True),
        ("ground does not float, if so told", RING, Dungeon(floating_ground=False), False),
        ("terrain is optional", "517 252 212", USUAL, True),
        ("unless it is required", "517 252 212", Dungeon(terrain_required=True), False),
        ("there and back is no tour", "11", USUAL, False),
        ("one tour takes in all chests", "717717 252252 212212", USUAL, False),
        ("the hero does not fall", "717 257 217", USUAL, False),
    ],
)
def test_each_clause_decides_a_grid(clause, picture, dungeon, fits):
    puzzle = puzzle_for(picture, dungeon)
    found = search(puzzle, fixed=filling_of(picture))
    assert found.count == fits
    assert all(violations(puzzle, each) == [] for each in found.solutions)


@pytest.mark.parametrize(
    ("picture", "layers", "message"),
    [
        (
            "717 272 212",
            {},
            "the hero cannot stand at the chest in r1c2:"
            " r2c2 beneath is neither ground nor a standing ladder (it holds 7)",
        ),
        ("7177 2527 2121", {}, "the chest at r3c4 is in a dead end: the hero needs two ways to it"),
        (
            "7175717 2525252 2725272",
            {"ground": "r2c2 r2c6 r1c4 r2c4 r3c4"},
            "the hero cannot get from the chest at r1c2 to that at r1c6",
        ),
        (
            "11 22",
            {"path": "r1c1 r1c2 r2c2 r2c1"},
            "the hero steps sideways from the ladder at r2c2 to the one at r2c1",
        ),
        ("717 252 712", {"path": TOUR}, "the hero climbs from r3c1 to r2c1 with no ladder in r3c1"),
        (RING, {"ground": "r2c2 r1c1"}, "r1c1 cannot be ground: it holds 7"),
    ],
)
def test_a_fault_is_named(picture, layers, message):
    found = violations(puzzle_for(picture), filling_of(picture, **layers))
    assert message in [violation.message for violation in found]


def test_terrain_on_a_given_is_named():
    puzzle = puzzle_for(RING, Dungeon(bare=at("r2c2")))
    [fault] = violations(puzzle, filling_of(RING, ground="r2c2"))
    assert fault.message == "r2c2 cannot be ground: it is a given"


def test_idle_terrain_makes_no_second_answer():
    picture = "7175 2523 2124"
    found = search(puzzle_for(picture), fixed=filling_of(picture))
    layers = found.solutions[0].layers
    assert found.layers_unique
    assert layers[GROUND].cells == at("r2c2")
    assert layers[LADDER].cells == at("r2c1 r2c3 r3c1 r3c3")
    assert layers["chest"].cells == at("r1c2 r3c2")


@pytest.mark.parametrize(
    "layers",
    [
        {"ground": "r2c2 r1c4"},
        {"ladder": "r2c1 r2c3 r3c1 r3c3 r3c4 r2c4"},
        {"path": " ".join(sorted(TOUR.split()))},
        {"path": f"{TOUR} r1c1", "ground": "r2c2 r3c4", "chest": "r1c2 r3c2"},
    ],
)
def test_a_users_own_layers_are_accepted_with_idle_terrain_and_in_any_order(layers):
    picture = "7175 2523 2124"
    assert codes(puzzle_for(picture), filling_of(picture, **layers)) == set()
    assert search(puzzle_for(picture), fixed=filling_of(picture, **layers)).count == 1


def terrains(dungeon, digits):
    """Every way to make each cell what its digit allows, or nothing."""
    kinds = {LADDER: dungeon.ladder_digits, GROUND: dungeon.ground_digits}
    choices = [[None, *(k for k in kinds if digit in kinds[k])] for digit in digits.values()]
    for chosen in product(*choices):
        cells = list(zip(digits, chosen, strict=True))
        yield {k: Layer("shade", tuple(cell for cell, kind in cells if kind == k)) for k in kinds}


def brute_force(puzzle, dungeon):
    """A tour that the check rejects with no terrain given is not tried with any."""
    grid = puzzle.grid
    for full, cells in product(fillings(grid, puzzle.givens), walks(grid.rows, grid.columns, True)):
        tour = Filling(full.digits, {PATH: Layer("loop", cells)})
        if not violations(puzzle, tour):
            built = (Filling(full.digits, tour.layers | t) for t in terrains(dungeon, full.digits))
            verdicts = [
                (not violations(puzzle, f), not oracle.violations(puzzle, f)) for f in built
            ]
            assert all(ours == theirs for ours, theirs in verdicts)
            if (True, True) in verdicts:
                yield answer(puzzle, tour)


TINY = Dungeon(ground_digits=(3, 4), ladder_digits=(2, 3))


@pytest.mark.parametrize(
    ("picture", "changes"),
    [
        ("515 2.2 2.3", {}),
        ("515 2.2 2.3", {"bare": at("r3c2")}),
        (".15 2.2 253", {"terrain_required": True}),
        ("515 .55 3.2", {"sideways_steps": True, "chest_digits": ()}),
        ("555 255 3..", {"sideways_steps": True, "floating_ground": False}),
        ("555 2.2 2.2", {"cells": at("r1c2")}),
        ("155 .35 .23", {"sideways_steps": True, "terrain_required": True}),
    ],
)
def test_the_solver_finds_what_brute_force_finds(picture, changes):
    dungeon = replace(TINY, **changes)
    puzzle = puzzle_of(free_grid(picture, 5), dungeon, givens=givens_of(picture))
    expected = sorted(brute_force(puzzle, dungeon))
    assert expected
    assert sorted(answer(puzzle, each) for each in every_answer(puzzle)) == expected
