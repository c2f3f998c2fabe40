import _thread
import multiprocessing
import pickle
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import KING, Cell, Grid
from fpuzzles_bridge.model.puzzle import Given, Puzzle
from fpuzzles_bridge.solver import search
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine import combining
from fpuzzles_bridge.solver.engine.sat import Engine
from fpuzzles_bridge.solver.lowering import lower
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.paths import Path
from tests.examples import FOUR, at, puzzle_of
from tests.solver.oracle import brute_force, fillings, solved

NINE = Grid.standard(9)


def endless():
    """Sixteen cells that must all differ, with fifteen digits, stated so as to hide that."""
    grid = Grid(4, 4, tuple(range(1, 16)), latin=False)
    pairs = [(a, b) for a in grid.cells for b in grid.cells if a < b]
    return puzzle_of(grid, *(Whisper(pair, difference=1) for pair in pairs))


def test_the_limit_ends_a_search_that_is_not_exhausted():
    outcome = search(Puzzle(FOUR), limit=50, keep=3)
    assert (outcome.count, len(outcome.solutions)) == (50, 3)
    assert not outcome.exhausted and not outcome.timed_out
    assert pickle.loads(pickle.dumps(outcome)) == outcome


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle(FOUR, (Given(Cell(1, 1), 7),)),
        Puzzle(FOUR, (Given(Cell(1, 1), 1), Given(Cell(1, 1), 2))),
        Puzzle(FOUR, (Given(Cell(1, 1), 1), Given(Cell(1, 4), 1))),
        Puzzle(Grid(2, 5, (1, 2, 3, 4))),
        puzzle_of(NINE, KillerCage(at("r1c1 r1c2"), 18)),
        puzzle_of(NINE, ExtraRegion(NINE.cells[:10])),
    ],
)
def test_an_impossible_puzzle_has_no_solution(puzzle):
    outcome = search(puzzle)
    assert (outcome.count, outcome.exhausted) == (0, True)


@pytest.mark.parametrize("parallel", [False, True])
def test_more_digits_than_sets_can_be_listed_for(parallel, always_hard):
    grid = Grid(1, 2, tuple(range(1, 31)))
    puzzle = puzzle_of(grid, KillerCage(grid.cells, 50))
    assert solved(puzzle, parallel=parallel) == [((x, 50 - x),) for x in range(20, 31) if x != 25]


@pytest.mark.parametrize(("total", "count"), [(42, 1), (43, 0), (44, 42), (46, 903), (211, 0)])
def test_a_sum_of_very_many_cells(total, count):
    grid = Grid(6, 7, (1, 3, 5), latin=False)
    puzzle = puzzle_of(grid, KillerCage(grid.cells, total, repeats=True))
    assert len(solved(puzzle)) == count


def test_fixed_digits_are_kept_and_unlike_ones_avoided():
    fixed = Filling({Cell(1, 1): 1, Cell(2, 3): 2})
    unlike = Filling({Cell(1, 2): 2, Cell(4, 4): 3})
    expected = [
        rows
        for rows in brute_force(Puzzle(FOUR))
        if (rows[0][0], rows[1][2]) == (1, 2) and (rows[0][1], rows[3][3]) != (2, 3)
    ]
    assert solved(Puzzle(FOUR), fixed=fixed, unlike=[unlike]) == expected


def test_layers_are_judged_apart_from_digits():
    puzzle = puzzle_of(FOUR, Path(at("r1c1 r2c2")))
    digits = fillings(FOUR)[0].digits
    outcome = search(puzzle, fixed=Filling(digits))
    assert (outcome.count, outcome.exhausted, outcome.layers_unique) == (1, True, False)
    assert outcome.other_layers.digits == digits
    assert outcome.other_layers.layers != outcome.solutions[0].layers

    pinned = Filling({}, {"path": Layer("path", at("r1c1 r1c2 r2c2"))})
    outcome = search(puzzle, fixed=pinned)
    assert (outcome.count, outcome.layers_unique) == (2, True)
    assert search(puzzle, fixed=pinned, unlike=[pinned]).count == 0


def test_a_layer_that_the_puzzle_lacks_is_refused():
    with pytest.raises(InputError, match="no layer 'path'"):
        search(Puzzle(FOUR), fixed=Filling({}, {"path": Layer("path", ())}))


