"""A puzzle to any format, with a list of what was lost on the way.

In a format with drawings, the meaning rests on the rule text. So we read back what we wrote, and
try plainer plans until one means the same. What cannot is marked in its text as partial.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.formats.common import canvas, documents, pretty, values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.draft import Understand
from fpuzzles_bridge.formats.export import audit
from fpuzzles_bridge.formats.export.equivalence import same_puzzle
from fpuzzles_bridge.formats.export.losses import Loss, Written, unwritten
from fpuzzles_bridge.formats.export.scripted import is_term
from fpuzzles_bridge.formats.export.staging import Describe, Plan, Stage, Target, stage
from fpuzzles_bridge.formats.fpuzzles import writer as fpuzzles
from fpuzzles_bridge.formats.iss import writer as iss
from fpuzzles_bridge.formats.saved.codec import write_saved
from fpuzzles_bridge.formats.sudokumaker import writer as sudokumaker
from fpuzzles_bridge.formats.sudokupad import writer as sudokupad
from fpuzzles_bridge.formats.typed import grids
from fpuzzles_bridge.formats.typed.writer import write_text
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.puzzle import Puzzle, Reading
from fpuzzles_bridge.model.validation import validate

__all__ = ["FORMATS", "Loss", "Written", "without_solution", "write"]


_TARGETS = {t.origin: t for t in (fpuzzles.TARGET, sudokupad.TARGET, sudokumaker.TARGET)}
FORMATS = (*_TARGETS, "iss", "text", "json")
PARTIAL = "Warning: a clue or rule of the original is missing from this converted copy."
"""Ends the text of a copy that lost a rule. No reader understands it, so the copy is partial."""


_ONLY_FOR_PEOPLE = "Warning: this converted copy is only a summary of the original."


def write(
    puzzle: Puzzle,
    to: str,
    *,
    data: bool = False,
    describe: Describe,
    understand: Understand | None = None,
) -> Written:
    """Write an understood puzzle in one of `FORMATS`: as a link if it has one, unless `data`.

    `describe` gives rule sentences, and `understand` reads them back.
    """
    if to == "json":
        return Written(write_saved(puzzle))
    if to == "text":
        return _as_text(puzzle, describe, understand)
    if to == "iss":
        return iss.write(puzzle) if data else iss.write_link(puzzle)
    if to not in _TARGETS:
        known = ", ".join(FORMATS)
        raise InputError("unknown-format", f"{to[:40]!r} is not a format that we write: {known}")
    target = _TARGETS[to]
    document, losses = _best_copy(puzzle, target, describe, understand)
    text = pretty.layout(document) if data else target.link(_compact(document))
    own = puzzle.origin == target.origin
    losses += () if own else audit.restyled(puzzle, target.name)
    losses += audit.off_the_grid(puzzle, target.name, padded=own)
    return Written(text, (*losses, *unwritten(puzzle, target.name, target.origin)))


def without_solution(puzzle: Puzzle) -> Puzzle:
    """The puzzle with no stored solution, nobody's digits, and no kept field that spells it."""
    rows = ("".join(map(str, row)) for row in puzzle.solution or ())
    telling = [row for row in rows if row.isdecimal()]
    foreign = tuple(
        field
        for field in puzzle.foreign
        if field.id
        or not (
            field.key == canvas.SOLUTION
            or field.key.endswith(".candidates")
            or any(row in re.sub(r"[\s,]", "", field.data) for row in telling)
        )
    )
    marks = [replace(m, digit=None) for m in puzzle.pencillings if m.centre or m.corner]
    # Small marks in a few cells may be the setter's. In every cell they are a solver's findings.
    everywhere = len(marks) + len(puzzle.givens) >= len(puzzle.grid.cells)
    pencillings = () if everywhere else tuple(marks)
    return replace(puzzle, solution=None, pencillings=pencillings, foreign=foreign)


def _as_text(puzzle: Puzzle, describe: Describe, understand: Understand | None) -> Written:
    written = write_text(puzzle, describe)
    back = _read(lambda: grids.read_puzzle(written.text), understand)
    if back and back.complete and not (puzzle.complete and same_puzzle(back, puzzle)):
        return replace(written, text=f"{written.text}\n\n{_ONLY_FOR_PEOPLE}")
    return written


class _Copy(NamedTuple):
    """One way to write the puzzle, and what our own reader makes of it."""

    staged: Stage
    document: Document
    losses: list[Loss]
    back: Puzzle | None


