"""From a source to an understood puzzle."""

from collections.abc import Collection, Mapping
from typing import TypedDict, Unpack

from fpuzzles_bridge import formats, variants  # noqa: F401 - the rule reader needs them entered
from fpuzzles_bridge.api.building import require_kept, vetted
from fpuzzles_bridge.api.objects import Readable, source_text
from fpuzzles_bridge.api.stored import CONFLICT, with_conflicts
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.rules import understand

Source = Readable | Puzzle


class HowToRead(TypedDict, total=False):
    """The keyword arguments of every function that takes a source."""

    rules: str | None
    """Rule text, or a Logic Masters page, to use in place of the puzzle's own rules."""
    ignore: Collection[str]
    """The ids of unread items to dismiss."""
    options: Mapping[str, str]
    """Other readings of open points, by name."""
    index: int | None
    """Which puzzle of a pack, from 1."""
    offline: bool
    """Take short links from the cache only."""
    files: bool
    """Whether a text may name a file. Set it to False for text from somebody else."""


def check_keywords(how: HowToRead) -> None:
    if unknown := how.keys() - HowToRead.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def load(source: Source, **how: Unpack[HowToRead]) -> Puzzle:
    """Read a link, payload, file or typed grid, and understand its rules as far as we can.

    Every other function takes the result in place of a source. Raises `InputError`.

    >>> puzzle = load("12.. 34.. ..1. ...3", rules="Normal sudoku rules apply. Wibble the frobs.")
    >>> puzzle.complete, [item.text for item in puzzle.reading.unread]
    (False, ['Wibble the frobs.'])
    """
    check_keywords(how)
    raw = vetted(source) if isinstance(source, Puzzle) else _read(source, how)
    rules, options = how.get("rules"), how.get("options") or {}
    ignore = how.get("ignore") or ()
    ignore = [ignore] if isinstance(ignore, str) else list(ignore)
    puzzle = raw if rules is None else formats.with_rules(raw, rules)
    dismissed = [item for item in ignore if item != CONFLICT]
    if raw.reading is None or rules is not None or options or dismissed:
        puzzle = require_kept(understand(puzzle, ignore=dismissed, options=options))
    return with_conflicts(puzzle, own_grid=puzzle.grid != raw.grid, ignored=CONFLICT in ignore)


def _read(source: Readable, how: HowToRead) -> Puzzle:
    return formats.read(
        source_text(source),
        offline=how.get("offline", False),
        index=how.get("index"),
        files=how.get("files", True),
        understand=understand,
    )
