"""Writing to the terminal. Whatever came from a puzzle passes through here and stays text."""

import json
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from fpuzzles_bridge.cli.streams import plain, print_data

SPINNER_DELAY = 0.5


def say(text: str = "", *, colour: str | None = None, bold: bool = False) -> None:
    """A line of the result, on stdout."""
    typer.secho(plain(text), fg=colour, bold=bold or None)


def warn(text: str, *, colour: str | None = "yellow") -> None:
    """A line about the result, on stderr. The result stands even if this cannot be written."""
    with suppress(OSError):
        typer.secho(plain(text), fg=colour, err=True)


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
