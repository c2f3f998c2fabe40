"""Further sets of cells in which no digit repeats."""

from collections.abc import Iterator
from itertools import combinations

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import GREY
from fpuzzles_bridge.logic.parts import Part, no_repeats
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal, implies
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Outline
from fpuzzles_bridge.rules.binding.binders.areas import AREA_FORMS, areas
from fpuzzles_bridge.rules.binding.checks.leftovers import add_groups
from fpuzzles_bridge.rules.binding.checks.link_settings import add_hint
from fpuzzles_bridge.rules.binding.checks.titles import add_title
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.binding.remarks import add_distinct
from fpuzzles_bridge.rules.shapes.figure import cells_of
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import (
    ALL_DIFFERENT,
    BARS_REPEATS,
    OUTLINED,
    SHOWN_BY_SHADING,
    add_traits,
)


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
        for group in () if scope.regions else self.groups(scope.grid):
            yield no_repeats("disjoint-repeat", scope.digit, group, where)
        for a, b in combinations(scope.grid.cells if scope.regions else (), 2):
            if not scope.in_one_house((a, b)):
                same_place = equal(scope.place_in_box(a), scope.place_in_box(b))
                differ = no_repeats("disjoint-repeat", scope.digit, (a, b), where)
                yield differ._replace(term=implies(same_place, differ.term))


def _paint_extra_region(region: ExtraRegion, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield Outline(tuple(sorted(region.cells)), style="extraregion", unique=True)


add_look(
    ExtraRegion, "extra region", "a grey area", _paint_extra_region, form="region", colour=GREY
)
add_look(DisjointGroups, "disjoint groups")


add_wordings(
    __name__,
    r"""
name extra-region
    called extra region
    means extra-region on region
rule extra-region
    means (distinct it) {distinct}
    needs distinct
    allows bare-repeat
    forbids relative
    on region
say extra-region: Digits do not repeat in {marks}.
rule extra-region digits
    means (filled it (digits *digits))
    means (filled it unsaid)
    needs once
    needs digits
    allows once fill unrepeated any-order
    on region, cage, line, cell

# Disjoint groups.
name disjoint
    called disjoint [set]
    means disjoint-groups
rule disjoint-groups
    means (all (pairs position it/grid) (distinct this))
    means (all (pairs position it/grid) (filled this (digits 1 2 3 4 5 6 7 8 9)))
    on nothing
say disjoint-groups: Cells in the same position in their boxes cannot contain the same digit.

name windoku
    called windoku | hyper sudoku
    means windoku
""",
)


@binds(ExtraRegion, *AREA_FORMS, "line", "diagonal", rides=("cage",), values=["digits"])
def _bind_extra_region(rule: Rule) -> None:
    size, digits = len(rule.grid.digits), rule.values.get("digits", rule.grid.digits)
    require(set(digits) == set(rule.grid.digits), "its digits are not those of the grid")
    for cells, figures in areas(rule.figures, rule, size):
        is_whole = len(cells) == size or (len(cells) < size and rule.named)
        require(is_whole, f"a region has {len(cells)} cells, for {size} digits")
        rule.add(ExtraRegion(cells), *figures)


@binds("windoku", *AREA_FORMS, rides=("cage",), optional=True)
def _bind_windoku(rule: Rule) -> None:
    grid = rule.grid
    require((grid.rows, grid.columns) == (9, 9), "the usual windows need a 9x9 grid")
    windows = [
        tuple(Cell(top + r, left + c) for r in range(3) for c in range(3))
        for top in (2, 6)
        for left in (2, 6)
    ]
    marked = set(cells_of(rule.figures))
    is_usual = not marked or marked == {cell for window in windows for cell in window}
    require(is_usual, "the marked cells are not the four usual windows")
    for window in windows:
        rule.add(ExtraRegion(window), *(f for f in rule.figures if f.cells[0] in window))


@binds(DisjointGroups)
def _bind_disjoint_groups(rule: Rule) -> None:
    require(rule.grid.regions, "the grid has no boxes")
    rule.add(DisjointGroups())


add_traits(ExtraRegion, SHOWN_BY_SHADING, OUTLINED, ALL_DIFFERENT, BARS_REPEATS)
add_distinct(ExtraRegion, "region")
add_groups(DisjointGroups, DisjointGroups.groups)
add_hint("disjoint", DisjointGroups())
add_title(DisjointGroups, "disjoint", r"disjoint (?:group|set|sudoku)")
add_title(ExtraRegion, "doku", r"windoku|hyper\W?sudoku")


def examples() -> list[Example]:
    return [
        Example(ExtraRegion(at("r2c2 r2c3 r3c2 r3c3")), "1234", {"extra-region-repeat": "1..1"}),
        Example(DisjointGroups(), "12", {"disjoint-repeat": "11"}, at("r1c1 r3c3")),
    ]
