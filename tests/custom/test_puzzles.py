"""Whole puzzles, from the link to the checked solution: our fixtures and the shared corpus."""

import json
from pathlib import Path

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.formats.export.equivalence import same_rules
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.solver import search
from tests.corpus import entries

FOLDER = Path(__file__).resolve().parents[2] / "fixtures"
OURS = [json.loads(line) for line in (FOLDER / "puzzles.jsonl").read_text("utf-8").splitlines()]
FORMATS = ("fpuzzles", "sudokupad")


def typed(rows):
    return " ".join("".join(map(str, row)) for row in rows)


def assert_solved(entry):
    puzzle = fpb.load(entry["link"])
    solved = fpb.solve(puzzle, parallel=False).to_json()
    assert (solved["complete"], solved["status"]) == (True, "unique")
    assert typed(solved["solution"]) == typed(entry["solution"])
    names = {n for c in puzzle.constraints for n in (*c.layer_names, *c.derived_layer_names)}
    assert set(solved["layers"]) == names
    assert fpb.check(puzzle, typed(entry["solution"])).to_json()["status"] == "solved"
    if "spec" in entry:
        assert fpb.code(puzzle, spec=entry["spec"]).to_json()["code"] == entry["code"]


@pytest.mark.parametrize("entry", entries("custom"))
def test_a_published_puzzle_goes_to_its_solution(entry):
    assert_solved(entry)


@pytest.mark.parametrize("entry", OURS[::2], ids=lambda entry: entry["title"])
def test_a_fixture_is_unique_with_its_rule_and_only_with_it(entry):
    assert_solved(entry)
    puzzle = fpb.load(entry["link"])
    assert search(Puzzle(puzzle.grid, puzzle.givens)).count == 2


@pytest.mark.parametrize("name", sorted({path.name.split(".")[0] for path in FOLDER.glob("*.txt")}))
def test_both_links_of_a_fixture_are_listed_and_hold_one_puzzle(name):
    links = [(FOLDER / f"{name}.{to}.txt").read_text("utf-8").strip() for to in FORMATS]
    assert set(links) <= {entry["link"] for entry in OURS}
    first, second = map(fpb.load, links)
    assert second.complete
    assert first.givens == second.givens
    assert same_rules(first.constraints, second.constraints, first.grid)
