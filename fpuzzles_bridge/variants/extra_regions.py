"""Further sets of cells in which no digit repeats."""

from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid


class ExtraRegion(Constraint, frozen=True, tag="extra-region"):
    """No digit repeats in the cells."""


class DisjointGroups(GridRule, frozen=True, tag="disjoint-groups"):
    """Cells at the same place in their boxes, counted in reading order, hold different digits."""

    def groups(self, grid: Grid) -> list[Cells]:
        regions = [sorted(region) for region in grid.regions]
        places = range(max(map(len, regions), default=0))
        return [tuple(region[i] for region in regions if i < len(region)) for i in places]
