"""Rule text on layers: loops, liars, shadings, doublers and regions. The texts are our own."""

from itertools import permutations, product

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given
from fpuzzles_bridge.rules.text import read_text
from fpuzzles_bridge.variants.layers.chaos import ChaosConstruction
from fpuzzles_bridge.variants.layers.modifiers import Doublers
from fpuzzles_bridge.variants.layers.shadings import YinYang
from tests.examples import at
from tests.rules.binding.scenes import (
    GREEN,
    KILLER,
    SUDOKU,
    WHITE_DOT,
    cage,
    dot,
    doubts_of,
    line,
    read,
    ring,
    rules_of,
    shade,
    text,
)

FOUR = Grid.standard(4)
BARE = Grid(4, 4, (1, 2, 3, 4))
LOOP = "Draw a loop that moves orthogonally. "
SHADE = "Shade some cells so that no 2x2 area is entirely shaded or unshaded. "
CHAOS = "Divide the grid into four regions of four orthogonally connected cells. "
DOUBLERS = "There is one doubler in each row, column and box. It counts for twice its digit. "
SQUARES = [
    dict(zip(FOUR.cells, sum(rows, ()), strict=True))
    for rows in permutations(permutations(range(1, 5)), 4)
    if all(len(set(column)) == 4 for column in zip(*rows, strict=True))
]
SUDOKUS = [s for s in SQUARES if all(len({s[c] for c in box}) == 4 for box in FOUR.regions)]


def count(rules, *drawings, grid=FOUR, **fields):
    puzzle = read(SUDOKU + rules, *drawings, grid=grid, **fields)
    assert puzzle.reading.unread == ()
    return fpb.solve(puzzle, count=1000, parallel=False).count


def loops():
    """Each loop of the 4x4 grid as its cells in order, once in each direction."""
    walks = [(cell,) for cell in FOUR.cells]
    for walk in walks:
        beside = FOUR.neighbours(walk[-1])
        walks += [(*walk, cell) for cell in beside if cell > walk[0] and cell not in walk]
        if len(walk) > 2 and walk[0] in beside:
            yield walk


def steps(loop):
    return zip(loop, loop[1:] + loop[:1], strict=True)


@pytest.mark.parametrize(
    ("rule", "holds"),
    [
        (
            "Adjacent digits along the loop differ by at least 2.",
            lambda s, loop: all(abs(s[a] - s[b]) >= 2 for a, b in steps(loop)),
        ),
        (
            "Two cells that are joined by the loop may not sum to 5. Cells off the loop are odd.",
            lambda s, loop: (
                all(s[a] + s[b] != 5 for a, b in steps(loop))
                and all(s[c] % 2 for c in s if c not in loop)
            ),
        ),
        (
            "A digit on the loop shows how many times that digit appears on the loop.",
            lambda s, loop: all([s[c] for c in loop].count(s[c]) == s[c] for c in loop),
        ),
        (
            "The loop is a parity line. The loop is 12 cells long.",
            lambda s, loop: len(loop) == 12 and all((s[a] + s[b]) % 2 for a, b in steps(loop)),
        ),
    ],
)
def test_a_rule_on_the_loop_has_the_answers_of_a_search(rule, holds):
    through = [loop for loop in loops() if Cell(1, 1) in loop]
    expected = sum(any(holds(s, loop) for loop in through) for s in SUDOKUS)
    assert count(f"{LOOP}The loop visits r1c1. {rule}") == expected


def test_a_digit_counts_the_turns_in_its_box():
    def turns(loop):
        threes = zip(loop[-1:] + loop, loop, loop[1:] + loop[:1], strict=False)
        return sum(a.row != c.row and a.column != c.column and max(b) < 3 for a, b, c in threes)

    possible = {turns(loop) for loop in loops() if len(loop) == 16}
    rule = "The loop is 16 cells long. A digit in a circle shows how many times the loop turns"
    found = count(f"{LOOP}{rule} in its box.", ring("r1c1"))
    assert found == sum(s[Cell(1, 1)] in possible for s in SUDOKUS)


