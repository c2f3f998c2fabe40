"""What short links stood for, and confirmed scripts, on disk.

No fault of the cache is ever an error.
"""

import contextlib
import hashlib
import time
from pathlib import Path
from typing import NamedTuple

from fpuzzles_bridge.formats.sources.files import write_whole
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.folders import cache_folder

# A setter can put a corrected puzzle under the same short id.
_FRESH_SECONDS = 7 * 24 * 3600


class Cached(NamedTuple):
    text: str
    is_fresh: bool


def load(key: str) -> Cached | None:
    """The entry for a key. One that fails its checksum is removed."""
    path = _path(key)
    with contextlib.suppress(OSError):
        with path.open("rb") as file:
            checksum, _, data = file.read(4 * limits.RESPONSE.most).partition(b"\n")
        if checksum == _checksum(key, data):
            age = time.time() - path.stat().st_mtime
            return Cached(data.decode("utf-8", "replace"), age < _FRESH_SECONDS)
        path.unlink()
    return None


def store(key: str, text: str) -> None:
    data = text.encode("utf-8", "replace")
    with contextlib.suppress(OSError, InputError):
        Path(cache_folder()).mkdir(parents=True, exist_ok=True)
        write_whole(_path(key), _checksum(key, data) + b"\n" + data)


def _path(key: str) -> Path:
    """A name is a hash, so no id can lead out of the directory."""
    return Path(cache_folder(), _checksum(key, b"").decode())


def _checksum(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode("utf-8", "replace") + b"\0" + data).hexdigest().encode()
