"""What `describe` says is read back as the same rules."""

import pytest
from msgspec import structs

from fpuzzles_bridge.draw.looks import whole_scene
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.rules import describe, understand
from fpuzzles_bridge.rules.text import read_text
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.whispers import Whisper
from tests.examples import EXAMPLES, at, puzzle_of

NINE = Grid.standard(9)
STORIES = ("paths", "dungeon", "goblin")
PLAIN = [
    example
    for example in EXAMPLES
    if not type(example.constraint).__module__.endswith(STORIES)
    and example.constraint.kind != "rellik-run"
]


def read_back(grid, *constraints, blank=None):
    scene = whole_scene(puzzle_of(grid, *constraints))
    text = "\n".join(describe(constraints, grid))
    return understand(Puzzle(blank or grid, scene=scene, rules=text))


@pytest.mark.parametrize("example", PLAIN, ids=lambda example: example.constraint.kind)
def test_each_kind_is_described_in_words_that_are_read_as_that_kind(example):
    sentences = read_text("\n".join(describe([example.constraint], example.grid)))
    is_layer = type(example.constraint).__module__.endswith(("shadings", "modifiers", "chaos"))
    if is_layer:
        puzzle = read_back(example.grid, example.constraint)
        assert not puzzle.complete or [c.constraint for c in puzzle.clues] == [example.constraint]
        return
    assert all(said.status != "unread" for said in sentences)
    assert example.constraint.kind in {s.name for said in sentences for s in said.statements}


def test_two_rules_with_one_look_are_told_apart_by_their_cells():
    constraints = (
        Whisper(at("r1c1 r1c2 r1c3"), difference=5),
        Whisper(at("r5c1 r5c2 r5c3"), difference=3),
        KillerCage(at("r7c3 r7c4 r8c4"), 10),
        KillerCage(at("r2c6 r2c7 r3c7"), 11, repeats=True),
    )
    puzzle = read_back(NINE, *constraints)
    assert puzzle.complete
    assert set(puzzle.constraints) == set(constraints)


@pytest.mark.parametrize(
    "changes", [{"digits": (0, 1, 2, 3)}, {"digits": (1, 3, 5, 7)}, {"regions": ()}]
)
def test_the_grid_is_read_back(changes):
    usual = Grid.standard(4)
    grid = structs.replace(usual, **changes)
    puzzle = read_back(grid, blank=usual)
    assert puzzle.complete
    assert puzzle.grid == grid
