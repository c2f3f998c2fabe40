"""The list of commands. Only the one that is asked for is built, which shortens start-up."""

import errno
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from fpuzzles_bridge.cli import UNREADABLE
from fpuzzles_bridge.model.errors import InputError

COMMANDS = {
    "show": "puzzle",
    "solve": "puzzle",
    "check": "puzzle",
    "hint": "helping",
    "code": "puzzle",
    "review": "helping",
    "fill": "helping",
    "convert": "puzzle",
    "render": "puzzle",
    "brief": "helping",
    "batch": "batch",
    "serve": "puzzle",
}
"""Each command's module."""


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("fpuzzles-bridge"))
        raise typer.Exit


def _fpb(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Print it."),
    ] = False,
) -> None:
    """Read, solve, check and convert variant sudoku from any pasted link.

    Exit status: 0 yes, 1 no, 2 the input cannot be read, 3 undecided.
    """


def app_for(asked: str) -> typer.Typer:
    """The program with that one command or, for any other word, with them all."""
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(callback=_fpb, add_completion=False, context_settings=settings)
    for name in [asked] if asked in COMMANDS else COMMANDS:
        module = import_module(f"fpuzzles_bridge.cli.commands.{COMMANDS[name]}")
        app.command()(getattr(module, name))
    if asked not in COMMANDS:
        from fpuzzles_bridge.cli.commands import captive

        app.add_typer(captive.app, name="captive")
    return app


def dispatch(arguments: Sequence[str]) -> int:
    """Run the command that the arguments name, and return its exit status."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, "stdout is closed")
    words = list(arguments) or ["--help"]
    try:
        status = app_for(words[0])(words, prog_name="fpb", standalone_mode=False)
    except typer.Abort:
        raise KeyboardInterrupt from None
    except typer.TyperException as error:
        raise InputError("usage", f"{error.format_message()} (see --help)") from None
    sys.stdout.flush()
    return int(status or 0) if arguments else UNREADABLE
