import pytest

from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.errors import AmbiguousInputError
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Grid, boxes
from fpuzzles_bridge.solver import search
from fpuzzles_bridge.variants.areas.rellik import RellikRun
from fpuzzles_bridge.variants.paths import (
    OffPath,
    OnePiecePerBox,
    OnPath,
    Path,
    PathCount,
    PathInEveryBox,
    PathInEverySquare,
)
from tests.custom.boards import answer, codes, every_answer, filling_of, givens_of, walks
from tests.examples import FOUR, at, puzzle_of
from tests.solver.oracle import fillings

BOXES = boxes(3, 4, 3, 2)
SMALL = Grid(3, 4, (1, 2, 3, 4, 5, 6), BOXES)
TWO_GRIDS = givens_of("1234 34.. 5612")
ENDS = at("r1c1 r3c4")
PATH, LOOP = Path(ENDS), Path(closed=True)

CASES = {
    "two ends": [PATH],
    "one end": [Path(ENDS[:1], touching="diagonal")],
    "no ends": [Path(touching="never")],
    "diagonal touching": [Path(ENDS, touching="diagonal")],
    "no touching": [Path(at("r1c1 r3c2"), touching="never")],
    "loop": [LOOP],
    "loop with no touching": [Path(closed=True, touching="never")],
    "on and off": [PATH, OnPath(at("r1c4")), OffPath(at("r2c2"))],
    "every square": [PATH, PathInEverySquare()],
    "every box": [LOOP, PathInEveryBox()],
    "one piece": [Path(at("r1c1 r3c1")), OnePiecePerBox()],
    "count": [PATH, PathCount(at("r2c3"))],
    "count itself": [PATH, PathCount(at("r2c3"), itself=True)],
    "count four": [PATH, PathCount(at("r2c2"), diagonals=False)],
    "rellik": [PATH, RellikRun(BOXES[0], 8), RellikRun(BOXES[1], 12)],
    "rellik length": [Path(at("r1c3 r2c1")), RellikRun(BOXES[0])],
    "rellik visits": [PATH, RellikRun(BOXES[0], 6, separate=True)],
    "rellik visits' length": [Path(at("r1c3 r2c4")), RellikRun(BOXES[0], separate=True)],
    "rellik visits of a loop": [LOOP, RellikRun(BOXES[0], 8, separate=True, closed=True)],
    "rellik with repeats": [PATH, RellikRun(at("r1c2 r1c3 r2c1 r3c4"), 6)],
}


@pytest.mark.parametrize("case", CASES)
def test_the_solver_finds_what_brute_force_finds(case):
    shape, *rules = CASES[case]
    puzzle = puzzle_of(SMALL, shape, *rules, givens=TWO_GRIDS)
    form = "loop" if shape.closed else "path"
    candidates = [
        Filling(full.digits, {"path": Layer(form, cells)})
        for cells in walks(3, 4, shape.closed)
        if {cells[0], cells[-1]}.issuperset(shape.cells)
        for full in fillings(SMALL, TWO_GRIDS)
    ]
    expected = [answer(puzzle, each) for each in candidates if not violations(puzzle, each)]
    assert expected
    assert not rules or len(expected) < len(candidates)
    assert sorted(answer(puzzle, each) for each in every_answer(puzzle)) == sorted(expected)


def messages(rule, path):
    return [v.message for v in violations(puzzle_of(FOUR, rule), filling_of("", path=path))]


@pytest.mark.parametrize(
    ("rule", "path"),
    [
        (Path(at("r1c1 r2c3"), touching="never"), "r1c1 r1c2 r2c2 r2c3"),
        (Path(at("r1c1 r2c3"), touching="never"), "r2c3 r2c2 r1c2 r1c1"),
        (Path(at("r1c1 r2c3"), touching="never"), "r2c2 r1c1 r2c3 r1c2"),
        (Path(at("r1c1 r1c2")), "r1c1 r1c2 r2c1 r2c2"),
        (LOOP, "r1c1 r1c2 r2c2 r2c1"),
        (LOOP, "r2c2 r1c2 r1c1 r2c1 r2c2"),
        (LOOP, "r1c1 r1c2 r2c1 r2c2"),
    ],
)
def test_a_path_may_be_given_from_either_end_or_as_a_set(rule, path):
    assert messages(rule, path) == []
    assert search(puzzle_of(FOUR, rule), fixed=filling_of("", path=path)).count


def test_a_set_that_can_be_walked_in_two_ways_is_refused():
    with pytest.raises(AmbiguousInputError, match="list them as walked"):
        messages(Path(), "r1c1 r1c2 r2c1 r2c2")


@pytest.mark.parametrize(
    ("rule", "path", "message"),
    [
        (Path(), "r1c1 r1c2 r3c3 r3c4", "the path falls into 2 pieces, at r1c1 r3c3"),
        (Path(), "r1c1 r1c2 r1c3 r2c2", "the path branches at r1c2"),
        (Path(), "r1c1 r1c2 r1c1", "the path enters r1c1 more than once"),
        (LOOP, "r1c1 r1c2", "the loop is too short: it needs 4 cells"),
        (LOOP, "r1c1 r1c2 r2c2 r2c3", "the loop does not close: it ends at r1c1 r2c3"),
        (PATH, "r1c1 r1c2", "the path must end at r3c4, but runs from r1c1 to r1c2"),
        (
            Path(touching="diagonal"),
            "r1c1 r1c2 r2c2 r2c1",
            "the path touches itself at r1c1 and r2c1",
        ),
        (
            Path(touching="never"),
            "r2c1 r1c1 r1c2 r1c3 r2c3 r3c3 r3c2",
            "the path touches itself diagonally at r2c1 and r3c2",
        ),
    ],
)
def test_a_fault_of_the_path_is_named(rule, path, message):
    assert messages(rule, path) == [message]


def test_a_count_with_no_room_is_seen_without_the_path():
    puzzle = puzzle_of(FOUR, PathCount(at("r1c1")))
    assert codes(puzzle, filling_of("4")) == {"path-count-wrong"}


def test_digits_can_be_unique_while_the_path_is_not():
    found = search(puzzle_of(SMALL, PATH, givens=givens_of("1234 3456 5612")))
    assert (found.count, found.layers_unique) == (1, False)
