"""What a conversion could not keep."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from fpuzzles_bridge.formats.common import canvas
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.variants.script_rules import ScriptRule

LossKind = Literal["rule", "unread", "constraint", "drawing", "text", "data"]

# What a tool notes about its own file and settings is no part of the puzzle.
_BOOKKEEPING = {
    *("id", "cellSize", "metadata.source"),
    *("highlightConflicts", "disabledlogic", "truecandidatesoptions"),
}
_MOST_NAMED = 8


class Loss(Struct, frozen=True):
    """Something that the target format does not hold as the source did.

    After the loss of a "rule", or of something "unread", the output is another puzzle. A lost
    "constraint" is still there for people, as drawings and a sentence, but no longer for the
    target's own solver. The other kinds change no rule.
    """

    kind: LossKind
    message: str
    cells: Cells = ()


class Written(Struct, frozen=True):
    """A link or the data inside one, and what was lost on the way."""

    text: str
    losses: tuple[Loss, ...] = ()


def named(constraint: Constraint) -> str:
    """A constraint as a message names it: "the thermometer at r1c1"."""
    place = f" at {constraint.involved[0]}" if constraint.involved else ""
    if isinstance(constraint, ScriptRule):
        line = f"line {constraint.line} of the" if constraint.line else "a"
        return f"the rule{place} from {line} script"
    return f"the {constraint.kind.replace('-', ' ')}{place or ' rule'}"


def counted(count: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "drawing"), counted(2, "drawing")
    ('1 drawing', '2 drawings')
    """
    return f"{count} {noun}{'s' * (count != 1)}"


def loose_drawings(puzzle: Puzzle) -> tuple[list[Drawing], bool]:
    """The drawings that show no clue, and whether some of them are unread."""
    tied = {name for clue in puzzle.clues for name in clue.drawings}
    unread = any(item.kind == "drawing" for item in puzzle.unread)
    return [drawing for drawing in puzzle.scene.drawings if drawing.id not in tied], unread


def unwritten(puzzle: Puzzle, target: str, origin: str, *lacks: str) -> Iterator[Loss]:
    """The losses of what changes no rule: other formats' fields, and what the target `lacks`."""
    parts = {
        "solution": bool(canvas.answer(puzzle).marks),
        "pencil marks": bool(puzzle.pencillings),
        "fog": puzzle.scene.lit is not None,
    }
    for part in lacks:
        if parts[part]:
            yield Loss("data", f"{target} has no place for the {part}")
    unread = {item.id for item in puzzle.unread}
    spared = _BOOKKEEPING.union(canvas.FIELDS)
    others = (field for field in puzzle.foreign if not field.is_read and field.id not in unread)
    keys = list(dict.fromkeys(field.key for field in others if field.key not in spared))
    if keys and puzzle.origin != origin:
        listed = ", ".join(repr(key[:40]) for key in keys[:_MOST_NAMED])
        listed += f" and {len(keys) - _MOST_NAMED} more" * (len(keys) > _MOST_NAMED)
        yield Loss("data", f"{target} has no place for these fields of the source: {listed}")
