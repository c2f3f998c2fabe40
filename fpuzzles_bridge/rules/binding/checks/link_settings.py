"""Whole-grid rules that a source only hints at, beside its drawings."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.puzzle import Unread
from fpuzzles_bridge.rules.binding.ledger import Ledger

_HINTS: dict[str, Constraint] = {}
_NEED_MARKS: set[str] = set()


def add_hint(hint: str, constraint: Constraint, *, needs_marks: bool = False) -> None:
    """Enter the rule for which a source's setting stands. With `needs_marks`, the setting alone
    does not say which marks are exempt, so it never adds the rule."""
    _HINTS[hint] = constraint
    if needs_marks:
        _NEED_MARKS.add(hint)


def apply_hints(ledger: Ledger) -> None:
    """With no rule text, the hints are all that says what the rules are."""
    for hint in ledger.puzzle.scene.hints:
        if hint in _HINTS and hint not in _NEED_MARKS:
            ledger.add(_HINTS[hint], ())
            ledger.assume(f"the link's own setting {hint!r} is a rule")


def unread_hints(ledger: Ledger) -> Iterator[Unread]:
    """The hints for which the text has no rule. It may have left one out, or we misread it."""
    kinds = {constraint.kind for constraint in ledger.constraints}
    for hint in ledger.puzzle.scene.hints:
        if hint == "norowcol":
            if not _has_rows_and_columns(ledger):
                reason = "digits may repeat in rows and columns, and no sentence says otherwise"
                yield Unread("", "data", "the link's setting 'norowcol'", reason=reason)
        elif hint not in _HINTS or _HINTS[hint].kind not in kinds:
            reason = "no sentence states that rule"
            yield Unread("", "data", f"the link's setting {hint[:40]!r}", reason=reason)


def _has_rows_and_columns(ledger: Ledger) -> bool:
    """A padded grid turns SudokuPad's own check off, and has hidden cages in its place."""
    hidden = {frozenset(figure.cells) for figure in ledger.figures if figure.form == "hidden"}
    lanes = (cells for name, cells in ledger.grid.houses.items() if not name.startswith("box"))
    return not ledger.remarked.isdisjoint(("sudoku", "latin")) or hidden >= set(
        map(frozenset, lanes)
    )


def unread_pencil_marks(ledger: Ledger) -> Iterator[Unread]:
    """A published SudokuPad link holds nobody's progress, so its small digits may be clues."""
    puzzle = ledger.puzzle
    given = {given.cell for given in puzzle.givens}
    marked = [p.cell for p in puzzle.pencillings if (p.centre or p.corner) and p.cell not in given]
    if marked and puzzle.origin == "sudokupad":
        reason = "they may be clues, and no rule explains them"
        yield Unread("", "data", "pencil marks", tuple(marked), reason)
