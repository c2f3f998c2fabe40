"""Rellik rules: no choice of one or more of some cells, adjacent or not, sums to a value."""

from itertools import groupby
from typing import Literal

from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid
from fpuzzles_bridge.variants.paths import PathRule


class RellikCage(Constraint, frozen=True, tag="rellik-cage"):
    """No choice of the digits sums to `value`. None repeats, unless `repeats`."""

    value: int = 0
    repeats: bool = False


class RellikLine(Line, frozen=True, tag="rellik-line"):
    """No choice of the digits on a run sums to `value`, to its box's number, or to its length.

    The line is one run, unless box borders cut it: with `by_box`, or where the value is "box".
    No digit repeats on a run, unless `repeats`.
    """

    value: int | Literal["box", "length"] = "length"
    by_box: bool = False
    repeats: bool = True

    def runs(self, grid: Grid) -> list[tuple[Cells, int]]:
        """Each run with the sum that it avoids. A cell in no box has no number to avoid."""
        cut = self.by_box or self.value == "box"
        found = []
        for box, run in groupby(self.cells, grid.box_of.get if cut else lambda _: None):
            cells = tuple(dict.fromkeys(run))
            named: dict[int | str, int | None] = {"box": box, "length": len(cells)}
            value = self.value if isinstance(self.value, int) else named[self.value]
            if value is not None:
                found.append((cells, value))
        return found


class RellikRun(PathRule, frozen=True, tag="rellik-run"):
    """No choice of the path's digits within `cells`, as a rule a box, sums to `value`.

    With no value, the sum to avoid is the number of those digits. Where visits are `separate`,
    each unbroken run of the path through the cells is judged by itself, and `closed` says
    whether the path is a loop.
    """

    value: int | None = None
    separate: bool = False
    closed: bool = False
