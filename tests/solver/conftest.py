import pytest

from fpuzzles_bridge.solver.engine import session, team


@pytest.fixture
def always_hard(monkeypatch):
    """Skip the quick formula and split at once, so that tiny puzzles meet what hard ones would."""
    monkeypatch.setattr(session, "QUICK_CONFLICTS", 0)
    monkeypatch.setattr(team, "CASE_CONFLICTS", 1)
    monkeypatch.setattr(team, "SHARING_CONFLICTS", 1)
