"""The ways in which people hand over a script."""

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.cli import run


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
