"""Frame sums."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import number
from fpuzzles_bridge.logic.parts import Part, sums_to
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell, names
from fpuzzles_bridge.rules.binding.binders.outside_rules import nearest_cells
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, number_of
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class FrameSum(OutsideClue, frozen=True, tag="frame-sum"):
    """The cells, which are the first few of a row or column, sum to the clue."""

    sum_field: ClassVar[str] = "value"

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{names(self.cells)} sum to"
        yield sums_to("frame-sum-wrong", scope, self.cells, self.value, say)


add_look(
    FrameSum,
    "frame sum",
    "a purple number outside",
    number,
    form="clue",
    colour=("purple", "#8030C0"),
)


add_wordings(
    __name__,
    r"""
name frame-sum
    called frame (sudoku | sum)
    means frame-sum on outside clue
rule frame-sum depth
    means (is clue (= (sum (first $depth it))))
    on outside clue
say frame-sum: {marks} gives the sum of the first {cell_count} digits from that side.
""",
)


@binds_each(FrameSum, "clue", values=["depth"])
def _bind_frame_sum(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    if figure.place:
        yield FrameSum(nearest_cells(figure, rule), figure.place, number_of(figure))


def examples() -> list[Example]:
    return [Example(FrameSum(FOUR.row(2)[:2], Cell(2, 0), 5), "23", {"frame-sum-wrong": "13"})]
