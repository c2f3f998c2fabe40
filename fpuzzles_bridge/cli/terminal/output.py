"""Writing to the terminal. Whatever came from a puzzle passes through here and stays text."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from fpuzzles_bridge.cli.terminal.streams import plain, print_data

SPINNER_DELAY = 0.5
_CODES = {"red": 31, "green": 32, "yellow": 33, "cyan": 36}


def styled(text: str, colour: str | None, *, bold: bool = False, on: TextIO | None = None) -> str:
    """The text in colour, if it is for a terminal. `on` is its stream, if that is not stdout."""
    codes = [_CODES[colour]] if colour else []
    if not (codes or bold) or not (on or sys.stdout).isatty():
        return text
    return "".join(f"\x1b[{code}m" for code in codes + [1] * bold) + f"{text}\x1b[0m"


def say(text: str = "", *, colour: str | None = None, bold: bool = False) -> None:
    """A line of the result, on stdout."""
    print(styled(plain(text), colour, bold=bold), flush=True)


def warn(text: str, *, colour: str | None = "yellow") -> None:
    """A line about the result, on stderr. The result stands even if this cannot be written."""
    with suppress(OSError):
        if sys.stderr:
            print(styled(plain(text), colour, on=sys.stderr), file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print_data(json.dumps(value))


def is_watched() -> bool:
    """Whether stderr is a terminal."""
    return bool(sys.stderr) and sys.stderr.isatty()


@contextmanager
def spinner(label: str) -> Iterator[None]:
    """Show that work goes on, once it has taken a moment, where stderr is a terminal."""
    if not is_watched():
        yield
        return
    import threading

    done = threading.Event()

    def spin() -> None:
        if not done.wait(SPINNER_DELAY):
            from rich.console import Console

            with Console(stderr=True).status(label):
                done.wait()

    thread = threading.Thread(target=spin, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
