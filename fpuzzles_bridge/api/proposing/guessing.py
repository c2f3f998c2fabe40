"""`--guess`: the guessed rules as a script, put on the puzzle and judged."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fpuzzles_bridge import guessing
from fpuzzles_bridge.api.proposing.confirming import (
    Case,
    Finding,
    examine,
    left_unread,
    set_aside,
    with_finding,
)
from fpuzzles_bridge.guessing.script_lines import ScriptLine, dismissal, lines_of
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Guess, Proposal, Puzzle

_TRIAL_SECONDS = 2.0
_COUNT_SECONDS = 8.0
_SEARCH_SECONDS = 30.0
_MOST_DISMISSALS = 4


def guessed(case: Case) -> Puzzle:
    """Where the guesses are not confirmed, what they do not explain is not dismissed either."""
    clock = case.searcher(min(_SEARCH_SECONDS, (case.clock.left or 2 * _SEARCH_SECONDS) / 2))
    found = guessing.guess(
        case.puzzle,
        case.stored,
        _Oracle(case),
        ignore=case.ignore,
        options=case.options,
        is_late=lambda: clock.left == 0,
    )
    items = case.study.items
    finding = Finding("unread", "leave something unread")
    for is_tied in (True, False):
        lines = lines_of(found, items, is_tied=is_tied)
        if (whole := _with_the_rest_dismissed(case, lines)) is None:
            continue
        puzzle, lines = whole
        finding = examine(case, puzzle)
        if finding.outcome == "confirmed":
            return with_finding(case, puzzle, _proposal(case, lines), finding)
        if finding.outcome != "broken":
            break
    rules = [line for line in lines_of(found, items, is_tied=True) if not line.is_dismissal]
    if rules and (shown := _sound(case, rules)):
        return with_finding(case, shown, _proposal(case, rules), finding)
    return set_aside(case, Proposal("guess", remark="no rule could be guessed for what is unread"))


class _Oracle(NamedTuple):
    case: Case

    def fits(self, puzzle: Puzzle, digits: Filling | None) -> bool:
        outcome = self.case.searcher(_TRIAL_SECONDS).search(puzzle, 1, fixed=digits)
        return bool(outcome.count) or (digits is None and outcome.timed_out)

    def others(self, puzzle: Puzzle, digits: Filling | None) -> list[Filling] | None:
        found, timed_out = self.case.two_solutions(puzzle, digits, _TRIAL_SECONDS)
        return found[1:] or (None if timed_out else [])

    def how_many(self, puzzle: Puzzle, most: int) -> int:
        return self.case.searcher(_COUNT_SECONDS).search(puzzle, most).count


def _script(lines: Sequence[ScriptLine]) -> str:
    return "".join(f"{line.code}\n" for line in lines)


def _with_the_rest_dismissed(
    case: Case, lines: list[ScriptLine]
) -> tuple[Puzzle, list[ScriptLine]] | None:
    """To dismiss an item can bring up others, such as the drawings of a dismissed sentence."""
    for _ in range(_MOST_DISMISSALS):
        try:
            puzzle = case.with_script(_script(lines))
        except InputError:
            return None
        if not (left := left_unread(puzzle)):
            return puzzle, lines
        lines = [*lines, *(dismissal(item.id) for item in left)]
    return None


def _sound(case: Case, lines: Sequence[ScriptLine]) -> Puzzle | None:
    """The puzzle with these lines, unless one of them fails or the stored solution breaks it."""
    try:
        puzzle = case.with_script(_script(lines))
    except InputError:
        return None
    own = (clue.constraint for clue in puzzle.clues if clue.line)
    return None if case.stored and checking.broken_by(case.stored, own, puzzle) else puzzle


def _proposal(case: Case, lines: Sequence[ScriptLine]) -> Proposal:
    return Proposal("guess", _script(lines), tuple(_guesses(case, lines)))


def _guesses(case: Case, lines: Sequence[ScriptLine]) -> Iterator[Guess]:
    """Each unread item with each line that speaks for it, in the order of the script."""
    unread = {item.id for item in case.puzzle.unread}
    for line in lines:
        ids = [id_ for id_ in line.ids if id_ in unread] or line.ids[:1]
        yield from (Guess(id_, line.code) for id_ in ids)
