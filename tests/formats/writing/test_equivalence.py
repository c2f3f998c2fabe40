"""Comparing constraints by meaning, with the solver as the judge."""

from itertools import combinations

import pytest

from fpuzzles_bridge import solver
from fpuzzles_bridge.formats.equivalence import same_rules
from fpuzzles_bridge.formats.relations import links, table
from fpuzzles_bridge.variants.arrows import Arrow
from fpuzzles_bridge.variants.candidates import Candidates
from fpuzzles_bridge.variants.diagonals import Diagonal
from fpuzzles_bridge.variants.dots import PairSum
from fpuzzles_bridge.variants.inequalities import GreaterThan
from fpuzzles_bridge.variants.killer_cages import KillerCage
from fpuzzles_bridge.variants.modular import ModularLine
from fpuzzles_bridge.variants.parity import Odd, ParityLine
from fpuzzles_bridge.variants.thermometers import Thermometer
from fpuzzles_bridge.variants.unmarked_edges import NoPairSum
from fpuzzles_bridge.variants.zippers import ZipperLine
from tests.examples import EXAMPLES, FOUR, at, puzzle_of

LINE = at("r1c2 r2c3 r3c4")
EDGE = at("r1c2 r1c3")
RISING = FOUR.diagonal(rising=True)


def solutions(*constraints):
    found = solver.search(puzzle_of(FOUR, *constraints), limit=300, keep=300, parallel=False)
    return {filling.rows(FOUR) for filling in found.solutions}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([Thermometer(LINE)], [Thermometer(LINE[1:]), GreaterThan(LINE[1::-1])]),
        ([Diagonal(RISING)], [KillerCage(RISING[::-1])]),
        ([ParityLine(LINE)], [ModularLine(LINE[::-1], modulus=2)]),
        ([ZipperLine(LINE)], [Arrow(LINE[::2], LINE[1:2])]),
        ([Odd(LINE[:1])], [Candidates(LINE[:1], (3, 1, 5))]),
        (
            [PairSum(EDGE, 5), NoPairSum(value=7)],
            [PairSum(EDGE, 5), NoPairSum(exempt=(EDGE,), value=7)],
        ),
    ],
)
def test_other_spellings_are_the_same(first, second):
    assert same_rules(first, second, FOUR)
    assert solutions(*first) == solutions(*second)


def test_no_two_examples_are_confused():
    examples = [example.constraint for example in EXAMPLES if example.grid == FOUR]
    alike = [(a, b) for a, b in combinations(examples, 2) if same_rules([a], [b], FOUR)]
    assert all(solutions(a) == solutions(b) for a, b in alike)
    assert not same_rules([Thermometer(LINE)], [Thermometer(LINE[::-1])], FOUR)


@pytest.mark.parametrize(
    "rule",
    [e.constraint for e in EXAMPLES if e.grid == FOUR and links(e.constraint, FOUR) is not None],
    ids=lambda rule: rule.kind,
)
def test_links_say_all_that_their_constraint_says(rule, every_grid):
    def allows(rows, a, b, relation):
        x, y = (rows[cell.row - 1][cell.column - 1] - 1 for cell in (a, b))
        return table(relation, FOUR.digits) >> 4 * x + y & 1

    found = links(rule, FOUR)
    assert {g for g in every_grid if all(allows(g, *link) for link in found)} == solutions(rule)


@pytest.fixture(scope="module")
def every_grid():
    return solutions()
