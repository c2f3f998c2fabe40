"""Binding the outside clues that list digits or speak of the nearest cells."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.rules.binding.cells import digits_in
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, number_of, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.variants.frame_sums import FrameSum
from fpuzzles_bridge.variants.outside_digits import NextToDigit, OutsideDigits


def _nearest(figure: Figure, rule: Rule) -> Cells:
    """The first `depth` cells. The usual three are a box's width, which needs a 9x9 grid."""
    is_usual = (rule.grid.rows, rule.grid.columns) == (9, 9)
    require(is_usual or "depth" in rule.values, "the text does not say how far the clue reaches")
    depth: int = rule.values.get("depth", 3)
    require(0 < depth <= len(figure.cells), f"its line does not have {depth} cells")
    return figure.cells[:depth]


@binds_each(OutsideDigits, "clue", values=["depth"])
def _outside_digits(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    if figure.place:
        yield OutsideDigits(_nearest(figure, rule), figure.place, digits_in(figure, rule))


@binds(NextToDigit, "clue")
def _next_to_digit(rule: Rule) -> None:
    """The digits of one line may be written in several places, and make one clue."""
    digit = rule.values["digit"]
    require(digit in rule.grid.digits, "the grid lacks a digit that the rule names")
    for figures in grouped(rule.figures, lambda figure: frozenset(figure.cells)).values():
        listed = tuple(value for figure in figures for value in digits_in(figure, rule))
        require(len(listed) == len(set(listed)) <= 2, "a clue lists more than two neighbours")
        if place := figures[0].place:
            rule.add(NextToDigit(figures[0].cells, place, listed, digit), *figures)


@binds_each(FrameSum, "clue", values=["depth"])
def _frame_sum(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    if figure.place:
        yield FrameSum(_nearest(figure, rule), figure.place, number_of(figure))
