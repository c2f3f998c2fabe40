import importlib.util
import os
import py_compile

import pytest

from fpuzzles_bridge.cli.importing import Finder

NAME = "fpuzzles_bridge.sample"


@pytest.mark.parametrize("file", ["sample.py", "sample/__init__.py"])
def test_only_bytecode_that_is_up_to_date_is_taken(file, tmp_path):
    def find(name=NAME):
        return Finder().find_spec(name, [str(tmp_path)])

    source = tmp_path / file
    source.parent.mkdir(exist_ok=True)
    source.write_text("value = 1")
    assert find() is None
    py_compile.compile(source, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    assert find("another.sample") is None

    spec, usual = find(), importlib.util.spec_from_file_location(NAME, source)
    for field in ("origin", "cached", "parent", "submodule_search_locations"):
        assert getattr(spec, field) == getattr(usual, field)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert module.value == 1

    then = source.stat().st_mtime
    for text, time in (("value = 22", then), ("value = 2", then + 5)):
        source.write_text(text)
        os.utime(source, (time, time))
        assert find() is None
