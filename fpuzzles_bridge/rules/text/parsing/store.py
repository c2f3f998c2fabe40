"""Keep on disk what is worked out from the vocabulary, so that a new process need not redo it.

A file holds plain data behind a hash of that data and of all that it was made from. One that is
missing, stale or damaged is made anew, and where none can be written the work is simply redone.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import source_hash
from typing import TypeVar, cast

from msgspec import DecodeError, msgpack

from fpuzzles_bridge.model.folders import cache_folder

T = TypeVar("T")

_PACKAGE = os.path.dirname(__file__)
_HASH_SIZE = 8


def folder() -> str:
    """This install's own folder in the user's cache. Each version of Python has another."""
    indexes = os.environ.get("FPB_INDEX_DIR") or os.path.join(cache_folder(), "index")
    return os.path.join(os.path.expanduser(indexes), source_hash(os.fsencode(_PACKAGE)).hex())


def cached(name: str, source: bytes, shape: object, make: Callable[[], T]) -> T:
    """What `make` returns, which must depend only on `source` and on this package's code.

    `shape` is its type, against which a file is checked.
    """
    key, path = _code_hash() + source, os.path.join(folder(), f"{name}.msgpack")
    if path.startswith("~"):  # The user has no home.
        return make()
    with suppress(OSError, DecodeError), open(path, "rb") as file:
        seal, data = file.read(_HASH_SIZE), file.read()
        if seal == source_hash(key + data):
            return cast(T, msgpack.decode(data, type=shape))
    made = make()
    data = msgpack.encode(made)
    with suppress(OSError):
        _write(path, source_hash(key + data) + data)
    return made


def _write(path: str, data: bytes) -> None:
    """A write that is cut short, or that meets another, leaves a file that fails its hash."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(data)


@cache
def _code_hash() -> bytes:
    return source_hash(b"".join(read_files(_PACKAGE, ".py").values()))


def read_files(folder: str, ending: str) -> dict[str, bytes]:
    """The contents of a folder's files with that ending, in the order of their names."""
    contents = {}
    for name in sorted(os.listdir(folder)):
        if name.endswith(ending):
            with open(os.path.join(folder, name), "rb", buffering=0) as file:
                contents[name] = file.read()
    return contents
