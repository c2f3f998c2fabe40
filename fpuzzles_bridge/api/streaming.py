"""As `isolation`, for native code that keeps running from one result to the next."""

import os
import pickle
import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from typing import TypeVar

from fpuzzles_bridge.api import memory
from fpuzzles_bridge.api.isolation import _STARVED, _serve, _wait
from fpuzzles_bridge.model.errors import InternalError

T = TypeVar("T")


def streamed(work: Callable[[], Iterable[T]]) -> Generator[T, None, None]:
    """What `work` yields or raises. Raises `MemoryError` wherever in it memory runs out.

    Under a limit on memory one forked process does the work, and runs ahead by as much as a pipe
    holds. Closing the generator ends that process.
    """
    if not memory.is_limited():
        yield from work()
        return
    parent, (reading, writing) = os.getpid(), os.pipe()
    with open(reading, "rb") as receiver:
        try:
            child = os.fork()
            if child == 0:
                os.close(reading)
                _serve(lambda: _send(work(), writing), writing, parent)
        finally:
            os.close(writing)
        try:
            # An item comes in a list, and the work's outcome as a pair.
            while isinstance(message := pickle.load(receiver), list):
                yield message[0]
        except (EOFError, pickle.UnpicklingError):
            message = None
        except BaseException:
            if os.getpid() == parent:  # A fork of the caller does not own the child.
                with suppress(ProcessLookupError):
                    os.kill(child, signal.SIGKILL)
            raise
        finally:
            status = _wait(child)
    if message is None:
        raise _cause(status)
    if error := message[1]:
        raise error


def _send(items: Iterable[object], pipe: int) -> None:
    with open(pipe, "wb", closefd=False) as sender:
        for item in items:
            sender.write(pickle.dumps([item]))
            sender.flush()


def _cause(status: int) -> Exception:
    """Why a child ended without a word on how its work did."""
    fatal = (signal.SIGABRT, signal.SIGSEGV, signal.SIGKILL, signal.SIGPROF)
    if status in (0, _STARVED) or -status in fatal:
        return MemoryError(memory.MESSAGE)
    return InternalError(f"the process that did the work ended with status {status}")
