"""A short cut to this package's bytecode, since imports take most of a command's time.

Python searches a folder and works out each path several times for every module. Going straight to
the files saves about 13 ms of a 195 ms `fpb solve`. Whatever is not found here, or is out of date,
is left to Python.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import MAGIC_NUMBER, cache_from_source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import CodeType

_PREFIX = "fpuzzles_bridge."
_WORD = 0xFFFFFFFF


class _Loader(SourceFileLoader):
    code: "CodeType | None" = None

    def get_code(self, fullname: str) -> "CodeType | None":
        code, self.code = self.code, None
        return code or super().get_code(fullname)


class Finder:
    """An entry of `sys.meta_path`."""

    def __init__(self) -> None:
        self._caches: dict[str, tuple[str, str]] = {}

    def find_spec(
        self, name: str, path: "Sequence[str] | None", target: object = None
    ) -> ModuleSpec | None:
        if not (path and name.startswith(_PREFIX)):
            return None
        stem = name.rpartition(".")[2]
        if spec := self._spec(name, path[0], stem):
            return spec
        folder = f"{path[0]}{os.sep}{stem}"
        if spec := self._spec(name, folder, "__init__"):
            spec.submodule_search_locations = [folder]
        return spec

    def _spec(self, name: str, folder: str, stem: str) -> ModuleSpec | None:
        if folder not in self._caches:
            start, _, end = cache_from_source(f"{folder}{os.sep}*.py").rpartition("*")
            self._caches[folder] = start, end
        source, cached = f"{folder}{os.sep}{stem}.py", stem.join(self._caches[folder])
        try:
            status = os.stat(source)
            with open(cached, "rb", buffering=0) as file:
                data = file.read()
        except OSError:
            return None
        # The header is the magic number and three words: no flags, the source's time, and its size.
        stamp = (int(status.st_mtime) & _WORD) << 32 | (status.st_size & _WORD) << 64
        if data[:16] != MAGIC_NUMBER + stamp.to_bytes(12, "little"):
            return None
        loader = _Loader(name, source)
        loader.code = marshal.loads(memoryview(data)[16:])
        spec = ModuleSpec(name, loader, origin=source)
        spec.has_location, spec.cached = True, cached
        return spec


def install() -> None:
    sys.meta_path.insert(0, Finder())
