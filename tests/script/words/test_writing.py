"""Puzzles to scripts and back."""

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from tests.corpus import entries
from tests.examples import EXAMPLES
from tests.script.words.links import PLAIN, SEESAW, SOLVED, circle, line, pad, unread

FIXTURES = SEESAW.parent


def round_trip(puzzle):
    text = fpb.convert(puzzle, "script").output
    copy = fpb.load(text, files=False)
    assert sorted(map(repr, copy.constraints)) == sorted(map(repr, puzzle.constraints))
    for name in ("grid", "givens", "complete", "title", "author", "rules", "solution"):
        assert getattr(copy, name) == getattr(puzzle, name)
    assert copy.reading.code_spec == puzzle.reading.code_spec
    return text


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.constraint.kind)
def test_each_kind_comes_back_equal_and_brings_a_sentence(example):
    text = round_trip(fpb.load(Puzzle(example.grid, clues=(Clue(example.constraint, "own"),))))
    spoken = fpb.load(text.replace('rule("")', ""))
    assert spoken.complete
    assert spoken.clues[0].sentences or example.constraint.kind == "script-rule"


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.sudokupad.txt")), ids=lambda p: p.name)
def test_each_fixture_comes_back(path):
    assert max(map(len, round_trip(fpb.load(path)).splitlines())) <= 100


@pytest.mark.parametrize("entry", entries("custom"))
def test_each_custom_puzzle_comes_back(entry):
    round_trip(fpb.load(entry["link"]))


def test_text_comes_back_exactly():
    rules = f'  - {PLAIN}\n\n* Have fun!\t"\\ """ \x1b\u00a0\u202e🙂\r\nSolution code: Row 1'
    puzzle = replace(fpb.load(pad(rules)), title='"); odd(r1c1) #\n' + "long " * 40)
    assert all(each.isprintable() for each in round_trip(puzzle).splitlines())


def test_a_partial_puzzle_stays_partial_and_is_answered_in_the_file():
    puzzle = fpb.load(pad(lines=[line("r1c1 r2c2")], underlays=[circle("r4c4")], wobble=True))
    text = round_trip(puzzle)
    assert (text.count("# UNREAD"), len(unread(fpb.load(text)))) == (4, 4)
    kept = [each for each in text.splitlines() if not each.startswith("unread(")]
    answer = ["for line in lines(): renban(line)", "odd(circles())"]
    assert fpb.load("\n".join(kept + answer)).complete


def test_a_script_on_a_link_is_written_out():
    script = 'explain("s2")\nfor l in lines(): require(renban(l) or digit(l[0]) * 2 == digit(l[1]))'
    puzzle = fpb.load(pad(lines=[line("r1c1 r2c2")]), script=script)
    copy = fpb.load(fpb.convert(puzzle, "script").output)
    assert copy.complete
    assert [replace(r, line=2) for r in copy.constraints] == list(puzzle.constraints)
    assert len(copy.scene.drawings) == 1


def test_a_script_keeps_its_own_text_and_gains_or_loses_its_solution():
    assert fpb.convert(SEESAW, "script", strict=True).output == SEESAW.read_text()
    solved = fpb.convert(SEESAW, "script", solution=True).output
    assert (solved.startswith(SEESAW.read_text()), fpb.solve(solved).matches_stored) == (True, True)
    assert fpb.convert(solved, "script", solution=False).output == SEESAW.read_text()
    assert "solution(" not in fpb.convert(solved, "json", solution=False).output


def test_a_conflict_stays_and_so_does_its_dismissal():
    source = pad(f"{PLAIN} Anti-knight.", SOLVED)
    assert "stored" in dict(unread(fpb.load(round_trip(fpb.load(source)))))
    assert fpb.load(round_trip(fpb.load(source, ignore=["stored"]))).complete


def test_decoration_is_a_loss():
    converted = fpb.convert(pad(PLAIN, underlays=[circle("r4c4")]), "script", ignore=["d1"])
    assert [loss["kind"] for loss in converted.losses] == ["drawing"]
