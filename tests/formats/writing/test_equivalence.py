"""Comparing constraints by meaning, with the solver as the judge."""

import random
from functools import cache
from itertools import combinations, islice, product

import pytest
from msgspec.structs import replace

from fpuzzles_bridge import solver
from fpuzzles_bridge.formats.export.equivalence import same_rules
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.patterns import Accepts, Machine
from fpuzzles_bridge.logic.rewriting.symmetries import is_cyclic, is_reversible
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Holds, equal
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine
from fpuzzles_bridge.variants.lines.modular import ModularLine
from fpuzzles_bridge.variants.lines.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.lines.sum_lines import SumLine
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.zippers import ZipperLine
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.counting_circles import CountingCircles
from fpuzzles_bridge.variants.marks.dots import PairSum
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.parity import Odd, ParityLine
from fpuzzles_bridge.variants.marks.unmarked_edges import NoPairSum
from fpuzzles_bridge.variants.script_rules import ScriptRule
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from tests.examples import EXAMPLES, FOUR, at, puzzle_of
from tests.logic.random_terms import Zigzag
from tests.solver.oracle import fillings
from tests.solver.random_clues import VARIATIONS, variations

LINE = at("r1c2 r2c3 r3c4")
RING = at("r2c2 r2c3 r3c3 r3c2")
A, B, C = Scope(FOUR).digits_in(LINE)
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


class Repeats(Machine, frozen=True):
    """Some digit is there twice, or with `at_start`, the first one is."""

    at_start: bool = False

    def starts(self):
        return [(digit, 0) for digit in (1, 2, 3)]

    def step(self, state, number):
        digit, count = state
        is_late = self.at_start and not count and number != digit
        return None if is_late else (digit, min(2, count + (number == digit)))

    def accepts(self, state):
        return state[1] == 2


def respelt(rule, dice):
    """The rule with its cells in another order, or in two pieces. That may change its meaning."""
    cells, cut = rule.cells, dice.randint(0, len(rule.cells))
    ways = [[cells[::-1]], [cells[cut:] + cells[:cut]], [tuple(dice.sample(cells, len(cells)))]]
    ways += [[cells[: cut + overlap], cells[cut:]] for overlap in (1, 2)]
    try:
        return [replace(rule, cells=some) for some in dice.choice(ways)]
    except InputError:
        return [rule]


@cache
def allowed(rule, grid):
    return {n for n, board in enumerate(boards(grid)) if board.truth(Holds(rule)) is not False}


@cache
def boards(grid):
    return [Board(Scope(grid), filling) for filling in fillings(grid)]


@pytest.mark.parametrize("count", [2, 3, 5])
@pytest.mark.parametrize("machine", [Zigzag(), Repeats(), Repeats(at_start=True)], ids=repr)
def test_a_machine_has_the_symmetries_that_are_proved(machine, count):
    digits, board = (1, 2, 3), Board(Scope(FOUR), Filling({}))
    lists = {x for x in product(digits, repeat=count) if board.truth(Accepts(machine, x))}
    is_plain = machine == Repeats()
    assert is_reversible(machine, count, digits) in (lists == {x[::-1] for x in lists}, is_plain)
    assert is_cyclic(machine, count, digits) in (lists == {x[1:] + x[:1] for x in lists}, is_plain)


@pytest.mark.parametrize("seed", range(VARIATIONS))
def test_what_is_called_the_same_allows_the_same_grids(seed):
    dice, grid = random.Random(seed), Grid(2, 3, (1, 2, 3, 4))
    grid = dice.choice([grid, Grid(2, 2, (0, 1, 2), latin=False)]) if seed else grid
    on_digits = (e.constraint for e in EXAMPLES if not e.constraint.layer_names)
    pool = [rule for each in on_digits for rule in islice(variations(each, grid, seed), 2)]
    pool = [rule for rule in pool if all(cell in grid for cell in rule.named_cells())]
    alike = 0
    for rule in pool:
        first = [rule, *dice.sample(pool, dice.randint(0, 1))]
        second = [piece for each in first for piece in respelt(each, dice)]
        for other in (second, [dice.choice(pool)]):
            if first != other and same_rules(first, other, grid):
                alike += 1
                one, two = ([allowed(r, grid) for r in rules] for rules in (first, other))
                assert set.intersection(*one) == set.intersection(*two), (first, other)
    assert alike > len(pool) // 4


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([SequenceLine(RING)], [SequenceLine(RING[:3]), SequenceLine(RING[:0:-1])]),
        ([BetweenLine(RING)], [BetweenLine((RING[3], RING[1], RING[2], RING[0]))]),
        ([SameDifferenceLine(RING, True)], [SameDifferenceLine(RING[1::-1] + RING[:1:-1], True)]),
        ([SumLine(RING, total=5)], [SumLine(RING[::-1], total=5)]),
        ([SumLine(RING, True, 5)], [SumLine(RING[1::-1] + RING[:1:-1], True, 5)]),
        ([CountingCircles(LINE)], [CountingCircles(LINE[::-1])]),
        ([Thermometer(LINE)], [ScriptRule.of((B > A) & (B + 1 <= C))]),
        ([Arrow(LINE[1:], LINE[:1])], [ScriptRule.of(equal(A - B, C))]),
    ],
)
def test_the_symmetries_of_a_rule_come_from_its_terms(first, second):
    assert same_rules(first, second, FOUR)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([SequenceLine(RING)], [SequenceLine(RING[:3]), SequenceLine(RING[2:])]),
        ([SumLine(RING, total=5)], [SumLine(RING[1:] + RING[:1], total=5)]),
        ([ScriptRule.of(equal(A * B, C))], [ScriptRule.of(equal(A * C, B))]),
        ([ScriptRule.of(equal(A * B, C))], []),
    ],
)
def test_other_orders_are_other_rules(first, second):
    assert not same_rules(first, second, FOUR)
