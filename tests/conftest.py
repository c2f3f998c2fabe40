import pytest
from hypothesis import settings

import fpuzzles_bridge.variants  # noqa: F401 - the rule reader and the looks need them entered

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    """No test reads or fills the user's cache."""
    monkeypatch.setenv("FPB_CACHE_DIR", str(tmp_path / "cache"))


def pytest_collection_modifyitems(items):
    """The ratchet takes minutes. Were it to start late, the other workers would wait for it."""
    items.sort(key=lambda item: item.path.name != "test_ratchet.py")
