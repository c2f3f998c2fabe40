"""Chaos construction, and the clues that count or see cells of a region."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import circled
from fpuzzles_bridge.draw.looks.pieces import BLACK, shaded
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.layers import Divided, Regions, Unrepeated
from fpuzzles_bridge.logic.parts import Part, written
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.shapes import seen
from fpuzzles_bridge.logic.terms import Cond, Expr, equal, total
from fpuzzles_bridge.model.bases import CellRule, GridRule
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.filling import REGIONS, LayerPlan
from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Cell, Grid
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class ChaosConstruction(GridRule, frozen=True, tag="chaos-construction"):
    """The grid divides into orthogonally connected regions, which are the layer `regions`.

    Each has `size` cells, by default as many as a row or column. No digit repeats in one, unless
    `repeats`. Each rule that speaks of boxes means these regions.
    """

    size: int | None = None
    repeats: bool = False

    @property
    def plans(self) -> tuple[LayerPlan, ...]:
        return (LayerPlan(REGIONS, "regions"),)

    @property
    def declares(self) -> bool:
        return True

    def _regions(self, grid: Grid) -> Regions:
        size, cells = (
            max(grid.rows, grid.columns) if self.size is None else self.size,
            len(grid.cells),
        )
        self.require(size > 1 and not cells % size, f"cannot divide {cells} cells by {size}")
        return Regions(REGIONS, tuple(range(1, cells // size + 1)), size)

    def declare(self, scope: Scope) -> None:
        regions = self._regions(scope.grid)
        self.require(scope.regions in (None, regions), "has two sizes of region")
        scope.regions = regions

    def parts(self, scope: Scope) -> Iterator[Part]:
        regions = self._regions(scope.grid)
        yield Part(Divided(regions), "region-shape", (), lambda b: b.survey.misshapen(regions))
        if not self.repeats:
            yield Part(Unrepeated(regions), "region-repeat", (), lambda b: b.survey.repeats())


class RegionClue(CellRule, frozen=True):
    itself: bool = True

    what: ClassVar[str]

    def counted(self, grid: Grid, region: dict[Cell, Cond]) -> Expr:
        raise NotImplementedError

    def parts(self, scope: Scope) -> Iterator[Part]:
        cell, value = self.cell, scope.value(self.cell)
        region = {other: scope.together(cell, other) for other in scope.grid.cells}
        count = self.counted(scope.grid, region) + self.itself

        def say(board: Board) -> str:
            wanted = board.known(value)
            who = cell if wanted is None else f"{wanted} at {cell}"
            return f"{who} counts {self.what}, but there are {written(board, count, wanted or 0)}"

        yield Part(equal(count, value), "region-count-wrong", (cell,), say)


class RegionSight(RegionClue, frozen=True, tag="region-sight"):
    """The digit counts the cells of its region that it sees in its row and column, and `itself`."""

    what: ClassVar[str] = "the cells of its region that it sees"

    def counted(self, grid: Grid, region: dict[Cell, Cond]) -> Expr:
        return seen(region, grid, self.cell, ORTHOGONAL)


class RegionCount(RegionClue, frozen=True, tag="region-count"):
    """The digit counts the cells of its region among the eight around it, and `itself`."""

    what: ClassVar[str] = "the cells of its region around it"

    def counted(self, grid: Grid, region: dict[Cell, Cond]) -> Expr:
        return total(region[other] for other in grid.neighbours(self.cell, KING))


add_look(ChaosConstruction, "chaos construction")
add_look(RegionSight, "region sight", "an open circle", circled, form="circle", colour=BLACK)
add_look(
    RegionCount, "region count", "a yellow cell", shaded, form="cell", colour=("yellow", "#F7EBA0")
)


add_wordings(
    __name__,
    r"""
say chaos-construction size=yes repeats=no: Divide the grid into regions of {size} orthogonally
    connected cells, in which digits do not repeat.
say chaos-construction size=yes: Divide the grid into regions of {size} orthogonally connected cells.
say chaos-construction repeats=no: Divide the grid into orthogonally connected regions, each as large
    as a row, in which digits do not repeat.
say chaos-construction: Divide the grid into orthogonally connected regions, each as large as a row.
say region-sight: A circled digit counts the cells of its own region that it sees in its row and
    column. Region borders block the view.
add region-sight itself=yes: The circled cell counts too.
add region-sight itself=no: The circled cell does not count.
say region-count itself=yes: The digit in {marks} counts the cells of its own region in the 3x3 area
    around it, including itself.
say region-count: The digit in {marks} counts the cells of its own region among the eight around it.

name chaos-construction
    called chaos construction
    means chaos-construction

part piece-size
    [set of] [exactly] (<number:cells> | <number:cells> cell) orthogonal join/contiguous cell
    orthogonal join/contiguous [set of] <number:cells> cell
    set of <number:cells> [orthogonal] join/contiguous cell
    orthogonal join cell {joined-up}
    [exactly] <number:cells> join/contiguous cell
part found-regions
    [<number:regions>] [non overlap [,]] [<number:cells> cell] region
part joined-regions
    [<number:regions>] [non overlap [,]] [<number:cells> cell [,]] orthogonal join/contiguous [,] [<number:cells> cell] region
part region-size
    [exactly] <number:cells> cell | size <number:cells>
part dividing
    divide grid in | grid be [to be] divide in | construct/find/determine/draw | have=create
part left-to-find
    (be [to be] | need to be) (determine/construct/find/found/draw | place=located) [by solver/you]
    to be determine [by solver/you]
phrase chaos
    <dividing> <found-regions> [,] [each] [of that] (have | of | with | be [have]) [of] <piece-size> [each] [[,] <left-to-find>]
    <dividing> <joined-regions> [[,] [each] (have | of | with) [of] <region-size> [each]] [[,] <left-to-find>]
    [each] region be orthogonal join/contiguous [,] and <left-to-find>
    [each] [<number:regions>] region [<left-to-find> and [each] [region]] (have | be [have]) [of] <piece-size> [and <left-to-find>]
    [each] [<number:regions>] region (<left-to-find> | not overlap) and each [region] (have | be) [of] <piece-size>
rule chaos-construction cells regions
    needs chaos
    allows joined-up
    on anywhere
phrase regions-found
    [each] [<number>] region [border/position/shape] <left-to-find>
    determine (shape/position/border of region | region [border]) [be part of puzzle]
    region not overlap | each cell (be part of | belong to) exactly 1 region
aside regions-found
    needs regions-found
    on anywhere
    after chaos-construction
aside regions-found
    needs regions-found
    awaits chaos
    on anywhere
""",  # noqa: E501
)


@binds(ChaosConstruction, values=["cells", "regions"])
def _bind_chaos(rule: Rule) -> None:
    grid, side = rule.grid, len(rule.grid.digits)
    require(not grid.regions, "the grid has regions already")
    is_usual = {grid.rows, grid.columns, *rule.values.values()} == {side}
    require(is_usual, "its regions are not each as large as a row")
    require("sudoku" in rule.ledger.remarked, "no sentence says whether digits repeat in a region")
    rule.add(ChaosConstruction())


def examples() -> list[Example]:
    chaos = {
        "region-shape": "..; regions=1122 1122 3344 3443",
        "region-repeat": "11; regions=1122 1122 3344 3344",
    }
    return [
        Example(ChaosConstruction(), "12", chaos, at("r1c1 r2c2"), Grid(4, 4, (1, 2, 3, 4))),
        Example(RegionSight(at("r1c2")), "3", {"region-count-wrong": "2"}),
        Example(RegionCount(at("r1c2"), itself=False), "3", {"region-count-wrong": "4"}),
    ]
