"""The reader's assumptions, once a script has lifted some of the clues that they speak of."""

from collections.abc import Iterable, Iterator, Sequence

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.model.puzzle import Clue
from fpuzzles_bridge.rules.shapes.figure import Figure, colour_name

_USUAL = "constraints that no sentence explains have their usual meaning: "


def still_true(
    assumptions: Iterable[str],
    before: Sequence[Clue],
    after: Sequence[Clue],
    figures: Sequence[Figure],
) -> Iterator[str]:
    """One on clues that are all gone is dropped, and one on clues that partly are says so."""
    kept = [clue for clue in after if not clue.overruled]
    gone = {clue for clue in before if not clue.overruled}.difference(kept)
    if not gone:
        yield from assumptions
        return
    lost, left = _openings(gone, figures), _openings(kept, figures)
    names = {look_of(clue.constraint).name for clue in gone if clue.key}
    names -= {look_of(clue.constraint).name for clue in kept if clue.key and not clue.sentences}
    for assumption in assumptions:
        if assumption.startswith(_USUAL):
            listed = [n for n in assumption.removeprefix(_USUAL).split(", ") if n not in names]
            yield from [_USUAL + ", ".join(listed)] if listed else ()
        elif not assumption.startswith(lost):
            yield assumption
        elif assumption.startswith(left):
            yield f"{assumption}, unless the script lifts it"


def _openings(clues: Iterable[Clue], figures: Sequence[Figure]) -> tuple[str, ...]:
    """How the reader's assumptions on the figures of these clues begin."""
    drawings = {id_ for clue in clues for id_ in clue.drawings}
    rules = {clue.constraint for clue in clues}
    shown = (f for f in figures if f.native in rules or not drawings.isdisjoint(f.drawings))
    return tuple({f"each {colour_name(figure.colour)} {figure.form} has the " for figure in shown})
