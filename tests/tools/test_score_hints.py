"""The tool that measures hints, on a corpus of our own."""

import json

import pytest

from tests.hints.boards import ANSWER, CLASSIC
from tools import score_hints

ROWS = [list(map(int, row)) for row in ANSWER.split()]


@pytest.fixture
def corpus(tmp_path):
    def write(name, link=CLASSIC, solution=ROWS):
        (tmp_path / name).write_text(json.dumps({"link": link, "solution": solution}))
        return str(tmp_path / name)

    return write


def test_a_true_solve_passes(corpus, capsys):
    assert score_hints.main(["solves", corpus("a")]) == 0
    assert "1 of 1 puzzles reach the end" in capsys.readouterr().out


def test_a_step_against_the_recorded_solution_is_a_fault(corpus, capsys):
    assert score_hints.main(["solves", corpus("a", solution=ROWS[::-1])]) == 1
    assert "line 1: false step" in capsys.readouterr().out


def test_a_hint_is_printed_with_its_grid(corpus, capsys):
    score_hints.main(["read", corpus("a")])
    out = capsys.readouterr().out
    assert "=== Hint 1" in out and "│" in out and "Look at" in out


def test_two_files_are_compared_by_difficulty(corpus, capsys):
    score_hints.main(["difficulty", corpus("a", "1234 3412 2143 432."), corpus("b")])
    assert "below the second in 1 of 1 pairs" in capsys.readouterr().out
