"""Every ordinary kind under changed values and under unknown regions, against its oracle."""

import random

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.logic.checking import broken_by
from fpuzzles_bridge.logic.puzzle_scope import reworked
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Given
from fpuzzles_bridge.solver import search
from fpuzzles_bridge.variants.layers.chaos import ChaosConstruction
from fpuzzles_bridge.variants.layers.modifiers import Doublers, Negators
from tests.examples import EXAMPLES, FOUR, at, puzzle_of
from tests.oracle import _violations_of
from tests.oracle.board import Board
from tests.solver.oracle import fillings, solved

RULES = [e.constraint for e in EXAMPLES if e.grid == FOUR and not e.constraint.declares]
ORDINARY = [rule for rule in RULES if not rule.plans]
GIVENS = (Given(*at("r4c4"), 2), Given(*at("r4c3"), 3))
DOUBLED, NEGATED = at("r1c2 r2c1 r3c4 r2c2"), at("r1c3 r2c2")
# These speak of both digits and values, or of the usual digits, which an oracle cannot tell apart.
MIXED = {
    *("killer-cage", "product-cage", "rellik-cage", "rellik-line", "equality-cage", "lunchbox"),
    *("sandwich", "indexer", "index-line", "numbered-room", "value-indexing", "sum-line"),
    *("full-rank", "no-rank-ties", "entropic-line"),
}


def kind(rule):
    return rule.kind


def keeps(rule, grid, numbers, layers=None):
    return not any(_violations_of(rule, Board(grid, numbers, layers or {})))


@pytest.mark.parametrize("rule", ORDINARY, ids=kind)
def test_a_kind_does_its_arithmetic_on_values(rule):
    puzzle = puzzle_of(FOUR, rule, Doublers(DOUBLED), Negators(NEGATED), givens=GIVENS)
    kept = [each for each in fillings(FOUR, GIVENS) if not broken_by(each, [rule], puzzle)]
    assert solved(puzzle) == sorted(each.rows(FOUR) for each in kept)
    factors = {c: (1 + (c in DOUBLED)) * (-1 if c in NEGATED else 1) for c in FOUR.cells}
    for each in () if rule.kind in MIXED else fillings(FOUR, GIVENS):
        values = {cell: digit * factors[cell] for cell, digit in each.digits.items()}
        numbers = values if rule in reworked(puzzle) else each.digits
        assert keeps(rule, FOUR, numbers) == (each in kept)


@pytest.mark.parametrize(
    "rule", [rule for rule in RULES if rule.layer_names in ((), ("path",))], ids=kind
)
def test_a_kind_means_on_unknown_regions_what_it_does_on_known_ones(rule):
    dice, bare = random.Random(repr(rule)), replace(FOUR, regions=())
    puzzle = puzzle_of(bare, ChaosConstruction(repeats=True), rule)
    labels = tuple(map(int, "1112314234423342"))
    regions = [
        tuple(c for c, n in zip(FOUR.cells, labels, strict=True) if n == k) for k in range(1, 5)
    ]
    jigsaw = Grid(4, 4, FOUR.digits, tuple(regions))
    for each in dice.sample(fillings(bare, GIVENS), 12 if rule in reworked(puzzle) else 1):
        walk = at(
            dice.choice(["r1c1 r1c2 r2c2 r2c3 r2c4 r3c4", "r2c1 r1c1 r1c2 r1c3 r1c4 r2c4 r2c3"])
        )
        layers = {name: Layer("shade", walk) for name in rule.layer_names}
        filling = Filling(
            each.digits, layers | {"regions": Layer("regions", FOUR.cells, (), labels)}
        )
        is_kept = keeps(rule, jigsaw, each.digits, layers)
        assert (not broken_by(filling, [rule], puzzle)) == is_kept
        assert bool(search(puzzle, limit=1, fixed=filling).count) == is_kept
