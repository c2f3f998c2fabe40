"""Constraints to the keys of f-puzzles and its userscripts.

A key holds a constraint only where our own reader makes the same rule of what we would write.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.lines import root_of, unrolled
from fpuzzles_bridge.formats.export.equivalence import same_rules
from fpuzzles_bridge.formats.fpuzzles import entries, reader
from fpuzzles_bridge.formats.fpuzzles.keys import DIAGONALS, DIRECTIONS, KEYS, SWITCHES, XV
from fpuzzles_bridge.model.bases import Dot, Loopable, Negative
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Grid
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.extremes import Extreme
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal

_NEGATIVES: tuple[Document, ...] = (
    {"nonconsecutive": True},
    {"negative": ["ratio"]},
    {"negative": ["xv"]},
)
# A dot shows its value, so the usual one is left out.
_USUAL_DOTS = {"difference": 1, "ratio": 2}


def names(listed: Iterable[Cell]) -> list[str]:
    return [str(cell).upper() for cell in listed]


def _line(line: Constraint) -> Document:
    return {"lines": [names(unrolled(line) if isinstance(line, Loopable) else line.cells)]}


def _arrow(arrow: Arrow) -> Document:
    return {"cells": names(arrow.bulb), "lines": [names((root_of(arrow), *arrow.cells))]}


def _outside(clue: Any) -> Document:
    return {"cell": names([clue.clue])[0]}


def _diagonal(clue: Any) -> Document:
    headings = {step: name for name, step in DIRECTIONS.items()}
    heading = headings.get(clue.clue.to(clue.cells[0]))
    return _outside(clue) | {"cells": names(clue.cells), "direction": heading}


_LAYOUTS: dict[str, Callable[[Any], Document]] = {
    "lines": _line,
    "arrow": _arrow,
    "cage": lambda cage: {"cells": names(sorted(cage.cells))},
    "clone": lambda clone: {"cells": names(clone.cells), "cloneCells": names(clone.twins)},
    "dot": lambda dot: {"cells": names(dot.cells)},
    "xv": lambda dot: {
        "cells": names(dot.cells),
        "value": {n: x for x, n in XV.items()}.get(dot.value),
    },
    "quadruple": lambda circle: {"cells": names(circle.cells), "values": list(circle.values)},
    "cell": lambda mark: {"cell": names(mark.cells)[0]},
    "indexer": lambda mark: {"cells": names(mark.cells)},
    "outside": _outside,
    "diagonal": _diagonal,
}


def entry_of(constraint: Constraint, grid: Grid) -> tuple[str, Document] | None:
    """The key and the entry that say just what a constraint says, if any do."""
    cells = constraint.cells
    if isinstance(constraint, Dot) and cells[0].to(cells[1]) not in ORTHOGONAL:
        return None
    is_area = isinstance(constraint, Diagonal)
    for key, (kind, layout, parameter, _) in KEYS.items():
        if kind is not (ExtraRegion if is_area else type(constraint)):
            continue
        entry = _LAYOUTS[layout](constraint)
        value = getattr(constraint, parameter, None)
        if value is not None and value != _USUAL_DOTS.get(key):
            entry.setdefault("value", str(value))
        with suppress(InputError):
            read = entries.constraints(key, entry, grid)
            if isinstance(constraint, Extreme) or same_rules(read, [constraint], grid):
                return key, entry
    return None


def _switch_of(constraint: Constraint, grid: Grid) -> str | None:
    for key, rising in DIAGONALS.items():
        is_diagonal = isinstance(constraint, Diagonal)
        if is_diagonal and set(constraint.cells) == set(grid.diagonal(rising=rising)):
            return key
    return next((key for key, kind in SWITCHES.items() if constraint == kind()), None)


def fields(constraints: Sequence[Constraint], grid: Grid) -> tuple[Document, set[Constraint]]:
    """The keys for these constraints, and those that are held. Candidates go in their cells."""
    document: Document = {}
    held: set[Constraint] = set()
    for constraint in constraints:
        if switch := _switch_of(constraint, grid):
            document[switch] = True
        elif found := entry_of(constraint, grid):
            _add(document, *found)
        elif not (isinstance(constraint, Candidates) and constraint.digits):
            continue
        held.add(constraint)
    for key in ("minimum", "maximum"):
        marks = [constraint for constraint in held if constraint.kind == key]
        if marks and not same_rules(_read({key: document[key]}, grid), marks, grid):
            del document[key]
            held.difference_update(marks)
    for flag, negatives in _negatives(constraints, document, grid):
        held.update(negatives)
        for key, value in flag.items():
            document[key] = document[key] + value if key in document else value
    return document, held


def _add(document: Document, key: str, entry: Document) -> None:
    """Arrows from one bulb share an entry."""
    listed = document.setdefault(key, [])
    same_bulb = (other for other in listed if key == "arrow" and other["cells"] == entry["cells"])
    if earlier := next(same_bulb, None):
        earlier["lines"] += entry["lines"]
    else:
        listed.append(entry)


def _read(document: Document, grid: Grid) -> tuple[Constraint, ...]:
    return reader.read({"grid": [[{}] * grid.rows] * grid.rows, **document}).constraints


def _negatives(
    constraints: Sequence[Constraint], document: Document, grid: Grid
) -> Iterator[tuple[Document, list[Constraint]]]:
    """Each flag whose rules, with the edges that f-puzzles exempts, are rules of this puzzle."""
    wanted = [rule for rule in constraints if isinstance(rule, Negative)]
    marks = {key: document[key] for key in ("difference", "ratio", "xv") if key in document}
    for flag in _NEGATIVES if wanted else ():
        read = _read(marks | flag, grid)
        shown = [rule for rule in read if not isinstance(rule, Negative)]
        bars = {(rule.kind, getattr(rule, "value", 0)) for rule in read if rule not in shown}
        matched: list[Constraint] = [r for r in wanted if (r.kind, getattr(r, "value", 0)) in bars]
        if matched and same_rules(read, shown + matched, grid):
            yield flag, matched