def random_killer(seed):
    """Cages that cover most of a 4x4 grid, some of them across boxes, with true totals."""
    rng = random.Random(seed)
    digits, free, found = rng.choice(fillings(FOUR)).digits, list(FOUR.cells), []
    while len(free) > 4:
        cage = [free.pop(rng.randrange(len(free)))]
        for cell in FOUR.neighbours(cage[0], KING):
            if cell in free and len(cage) < 3 and digits[cell] not in map(digits.get, cage):
                cage.append(cell)
                free.remove(cell)
        found.append(KillerCage(tuple(cage), sum(map(digits.get, cage))))
    return puzzle_of(FOUR, *found[: rng.randint(2, len(found))])


@pytest.mark.parametrize("seed", range(12))
def test_implied_counts_and_split_cases_lose_no_solution(seed, always_hard):
    puzzle = random_killer(seed)
    assert solved(puzzle, parallel=seed % 2 == 0) == brute_force(puzzle) != []


def random_sums(seed, grid, digits, count):
    """Sums over scattered cells, some of them arrows, that the digits keep."""
    rng, found = random.Random(seed), []
    while len(found) < count:
        bulb, *cells = rng.sample(grid.cells, rng.randint(3, 6))
        total = sum(map(digits.get, cells))
        is_arrow = total == digits[bulb]
        found.append(
            Arrow(tuple(cells), (bulb,))
            if is_arrow
            else KillerCage(tuple(cells), total, repeats=True)
        )
    return found


@pytest.mark.parametrize("seed", range(12))
def test_combined_sums_lose_no_solution(seed, always_hard, monkeypatch):
    monkeypatch.setattr(combining, "LEAST_WORTH", 0)
    puzzle = puzzle_of(FOUR, *random_sums(seed, FOUR, fillings(FOUR)[seed * 20].digits, 3))
    problem = lower(puzzle, Clock(None))
    assert combining.combined_sums(problem, [[house] for house in problem.layout.houses])
    assert solved(puzzle, parallel=seed % 2 == 0) == brute_force(puzzle) != []


def test_sums_that_nearly_fill_a_box_give_the_cells_left_over():
    cages = [("r1c1 r1c2 r1c3 r2c1 r4c4", 30), ("r2c2 r2c3 r3c1 r3c2 r3c3 r5c7", 32)]
    rules = [KillerCage(at(cells), total, repeats=True) for cells, total in cages]
    problem = lower(puzzle_of(NINE, *rules), Clock(None))
    best, *_ = combining.combined_sums(problem, [[house] for house in problem.layout.houses])
    assert best == ({problem.index[cell]: -1 for cell in at("r4c4 r5c7")}, 45 - 62)


@pytest.mark.parametrize("parallel", [False, True])
def test_split_cases_count_each_solution_once(parallel, always_hard):
    outcome = search(Puzzle(Grid(4, 4, (1, 2, 3, 4))), limit=1000, parallel=parallel)
    assert (outcome.count, outcome.exhausted) == (576, True)


def test_time_runs_out_while_encoding():
    assert search(Puzzle(NINE), timeout=0).timed_out


def test_time_runs_out_while_counting():
    outcome = search(Puzzle(NINE), limit=10**9, timeout=0.3)
    assert outcome.timed_out and not outcome.exhausted
    assert len(outcome.solutions) == min(outcome.count, 10)


def test_time_runs_out_for_a_team_off_the_main_thread(always_hard):
    threads = set(threading.enumerate())
    with ThreadPoolExecutor() as pool:
        assert pool.submit(search, endless(), timeout=0.3).result().timed_out
    assert set(threading.enumerate()) <= threads


def test_ctrl_c_stops_both_engines(always_hard):
    threads, timer = set(threading.enumerate()), threading.Timer(0.3, _thread.interrupt_main)
    puzzle = endless()
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        search(puzzle, timeout=60)
    assert set(threading.enumerate()) <= {*threads, timer}


def test_a_failure_in_the_second_thread_is_no_answer(always_hard, monkeypatch):
    caller, attempt = threading.current_thread(), Engine.attempt

    def fail_elsewhere(*arguments):
        if threading.current_thread() is not caller:
            raise MemoryError
        return attempt(*arguments)

    monkeypatch.setattr(Engine, "attempt", fail_elsewhere)
    with pytest.raises(MemoryError):
        search(endless(), timeout=60)


def test_it_works_in_a_daemonic_worker():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(search, (endless(),), {"timeout": 0.3}).timed_out