CAGES = {"r1c1 r1c2": 3, "r2c2 r2c3": 5, "r3c1 r4c1": 7}
DOTS = ["r1c3 r1c4", "r3c3 r4c3"]


def misses(s):
    return [abs(sum(s[c] for c in at(cells)) - total) for cells, total in CAGES.items()]


def wrong_dots(s):
    return sum(abs(s[a] - s[b]) != 1 for a, b in map(at, DOTS))


def wrong_cages(s):
    return sum(map(bool, misses(s)))


@pytest.mark.parametrize(
    ("rule", "holds"),
    [
        ("Exactly one cage is lying.", lambda s: (wrong_cages(s), wrong_dots(s)) == (1, 0)),
        ("One clue of each type is wrong.", lambda s: (wrong_cages(s), wrong_dots(s)) == (1, 1)),
        ("All clues are false.", lambda s: (wrong_cages(s), wrong_dots(s)) == (3, 2)),
        ("Exactly two clues are wrong.", lambda s: wrong_cages(s) + wrong_dots(s) == 2),
        ("Every cage total is off by one.", lambda s: set(misses(s)) == {1} and not wrong_dots(s)),
    ],
)
def test_liars_have_the_answers_of_a_search(rule, holds):
    drawings = [cage(cells, total) for cells, total in CAGES.items()] + list(map(dot, DOTS))
    assert count(KILLER + WHITE_DOT + rule, *drawings) == sum(map(holds, SUDOKUS))


@pytest.mark.parametrize(
    "rule",
    [
        "At least one cage is lying.",
        "A cage is wrong.",
        "Some clues are false.",
        "All clues are off by one.",
        "For each type of clue, two are correct and one is wrong.",
        "Digits joined by a valid white dot are consecutive.",
        "Exactly one cage is lying. All white dots are given.",
        "Exactly one arrow is wrong.",
    ],
)
def test_liars_that_are_not_plain_leave_a_puzzle_partial(rule):
    drawings = [cage(cells, total) for cells, total in CAGES.items()] + list(map(dot, DOTS))
    assert not read(SUDOKU + KILLER + WHITE_DOT + rule, *drawings, grid=FOUR).complete


def test_a_given_may_be_one_of_all_clues():
    rules, givens = f"{SUDOKU}{KILLER}All clues are wrong.", (Given(Cell(4, 4), 1),)
    assert not read(rules, cage("r1c1 r1c2", 3), givens=givens).complete


def test_a_digit_counts_the_regions_around_it():
    rule = "A digit in a circle shows how many different regions are in its row."
    givens = tuple(Given(cell, digit) for cell, digit in SUDOKUS[0].items())
    assert count(CHAOS + rule, ring("r1c1"), grid=BARE, givens=givens) == 1
    assert count(CHAOS + rule, ring("r1c1"), ring("r1c2"), grid=BARE, givens=givens) == 0


def test_a_digit_counts_the_shaded_cells_that_it_sees():
    def seen(s, ray):
        return next((n for n, cell in enumerate(at(ray)) if s[cell] == 4), 3)

    rules = (
        "Shade some cells. The digits 1, 2, 3 are shaded. The digit 4 is unshaded. A digit in a "
        "circle counts the cells of its own colour that it sees in its row and column. "
        "The circle itself is not counted. The other colour blocks the view."
    )
    rays = "r1c2 r1c3 r1c4", "r2c1 r3c1 r4c1"
    corner = Cell(1, 1)
    expected = sum(4 != s[corner] == sum(seen(s, ray) for ray in rays) for s in SUDOKUS)
    assert count(rules, ring("r1c1")) == expected


def test_an_outside_clue_sums_the_first_shaded_run():
    def first_run(s):
        runs = "".join(str(s[c]) for c in FOUR.row(1)).split("1")
        return sum(map(int, next(filter(None, runs))))

    rules = (
        "Shade some cells. The digits 2, 3, 4 are shaded. The digit 1 is unshaded. A clue outside "
        "the grid gives the sum of the first block of shaded cells from that direction."
    )
    assert count(rules, text("r1c0", "5")) == sum(first_run(s) == 5 for s in SUDOKUS)


