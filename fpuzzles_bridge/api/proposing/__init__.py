"""Rules that nobody vouches for: guessed ones, and those that a user's command writes.

The stored solution can only reject them. They make a reading complete once they are confirmed.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from fpuzzles_bridge.api.proposing.command import words_of
from fpuzzles_bridge.api.proposing.confirming import Case as Case
from fpuzzles_bridge.api.proposing.confirming import examine, with_finding
from fpuzzles_bridge.model.puzzle import Proposal, Puzzle, Reading


def proposed(case: Case, *, guess: bool, ask: str | Sequence[str] | None) -> Puzzle:
    """The puzzle with what each reader adds, the less sure one only where the other fails."""
    puzzle, command = case.puzzle, None if ask is None else words_of(ask)
    if guess and not puzzle.complete:
        from fpuzzles_bridge.api.proposing.guessing import guessed

        puzzle = guessed(case)
    if command and not puzzle.complete:
        from fpuzzles_bridge.api.proposing.asking import asked

        puzzle = asked(case, command)
    return puzzle


def confirmed_again(case: Case, before: Proposal | None) -> Puzzle:
    """A puzzle that was read anew with a proposed script, which may no longer settle it."""
    puzzle = case.puzzle
    script = next(each for each in reversed(puzzle.scripts) if each.by)
    proposal = before or Proposal(script.by or "guess", script.text)
    if not puzzle.complete:
        reading = puzzle.reading or Reading()
        return replace(puzzle, reading=replace(reading, proposal=proposal))
    return with_finding(case, puzzle, proposal, examine(case, puzzle))
