"""Errors that say where in a script they are."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from fpuzzles_bridge.model.errors import InputError, LimitError
from fpuzzles_bridge.script.language import limits


class Place(NamedTuple):
    """Where a piece of a script starts, counted from 1, and its text."""

    line: int
    column: int
    text: str = ""


class ScriptError(InputError):
    """The message starts with the `line` and `column`, and goes on with the `reason`."""

    line: int
    column: int
    reason: str

    @staticmethod
    def at(place: Place, error: InputError) -> "ScriptError":
        """The error with a place. One that has a place keeps it."""
        if isinstance(error, ScriptError):
            return error
        reason = error.message[: limits.LONGEST_MESSAGE]
        reason = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in reason)
        if len(reason := reason.strip()) >= limits.LONGEST_MESSAGE:
            reason = reason[: limits.LONGEST_MESSAGE - 3] + "..."
        kind = ScriptLimitError if isinstance(error, LimitError) else ScriptError
        placed = kind(error.code, f"line {place.line}, column {place.column}: {reason}")
        placed.line, placed.column, placed.reason = place.line, place.column, reason
        return placed


class ScriptLimitError(ScriptError, LimitError):
    """The script does more than any real puzzle needs."""


def mistake(message: str) -> InputError:
    """An error to raise while a script runs. The interpreter adds the place."""
    return InputError("bad-script", message)


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message on an unknown name.

    >>> suggestion("digti", ["digit", "given"])
    '; did you mean digit?'
    >>> suggestion("col", ["column"]), suggestion("sage", ["orange"])
    ('; did you mean column?', '')
    """
    names = {each.lower(): each for each in sorted(known)[:2_000] if len(each) <= 40}
    name = name[:40].lower()
    parts = [n for n in names if (name[2:] and n.startswith(name)) or n in name.split("_")]
    nearest = get_close_matches(name, names, n=1, cutoff=0.75) or sorted(parts, key=len)
    return f"; did you mean {names[nearest[0]]}?" if nearest else ""
