"""`solutions` gives every solution once, and nothing else looks like the end of them."""

import pickle
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge import solver
from fpuzzles_bridge.model.errors import InternalError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.solver import clock
from tests.cli.puzzles import GIVENS, TWO_WAYS

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"
UNKNOWN = "Normal sudoku rules apply. Wibble the frobs."


def test_each_grid_comes_once():
    grids = [str(solution.rows) for solution in fpb.solutions("." * 16)]
    assert len(grids) == len(set(grids)) == 288


@pytest.mark.parametrize(("source", "count"), [("11.. .... .... ....", 0), ("1234341221434321", 1)])
def test_a_puzzle_that_leaves_no_choice(source, count):
    found = fpb.solutions(source)
    assert len(list(found)) == count
    assert list(found) == []


def test_the_first_of_countless_solutions_come():
    assert len(list(islice(fpb.solutions("." * 81), 3))) == 3


@pytest.mark.parametrize("name", ["goblin-6x6", "rellik-path"])
def test_a_solution_has_layers_that_check_takes(name):
    puzzle = fpb.load(FIXTURES / f"{name}.fpuzzles.txt")
    (solution,) = fpb.solutions(puzzle)
    assert solution.layers and solution.complete
    assert fpb.check(puzzle, solution.rows, layers=solution.layers).status == "solved"
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_other_layers_make_no_other_solution():
    puzzle = fpb.build(fpb.Grid.standard(3), constraints=[fpb.kinds.Path()])
    assert len(list(fpb.solutions(puzzle))) == 12


@pytest.mark.parametrize("cell", [(0, 1), (1, 0), (5, 1), (1, 5)])
def test_no_digit_is_outside_the_grid(cell):
    with pytest.raises(fpb.InputError, match="outside"):
        next(fpb.solutions(GIVENS)).digit(fpb.Cell(*cell))


@pytest.mark.parametrize(
    ("source", "how", "code"),
    [
        ("no puzzle", {}, "unknown-format"),
        (GIVENS, {"timeout": -1}, "bad-timeout"),
        (GIVENS, {"rules": UNKNOWN}, "partial-reading"),
    ],
)
def test_errors_come_at_the_call(source, how, code):
    with pytest.raises(fpb.InputError) as raised:
        fpb.solutions(source, **how)
    assert raised.value.code == code


def test_the_grids_of_a_partial_reading_say_so():
    found = fpb.solutions(TWO_WAYS, rules=UNKNOWN, partial=True)
    assert [solution.complete for solution in found] == [False, False]


def test_a_timeout_never_turns_into_the_end(monkeypatch):
    found = fpb.solutions("." * 81, timeout=1000)
    next(found)
    monkeypatch.setattr(clock, "monotonic", lambda: float("inf"))
    for _ in range(3):
        with pytest.raises(TimeoutError, match="may have more"):
            next(found)


def test_an_interruption_never_turns_into_the_end(monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(solver, "every_solution", interrupted)
    found = fpb.solutions(GIVENS)
    with pytest.raises(KeyboardInterrupt):
        next(found)
    with pytest.raises(RuntimeError, match="cut short"):
        next(found)


def test_a_wrong_grid_is_never_yielded(monkeypatch):
    ones = Filling(dict.fromkeys(fpb.Grid.standard(4).cells, 1))
    monkeypatch.setattr(solver, "every_solution", lambda *_, **__: [ones])
    with pytest.raises(InternalError, match="fails the check"):
        next(fpb.solutions(GIVENS))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
def test_under_a_limit_on_memory():
    script = """if True:
        import os, resource
        import fpuzzles_bridge as fpb
        from fpuzzles_bridge import solver
        resource.setrlimit(resource.RLIMIT_AS, (2**28, 2**28))
        def ending(found):
            try:
                return len(list(found))
            except Exception as error:
                return type(error).__name__
        one, other = fpb.solutions("." * 81), fpb.solutions("." * 81)
        print(next(one) == next(other), ending(fpb.solutions("." * 16)))
        print(ending(fpb.solutions("." * 81, timeout=0)))
        del one, other
        real = solver.every_solution
        for end in (os.abort, lambda: bytes(2**29)):
            def starved(puzzle, timeout):
                yield next(real(puzzle))
                end()
            solver.every_solution = starved
            found = fpb.solutions("." * 16)
            print(next(found).complete, ending(found), ending(found))
        try:
            os.wait()
        except ChildProcessError:
            print("no child is left")
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert done.stderr == b""
    assert done.stdout.decode().splitlines() == [
        "True 288",
        "TimeoutError",
        *["True MemoryError MemoryError"] * 2,
        "no child is left",
    ]
