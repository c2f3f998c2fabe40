"""Minimum and maximum cells told in one breath, and a bare list of standard clues."""

import pytest

from fpuzzles_bridge.rules.text import read_text


def stated(text):
    return {statement.name for said in read_text(text) for statement in said.statements}


@pytest.mark.parametrize(
    "text",
    [
        "Min cells are lower than all orthogonal neighbours, max cells higher.",
        "Minimum cells are less than, and maximum cells greater than, their orthogonal neighbours.",
        "Min/max cells are smaller/larger than all their orthogonal neighbours.",
        "A minimum is less than its orthogonal neighbours. For a maximum cell it is greater.",
    ],
)
def test_both_extremes_are_read(text):
    assert stated(text) == {"minimum", "maximum"}


def test_extremes_the_wrong_way_round_are_unread():
    assert not stated("Min cells are higher than all orthogonal neighbours, max cells lower.")


def test_a_list_of_standard_clues_states_each():
    text = "Normal sudoku with min/max cells, arrows and white dots (not all given)."
    assert stated(text) == {"sudoku", "minimum", "maximum", "arrow", "difference"}
