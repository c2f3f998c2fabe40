"""What a stored solution is used for: to doubt a reading, and to compare with an answer."""

from msgspec.structs import replace

from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.model.puzzle import CONFLICT, CONFLICT_DISMISSED, Puzzle, Reading, Unread


def stored_filling(puzzle: Puzzle) -> Filling | None:
    filling = Filling.of_rows(puzzle.solution or ())
    return filling if filling.digits else None


def is_dismissed(puzzle: Puzzle) -> bool:
    """Whether the user has said that the stored solution is wrong."""
    return CONFLICT_DISMISSED in (puzzle.reading or Reading()).assumptions


def differences(filling: Filling, other: Filling) -> Cells:
    """The cells that both fill, with different digits."""
    digits = sorted(filling.digits.items())
    return tuple(cell for cell, digit in digits if other.digits.get(cell, digit) != digit)


def matches_stored(puzzle: Puzzle, filling: Filling) -> bool | None:
    """Whether the digits agree with the stored solution; None where there is none."""
    stored = stored_filling(puzzle)
    return None if stored is None else not differences(filling, stored)


def with_conflicts(puzzle: Puzzle, *, own_grid: bool, ignored: bool) -> Puzzle:
    """The puzzle, made partial if its stored solution breaks something that we inferred.

    `own_grid` says that the grid's size, digits or regions are an inference of ours too.
    """
    if ignored:
        reading = puzzle.reading or Reading()
        unread = tuple(item for item in reading.unread if item.id != CONFLICT)
        assumptions = (*reading.assumptions, CONFLICT_DISMISSED)
        return replace(puzzle, reading=replace(reading, unread=unread, assumptions=assumptions))
    stored = stored_filling(puzzle)
    inferred = [clue for clue in puzzle.clues if not clue.key and not clue.overruled]
    if stored is None or not (inferred or own_grid or puzzle.scripts):
        return puzzle
    from fpuzzles_bridge.logic import checking

    broken = checking.broken_by(stored, (clue.constraint for clue in inferred), puzzle)
    if broken:
        kinds = ", ".join(dict.fromkeys(constraint.kind for constraint in broken))
        return doubted(puzzle, kinds, tuple(cell for rule in broken for cell in rule.involved))
    if puzzle.scripts and differences(stored, Filling(puzzle.given_digits)):
        return doubted(puzzle, "the givens")
    if own_grid and checking.violations(Puzzle(puzzle.grid), stored):
        return doubted(puzzle, "the grid's digits and regions")
    return puzzle


def doubted(puzzle: Puzzle, what: str, cells: Cells = ()) -> Puzzle:
    """The puzzle with a conflict listed. It names no digit, so it spoils nothing."""
    reading = puzzle.reading or Reading()
    if is_dismissed(puzzle) or any(item.id == CONFLICT for item in reading.unread):
        return puzzle
    conflict = Unread(
        CONFLICT,
        "conflict",
        f"the stored solution breaks our reading of {what}",
        tuple(dict.fromkeys(cells)),
        "either that reading or the stored solution is wrong",
    )
    return replace(puzzle, reading=replace(reading, unread=(*reading.unread, conflict)))