def _compact(document: Document) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def _plans(puzzle: Puzzle, target: Target) -> list[Plan]:
    """From the most faithful to the plainest. What we have no words for, we do not reword."""
    if puzzle.origin == target.origin:
        return [Plan(), Plan(upgrade=False)]
    if not puzzle.complete or _has_terms(puzzle):
        return [Plan()]
    lines = (set(rule.cells) for rule in puzzle.constraints if look_of(rule).form == "line")
    passed = [cell for line in lines for cell in line]
    choices = (False, True) if len(set(passed)) < len(passed) else (False,)
    plans = (Plan(), Plan(decoration=False), Plan(decoration=False, reword=True))
    return [plan._replace(apart=apart) for plan in plans for apart in choices]


def _has_terms(puzzle: Puzzle) -> bool:
    return any(map(is_term, puzzle.constraints))


def _is_for_people(copy: _Copy) -> bool:
    """Whether a copy has lost nothing, and our own reader only fails to follow it."""
    return not _changes_the_puzzle(copy.losses) and not (copy.back and copy.back.complete)


def _best_copy(
    puzzle: Puzzle, target: Target, describe: Describe, understand: Understand | None
) -> tuple[Document, list[Loss]]:
    copies: list[_Copy] = []
    for plan in _plans(puzzle, target):
        # A script says what its setter's words mean, which our reader need not know.
        if puzzle.scripts and not plan.decoration and any(map(_is_for_people, copies)):
            break
        staged, losses = stage(puzzle, target, plan, describe)
        document, more = target.document(staged)
        losses += [*more, *_unread_losses(puzzle, target)]
        back = _read(_reader(document, target), understand)
        copies.append(copy := _Copy(staged, document, losses, back))
        if understand is None or _merit(copy, puzzle) == _BEST:
            break
    copy = max(copies, key=lambda copy: _merit(copy, puzzle))
    losses = copy.losses + list(_losses_on_reading(copy, puzzle) if understand else ())
    losses += audit.not_read_back(puzzle, copy.back, target.name) if copy.back else ()
    if not _changes_the_puzzle(losses) or PARTIAL in puzzle.rules:
        return copy.document, losses
    marked = replace(copy.staged.puzzle, rules=f"{copy.staged.puzzle.rules}\n\n{PARTIAL}".strip())
    return target.document(copy.staged._replace(puzzle=marked))[0], losses


def _read(read: Callable[[], Puzzle], understand: Understand | None) -> Puzzle | None:
    try:
        return understand(validate(read())) if understand else None
    except InputError:
        return None


def _reader(document: Document, target: Target) -> Callable[[], Puzzle]:
    return lambda: target.read(documents.parse(values.dump(document)))


def _changes_the_puzzle(losses: list[Loss]) -> bool:
    return any(loss.kind in ("rule", "unread") for loss in losses)


_BEST = (True, True, True)


def _merit(copy: _Copy, puzzle: Puzzle) -> tuple[bool, bool, bool]:
    """Whether a copy has the same rules, has lost none, and reads as well as its source."""
    if copy.back is None:
        return False, False, False
    before, after = (p.reading or Reading() for p in (puzzle, copy.back))
    ignored = sum(sentence.status == "ignored" for sentence in before.sentences)
    as_clear = len(after.unread) <= len(before.unread) + ignored
    return same_puzzle(copy.back, puzzle), not _changes_the_puzzle(copy.losses), as_clear


def _unread_losses(puzzle: Puzzle, target: Target) -> Iterator[Loss]:
    """Unread text and drawings travel. Fields do not, and a conflict needs its solution."""
    for unread in puzzle.unread:
        if unread.kind == "data" and puzzle.origin != target.origin:
            complaint = f"{target.name} cannot hold {unread.id}, which was not understood"
            yield Loss("unread", f"{complaint}: {unread.text}", unread.cells)
        elif unread.kind == "conflict" and puzzle.solution is None:
            yield Loss("unread", "the solution is gone that showed our reading to be wrong")


def _losses_on_reading(copy: _Copy, puzzle: Puzzle) -> Iterator[Loss]:
    back = copy.back
    if _changes_the_puzzle(copy.losses):
        return
    doubts = [u for u in puzzle.unread if u.kind != "conflict"]
    if back is None:
        yield Loss("constraint", "the copy is past our own limits, so it was not checked")
    elif back.complete and doubts:
        yield Loss("unread", f"the copy no longer shows what was not understood: {doubts[0].text}")
    elif back.complete and not same_puzzle(back, puzzle):
        yield Loss("rule", "the copy's drawings and text do not say the same as the original")
    elif not doubts and not _has_terms(puzzle) and not same_puzzle(back, puzzle):
        yield Loss("constraint", "the copy is for people: we cannot read all of its rules back")
