"""The process of a command: its streams, its answer to Ctrl-C, and its end."""

import atexit
import contextlib
import io
import os
import signal
import sys

from fpuzzles_bridge.cli import INTERRUPTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

_status: int | None = None


def prepare() -> None:
    atexit.register(_end)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    sys.unraisablehook = _unraisable
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stdout.buffer, io.RawIOBase):
        # Unbuffered, a write that a full disk cuts short would pass for a whole one.
        buffer = io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffer, sys.stdout.encoding, line_buffering=True)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def was_interrupted() -> bool:
    """Whether Ctrl-C came, even if some code has since turned it into another error."""
    return signal.getsignal(signal.SIGINT) is _quit


def quit_if_interrupted() -> None:
    """After Ctrl-C, no thread and no exit handler is waited for."""
    if was_interrupted():
        _quit()


def leave(status: int) -> "NoReturn":
    """Exit with `status`, which Python would replace if it could not flush a stream."""
    global _status
    _flush()
    if signal.getsignal(signal.SIGINT) is _interrupt:
        signal.signal(signal.SIGINT, _quit)
    _status = status
    sys.exit(status)


def _flush() -> None:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _end() -> None:
    """Once the threads and the later exit handlers are done, spare Python freeing every module."""
    if _status is not None:
        _flush()
        os._exit(_status)


def _interrupt(*_: object) -> None:
    """The first Ctrl-C lets the command tidy up, and a second ends it at once."""
    signal.signal(signal.SIGINT, _quit)
    raise KeyboardInterrupt


def _quit(*_: object) -> "NoReturn":
    os._exit(INTERRUPTED)


def _unraisable(lost: "sys.UnraisableHookArgs") -> None:
    """Python would print an error that strikes in a finaliser, as of an import, and go on."""
    if issubclass(lost.exc_type, KeyboardInterrupt):
        _quit()
    if not issubclass(lost.exc_type, MemoryError):
        with contextlib.suppress(OSError):
            sys.__unraisablehook__(lost)
