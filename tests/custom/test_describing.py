"""Each kind, put into words and drawn, reads back as itself."""

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import whole_scene
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given, Puzzle
from fpuzzles_bridge.model.scene import Scene
from fpuzzles_bridge.rules import describe, understand
from fpuzzles_bridge.variants.areas.rellik import RellikCage, RellikLine, RellikRun
from fpuzzles_bridge.variants.dungeon import Dungeon
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.paths import (
    OffPath,
    OnePiecePerBox,
    OnPath,
    Path,
    PathCount,
    PathInEveryBox,
    PathInEverySquare,
)
from tests.examples import at, puzzle_of

SIX = Grid.standard(6)
GIVENS = (Given(Cell(1, 2), 3), Given(Cell(6, 4), 5))
BARE = at("r1c2 r6c4")
BEND = at("r2c2 r2c3 r3c3 r3c4")
SNAKE, LOOP = Path(at("r1c1 r5c6"), touching="never"), Path(closed=True)


def goblins(**reading):
    clues = Cell(2, 0), Cell(7, 5)
    return [Goblin(SIX.ray(clue, SIX.inward(clue)), clue, 9, **reading) for clue in clues]


def runs(value, **fields):
    boxes = enumerate(SIX.regions, 1)
    return [RellikRun(box, n if value == "box" else value, **fields) for n, box in boxes]


CASES = [
    goblins(),
    goblins(prefers="left"),
    goblins(turns_when_cut_short=True, dodges=True, stops_at_edge=True),
    [Dungeon(BARE[1:], BARE)],
    [Dungeon((), (), (1, 6), (2, 3, 4, 5), (2,), True, False, True)],
    [SNAKE, PathInEverySquare(), OnePiecePerBox(), *runs("box")],
    [Path(at("r3c3"), touching="diagonal"), OnPath(BEND), OffPath(BARE)],
    [Path(), PathCount(at("r2c2")), PathCount(at("r4c5")), *runs(None)],
    [LOOP, PathCount(at("r2c2"), itself=True), PathInEveryBox(), *runs(10)],
    [LOOP, PathCount(at("r2c2"), diagonals=False), *runs(None, separate=True, closed=True)],
    [SNAKE, PathCount(at("r2c2"), False, True), *runs("box", separate=True)],
    [RellikCage(BEND, 7)],
    [RellikCage(BEND, 7, repeats=True)],
    [RellikLine(BEND, 7)],
    [RellikLine(BEND, 7, by_box=True)],
    [RellikLine(BEND, "box")],
    [RellikLine(BEND, "length", repeats=False)],
    [RellikLine(BEND, "length", by_box=True)],
]


@pytest.mark.parametrize("constraints", CASES, ids=lambda case: case[-1].kind)
def test_a_description_reads_back(constraints):
    drawings = whole_scene(puzzle_of(SIX, *constraints)).drawings
    scene = Scene(tuple(replace(d, id=f"d{n}") for n, d in enumerate(drawings, 1)))
    rules = "\n".join(describe(constraints, SIX))
    read = understand(Puzzle(SIX, GIVENS, scene=scene, rules=rules))
    assert read.reading.unread == ()
    assert set(read.constraints) == set(constraints)
    assert not [point for point in read.reading.assumptions if "--option" in point]


@pytest.mark.parametrize(
    ("constraints", "points"),
    [
        ([Dungeon()], ("not step sideways", "jump or fall", "lower cell", "never enters ground")),
        (goblins(), ("A leg fits when", "neither side fits", "cut short", "other goblins")),
        ([Path()], ("cell twice", "may touch itself")),
    ],
)
def test_a_description_states_what_the_solver_holds_by_default(constraints, points):
    text = " ".join(describe(constraints, SIX))
    assert [point for point in points if point not in text] == []
