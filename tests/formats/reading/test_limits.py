import json
import re
from pathlib import Path

import pytest
from msgspec import structs

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError, LimitError
from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.puzzle import Clue, Given, Puzzle
from fpuzzles_bridge.model.scene import Scene, Shape, Stroke
from fpuzzles_bridge.model.validation import validate
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from tests.formats.samples import cells, fpuzzles, read, refusal, sample, scl

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
CANVAS = {"cells": [f"r{row}c{column}" for row in range(32) for column in range(32)]}
FOUR = Grid.standard(4)


def bomb(codes):
    """A payload in which each code is one letter longer than the last."""
    fields = [(0, 2), (ord("{"), 8)] + [(n, n.bit_length()) for n in range(4, codes)]
    fields.append((2, codes.bit_length()))
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in fields) + "00000"
    return "".join(ALPHABET[int(six, 2)] for six in re.findall(".{6}", bits))


TOO_MUCH = {
    limits.SOURCE: lambda: "1" * 4_000_001,
    limits.TEXT: lambda: "1" * 1_000_001,
    limits.PAYLOAD: lambda: "f-puzzles.com/?load=N4" + "Ig" * 250_000,
    limits.UNPACKED: lambda: "f-puzzles.com/?load=" + bomb(10_000),  # 20 KB, for 50 MB
    limits.VALUES: lambda: "{ce:[" + "," * 300_000 + "]}",
    limits.NESTING: lambda: '{"grid":' + "[" * 40 + "]" * 40 + "}",
    limits.LINKS: lambda: " ".join(f"sudokupad.app/id{n}" for n in range(51)),
    limits.SIDE: lambda: sample(size=10**9),
    limits.DRAWINGS: lambda: scl(overlays=[{"center": [1, 1]}] * 10_001),
    limits.POINTS: lambda: scl(lines=[{"wayPoints": [[0, 0]] * 50_001}], cages=[CANVAS] * 50),
    limits.PATHS: lambda: scl(lines=[{"d": "M0 0" + "h1v1" * 70_000}]),
    limits.CONSTRAINTS: lambda: fpuzzles(odd=[{"cell": "R1C1"}] * 5_001),
    limits.CLUE_CELLS: lambda: fpuzzles(palindrome=[{"lines": [["R1C1", "R1C2"] * 25_001]}]),
    limits.RULES: lambda: sample(ruleset="Hello. " * 5_000),
}


@pytest.mark.parametrize("limit", TOO_MUCH, ids=lambda limit: limit.what)
def test_a_refusal_names_the_limit(limit):
    error = refusal(TOO_MUCH[limit]())
    assert isinstance(error, LimitError)
    assert error.message == limit.error().message


def test_nesting_too_deep_for_python_names_the_same_limit():
    assert "nesting" in refusal('{"grid":' + "[" * 100_000).message


def test_a_number_of_thousands_of_digits_is_refused():
    assert refusal(json.dumps(sample()).replace("6", "6" * 5000, 1)).code == "bad-json"


def test_the_largest_canvas_is_read():
    assert read(scl(32, 32)).grid.rows == 32


def test_the_manual_states_each_limit():
    manual = (Path(__file__).parents[3] / "docs/reference/input.md").read_text(encoding="utf-8")
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            assert f"| {limit.most:,} | {limit.what} |" in manual


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (Puzzle(Grid(2, 9, (1, 2))), "smallest"),
        (Puzzle(Grid(4, 4, (2, 1))), "digits"),
        (Puzzle(Grid(4, 4, ())), "digits"),
        (Puzzle(structs.replace(FOUR, regions=(cells("r1c1"),) * 2)), "two regions"),
        (Puzzle(structs.replace(FOUR, regions=(cells("r5c1"),))), "r5c1"),
        (Puzzle(FOUR, (Given(Cell(0, 1), 1),)), "r0c1"),
        (Puzzle(FOUR, (Given(Cell(1, 1), 1), Given(Cell(1, 1), 2))), "two givens"),
        (Puzzle(FOUR, clues=(Clue(KillerCage(cells("r1c5"))),)), "r1c5"),
        (Puzzle(FOUR, clues=(Clue(KillerCage(cells("r1c1"), 10**30)),)), "too large"),
        (Puzzle(FOUR, scene=Scene((Shape(Point(float("nan"), 1)),))), "sane"),
        (Puzzle(FOUR, scene=Scene((Stroke(()),))), "sane"),
        (Puzzle(FOUR, solution=((1, 2),)), "solution"),
    ],
)
def test_a_malformed_puzzle_stops_at_the_border(puzzle, cause):
    with pytest.raises(InputError, match=cause):
        validate(puzzle)
