"""From a source to an understood puzzle."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import TypedDict, Unpack

from fpuzzles_bridge import formats, variants  # noqa: F401 - the rule reader needs them entered
from fpuzzles_bridge.api.inputs.as_text import Readable, script_text, source_text
from fpuzzles_bridge.api.inputs.building import checked_puzzle, require_kept
from fpuzzles_bridge.api.searching import Searcher
from fpuzzles_bridge.api.stored import with_conflicts
from fpuzzles_bridge.model.puzzle import CONFLICT, Puzzle, Reading
from fpuzzles_bridge.rules import understand

Source = Readable | Puzzle


class HowToRead(TypedDict, total=False):
    """The keyword arguments of every function that takes a source."""

    rules: str | None
    """Rule text, or a Logic Masters page, to use in place of the puzzle's own rules."""
    script: str | os.PathLike[str] | None
    """A script, or the path of one, that adds rules and answers unread items."""
    guess: bool
    """Guess rules for what is unread. They count once the stored solution confirms them."""
    ask: str | Sequence[str] | None
    """A command that writes a script from the brief. It counts likewise."""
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


def load(source: Source, *, timeout: float | None = None, **how: Unpack[HowToRead]) -> Puzzle:
    """Read a link, payload, file or typed grid, and understand its rules as far as we can.

    Every other function takes the result in place of a source. `timeout` bounds `guess` and
    `ask`. Raises `InputError`.

    >>> puzzle = load("12.. 34.. ..1. ...3", rules="Normal sudoku rules apply. Wibble the frobs.")
    >>> puzzle.complete, [item.text for item in puzzle.reading.unread]
    (False, ['Wibble the frobs.'])
    """
    return loaded(source, how, Searcher(timeout))


def loaded(source: Source, how: HowToRead, clock: Searcher) -> Puzzle:
    """As `load`, within the time of a job that goes on to search."""
    check_keywords(how)
    raw = checked_puzzle(source) if isinstance(source, Puzzle) else _read(source, how)
    rules, options = how.get("rules"), how.get("options") or {}
    ignore = how.get("ignore") or ()
    ignore = [ignore] if isinstance(ignore, str) else list(ignore)
    puzzle = raw if rules is None else formats.with_rules(raw, rules)
    dismissed = [item for item in ignore if item != CONFLICT]
    script = script_text(how.get("script"), files=how.get("files", True))
    is_read = not (raw.reading is None or rules is not None or options or dismissed)

    def answered(puzzle: Puzzle, script: str | None) -> Puzzle:
        read = _understood(puzzle, script, ignore=dismissed, options=options, is_read=is_read)
        return require_kept(read)

    is_read_anew = script is not None or not is_read
    puzzle = answered(puzzle, script) if is_read_anew else puzzle
    puzzle = with_conflicts(puzzle, own_grid=puzzle.grid != raw.grid, ignored=CONFLICT in ignore)
    is_in_doubt = is_read_anew and any(each.by for each in puzzle.scripts)
    guess, ask = how.get("guess", False), how.get("ask")
    if not (is_in_doubt or guess or ask is not None):
        return puzzle
    from fpuzzles_bridge.api import proposing

    case = proposing.Case(puzzle, answered, dismissed, options, clock)
    if is_in_doubt:
        return proposing.confirmed_again(case, (raw.reading or Reading()).proposal)
    return proposing.proposed(case, guess=guess, ask=ask)


def _read(source: Readable, how: HowToRead) -> Puzzle:
    return formats.read(
        source_text(source),
        offline=how.get("offline", False),
        index=how.get("index"),
        files=how.get("files", True),
        understand=_understood,
        read_script=_read_script,
    )


def _understood(
    puzzle: Puzzle,
    script: str | None = None,
    *,
    ignore: Collection[str] = (),
    options: Mapping[str, str] = {},
    is_read: bool = False,
) -> Puzzle:
    if script is None and not puzzle.scripts:
        return understand(puzzle, ignore=ignore, options=options)
    from fpuzzles_bridge.script.reading import with_scripts

    return with_scripts(puzzle, script, ignore=ignore, options=options, is_read=is_read)


def _read_script(text: str) -> Puzzle:
    from fpuzzles_bridge.script.reading import read_script

    return read_script(text)
