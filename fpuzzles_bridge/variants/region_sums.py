"""Region sum lines."""

from collections.abc import Iterator
from itertools import groupby

from fpuzzles_bridge.logic.parts import Part, equal_sums
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Loopable
from fpuzzles_bridge.model.geometry import Cells, Grid


class RegionSumLine(Loopable, frozen=True, tag="region-sum-line"):
    """Box borders cut the line into segments that all have the same sum.

    With `merge_visits`, the segments within one box count as one.
    """

    merge_visits: bool = False

    def segments(self, grid: Grid) -> list[Cells]:
        runs = [(box, tuple(run)) for box, run in groupby(self.cells, grid.box_of.get)]
        if self.merge_visits:
            merged: dict[int | None, Cells] = {}
            for box, run in runs:
                merged[box] = merged.get(box, ()) + run
            return list(merged.values())
        if self.closed and len(runs) > 1 and runs[0][0] == runs[-1][0]:
            box, last = runs.pop()
            runs[0] = (box, last + runs[0][1])
        return [run for _, run in runs]

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the region sum line from {self.cells[0]}"
        yield equal_sums("region-sums-unequal", scope, self.segments(scope.grid), what)
