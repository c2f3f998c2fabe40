"""Digits that say where another digit stands."""

from collections.abc import Iterator
from typing import Any, ClassVar, Literal

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import centres, shaded
from fpuzzles_bridge.logic.parts import Part, points_at
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of, any_of, equal
from fpuzzles_bridge.model.bases import CellRule, Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.rules.binding.binders.cell_marks import CELL_FORMS, is_plain
from fpuzzles_bridge.rules.binding.binders.tracing import paths_of
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import SHOWN_BY_SHADING, add_traits


class Indexer(CellRule, frozen=True, tag="indexer"):
    """The digit says where the cell's own position, as a digit, stands.

    Axis "column": X in rRcC puts C in rRcX, as in 159 sudoku. Axis "row": X in rRcC puts R in
    rXcC. Axis "box": X in the Pth cell of a box puts P in the Xth cell of that box.
    """

    axis: Literal["row", "column", "box"] = "column"

    def house(self, grid: Grid) -> Cells:
        """The cells among which the digit counts. A cell in no box has only itself."""
        if self.axis == "column":
            return grid.row(self.cell.row)
        if self.axis == "row":
            return grid.column(self.cell.column)
        box = grid.box_of.get(self.cell)
        return tuple(sorted(grid.regions[box - 1])) if box else self.cells

    def parts(self, scope: Scope) -> Iterator[Part]:
        if self.axis == "box" and scope.regions:
            yield self._in_unknown_region(scope)
            return
        house = self.house(scope.grid)
        position = house.index(self.cell) + 1
        astray = "{x} in the indexing cell {a} points at no cell"
        say = f"{{x}} at {{a}} puts {position} at {{b}}, not {{y}}"
        yield points_at("index-wrong", scope, self.cell, house, position, say, astray)

    def _in_unknown_region(self, scope: Scope) -> Part:
        cell, place = self.cell, scope.place_in_box
        targets = (
            (
                scope.together(cell, at),
                equal(place(at), scope.value(cell)),
                equal(scope.digit(at), place(cell)),
            )
            for at in scope.grid.cells
        )
        say = f"the indexing cell {cell} does not point at its own place in its region"
        return Part(any_of(map(all_of, targets)), "index-wrong", (cell,), say)


class IndexLine(Line, frozen=True, tag="index-line"):
    """The digit in the Nth cell is the position on the line of the digit N."""

    is_directed: ClassVar[bool] = True

    def parts(self, scope: Scope) -> Iterator[Part]:
        astray = f"{{x}} at {{a}} is no position on a line of {len(self.cells)} cells"
        for position, cell in enumerate(self.cells, 1):
            say = f"{{x}} at {{a}} puts {position} at {{b}}, which holds {{y}}"
            yield points_at("index-line-wrong", scope, cell, self.cells, position, say, astray)


for axis, tint in (
    ("column", ("red", "#F28C8C")),
    ("row", ("green", "#7CC77C")),
    ("box", ("blue", "#8CA6F2")),
):
    add_look(
        Indexer,
        f"{axis} indexer",
        f"a {tint[0]} cell",
        shaded,
        form="cell",
        colour=tint,
        values={"axis": axis},
    )


