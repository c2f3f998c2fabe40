import random
from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.solver import search, solutions
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.goblin.walking import walk
from tests.custom.boards import codes, digits_of, filling_of, free_grid
from tests.examples import FOUR, at, puzzle_of
from tests.solver.oracle import brute_force, solved
from tools.benchmark_goblins import case

SWITCHES = ("turns_when_cut_short", "dodges", "stops_at_edge")
READINGS = [{}, {"prefers": "left"}, *({name: True} for name in SWITCHES)]
every_reading = pytest.mark.parametrize("reading", READINGS, ids=lambda r: next(iter(r), "usual"))


@pytest.fixture(params=[(0,), (10**6,), (1, 20, 0)], ids=["timetable", "listed", "narrowed"])
def every_encoding(request, monkeypatch):
    monkeypatch.setattr(solutions, "BREADTHS", request.param)


def goblin(grid, clue, value=1, **reading):
    return Goblin(grid.ray(clue, grid.inward(clue)), clue, value, **reading)


def walked(picture, row=1, **reading):
    grid = free_grid(picture)
    trail = walk(goblin(grid, Cell(row, 0), **reading), grid, digits_of(picture))
    return tuple(trail.cells)


@pytest.mark.parametrize(
    ("clause", "picture", "row", "reading", "cells"),
    [
        ("the first digit counts further squares", "2... ....", 1, {}, "r1c1 r1c2 r1c3"),
        ("it turns right where both fit", "... 11. ...", 2, {}, "r2c1 r2c2 r3c2"),
        ("or left, if it prefers", "... 11. ...", 2, {"prefers": "left"}, "r2c1 r2c2 r1c2"),
        ("it turns left where only that fits", "... ... 12. ...", 3, {}, "r3c1 r3c2 r2c2 r1c2"),
        ("where neither fits it turns right", "... ... 13. ...", 3, {}, "r3c1 r3c2 r4c2"),
        ("a visited square stops a leg", "11 21", 1, {}, "r1c1 r1c2 r2c2 r2c1"),
        ("a visited square turns it left", "11 11 ..", 1, {}, "r1c1 r1c2 r2c2 r2c1 r3c1"),
        ("a leg cut short ends the walk", "31 ..", 1, {}, "r1c1 r1c2"),
        ("or does not", "31 ..", 1, {"turns_when_cut_short": True}, "r1c1 r1c2 r2c2"),
        ("a leg to the very edge is whole", "11 ..", 1, {}, "r1c1 r1c2 r2c2"),
        ("or is the last", "11 ..", 1, {"stops_at_edge": True}, "r1c1 r1c2"),
        ("blocked at once, it stops", ".. 12", 2, {}, "r2c1 r2c2"),
        ("or dodges", ".. 12", 2, {"dodges": True}, "r2c1 r2c2 r1c2"),
    ],
)
def test_each_clause_decides_a_walk(clause, picture, row, reading, cells):
    assert walked(picture, row, **reading) == at(cells)


def test_reaching_the_clue_does_not_stop_a_goblin():
    grid = free_grid("11 21")
    [fault] = violations(puzzle_of(grid, goblin(grid, Cell(1, 0), 2)), filling_of("11 21"))
    assert fault.message == "the goblin at the left of row 1 walks 4 squares, not 2: r1c1 … r2c1"


def test_goblins_ignore_each_other():
    grid = free_grid("33 33")
    puzzle = puzzle_of(grid, goblin(grid, Cell(1, 0), 2), goblin(grid, Cell(1, 3), 2))
    assert codes(puzzle, filling_of("33 33")) == set()
    assert search(puzzle, fixed=filling_of("33 33")).count == 1


def test_an_unfinished_walk_is_at_fault_only_once_it_is_too_long():
    assert codes(puzzle_of(FOUR, goblin(FOUR, Cell(1, 0), 9)), filling_of("2")) == set()
    assert codes(puzzle_of(FOUR, goblin(FOUR, Cell(1, 0), 2)), filling_of("2")) == {"goblin-count"}


@every_reading
@pytest.mark.parametrize(("clue", "value"), [((2, 0), 4), ((0, 1), 7), ((5, 3), 6), ((1, 5), 10)])
def test_the_solver_finds_what_brute_force_finds(clue, value, reading, every_encoding):
    puzzle = puzzle_of(FOUR, goblin(FOUR, Cell(*clue), value, **reading))
    assert solved(puzzle) == brute_force(puzzle)


def test_a_walk_can_be_asked_for_and_ruled_out(every_encoding):
    one = goblin(FOUR, Cell(2, 0), 7)
    puzzle, name = puzzle_of(FOUR, one), one.layer_name

    def walks(**how):
        found = search(puzzle, limit=999, keep=999, **how).solutions
        return Counter(frozenset(each.layers[name].cells) for each in found)

    every = walks()
    assert len(every) > 1
    for cells, count in every.items():
        wanted = Filling({}, {name: Layer("path", tuple(cells))})
        assert walks(fixed=wanted) == {cells: count}
        assert walks(unlike=iter([wanted])) == every - Counter({cells: count})
    anything = Layer("path", (), open=FOUR.cells)
    assert walks(fixed=Filling({}, {name: anything})) == every


def test_long_walks_on_an_empty_grid_are_found_among_the_likeliest(monkeypatch):
    monkeypatch.setattr(solutions, "BREADTHS", solutions.BREADTHS[:1])
    assert fpb.solve(case("walked", 0)).status == "multiple"


@pytest.mark.parametrize("value", [0, 17])
def test_an_impossible_count_has_no_solution(value):
    assert solved(puzzle_of(FOUR, goblin(FOUR, Cell(1, 0), value))) == []


@pytest.mark.parametrize("switches", list(product((False, True), repeat=3)))
def test_the_solver_follows_long_winding_walks(switches, every_encoding):
    """Small digits on a 4x7 board make walks that keep running into themselves."""
    grid, dice = Grid(4, 7, (1, 2, 3), latin=False), random.Random(sum(switches))
    for prefers in ("right", "left"):
        digits = {cell: dice.choice((1, 1, 2, 3)) for cell in grid.cells}
        reading = dict(zip(SWITCHES, switches, strict=True))
        one = goblin(grid, Cell(dice.randint(1, 4), 0), prefers=prefers, **reading)
        trail = tuple(walk(one, grid, digits).cells)
        for value in (len(trail) - 1, len(trail), len(trail) + 1):
            found = search(puzzle_of(grid, replace(one, value=value)), fixed=Filling(digits))
            walks = [each.layers[one.layer_name].cells for each in found.solutions]
            assert walks == ([trail] if value == len(trail) else [])
