"""The command line. Each command is a thin call of the exported function of the same name.

Until `main` runs, Ctrl-C would show a traceback, so this file imports nothing that takes time.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NoReturn

EXIT_STATUS = {"yes": 0, "no": 1, "undecided": 3}
UNREADABLE, FAULT, INTERRUPTED = 2, 70, 130
FIRST_COLLECTION = 100_000
"""Start-up makes many objects and no garbage, so the collector is held back until this many."""


def main() -> "NoReturn":
    try:
        import gc

        gc.set_threshold(FIRST_COLLECTION)
        from fpuzzles_bridge.cli import importing

        importing.install()
        from fpuzzles_bridge.cli import process

        process.prepare()
        try:
            status = run(sys.argv[1:])
        finally:
            process.quit_if_interrupted()
        process.leave(status)
    except KeyboardInterrupt:
        os._exit(INTERRUPTED)
    except MemoryError:
        os.write(2, b"error: memory ran out\n")
        os._exit(EXIT_STATUS["undecided"])


def run(arguments: "Sequence[str]") -> int:
    """Run one command line, and return its exit status. No failure shows a traceback."""
    from fpuzzles_bridge.cli import failures

    try:
        from fpuzzles_bridge.cli.plain_solve import run_if_plain

        if sys.stdout and (status := run_if_plain(list(arguments))) is not None:
            return status
        from fpuzzles_bridge.cli.app import dispatch

        return dispatch(arguments)
    except (Exception, KeyboardInterrupt, SystemExit) as error:
        failure = failures.explain(error)
    # Only now is the memory free that the error's frames held.
    return failures.report(failure, as_json="--json" in arguments)
