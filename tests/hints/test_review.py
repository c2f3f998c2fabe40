"""The setter's report equals brute force on tiny boards."""

import random

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge import Cell, Given, Grid, kinds
from fpuzzles_bridge.api.analysis.fixes import MOST_FIXES
from fpuzzles_bridge.api.analysis.spare_clues import spare_clues
from fpuzzles_bridge.api.jobs.solve import clue_json
from fpuzzles_bridge.api.searching import Searcher
from tests.hints.boards import ANSWER, CLASSIC, answers, pairs

FOUR = Grid.standard(4)
GRIDS = answers(fpb.build(FOUR))


def random_clues(seed):
    """Givens, cages, thermometers and dots from one grid, and at times a clue that is false."""
    chance = random.Random(seed)
    digit = {Cell.parse(cell): d for cell, d in chance.choice(GRIDS).items()}
    clues = [Given(cell, digit[cell]) for cell in chance.sample(FOUR.cells, chance.randint(0, 4))]
    for a, b in chance.sample(list(FOUR.pairs()), chance.randint(1, 5)):
        total = digit[a] + digit[b] + (seed % 8 == 0)
        options = [kinds.KillerCage((a, b), total=total)]
        options += [kinds.Thermometer(tuple(sorted((a, b), key=digit.get)))]
        options += [kinds.Difference((a, b), value=abs(digit[a] - digit[b]))]
        clues.append(chance.choice(options))
    return clues


def puzzle_of(clues):
    givens = [clue for clue in clues if isinstance(clue, Given)]
    return fpb.build(FOUR, givens, [clue for clue in clues if clue not in givens])


def fitting(clues):
    """The numbers of the grids that keep each clue, by the clue's JSON."""
    found = (answers(puzzle_of([clue])) for clue in clues)
    numbers = [{n for n, grid in enumerate(GRIDS) if grid in grids} for grids in found]
    return list(zip(map(clue_json, clues), numbers, strict=True))


@pytest.mark.parametrize("seed", range(20))
def test_a_review_equals_brute_force(seed):
    clues = random_clues(seed)
    table, reviewed = fitting(clues), fpb.review(puzzle_of(clues))

    def solutions(gone=()):
        kept = (numbers for clue, numbers in table if clue not in gone)
        return [GRIDS[n] for n in set(range(len(GRIDS))).intersection(*kept)]

    def count_with(givens):
        return sum(set(givens) <= grid.items() for grid in solutions())

    every = [clue for clue, _ in table]
    assert reviewed.status == {0: "none", 1: "unique"}.get(len(solutions()), "multiple")
    if reviewed.status == "unique":
        assert reviewed.redundant == [clue for clue in every if len(solutions([clue])) == 1]
        together = reviewed.redundant_together
        assert len(solutions(together)) == 1
        assert all(len(solutions([*together, x])) > 1 for x in every if x not in together)
    elif reviewed.status == "multiple":
        fixes = [pairs(fix["givens"]) for fix in reviewed.fixes]
        assert fixes and all(count_with(fix) == 1 for fix in fixes)
        assert all(count_with(set(fix) - {given}) > 1 for fix in fixes for given in fix)
        options = sorted({each for grid in solutions() for each in grid.items()})
        singles = [[each] for each in options if count_with([each]) == 1]
        assert fixes == singles[:MOST_FIXES] or not singles
    else:
        assert not solutions([clue for clue in every if clue not in reviewed.clash["clues"]])


def test_the_seeds_cover_each_status():
    found = {fpb.solve(puzzle_of(random_clues(seed))).status for seed in range(20)}
    assert found == {"unique", "multiple", "none"}


def test_fixes_lead_to_a_stored_solution():
    reviewed = fpb.review(f"sudoku(4); given(r1c1, 1); solution({ANSWER.split()})")
    for fix in reviewed.fixes:
        script = "; ".join(f"given({cell}, {digit})" for cell, digit in pairs(fix["givens"]))
        assert fpb.solve(reviewed.puzzle, script=script).matches_stored
    assert reviewed.fixes


def test_a_dot_stays_where_all_dots_are_given():
    dots = "pair_sum(a, b, value=5) for a, b in pairs() if answer[a] + answer[b] == 5"
    answer = f'answer = dict(zip(cells, map(int, "{ANSWER.replace(" ", "")}")))'
    script = f"sudoku(4); {answer}; givens({ANSWER.split()}); [{dots}]; no_pair_sum(value=5)"
    assert {clue["kind"] for clue in fpb.review(script).redundant} == {"given", "no-pair-sum"}


def test_a_clue_that_fixes_a_layer_is_needed():
    script = f'sudoku(4); givens({CLASSIC.split()}); s = shading("s")\n'
    script += "require(same(s.values()))\nrequire(s[r1c1])"
    assert {clue["kind"] for clue in fpb.review(script).redundant} == {"given"}


def test_with_no_time_each_clue_is_unproved():
    puzzle = fpb.load(CLASSIC)
    spare = spare_clues(puzzle, Searcher(0), layers_unique=False)
    assert (spare.each, spare.unproved) == ([], list(puzzle.givens))
    assert fpb.review(puzzle, timeout=0).verdict == "undecided"


def test_more_givens_make_a_puzzle_easier():
    puzzle = fpb.load(
        "sudoku(4); killer_cage(r1c1, r1c2, total=3); thermometer(r3c2, r4c3, r3c4)\n"
        "killer_cage(r2c1, r3c1, total=5); killer_cage(r1c3, r2c3, total=4); odd(r1c1)"
    )
    solution = fpb.solve(puzzle).solution
    row = tuple(Given(c, solution[c.row - 1][c.column - 1]) for c in FOUR.cells[5:])
    hard, easy = (fpb.review(each).difficulty for each in (puzzle, replace(puzzle, givens=row)))
    assert easy["score"] < 2 <= hard["score"] < hard["hardest"]["rank"] + 1
