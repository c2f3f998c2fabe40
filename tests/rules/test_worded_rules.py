"""Rules in plain words that no kind means. Every wording here is our own.

Each is solved on a 4x4 grid, and held against a plain Python test of all its 288 fillings.
"""

from functools import cache
from itertools import pairwise

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.model.example import at
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.rules.text import read_text
from tests.rules.binding.scenes import (
    SUDOKU,
    arrow,
    cage,
    disc,
    dot,
    doubts_of,
    line,
    read,
    ring,
    shade,
    thermo,
)

FOUR = Grid.standard(4)
PATH = "r1c2 r2c3 r3c3"
CAGE = "r1c1 r1c2 r2c1"
BESIDE = "r1c2 r2c1 r2c3 r3c2"
YELLOW = "#FFFF60"


def solutions(rules, *drawings):
    puzzle = read(SUDOKU + rules, *drawings, grid=FOUR)
    assert puzzle.reading.unread == ()
    return {tuple(map(tuple, each.rows)) for each in fpb.solutions(puzzle)}


every_filling = cache(lambda: solutions(""))


def odd(digits):
    return [digit for digit in digits if digit % 2]


RULES = [
    (
        "The digit in a yellow cell is the number of odd digits next to it.",
        shade("r2c2", YELLOW),
        lambda d: d("r2c2") == [len(odd(d(BESIDE)))],
    ),
    (
        "A digit in a grey circle is greater than the average of its orthogonal neighbours.",
        disc("r2c2"),
        lambda d: 4 * d("r2c2")[0] > sum(d(BESIDE)),
    ),
    (
        "Digits joined by a white dot have an average less than 3.",
        dot("r2c2 r2c3"),
        lambda d: sum(d("r2c2 r2c3")) < 6,
    ),
    ("Digits in cages sum to at least the clue.", cage(CAGE, 8), lambda d: sum(d(CAGE)) >= 8),
    ("Cages show the sum of their odd digits.", cage(CAGE, 3), lambda d: sum(odd(d(CAGE))) == 3),
    ("Digits in a cage sum to the clue.", cage(CAGE, "<8"), lambda d: sum(d(CAGE)) < 8),
    (
        "Digits in a cage sum to twice the clue.",
        cage(CAGE, 4),
        lambda d: sum(d(CAGE)) == 8,
    ),
    (
        "Digits on a purple line sum to a prime or a number that ends in 0.",
        line(PATH),
        lambda d: sum(d(PATH)) in (5, 7, 10, 11),
    ),
    (
        "Each cage holds exactly two odd digits.",
        cage(CAGE),
        lambda d: len(odd(d(CAGE))) == 2,
    ),
    (
        "Adjacent digits on a purple line sum to at most 4.",
        line(PATH),
        lambda d: all(a + b <= 4 for a, b in pairwise(d(PATH))),
    ),
    (
        "Adjacent digits on a purple line cannot differ by at least 2.",
        line(PATH),
        lambda d: all(abs(a - b) < 2 for a, b in pairwise(d(PATH))),
    ),
    (
        "If two digits are adjacent on a purple line, one is double the other.",
        line(PATH),
        lambda d: all(a == 2 * b or b == 2 * a for a, b in pairwise(d(PATH))),
    ),
    (
        "Digits joined by a white dot are consecutive or in a 1:4 ratio.",
        dot("r2c2 r2c3"),
        lambda d: sorted(d("r2c2 r2c3")) in ([1, 2], [2, 3], [3, 4], [1, 4]),
    ),
    (
        "Digits separated by a white dot are in a 2:3 ratio.",
        dot("r2c2 r2c3"),
        lambda d: sorted(d("r2c2 r2c3")) == [2, 3],
    ),
    (
        "Digits on an arrow multiply to the digit in its circle.",
        [ring("r1c2"), arrow(PATH)],
        lambda d: d(PATH)[0] == d(PATH)[1] * d(PATH)[2],
    ),
    (
        "Digits on a thermometer go up in steps of one from the bulb.",
        thermo(PATH),
        lambda d: all(b == a + 1 for a, b in pairwise(d(PATH))),
    ),
    (
        "Every 2x2 square sums to at most 10.",
        [],
        lambda d: all(
            sum(d(f"r{r}c{c} r{r}c{c + 1} r{r + 1}c{c} r{r + 1}c{c + 1}")) <= 10
            for r in (1, 2, 3)
            for c in (1, 2, 3)
        ),
    ),
]


@pytest.mark.parametrize(("rule", "drawing", "holds"), RULES, ids=[rule for rule, _, _ in RULES])
def test_a_rule_in_plain_words_has_the_solutions_of_its_meaning(rule, drawing, holds):
    def is_solution(rows):
        return holds(lambda names: [rows[c.row - 1][c.column - 1] for c in at(names)])

    expected = set(filter(is_solution, every_filling()))
    assert 0 < len(expected) < 288
    assert solutions(rule, drawing) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "Only digits in grey circles are odd.",
        "Some digits on a purple line are even.",
        "Grey circles mark all odd digits.",
        "White dots join all consecutive digits.",
        "Digits cannot all repeat in a cage.",
        "Digits on one green line differ by at least 5.",
        "Each pair of cells on a green line differs by at least 5.",
        "The sum of all cages is at most 40.",
        "Red lines have the same parity.",
        "Lines of the same colour cannot contain repeats.",
        "No set of adjacent digits in a cage sums to 7.",
        "The digit in a circle is the sum of the digits in circles.",
        "Each row and box contains the digits 1-9.",
        "Dots are not circles.",
        "Digits increase along a thermometer, starting from the red bulb.",
    ],
)
def test_words_that_leave_a_point_open_are_unread(sentence):
    assert read_text(SUDOKU + sentence)[-1].status == "unread"


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Digits in a cage sum to a wibble.", "the word 'wibble' is not in the vocabulary"),
        ("Digits in a cage sum to the clue on Box Border days.", "days"),
        ("Digits on a line increase greater circle than.", 'reading stopped at "'),
    ],
)
def test_an_unread_sentence_says_which_words_stopped_it(sentence, reason):
    assert reason in read_text(SUDOKU + sentence)[-1].reason


def test_a_rule_on_the_whole_grid_is_not_taken_for_one_on_the_last_mark():
    *_, said = read_text("Digits on a white dot are consecutive. Odd digits are never adjacent.")
    assert [(each.name, each.marks) for each in said.statements] == [("worded", ())]


def test_a_name_is_kept_where_a_clause_explains_another():
    (said,) = read_text("Irregular sudoku rules apply.")
    assert {each.name for each in said.statements} == {"irregular", "sudoku"}


@pytest.mark.parametrize(
    ("rule", "drawing", "reason"),
    [
        ("Digits touching a grey circle differ by 2.", disc("r5c5"), "at a corner"),
        ("Grey cells are greater than two adjacent cells.", shade("r5c5"), "grey cell"),
        ("Nines are doubled.", [], "doubler"),
        ("Purple lines are renbans. All lines are 4 cells long.", line(PATH), "bear it out"),
    ],
)
def test_a_rule_that_does_not_fit_the_drawing_is_unread(rule, drawing, reason):
    assert reason in doubts_of(rule, drawing)
