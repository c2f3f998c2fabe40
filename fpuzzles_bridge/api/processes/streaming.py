"""As `isolation`, for native code that keeps running from one result to the next."""

import pickle
from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

from fpuzzles_bridge.api.processes import memory
from fpuzzles_bridge.api.processes.isolation import forked

T = TypeVar("T")


def streamed(work: Callable[[], Iterable[T]]) -> Generator[T, None, None]:
    """What `work` yields or raises. Raises `MemoryError` wherever in it memory runs out.

    Under a limit on memory one forked process does the work, and runs ahead by as much as a pipe
    holds. Closing the generator ends that process.
    """
    if not memory.is_limited():
        yield from work()
        return
    with forked(lambda pipe: _send(work(), pipe)) as child:
        try:
            # An item comes in a list, and the work's outcome as a pair.
            while isinstance(message := pickle.load(child.receiver), list):
                yield message[0]
        except (EOFError, pickle.UnpicklingError):
            message = None
    if message is None:
        raise child.failure()
    if error := message[1]:
        raise error


def _send(items: Iterable[object], pipe: int) -> None:
    with open(pipe, "wb", closefd=False) as sender:
        for item in items:
            sender.write(pickle.dumps([item]))
            sender.flush()
