"""Diagonals on which no digit repeats."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.logic.parts import Part, no_repeats
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Point
from fpuzzles_bridge.model.scene import Drawing, Stroke
from fpuzzles_bridge.rules.binding.binders.tracing import is_diagonal
from fpuzzles_bridge.rules.binding.checks.titles import add_title
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.binding.remarks import add_distinct
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import (
    ALL_DIFFERENT,
    BARS_REPEATS,
    CROPPABLE,
    SHOWN_BY_SHADING,
    add_traits,
)


class Diagonal(Constraint, frozen=True, tag="diagonal"):
    """No digit repeats on the diagonal, whose cells run from left to right."""

    fewest_cells: ClassVar[int] = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        where = f"on the diagonal from {self.cells[0]}"
        yield no_repeats("diagonal-repeat", scope.digit, self.cells, where)


def _far_corner(end: Cell, inner: Cell) -> Point:
    step = inner.to(end)
    return Point(end.centre.y + step.down / 2, end.centre.x + step.right / 2)


def _paint_diagonal(diagonal: Diagonal, grid: Grid, colour: str) -> Iterator[Drawing]:
    cells = diagonal.cells
    yield Stroke((_far_corner(cells[0], cells[1]), _far_corner(cells[-1], cells[-2])), colour, 2)


add_look(
    Diagonal,
    "diagonal",
    "a thin blue line from corner to corner",
    _paint_diagonal,
    form="diagonal",
    colour=("blue", "#34BBE6"),
)


add_wordings(
    __name__,
    r"""
name diagonal
    called diagonal rule/sudoku
    means diagonal which=marked on diagonal
name sudoku-x
    called sudoku x | x sudoku
    means diagonal which=both on diagonal
    means sudoku

part drawn
    9 cell | given/point/coloured | \( given \) | <colours> | \( <colours> \) | thin
part slope
    positive {which=rising} | negative {which=falling}
part corner-to-corner
    [from] bottom left [corner] to top right [corner] {which=rising}
    [from] top left [corner] to bottom right [corner] {which=falling}
group mark
    (!each/either/both <determined> [<long>] | each/both !main/major/long/principal/large) <drawn>* [<slope>] [<long>] [<slope>] diagonal [line] [\( <corner-to-corner> \) | <corner-to-corner>] <detail>* {form=diagonal}
    <determined> [<long>] <drawn>+ [<long>] diagonals <detail>* {form=diagonal}
    this diagonals {form=diagonal this}
    (<count> | each/either [of] [2] | 2) [grid] [<long>] diagonals <detail>* {form=diagonal which=both}
    (each/either/both) <long> [<drawn>] diagonal <detail>* {form=diagonal which=both}
    either [<drawn>] [<long>] diagonal <detail>* {form=diagonal which=both}
    <long> diagonals <detail>* {form=diagonal which=both}
    diagonals <detail>* {form=diagonal}
rule diagonal which=marked which
    means (filled it (digits *digits))
    means (distinct it) {distinct}
    needs distinct
    needs digits
    needs once
    allows bare-repeat once fill unrepeated any-order
    also digits digits
    on diagonal
    tried last
say diagonal: Digits do not repeat on a marked diagonal.
""",  # noqa: E501
)


def _long_diagonals(grid: Grid) -> dict[str, Cells]:
    return {"rising": grid.diagonal(rising=True), "falling": grid.diagonal(rising=False)}


@binds(Diagonal, "diagonal", "line", values=["which"], suits=is_diagonal, optional=True)
def _bind_diagonal(rule: Rule) -> None:
    grid, ledger, which = rule.grid, rule.ledger, rule.values.get("which")
    drawn: dict[Cells, list[Figure]] = {}
    for figure in rule.figures:
        for piece in figure.pieces:
            drawn.setdefault(_from_left(piece), []).append(figure)
    known = [c.cells for c in ledger.evidence if isinstance(c, Diagonal)]
    if which is None and not drawn and not known:
        ledger.assume("the diagonal rule holds on both long diagonals")
        which = "both"
    if which in (None, "marked"):
        require(drawn or known, "no diagonal is marked")
        wanted = list(drawn) or known
    else:
        require(grid.rows == grid.columns, "the grid is not square, so it has no long diagonal")
        long = _long_diagonals(grid)
        wanted = list(long.values()) if which == "both" else [long[str(which)]]
        shown = {*drawn, *known}
        require(not shown or not shown.isdisjoint(wanted), "another diagonal is marked")
        for cells in drawn.keys() - wanted:
            ledger.explained.difference_update(drawn[cells])
    for cells in wanted:
        rule.add(Diagonal(cells), *drawn.get(cells, ()))


def _from_left(cells: Cells) -> Cells:
    return tuple(sorted(cells, key=lambda cell: cell.column))


add_traits(Diagonal, SHOWN_BY_SHADING, ALL_DIFFERENT, BARS_REPEATS, CROPPABLE)
add_distinct(Diagonal, "diagonal")
add_title(Diagonal, "sudoku", r"\bsudoku\W?x$|^diagonal sudoku")


def examples() -> list[Example]:
    return [Example(Diagonal(FOUR.diagonal(rising=True)), "1234", {"diagonal-repeat": "1..1"})]
