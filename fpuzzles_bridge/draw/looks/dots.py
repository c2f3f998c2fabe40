"""How the marks on edges and corners look."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks.parts import BLACK, INK, PAPER, WHITE, label, middle, ring
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.model.geometry import Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Shape
from fpuzzles_bridge.variants.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.inequalities import GreaterThan
from fpuzzles_bridge.variants.quadruples import Quadruple
from fpuzzles_bridge.variants.unmarked_edges import NoDifference, NoPairSum, NoRatio

_NUMERALS = {10: "X", 5: "V"}


def _dot(dot: Dot, fill: str, number: int | None, ink: str) -> Shape:
    plain = Shape(middle(dot.cells), 0.3, 0.3, rounded=True, fill=fill, border=INK)
    return plain if number is None else replace(plain, text=str(number), text_colour=ink)


def _difference(dot: Difference, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield _dot(dot, colour, None if dot.value == 1 else dot.value, INK)


def _ratio(dot: Ratio, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield _dot(dot, colour, None if dot.value == 2 else dot.value, PAPER)


def _pair_sum(dot: PairSum, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield label(middle(dot.cells), _NUMERALS.get(dot.value, dot.value), 21, colour)


def _greater_than(dot: GreaterThan, grid: Grid, colour: str) -> Iterator[Drawing]:
    """The sign points at the smaller digit."""
    step = dot.cells[0].to(dot.cells[1])
    heading = round(math.degrees(math.atan2(step.down, step.right)))
    sign, angle = ("<", 0) if heading == 180 else (">", heading)
    yield label(middle(dot.cells), sign, 24, colour, angle)


def digit_circle(cells: Cells, values: tuple[int, ...], colour: str) -> Shape:
    """A circle between the cells, with two digits to a line."""
    digits = [str(value) for value in values]
    text = "\n".join(" ".join(digits[i : i + 2]) for i in range(0, len(digits), 2))
    return replace(ring(middle(cells), 0.7, INK), fill=colour, text=text, font_size=14)


def _quadruple(quadruple: Quadruple, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield digit_circle(quadruple.cells, quadruple.values, colour)


add_look(
    Difference,
    "white dot",
    "a white dot on an edge, with the difference unless it is 1",
    _difference,
    form="dot",
    colour=WHITE,
)
add_look(
    Ratio,
    "black dot",
    "a black dot on an edge, with the ratio unless it is 2",
    _ratio,
    form="dot",
    colour=BLACK,
)
for total, letter in _NUMERALS.items():
    add_look(
        PairSum,
        letter,
        f"the letter {letter} on an edge",
        _pair_sum,
        form="letter",
        colour=BLACK,
        text=letter,
        values={"value": total},
    )
add_look(PairSum, "pair sum", "the sum on an edge", _pair_sum, form="letter", colour=BLACK)
add_look(
    GreaterThan,
    "inequality",
    "a > sign on an edge",
    _greater_than,
    form="inequality",
    colour=BLACK,
)
add_look(
    Quadruple,
    "quadruple",
    "a circle of digits on a corner",
    _quadruple,
    form="circle",
    colour=WHITE,
    qualities=("corner",),
)
add_look(NoDifference, "non-consecutive", values={"value": 1})
add_look(NoDifference, "barred difference")
add_look(NoRatio, "barred ratio")
add_look(NoPairSum, "barred pair sum")