@pytest.mark.parametrize(
    ("rules", "drawings"),
    [
        (LOOP + "Digits increase along the loop.", []),
        (LOOP + "The loop visits a circle.", [ring("r1c1")]),
        (LOOP + "The loop is a palindrome.", []),
        (LOOP + "The loop is a renban.", [line("r1c1 r1c2 r2c2 r2c1 r1c1", GREEN)]),
        ("Entropic Loop: " + LOOP, []),
        ("Digits off the loop are even.", []),
        (SHADE + "A digit in a circle counts the shaded cells that it sees.", [ring("r1c1")]),
        (SHADE + "A circle counts the shaded cells in its row or column.", [ring("r1c1")]),
        (SHADE + KILLER + "Only shaded cells count towards the sum.", [cage("r1c1 r1c2", 3)]),
        (
            SHADE + "A digit in a circle counts the shaded cells that it sees, including itself. "
            "Shaded cells block vision.",
            [ring("r1c1")],
        ),
        ("Colour each cell red or blue. Red cells are odd.", shade("r1c1", "#f00")),
    ],
)
def test_a_near_miss_is_partial(rules, drawings):
    assert not read(SUDOKU + rules, *drawings).complete


OPENINGS = [
    "Colour every cell light or dark.",
    "Shade some cells green.",
    "Some cells must be shaded.",
]
SHAPES = [
    "Cells of the same colour are orthogonally connected. Every 2x2 contains both colours.",
    "All shaded cells connect orthogonally, as do all unshaded cells. "
    "No 2x2 area is entirely shaded or unshaded.",
]


@pytest.mark.parametrize(
    "rules",
    [
        *map(" ".join, product(OPENINGS, SHAPES)),
        "Divide the grid into a shaded region and an unshaded region. " + SHAPES[0],
    ],
)
def test_wordings_of_yin_yang(rules):
    assert rules_of(rules) == {YinYang()}


def test_a_named_colour_is_the_shading():
    rules = "Colour each cell red or blue. Red cells are connected. Blue cells are odd."
    plain = "Shade some cells. Shaded cells are connected. Unshaded cells are odd."
    assert [s.statements for s in read_text(rules)] == [s.statements for s in read_text(plain)]


@pytest.mark.parametrize(
    "rules",
    [
        "There is one doubler in each row, column and box. No two doublers hold the same digit. "
        "A doubler counts for twice its digit.",
        "Each row, column and box has one doubler, which counts as twice its digit. "
        "Each of the digits 1-9 appears once in a doubler.",
    ],
)
def test_wordings_of_doublers(rules):
    assert rules_of(rules) == {Doublers()}


@pytest.mark.parametrize(
    "rules",
    [
        "Construct four regions of four orthogonally connected cells.",
        "The grid must be divided into orthogonally connected regions of size 4, to be determined.",
    ],
)
def test_wordings_of_chaos_construction(rules):
    assert rules_of(rules, grid=BARE) == {ChaosConstruction()}


@pytest.mark.parametrize(
    ("rules", "drawings", "reason"),
    [
        (DOUBLERS + "The values in a cage sum to 7 or 20.", [cage("r1c1 r1c2")], "changed values"),
        (DOUBLERS + "Adjacent values never sum to a multiple of 7.", [], "changed values"),
        ("Fill the grid with the digits 0-8. Cages sum to an even number.", [cage("r1c1")], "0 is"),
    ],
)
def test_a_list_of_totals_is_doubted_where_a_sum_can_fall_outside_it(rules, drawings, reason):
    assert reason in doubts_of(rules, *drawings)


def test_two_sentences_on_values_give_one_rule():
    puzzle = read(
        f"{SUDOKU}{SHADE}The value of a shaded cell is one more than its digit. "
        "The value of an unshaded cell is one less than its digit.",
        grid=FOUR,
    )
    [clue] = [clue for clue in puzzle.clues if clue.constraint.declares]
    assert (puzzle.reading.unread, clue.sentences) == ((), ("s3", "s4"))
