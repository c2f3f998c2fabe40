"""Value indexing: an arrow that points at a copy of the digit in its circle."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look, draw
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of, among, equal, implies
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.variants.lines.arrows import Arrow


class ValueIndexing(Line, frozen=True, tag="value-indexing"):
    """The first cell's digit stands again N cells past the second cell, whose digit is N."""

    fewest_cells: ClassVar[int] = 3

    def parts(self, scope: Scope) -> Iterator[Part]:
        source, pointer, *rest = self.cells
        targets, distance = dict(enumerate(rest, 1)), scope.value(pointer)

        def faults(board: Board) -> Faults:
            if (steps := board.known(distance)) is None:
                yield self.cells, f"no digit at {pointer} can point at the digit of {source}"
            elif steps not in targets:
                yield (pointer,), f"{steps} at {pointer} points at no cell of its arrow"
            else:
                target = targets[steps]
                say = f"{steps} at {pointer} points at {target}, which differs from {source}"
                yield (source, pointer, target), say

        copies = (
            implies(among(distance, (steps,)), equal(scope.digit(source), scope.digit(target)))
            for steps, target in targets.items()
        )
        found = all_of((among(distance, targets), *copies))
        yield Part(found, "value-index-wrong", self.cells, faults)


def _paint_as_arrow(line: ValueIndexing, grid: Grid, colour: str) -> Iterable[Drawing]:
    return draw(Arrow(line.cells[1:], line.cells[:1]), grid, colour)


add_look(
    ValueIndexing,
    "value indexing",
    "a blue arrow from a circle",
    _paint_as_arrow,
    form="arrow",
    colour=("blue", "#2060D0"),
)


add_wordings(
    __name__,
    r"""
phrase points-at-copy
    digit in circle of <mark> (appear also | repeat) n/x cell (past | after) first cell of shaft [,] where n/x be digit in that first cell
rule value-indexing
    needs points-at-copy
    on arrow
say value-indexing: The digit in the circle of {marks} repeats N cells after the first cell of its shaft, where N is the digit in that first cell.
""",  # noqa: E501
)


@binds_each(ValueIndexing, "arrow")
def _bind_value_indexing(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    [bulb], [shaft] = figure.parts, figure.pieces
    require(len(bulb.cells) == 1, "it starts in a pill, which has several digits")
    yield ValueIndexing(bulb.cells + shaft)


def examples() -> list[Example]:
    line = ValueIndexing(at("r1c1 r1c2 r2c3 r3c4"))
    return [Example(line, "3213", {"value-index-wrong": "32.4"})]
