"""A puzzle in another format."""

from typing import Unpack

from msgspec import structs

from fpuzzles_bridge import rules
from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, loaded
from fpuzzles_bridge.api.results import Json, Result, Verdict, cell_names, common
from fpuzzles_bridge.api.searching import FINDINGS, VERDICTS, Searcher, status_of
from fpuzzles_bridge.api.stored import matches_stored
from fpuzzles_bridge.formats.writing import FORMATS, Written, without_solution, write
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.puzzle import Puzzle

_SCRIPT = "script"


class Converted(Result, frozen=True, kw_only=True):
    format: str
    output: str | None
    losses: list[Json]


def convert(
    source: Source,
    to: str,
    *,
    data: bool = False,
    strict: bool = False,
    solution: bool | None = None,
    timeout: float | None = None,
    **how: Unpack[HowToRead],
) -> Converted:
    """Write the puzzle as fpuzzles, sudokupad, sudokumaker, iss, text, json or script.

    The first four are links, or with `data`, what the link holds. `strict` refuses to lose
    anything. `solution` True embeds the proved solution, False removes a stored one, and None
    keeps it. `output` is None where the verdict is not "yes".

    >>> convert("12.. 34.. 2.4. ...1", "sudokupad").output[:25]
    'https://sudokupad.app/scl'
    """
    searcher = Searcher(timeout)
    puzzle = loaded(source, how, searcher)
    remarks = []
    if solution:
        if not puzzle.complete:
            return _unsolved(puzzle, to, "undecided", "not every rule was understood")
        outcome = searcher.search(puzzle)
        if (status := status_of(outcome)) != "unique":
            return _unsolved(puzzle, to, VERDICTS[status], FINDINGS[status])
        if matches_stored(puzzle, outcome.solutions[0]) is False:
            remarks.append("the proved solution replaces a stored one that differs from it")
        puzzle = structs.replace(puzzle, solution=outcome.solutions[0].rows(puzzle.grid))
    elif solution is not None:
        puzzle = _without_solution(puzzle)
    written = _written(puzzle, to, data)
    refused = strict and bool(written.losses)
    remarks += ["nothing was written, since something would be lost"] * refused
    return Converted(
        **common(puzzle, "no" if refused else "yes", remarks),
        format=to,
        output=None if refused else written.text,
        losses=[structs.asdict(x) | {"cells": cell_names(x.cells)} for x in written.losses],
    )


def _without_solution(puzzle: Puzzle) -> Puzzle:
    """A script's own text may spell the solution too."""
    if puzzle.scripts:
        from fpuzzles_bridge.script import editing

        scripts = (
            structs.replace(s, text=editing.without_solution(s.text)) for s in puzzle.scripts
        )
        puzzle = structs.replace(puzzle, scripts=tuple(scripts))
    return without_solution(puzzle)


def _written(puzzle: Puzzle, to: str, data: bool) -> Written:
    if to == _SCRIPT:
        from fpuzzles_bridge.script.writing import write_script

        return write_script(puzzle)
    if to not in FORMATS:
        known = ", ".join((*FORMATS, _SCRIPT))
        raise InputError("unknown-format", f"{to[:40]!r} is not a format that we write: {known}")
    return write(puzzle, to, data=data, describe=rules.describe, understand=rules.understand)


def _unsolved(puzzle: Puzzle, to: str, verdict: Verdict, why: str) -> Converted:
    remark = f"nothing was written: only a proved solution is embedded, and {why}"
    return Converted(**common(puzzle, verdict, [remark]), format=to, output=None, losses=[])
