"""Magic squares."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import shaded
from fpuzzles_bridge.logic.parts import Part, equal_sums
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example
from fpuzzles_bridge.model.geometry import Cells, Grid, Vector
from fpuzzles_bridge.rules.binding.binders.areas import AREA_FORMS, areas, shape_of
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import BARS_REPEATS, OUTLINED, SHOWN_BY_SHADING, add_traits
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion


class MagicSquare(Constraint, frozen=True, tag="magic-square"):
    """The rows, columns and both diagonals of a 3x3 square, in reading order, share one sum."""

    fewest_cells: ClassVar[int] = 9
    most_cells: ClassVar[int | None] = 9

    def triples(self) -> list[Cells]:
        cells = self.cells
        rows = [cells[i : i + 3] for i in (0, 3, 6)]
        return [*rows, *(cells[i::3] for i in range(3)), cells[::4], cells[2:7:2]]

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the magic square at {self.cells[0]}"
        yield equal_sums("magic-square-sum", scope, self.triples(), what)


add_look(
    MagicSquare,
    "magic square",
    "a yellow 3x3 area",
    shaded,
    form="region",
    colour=("yellow", "#FFE95C"),
)


add_wordings(
    __name__,
    r"""
name magic-square
    called [3x3] magic square
    means magic-square on region, cage
group mark
    <determined> [<colours>] dashed outline/border/shape {form=cage}
    <determined> centre/middle [3x3] box {form=region boxes=5,}
    <start> box <digits:boxes> !:/- {form=region}
    <determined> (<colours> | coloured {quality=shaded}) 3x3 box/square {form=region}
part magic-lines
    [each/all] [of] [3] [3 cell/digit] row [,] [each/3] column [,] and/or [each/both/2] [3 cell/digit | main/long/major] diagonal/diagonals [in/of (it | [that/this] [magic] square/box) | \( of 3 digit/cell [each] \)]
phrase magic
    [with | in that] [digit in] <magic-lines> [all/each] ((sum to | have | sum) same sum/digit/amount [\( 15 \) | of 15] | sum [to] 15 | have equal sum)
    sum of [digit in] <magic-lines> be [all] (same | equal | [equal] 15)
rule magic-square
    needs magic
    allows digits once
    on region, cage
    awaits name
say magic-square: {marks} is a magic square.
""",  # noqa: E501
)


@binds(MagicSquare, *AREA_FORMS, rides=("cage",))
def _bind_magic_square(rule: Rule) -> None:
    square = frozenset(Vector(down, right) for down in range(3) for right in range(3))
    for cells, figures in areas(rule.figures, rule):
        require(shape_of(cells) == square, "the marked area is not a 3x3 square")
        box_of = rule.grid.box_of
        is_a_box = cells[0] in box_of and len({box_of.get(cell) for cell in cells}) == 1
        if not is_a_box:
            rule.ledger.assume("no digit repeats in a magic square")
            rule.add(ExtraRegion(tuple(sorted(cells))), *figures)
        rule.add(MagicSquare(tuple(sorted(cells))), *figures)


add_traits(MagicSquare, SHOWN_BY_SHADING, OUTLINED, BARS_REPEATS)


def examples() -> list[Example]:
    return [
        Example(
            MagicSquare(Grid.standard(3).cells),
            "132321213",
            {"magic-square-sum": "123231312"},
            grid=Grid.standard(3),
        )
    ]
