import os
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

import fpuzzles_bridge.variants  # noqa: F401 - the rule reader and the looks need them entered

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


def pytest_configure(config):
    """A run builds the vocabulary's index once, for all its tests and their processes."""
    if not hasattr(config, "workerinput"):  # The workers of xdist inherit the variables.
        folder = TemporaryDirectory(prefix="fpb-tests-")
        config.add_cleanup(folder.cleanup)
        os.environ.update(FPB_CACHE_DIR=folder.name, FPB_INDEX_DIR=folder.name)


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    """No test finds the links or scripts that another has cached."""
    monkeypatch.setenv("FPB_CACHE_DIR", str(tmp_path / "cache"))


def pytest_collection_modifyitems(items):
    """The ratchet takes minutes. Were it to start late, the other workers would wait for it."""
    items.sort(key=lambda item: item.path.name != "test_ratchet.py")
