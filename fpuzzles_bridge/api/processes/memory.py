"""Telling that memory ran out. This imports next to nothing, since that can happen at start-up."""

import errno
import sys

CODE = "out-of-memory"
MESSAGE = "memory ran out before an answer was found; allow the process more (see ulimit -v)"

_SYMPTOMS = (
    "can't start new thread",
    "can't allocate",
    "failed to map segment",
    "cannot map zero-fill pages",
    "cannot allocate memory",
    "without setting an exception",
    "without exception set",
)
"""What Python and the loader of libraries say, in other errors, when they are denied memory."""


def is_limited() -> bool:
    """Whether a limit on this process can make an allocation fail."""
    if sys.platform == "win32":
        return False
    try:
        import resource
    except ImportError:  # There is no room even for this.
        return True
    limits = (resource.RLIMIT_AS, resource.RLIMIT_DATA)
    return any(resource.getrlimit(limit)[0] != resource.RLIM_INFINITY for limit in limits)


def ran_out(error: BaseException | None) -> bool:
    """Whether lack of memory caused the error, or one that it came from.

    >>> ran_out(MemoryError()), ran_out(OSError(errno.ENOMEM, "")), ran_out(KeyError())
    (True, True, False)
    """
    while error is not None:
        if isinstance(error, MemoryError):
            return True
        if isinstance(error, OSError) and error.errno == errno.ENOMEM:
            return True
        if isinstance(error, RuntimeError | ImportError | SystemError):
            text = str(error).lower()
            if any(symptom in text for symptom in _SYMPTOMS) and is_limited():
                return True
        error = error.__context__
    return False


def ending(status: int) -> str:
    """How a worker ended, by its exit status. The system's last resort for memory is signal 9.

    >>> ending(1), ending(-15)
    ('exit status 1', 'signal 15')
    """
    if status == -9:
        return "signal 9, which the system sends when memory runs out"
    return f"signal {-status}" if status < 0 else f"exit status {status}"
