"""The guessed rules as the lines of a script, each with the unread items that it answers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fpuzzles_bridge.guessing import Guessed
from fpuzzles_bridge.guessing.candidates import Candidate
from fpuzzles_bridge.guessing.labels import literal
from fpuzzles_bridge.guessing.statements import on_digits
from fpuzzles_bridge.model.puzzle import CONFLICT
from fpuzzles_bridge.rules.understanding import Item


class ScriptLine(NamedTuple):
    code: str
    ids: tuple[str, ...]
    is_dismissal: bool = False


def dismissal(id_: str) -> ScriptLine:
    return ScriptLine(f"ignore({literal(id_)})", (id_,), is_dismissal=True)


def lines_of(found: Guessed, items: Sequence[Item], *, is_tied: bool) -> list[ScriptLine]:
    """Where it `is_tied`, a line explains its items. Otherwise their sentences are ignored."""
    lines = []
    for candidate in found.kept:
        ids = (*candidate.sentences, *_drawings(candidate, items))
        code = candidate.code if found.has_values else on_digits(candidate.code)
        named = ids if is_tied else ()
        opening = f"explain({', '.join(map(literal, named))}); " * bool(named)
        lines.append(ScriptLine(opening + code, ids or _nearest(candidate, items)))
    explained = {id_ for line in lines for id_ in line.ids if is_tied}
    unread = {item.unread.id for item in items}
    for id_ in found.dropped:
        if id_ not in unread:  # It was understood, and what was made of it must go.
            lines.append(
                ScriptLine(dismissal(id_).code, (CONFLICT,), is_dismissal=id_ in explained)
            )
        elif id_ not in explained:
            lines.append(dismissal(id_))
    return [*lines, *(ScriptLine(f"ignore({code})", (CONFLICT,)) for code in found.lifted)]


def _drawings(candidate: Candidate, items: Iterable[Item]) -> list[str]:
    """The unread drawings that are wholly among the subject's figures."""
    own = {id_ for figure in candidate.subject.figures for id_ in figure.source.drawings}
    return [item.unread.id for item in items if item.drawings and own.issuperset(item.drawings)]


def _nearest(candidate: Candidate, items: Sequence[Item]) -> tuple[str, ...]:
    cells = {cell for figure in candidate.subject.figures for cell in figure.cells}
    nearest = max(items, key=lambda item: len(cells.intersection(item.unread.cells)), default=None)
    return (nearest.unread.id if nearest else CONFLICT,)
