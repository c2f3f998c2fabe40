"""The ways in which people hand over a script."""

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.cli import run
from tests.script.words.links import SEESAW


def test_a_second_script_flag_is_refused_and_not_dropped(capsys):
    flags = ["--script", "given(r1c1, 1)", "--script", "given(r1c2, 1)"]
    assert run(["solve", "." * 16, *flags]) == 2
    assert "can be given once" in capsys.readouterr().err


def test_a_fenced_script_keeps_its_line_numbers(tmp_path):
    path = tmp_path / "fenced.fpb"
    path.write_bytes(b"```python\r\nsudoku(4)\r\nrequire(digit(r1c1) > 2)\r\n```\r\n")
    assert [rule.line for rule in fpb.load(path).constraints] == [3]


def test_a_word_processors_quotes_are_named():
    with pytest.raises(fpb.InputError, match=r"line 2.*write straight quotes"):
        fpb.load("sudoku(4)\ntitle(\u201cMine\u201d)")


def test_ignoring_the_look_of_a_scripted_clue_lifts_it():
    whole = "sudoku(4); thermometer(r1c1, r1c2); thermometer(r3c1, r3c2); killer_cage(r4c4, r4c3)"
    left = fpb.load(whole, script="ignore(thermometers()[0], cages())").constraints
    assert [str(rule.cells[0]) for rule in left] == ["r3c1"]


def test_a_rule_that_was_lifted_is_not_written_back():
    lifted = fpb.load(SEESAW, script='ignore(lines(colour="red")[0])')
    copy = fpb.load(fpb.convert(lifted, "script").output)
    assert len(copy.constraints) == len(lifted.constraints) == 3


def test_a_sentence_that_finds_none_of_its_clues_is_unread():
    sentence = 'rule("Adjacent digits on a green line differ by at least 5.")'
    assert not fpb.load(f"sudoku(9); {sentence}; whisper(r1c1, r1c2, difference=4)").complete
    assert fpb.load(f"sudoku(9); {sentence}; whisper(r1c1, r1c2)").complete


def test_a_quoted_rule_shows_that_it_has_a_condition():
    script = "sudoku(4)\nif digit(r1c1) > 2:\n    require(digit(r2c3) == 2)"
    assert "if …: require(digit(r2c3) == 2)" in fpb.convert(script, "text").output


def test_a_list_of_truths_within_all_is_refused():
    with pytest.raises(fpb.InputError, match="is not a truth"):
        fpb.load("sudoku(4); require(all([digit(c) > 1 for c in row] for row in rows))")
