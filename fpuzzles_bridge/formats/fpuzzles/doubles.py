"""Tie a userscript's clue to the cosmetics that only show it again.

A cosmetic is a double when it lies exactly where the script would draw that clue. Its
`fromConstraint` alone proves nothing: the clue may have been deleted or moved since.
"""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from msgspec import structs

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.fpuzzles.keys import KEYS
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.puzzle import Clue
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.variants.lines.arrows import DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import LockoutLine
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer
from fpuzzles_bridge.variants.marks.indexing import Indexer

_OLDER_FLAGS = ("isNewConstraint", "isLLConstraint", "fromRangskSolver")
_FRAMES = ("◯", "▯", "∩")
# A drawing that is stacked on more doubles than this is left for the rules to explain.
_MOST_DOUBLES = 8
# The ends of a line that carry a bulb, a circle or a diamond.
_MARKED_ENDS: dict[type[Constraint], tuple[int, ...]] = {
    SlowThermometer: (0,),
    DoubleArrow: (0, -1),
    LockoutLine: (0, -1),
}


def tie(clues: Sequence[Clue], drawings: Sequence[Drawing]) -> list[Clue]:
    """The clues, each with the ids of its doubles."""
    scripted = {
        n: list(_spots(clue.constraint))
        for n, clue in enumerate(clues)
        if clue.key in KEYS and KEYS[clue.key].doubles
    }
    if not scripted:
        return list(clues)
    keys_at: dict[Hashable, set[str]] = defaultdict(set)
    for n, spots in scripted.items():
        for spot in spots:
            keys_at[spot].add(clues[n].key)
    doubles = _doubles(drawings, keys_at)
    tied = list(clues)
    for n, spots in scripted.items():
        ids = (
            id_ for spot in spots for id_ in doubles.get((clues[n].key, spot), ())[:_MOST_DOUBLES]
        )
        tied[n] = structs.replace(clues[n], drawings=tuple(dict.fromkeys(ids)))
    return tied


def _doubles(
    drawings: Sequence[Drawing], keys_at: dict[Hashable, set[str]]
) -> dict[tuple[str, Hashable], list[str]]:
    """The ids of the doubles, by key and spot.

    A drawing that no script signed counts only where it is the first to show that clue.
    """
    found: dict[tuple[str, Hashable], list[str]] = {}
    signed = [(drawing, _signature(drawing)) for drawing in drawings]
    for drawing, signature in sorted(signed, key=lambda item: item[1] is None):
        spots = _covered(drawing)
        keys = set.intersection(*(keys_at.get(spot, set()) for spot in spots))
        if signature is None:
            keys = {key for key in keys if not any((key, spot) in found for spot in spots)}
        elif signature:
            keys = {key for key in keys if signature in map(str.lower, KEYS[key].doubles)}
        for key in keys:
            for spot in spots:
                found.setdefault((key, spot), []).append(drawing.id)
    return found


def _signature(drawing: Drawing) -> str | None:
    """The constraint that a script says it drew; empty where it only says that it drew one."""
    extra = json.loads(drawing.extra or "{}")
    if extra.get("fromConstraint"):
        return values.text(extra["fromConstraint"]).lower()
    return "" if any(extra.get(flag) for flag in _OLDER_FLAGS) else None


def _spots(constraint: Constraint) -> Iterator[Hashable]:
    """Each place where a script draws a part of this constraint."""
    if isinstance(constraint, OutsideClue):
        yield "shape", constraint.clue.centre, str(constraint.value)
        yield from (("shape", constraint.clue.centre, frame) for frame in _FRAMES)
    elif isinstance(constraint, Indexer):
        yield "cage", constraint.cells[0], ""
    else:
        yield "line", frozenset(cell.centre for cell in constraint.cells)
        for end in _MARKED_ENDS.get(type(constraint), ()):
            yield "shape", constraint.cells[end].centre, ""


def _covered(drawing: Drawing) -> list[Hashable]:
    if isinstance(drawing, Stroke):
        return [("line", frozenset(drawing.points))]
    if isinstance(drawing, Shape):
        return [("shading" if drawing.under else "shape", drawing.centre, drawing.text.strip())]
    return [("cage", cell, drawing.text.strip()) for cell in drawing.cells]
