"""A puzzle as plain text for people: title, grid, rules, and where each clue stands.

A classic sudoku reads back from it. A list of clues does not, and is then unread.
"""

import re
from collections.abc import Iterator

from msgspec import structs

from fpuzzles_bridge.formats.common import canvas
from fpuzzles_bridge.formats.export import audit, scripted
from fpuzzles_bridge.formats.export.losses import Loss, Written, counted, unwritten
from fpuzzles_bridge.formats.export.staging import Describe
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling, Rows
from fpuzzles_bridge.model.geometry import Cell, Grid, names
from fpuzzles_bridge.model.puzzle import Puzzle, Reading

# Text from a puzzle must not steer a terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def write_text(puzzle: Puzzle, describe: Describe) -> Written:
    grid, reading = puzzle.grid, puzzle.reading or Reading()
    usual = Grid.standard(grid.rows)
    givens = Filling(puzzle.given_digits).rows(grid)
    rules = puzzle.rules.strip().splitlines()
    clues = [clue for clue in puzzle.clues if not scripted.is_term(clue.constraint)]
    kinds = [rule for rule in puzzle.constraints if not scripted.is_term(rule)]
    is_unsaid = any(not clue.sentences and not clue.overruled for clue in puzzle.clues)
    if not any(sentence.status in ("rule", "unread") for sentence in reading.sentences):
        rules[:0] = describe(kinds, grid) if is_unsaid or grid != usual else ()
    listed = [_clue(c.constraint) for c in clues if _needs_listing(c.constraint, c.sentences)]
    listed += scripted.listed(puzzle.constraints)
    if grid.regions != usual.regions:
        listed[:0] = (f"Region {n}: {names(cells)}" for n, cells in enumerate(grid.regions, 1))
        listed[:0] = ["There are no boxes."] * (not grid.regions)
    missing = [unread for unread in reading.unread if unread.kind != "sentence"]
    listed += (f"Not understood: {unread.text} {names(unread.cells)}".strip() for unread in missing)
    heading = " by ".join(filter(None, (puzzle.title, puzzle.author)))
    parts = ([" ".join(heading.split())], _rows(givens), rules, listed, _solution(puzzle))
    text = "\n\n".join("\n".join(part) for part in parts if any(part))
    losses = [Loss("unread", f"text cannot show {u.id}: {u.text}", u.cells) for u in missing]
    losses += (*scripted.unsaid_losses(puzzle), *_lesser_losses(puzzle))
    return Written(_CONTROL.sub("\ufffd", text), tuple(losses))


def _needs_listing(constraint: Constraint, sentences: tuple[str, ...]) -> bool:
    return bool(constraint.involved) or not sentences


def _solution(puzzle: Puzzle) -> list[str]:
    marks, grid = canvas.answer(puzzle).marks, puzzle.grid
    rows = (",".join(str(marks[cell]) for cell in grid.row(n + 1)) for n in range(grid.rows))
    return [f"Stored solution: {'/'.join(rows)}"] if marks else []


def _rows(rows: Rows) -> list[str]:
    marks = [["." if digit is None else str(digit) for digit in row] for row in rows]
    width = max(len(mark) for row in marks for mark in row)
    return [" ".join(mark.rjust(width) for mark in row) for row in marks]


def _clue(constraint: Constraint) -> str:
    """A constraint's kind, its cells, and each of its values that is not the usual one.

    >>> from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
    >>> _clue(KillerCage((Cell(1, 1), Cell(1, 2)), total=7))
    '[killer-cage] r1c1 r1c2 (total 7)'
    """
    shown = (
        f"{field.name.replace('_', ' ')} {_value(value)}"
        for field in structs.fields(constraint)[1:]
        if (value := getattr(constraint, field.name)) != field.default or type(value) is int
    )
    details = ", ".join(shown)
    return " ".join(
        filter(None, (f"[{constraint.kind}]", names(constraint.cells), details and f"({details})"))
    )


def _value(value: object) -> str:
    if isinstance(value, tuple) and not isinstance(value, Cell):
        nested = any(type(item) is tuple for item in value)
        return (" / " if nested else " ").join(map(_value, value))
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def _lesser_losses(puzzle: Puzzle) -> Iterator[Loss]:
    if count := len(puzzle.constraints):
        what = counted(count, "constraint")
        yield Loss("constraint", f"text holds {what} only as words, for people to read")
    if puzzle.grid != Grid.standard(puzzle.grid.rows):
        yield Loss("constraint", "text holds this grid's regions and digits only as words")
    if count := len(puzzle.scene.drawings):
        yield Loss("drawing", f"text shows no drawings: {count} left out")
    yield from audit.off_the_grid(puzzle, "text", padded=False)
    yield from unwritten(puzzle, "text", "text", "pencil marks", "fog")
