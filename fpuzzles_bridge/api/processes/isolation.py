"""Calls of native code, which ends its whole process when it is denied memory."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, NoReturn, TypeVar

from fpuzzles_bridge.api.processes import memory
from fpuzzles_bridge.model.errors import InputError, InternalError

T = TypeVar("T")

WATCH_SECONDS = 0.005
"""How often a child looks whether it has `HEADROOM` bytes left, and still has a parent."""
HEADROOM = 8 * 2**20
STUCK_SECONDS = 30
"""So much processor time without one such look ends the child."""
_STARVED = 127
"""A child's exit status when memory ran out. The C library's loader uses the same for that."""


def isolated(work: Callable[[], T]) -> T:
    """What `work` returns or raises. Raises `MemoryError` wherever in it memory runs out.

    Under a limit on memory the work is done in a forked process, so its result must be picklable.
    """
    if not memory.is_limited():
        return work()
    import pickle

    with forked(lambda _: work()) as child:
        reply = child.receiver.read()
    if child.status or not reply:
        raise child.failure()
    result: T
    result, error = pickle.loads(reply)
    if error:
        raise error
    return result


class Child:
    """A forked process. Its `status` is known once it has ended."""

    def __init__(self, receiver: BinaryIO) -> None:
        self.receiver, self.status = receiver, 0

    def failure(self) -> Exception:
        """Why it ended without a word on how its work did."""
        import signal

        # Native code aborts or follows a null pointer, the system kills, or the child was stuck.
        fatal = (signal.SIGABRT, signal.SIGSEGV, signal.SIGKILL, signal.SIGPROF)
        if self.status in (0, _STARVED) or -self.status in fatal:
            return MemoryError(memory.MESSAGE)
        return InternalError(f"the process that did the work ended with status {self.status}")


@contextmanager
def forked(work: Callable[[int], object]) -> Iterator[Child]:
    """A child that calls `work` with its pipe, and last sends the pair of its result and its error.

    An exception in the block ends the child.
    """
    import signal

    parent, (reading, writing) = os.getpid(), os.pipe()
    with open(reading, "rb") as receiver:
        try:
            process = os.fork()
            if process == 0:
                os.close(reading)
                _serve(lambda: work(writing), writing, parent)
        finally:
            os.close(writing)
        child = Child(receiver)
        try:
            yield child
        except BaseException:
            if os.getpid() == parent:  # A fork of the caller does not own the child.
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)
            raise
        finally:
            child.status = _wait(process)


def _wait(child: int) -> int:
    """The child's exit status, or 0 in a program that has told the system not to keep any."""
    try:
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    except ChildProcessError:
        return 0


def _serve(work: Callable[[], object], pipe: int, parent: int) -> NoReturn:
    """The child's whole life. It leaves Ctrl-C and the terminal to its parent."""
    status = 1
    try:
        import pickle
        import signal

        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        _watch(parent)
        with open(pipe, "wb") as sender:
            pickle.dump(_outcome(work), sender)
        status = 0
    except Exception as error:
        status = _STARVED if memory.ran_out(error) else 1
    finally:
        os._exit(status)


def _watch(parent: int) -> None:
    """End this process a little before its memory does.

    With no room left for even a number, CPython can loop for ever while it raises `MemoryError`.
    """
    import mmap
    import signal

    def look(*_: object) -> None:
        if os.getppid() != parent:
            os._exit(1)
        try:
            mmap.mmap(-1, HEADROOM, mmap.MAP_PRIVATE).close()
        except (OSError, MemoryError):
            os._exit(_STARVED)
        signal.setitimer(signal.ITIMER_PROF, STUCK_SECONDS)
        signal.setitimer(signal.ITIMER_REAL, WATCH_SECONDS)

    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.signal(signal.SIGALRM, look)
    look()


def _outcome(work: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return work(), None
    except MemoryError:
        os._exit(_STARVED)
    except Exception as error:
        if memory.ran_out(error):
            os._exit(_STARVED)
        if not isinstance(error, InputError):
            import traceback

            error.add_note(traceback.format_exc())
        return None, error
