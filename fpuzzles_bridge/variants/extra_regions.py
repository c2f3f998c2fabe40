"""Further sets of cells in which no digit repeats."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, no_repeats
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid


class ExtraRegion(Constraint, frozen=True, tag="extra-region"):
    """No digit repeats in the cells."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        where = f"in the extra region at {min(self.cells)}"
        yield no_repeats("extra-region-repeat", scope.digit, self.cells, where)


class DisjointGroups(GridRule, frozen=True, tag="disjoint-groups"):
    """Cells at the same place in their boxes, counted in reading order, hold different digits."""

    def groups(self, grid: Grid) -> list[Cells]:
        regions = [sorted(region) for region in grid.regions]
        places = range(max(map(len, regions), default=0))
        return [tuple(region[i] for region in regions if i < len(region)) for i in places]

    def parts(self, scope: Scope) -> Iterator[Part]:
        where = "at the same place in different boxes"
        for group in self.groups(scope.grid):
            yield no_repeats("disjoint-repeat", scope.digit, group, where)
