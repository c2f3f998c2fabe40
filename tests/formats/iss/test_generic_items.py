"""Rules that ISS has no name for, in its generic constraints."""

import random
from itertools import product

import pytest

from fpuzzles_bridge.formats.iss import generic
from fpuzzles_bridge.formats.iss.reader import read_iss
from fpuzzles_bridge.formats.iss.syntax import parse
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.patterns import distinct
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.lines.entropy import EntropicLine
from fpuzzles_bridge.variants.lines.renbans import Nabner
from fpuzzles_bridge.variants.lines.sequences import SameDifferenceLine
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer
from fpuzzles_bridge.variants.lines.whispers import CloseWhisper
from fpuzzles_bridge.variants.marks.dots import Difference
from fpuzzles_bridge.variants.marks.parity import ParityLine
from fpuzzles_bridge.variants.script_rules import ScriptRule
from fpuzzles_bridge.variants.wholegrid.chess import KnightTwins
from tests.examples import FOUR, at
from tests.formats.copies import NINE, SIX, copy, native, write
from tests.formats.iss.oracle import holds
from tests.logic.random_terms import Terms
from tests.solver.random_clues import VARIATIONS

LINE = at("r1c2 r2c3 r3c4")
A, B, C = Scope(NINE).digits_in(LINE)
GRIDS = [Grid(2, 2, (0, 1, 2), latin=False), Grid(1, 4, (1, 2, 5), latin=False)]


def written(truth, says=""):
    return write(native(NINE, ScriptRule.of(truth, says)), "iss", data=True)


@pytest.mark.parametrize("small", [0, 300])
@pytest.mark.parametrize("seed", range(2 * VARIATIONS))
def test_the_items_allow_just_what_a_random_term_allows(seed, small, monkeypatch):
    monkeypatch.setattr(generic, "_SMALL", small)
    dice = random.Random(f"{seed} {small}")
    for grid in GRIDS * 20:
        scope, seen = Scope(grid), tuple(range(grid.digits[0], grid.digits[-1] + 1))
        truth = Terms(dice, scope).truth(dice.choice((1, 2, 3)))
        found = generic.Speller(scope, Grid(grid.rows, grid.columns, seen)).spelt(truth, "a.b~c")
        items = parse("".join(map(str, found))) if found else ()
        assert found is not None
        for numbers in product(grid.digits, repeat=len(grid.cells)):
            digits = dict(zip(grid.cells, numbers, strict=True))
            expected = Board(scope, Filling(digits)).truth(truth)
            assert all(holds(each, digits, seen) for each in items) == expected, (truth, digits)


@pytest.mark.parametrize(
    ("truth", "start"),
    [
        (t.equal(A * A % 5, 4), ".~R1C2_2_3_7_8"),
        (t.equal(A * B, 12), ".Pair~"),
        (t.equal(2 * A + B, C + 3), ".Sum~3_=_2_1_-1~R1C2~R2C3~R3C4"),
        (distinct((A, B, C)), ".AllDifferent~R1C2~R2C3~R3C4"),
        (t.equal(A * B, C), ".NFA~"),
        (t.equal(1000 * A + B, C), ".Shape~9x9.Or.End"),
    ],
)
def test_a_rule_takes_the_plainest_form(truth, start):
    assert written(truth).text.startswith(start)
    assert not written(truth).losses


def test_a_copy_with_an_automaton_is_read_and_keeps_it():
    back = copy(native(NINE, ScriptRule.of(t.equal(A * B, C))), "iss")
    assert back.complete
    assert write(back, "iss", data=True).text == written(t.equal(A * B, C)).text


def test_a_link_that_is_too_long_to_open_says_so():
    puzzle = native(NINE, KnightTwins())
    assert [loss.kind for loss in write(puzzle, "iss").losses] == ["data"]
    assert not write(puzzle, "iss", data=True).losses


def test_a_sentence_cannot_break_out_of_its_label():
    text = written(A < B, "So.AntiKing~\n# title: \ud800").text
    assert [found.name for found in parse(text)] == ["Pair"]
    assert "\n" not in text


@pytest.mark.parametrize("is_layered", [False, True])
def test_what_cannot_be_held_is_a_loss(is_layered, monkeypatch):
    monkeypatch.setattr(generic, "_WORK_IN_ALL", 20_000)
    scope = Scope(NINE)
    rows = (scope.digits_in(NINE.row(n)) for n in (1, 5))
    crossed = t.equal(t.total(scope.digit(NINE.cells[n]) * n for n in range(81)) % 97, 0)
    crossed = t.any_of([crossed, distinct(x * y for x, y in zip(*rows, strict=True))])
    truth = (A < B) & t.Holds(Goblin(NINE.row(2), Cell(2, 0), 5)) if is_layered else crossed
    found = written(truth)
    assert [loss.kind for loss in found.losses] == ["rule"]
    assert "Pair" not in found.text
    assert "# unread: " in found.text


@pytest.mark.parametrize(
    ("text", "grid", "rule"),
    [
        (".Shape~4x4.Pair~IAB~_difference%203~R1C2~R2C3", FOUR, Difference(LINE[:2], 3)),
        (".Shape~4x4.Pair~vzI~_not%20falling~R1C2~R2C3~R3C4", FOUR, SlowThermometer(LINE)),
        (".Shape~4x4.Pair~apF~_modular%202~R1C2~R2C3~R3C4", FOUR, ParityLine(LINE)),
        (".Shape~4x4.Pair~z5M~_close%201~R1C2~R2C3~R3C4", FOUR, CloseWhisper(LINE, difference=1)),
        (".Shape~6x6.PairX~84xjHP~_apart%202~R1C2~R2C3~R3C4", SIX, Nabner(LINE)),
        (".Shape~6x6.PairX~88zzPP~_entropic~R1C2~R2C3~R3C4", SIX, EntropicLine(LINE)),
        (
            ".Shape~4x4.Or.Pair~hQI~_difference%200~R1C2~R2C3~R3C4.Pair~SpE~_difference%201~R"
            "1C2~R2C3~R3C4.Pair~EGC~_difference%202~R1C2~R2C3~R3C4.Pair~IAB~_difference%203~R"
            "1C2~R2C3~R3C4.End",
            FOUR,
            SameDifferenceLine(LINE),
        ),
    ],
)
def test_the_text_of_released_versions_is_still_written_and_read(text, grid, rule):
    assert read_iss(text).constraints == (rule,)
    assert write(native(grid, rule), "iss", data=True).text == text
