import pytest

from fpuzzles_bridge.solver.engine import session, team


@pytest.fixture
def always_hard(monkeypatch):
    """Skip the quick formula, so that tiny puzzles meet what only hard ones would."""
    monkeypatch.setattr(session, "QUICK_CONFLICTS", 0)
    monkeypatch.setattr(team, "WARM_UP_CONFLICTS", 0)