def _paint_from_diamond(line: IndexLine, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield Stroke(centres(line.cells), colour, 8)
    yield Shape(line.cells[0].centre, 0.55, 0.55, fill=colour, angle=45)


add_look(
    IndexLine,
    "index line",
    "a cyan line from a diamond",
    _paint_from_diamond,
    form="line",
    colour=("cyan", "#00E5FF"),
)


add_wordings(
    __name__,
    r"""
name one-five-nine
    called (159 | 1 to 5 to 9) [index]
    means indexer axis=column on cell in column 1 5 9
name column-index
    called column index
    means indexer axis=column on cell
phrase label
    <start> [<~colours>] index [column/row/cell] <heads>
name row-index
    called row index
    means indexer axis=row on cell
part index-column
    column <digits:columns> | first column {columns=1,} | fifth column {columns=5,} | ninth column {columns=9,}
group mark
    <determined> [<colours>] digit/cell [place] in <index-column> {form=cell}
    <determined> (left | first) digit/cell in each row {form=cell columns=1,}
part this-row
    in [that/this/each/same/attached/own] row
phrase indexes
    show/index [\( ie show \)] (column in that | in that column | what column | column position of | position of | column where | column of) [digit] <digits:indexed> [respectively] [appear | be [place/in]] <this-row> [respectively]
    show position of [digit] <digits:indexed> respectively
    show where [digit] <digits:indexed> (appear/be/lie | be place) <this-row>
    show (position/column of | in that column) [digit] <digits:indexed> be place <this-row>
    show column of [digit] <digits:indexed> [respectively] [<this-row>] <pause>
rule indexer axis=column
    needs indexes indexed
    matches indexed columns
    on cell
phrase indexes
    index [digit] <digits:indexed> <this-row>
phrase indexes-own-column
    show/index position of [attached] column digit [\( <digits> \)] <this-row>
    show column in that column digit appear <this-row>
    show/index position <this-row> of [attached/own] column digit
    index (digit of column | [own] column digit) <this-row>
phrase indexes-own-row
    show/index position of [attached] row digit [\( <digits> \)] in [that/this/same] column
    show row in that row digit appear in [that/this/same] column
    index digit of row in column
    show/index position in [that/this/same/own] column of [attached/own] row digit
    index [own] row digit in [that/this/same/own] column
phrase indexes-own-place
    show position in box of own position
rule indexer axis=column
    needs indexes-own-column
    on cell
say indexer axis=column: The digit in {marks} gives the position of the column number in that row.
rule indexer axis=row
    needs indexes-own-row
    on cell
say indexer axis=row: The digit in {marks} gives the position of the row number in that column.
rule indexer axis=box
    needs indexes-own-place
    on cell
say indexer axis=box: The digit in {marks} gives the position in its box of its own position.
part row-in-column
    position (of row digit in column | in column of row digit)
part column-in-row
    [position] (of column digit in row | in row of column digit) | column digit in row
phrase indexes-both
    show/index <row-in-column> [,] and <column-in-row>
rule indexer axis=both
    needs indexes-both
    on cell
phrase indexing-cells
    <mark> be index cell
aside indexing-cells
    needs indexing-cells
    on cell
    awaits indexes-both
part likewise
    [same [rule] | this [rule] [also] | same thing] [also] (apply | be true | have [true] | move) [to/of/for/in]
phrase five-and-nine
    (also for | <likewise>) column 5 and 9
    <likewise> column 5 and 9 [,] with/for [digit] 5 and 9 [respectively]
    <likewise> column 5 [digit] and/with/index [digit] 5 [in row] [,] and column 9 [digit] and/with/index [digit] 9 [in row]
    <likewise> column 5 and 9 [,/\(] with/for/and/index [digit] 5 and 9 [respectively]
    column 5 and 9 (work/behave/act/function [in] (same direction | also) | same | also) [[,] for/with/index [digit] 5 and 9 [respectively]]
    column 5 and 9 [also] index [digit] 5 and 9 [respectively] [in same direction]
rule indexer axis=column
    needs five-and-nine
    on nothing as cell in column 5 9
    after indexer

name index-line
    called index line
    means index-line on line
part from-diamond
    [start/count] from/at [<~colours>] diamond [end]
    [with/where] diamond (be/as/mark/show first cell/position | be/as/mark/show position 1)
part place-of-n
    position [<along>] (where [digit] n appear/be/lie [place] | of digit n | of n) [<along>]
phrase indexes-line
    digit in nth cell/position [<along>] \( <from-diamond> \) show/be <place-of-n> {from-diamond}
    digit in nth cell/position [<along>] show/be <place-of-n>
rule index-line
    needs indexes-line from-diamond
    on line
say index-line: Starting from the diamond, the digit in the Nth cell along {marks} gives the position of the digit N.
make setting
    [,/\(] <from-diamond> [\)] => (fact from-diamond)
""",  # noqa: E501
)


@binds_each(Indexer, *CELL_FORMS, "square", "circle", suits=is_plain, rides=("cage",))
def _bind_indexer(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    grid = rule.grid
    require("axis" in rule.values, "the text does not say what it indexes")
    counts = tuple(range(1, grid.rows + 1))
    require(grid.digits == counts and grid.rows == grid.columns, "the digits are not positions")
    if "listed" in figure.qualities and not _is_shaded_alike(figure, rule):
        raise Doubt("only some of the listed cells are shaded, and the rule may be for those alone")
    axes: list[Any] = ["row", "column"] if rule.values["axis"] == "both" else [rule.values["axis"]]
    return (Indexer((cell,), axis) for cell in figure.cells for axis in axes)


def _is_shaded_alike(listed: Figure, rule: Rule) -> bool:
    """Whether a cell that the text lists is shaded, or else none of those listed with it is."""
    [cell], grid, shaded = listed.cells, rule.grid, rule.ledger.shaded
    lane = grid.row(cell.row) if rule.values["axis"] == "row" else grid.column(cell.column)
    return cell in shaded or shaded.isdisjoint(cells_of(rule.figures) if rule.named else lane)


@binds_each(IndexLine, "line")
def _bind_index_line(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    diamonds = [
        mark
        for mark in rule.ledger.figures
        if mark.form == "diamond" and not mark.text and mark.cells[0] in figure.cells
    ]
    for path in paths_of(figure, rule):
        starts = [mark for mark in diamonds if mark.cells[0] in (path[0], path[-1])]
        is_clear = len({mark.cells for mark in starts}) == 1 and path[0] != path[-1]
        require(is_clear, "it needs a diamond at one end only, to show where it starts")
        rule.ledger.explained.update(starts)
        line = IndexLine(path if starts[0].cells[0] == path[0] else path[::-1])
        rule.add(line, figure, *starts)
        yield line


add_traits(Indexer, SHOWN_BY_SHADING)


def examples() -> list[Example]:
    return [
        Example(Indexer(at("r1c2")), "32", {"index-wrong": "31"}, at("r1c2 r1c3")),
        Example(Indexer(at("r1c2"), "row"), "31", {"index-wrong": "32"}, at("r1c2 r3c2")),
        Example(Indexer(at("r1c2"), "box"), "32", {"index-wrong": "31"}, at("r1c2 r2c1")),
        Example(IndexLine(at("r1c2 r2c3 r3c4")), "321", {"index-line-wrong": "23."}),
    ]
