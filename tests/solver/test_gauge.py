"""A formula that would take too much memory is refused, at whichever stage it grows."""

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge import solver
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import LimitError
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine import session
from fpuzzles_bridge.solver.gauge import Gauge
from fpuzzles_bridge.solver.lowering import lower


@pytest.fixture
def ten_megabytes(monkeypatch):
    monkeypatch.setattr(limits, "FORMULA", limits.FORMULA._replace(most=10))


@pytest.mark.parametrize(
    "rule",
    [
        "no_rank_ties()",
        "chaos_construction()",
        "for n in range(9): killer_cage(cells[n : n + 40], total=340, repeats=True)",
        "sum_line(cells, total=2100)",
    ],
)
def test_a_large_formula_of_any_kind_is_refused(rule, ten_megabytes):
    with pytest.raises(LimitError, match="10 megabytes for the solver's formula") as refusal:
        fpb.solve(f"sudoku(16, boxes=None)\n{rule}")
    assert refusal.value.code == "too-large"


def test_the_engines_of_a_hard_search_count(ten_megabytes, monkeypatch):
    problem = lower(fpb.load("." * 16), Clock(None))
    problem.clauses += [(2, 3, 4)] * 50_000
    assert session.Session(problem).solve()
    monkeypatch.setattr(session, "QUICK_CONFLICTS", 0)
    with pytest.raises(LimitError):
        session.Session(problem).solve()


def test_long_clauses_count_for_more(ten_megabytes):
    Gauge([(1, 2)] * 30_000).check(2)
    with pytest.raises(LimitError):
        Gauge([range(1, 20)] * 30_000).check(20)


def test_no_solution_is_told_even_where_the_search_for_a_clash_is_refused(monkeypatch):
    monkeypatch.setattr(solver, "clash", lambda *_, **__: limits.FORMULA.check(10**9))
    solved = fpb.solve("11" + "." * 14)
    assert (solved.status, solved.clash) == ("none", None)
