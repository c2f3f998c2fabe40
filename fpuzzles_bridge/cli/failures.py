"""What ended a command early, as an exit status and a message.

This must work when typer could not be imported, and when a stream cannot be written.
"""

import contextlib
import errno
import json
import os
import sys
from typing import NamedTuple

from fpuzzles_bridge.api.processes import memory
from fpuzzles_bridge.cli import EXIT_STATUS, FAULT, INTERRUPTED, UNREADABLE, process
from fpuzzles_bridge.cli.terminal.streams import plain, print_data
from fpuzzles_bridge.model.errors import InputError

_WRITING = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF)


class Failure(NamedTuple):
    status: int
    code: str = ""
    message: str = ""


_OUT_OF_MEMORY = Failure(EXIT_STATUS["undecided"], memory.CODE, memory.MESSAGE)


def explain(error: BaseException) -> Failure:
    # typer exits with 1, a definite no, on a closed pipe.
    stopped = isinstance(error, (KeyboardInterrupt, BrokenPipeError, SystemExit))
    if stopped or process.was_interrupted():
        return Failure(INTERRUPTED)
    if memory.ran_out(error):
        return _OUT_OF_MEMORY
    if isinstance(error, InputError):
        return Failure(UNREADABLE, error.code, error.message)
    if isinstance(error, OSError) and error.errno in _WRITING:
        return Failure(UNREADABLE, "cannot-write", f"cannot write the output: {error.strerror}")
    if isinstance(error, OSError) and error.errno:
        return Failure(UNREADABLE, "system", f"the system refused: {error}")
    if os.environ.get("FPB_TRACEBACK"):
        raise error
    message = f"a fault of ours, please report it: {type(error).__name__}: {error}"
    return Failure(FAULT, "internal", message)


def report(failure: Failure, *, as_json: bool) -> int:
    """Tell the failure wherever it can still be told, and return its exit status."""
    status, code, message = failure
    if code and as_json and sys.stdout:
        with contextlib.suppress(OSError, ImportError, MemoryError):
            from fpuzzles_bridge.api import results

            print_data(json.dumps(results.failure(code, message)))
    if code and sys.stderr:
        line = plain(f"error: {message}")
        with contextlib.suppress(OSError):
            print(f"\x1b[31m{line}\x1b[0m" if sys.stderr.isatty() else line, file=sys.stderr)
    return status
