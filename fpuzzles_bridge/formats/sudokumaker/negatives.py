"""SudokuMaker's rules on unmarked edges, which depend on the dots of other entries.

An entry's `negative` values are barred wherever it has no dot. Beyond that, any dot of difference
1 lifts a bar that includes 1, and a dot whose entry says so overrides bars of the other colour.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.sudokumaker.meanings import MEANINGS
from fpuzzles_bridge.formats.sudokumaker.types import Type
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Grid, Pair, pair
from fpuzzles_bridge.variants.marks.dots import Difference, Ratio
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoPairSum, NoRatio

BARS: dict[Type, Any] = {
    Type.NONCONSECUTIVE: NoDifference,
    Type.DIFFERENCE: NoDifference,
    Type.RATIO: NoRatio,
    Type.XV: NoPairSum,
}
OVERRIDES = {Type.DIFFERENCE: "overrideNegativeRatios", Type.RATIO: "overrideNegativeDifferences"}


def barred(kind: Type, entry: Document) -> tuple[int, ...]:
    if kind is Type.NONCONSECUTIVE:
        return (1,)
    return tuple(dict.fromkeys(values.wholes(entry.get("negative")))) if kind in BARS else ()


def negatives(
    entries: Sequence[tuple[Type, Document]], grid: Grid
) -> Iterator[tuple[Type, Constraint]]:
    """The negative rules of these well-formed entries, each with the type that holds it."""
    marks: list[tuple[Document, Any, bool]] = [
        (entry, dot, bool(entry.get(OVERRIDES.get(kind, ""), True)))
        for kind, entry in entries
        if kind in BARS
        for dot in MEANINGS[kind](entry, grid)
    ]
    work = 0
    for kind, entry in entries:
        if not (bars := barred(kind, entry)):
            continue
        limits.CLUE_CELLS.check(work := work + len(bars) * (len(marks) + 1))
        exempt: set[Pair] = {
            pair(*dot.cells)
            for owner, dot, overrides in marks
            if owner is entry or _lifts(dot, overrides, BARS[kind], bars, grid)
        }
        yield from ((kind, BARS[kind](exempt=tuple(sorted(exempt)), value=n)) for n in bars)


def _lifts(dot: Constraint, overrides: bool, rule: type, bars: tuple[int, ...], grid: Grid) -> bool:
    if isinstance(dot, Difference):
        return overrides if rule is NoRatio else rule is NoDifference and dot.value == 1 in bars
    if isinstance(dot, Ratio) and rule is NoDifference and overrides:
        smaller = range(1, grid.digits[-1] // max(dot.value, 1) + 1)
        return any(digit * (dot.value - 1) in bars for digit in smaller)
    return False
