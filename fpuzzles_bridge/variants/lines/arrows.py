"""Arrows and double arrows."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import between_circles
from fpuzzles_bridge.draw.looks.pieces import PAPER, centres, middle, toward
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Part, equal_sums, written_sum
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal, linear, total
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_line_between
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.variants.lines.thermometers import Thermometer


class Arrow(Constraint, frozen=True, tag="arrow"):
    """The digits on the shaft, `cells`, sum to the bulb. A longer bulb is read as one number."""

    bulb: Cells = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(1 <= len(self.bulb) <= 4, "needs a bulb of one to four cells")

    @property
    def involved(self) -> Cells:
        return self.bulb + self.cells

    def parts(self, scope: Scope) -> Iterator[Part]:
        places = enumerate(scope.values_in(reversed(self.bulb)))
        bulb, shaft = linear((10**n, v) for n, v in places), total(scope.values_in(self.cells))

        def fault(board: Board) -> str:
            if (number := board.known(bulb)) is None:
                return ""
            made = written_sum(board, self.cells, number)
            return f"the arrow from {self.bulb[0]} sums to {made}, not {number}"

        yield Part(equal(shaft, bulb), "arrow-sum", self.involved, fault)


class DoubleArrow(Line, frozen=True, tag="double-arrow"):
    """The inner digits have the same sum as the two ends."""

    fewest_cells: ClassVar[int] = 3

    def parts(self, scope: Scope) -> Iterator[Part]:
        groups = [(self.cells[0], self.cells[-1]), self.cells[1:-1]]
        yield equal_sums(
            "double-arrow-sum", scope, groups, f"the double arrow from {self.cells[0]}"
        )


def _paint_arrow(arrow: Arrow, grid: Grid, colour: str) -> Iterator[Drawing]:
    first = arrow.cells[0]
    root = min(arrow.bulb, key=lambda cell: sum(map(abs, cell.to(first))))
    start = toward(root.centre, first.centre, 0.4)
    yield Stroke((start, *centres(arrow.cells)), colour, 5, head=0.3)
    yield from _bulb(arrow.bulb, colour)


def _bulb(cells: tuple[Cell, ...], colour: str) -> Iterator[Drawing]:
    """A circle or a straight pill; a pill that bends is a white line on a wider one."""
    down, right = map(abs, min(cells).to(max(cells)))
    if len({cell.row for cell in cells}) == 1 or len({cell.column for cell in cells}) == 1:
        width, height = 0.83 + right, 0.83 + down
        glass = PAPER.lower()  # Spelt so, SudokuPad lets a line or a shade show through it.
        yield Shape(middle(cells), width, height, True, fill=glass, border=colour, thickness=5)
    else:
        yield Stroke(centres(cells), colour, 45)
        yield Stroke(centres(cells), PAPER, 35)


add_look(
    Arrow,
    "arrow",
    "a grey arrow from a circle or pill",
    _paint_arrow,
    form="arrow",
    colour=("grey", "#A1A1A1"),
)
add_look(
    DoubleArrow,
    "double arrow",
    "a thin pink line between two circles",
    between_circles,
    form="line",
    colour=("pink", "#F58BB5"),
    qualities=("circle-ends",),
)


add_wordings(
    __name__,
    r"""
name arrow
    called arrow | sum arrow
    means arrow on arrow
    covers double-arrow little-killer value-indexing layer-count
group mark
    <determined> shaft/body/stem/path/line/length of <owner> {name=arrow}
    <determined> arrow shaft/stem/path/body {name=arrow}
    shaft {name=arrow}

part owner
    [this/that/each/same/attached] [<~colours>] arrow
part circle
    [attached/join/adjacent/that/each/own] [<owner>] [attached/join/start/own | \( unshaded \)] [large] [<~colours>] <holder> [<circle-place>]
part holder
    circle/bulb [cell/end] [or circle/bulb]
    round/circular end/cell/base/bulb
    circle/bulb [cell] or [in] [2 digit] pill [shape] [\( read <reading> \)] {pill}
    circle/bulb \( or [<number> digit [digit in]] pill [[,] read <reading>] \) {pill}
    pill or circle/bulb {pill}
    [<number> digit/cell] pill [shape] [cell/bulb] {pill}
    cell with circle
part circle-place
    of/in/for <owner>
    at/in end/base/start/tail/origin/root [of (<owner> | line | it)]
    (from that | where | [that]) (<owner> | it) emerge/start/come/extend/emanate/stem/leave/leaves/sprout [from | out of]
    [that be] attached/join to/with (<owner> | it)
    [that] (it | <owner>) (be attached/join | join/belong) to
    to that (it | <owner>) be attached/join
part circled
    [digit of] [2 digit {pill} | 3 digit {pill}] digit/sum [[,/\(] read <reading> [,/\)]] [that [be]] [place/given/have/appear] in/of/at <circle>
    [attached/join/that/each] [arrow] circle digit/sum [<circle-place>]
    <circle>
rule arrow pill
    means (is (sum it) (= (number pill))) {pill}
    means (is (number pill) (= (sum it))) {pill}
    means (is (sum it) (or (= (number rings)) (= (number pill)))) {pill}
    means (is (number rings) (= (sum it)))
    means (is (sum it) (= (number rings)))
    on arrow, nothing as arrow
say arrow: Digits on {marks} sum to the number in the attached circle or pill.

part from-one-circle
    [that] (share | [emerge/start/come/extend] from | [be] attached/join to) [same/1/single] circle/bulb
part each-arrow-sums
    [digit in | it] each/both [individual] [arrow/1] [separately] <sums-to> (<circled> | it | that/this digit/sum) [separately]
    each/it [arrow] [be] sum/count/treat/consider/calculate separately
phrase each-arrow
    if/where <circle> have <several> [attached/join] arrow [attached] [,] [then] <each-arrow-sums>
    if/where <several> arrow <from-one-circle> [,] [then] <each-arrow-sums>
    <circle> have 2 [join] arrow that each <sums-to> <circled>
    (some circle/bulb [may] | circle/bulb may) have <several> arrow
    each arrow [be] sum/count/treat/consider separately
    all/each <circle> (emit | have) single/1 arrow
    if/where there be <several> arrow <from-one-circle> [,] [then] <each-arrow-sums>
    [<several> | different] arrow <from-one-circle> [each] [be] sum/count/treat/consider separately
    circle/bulb with <several> arrow <equals> sum of each [arrow | of it] [separately]
    circle/bulb [cell/digit] (be not | not count as) part of arrow/sum
aside each-arrow
    needs each-arrow
    allows pill
    on anywhere
    after arrow

part one-reading
    [from] left to right
    [from] top to bottom
    downward/down | top down
part reading
    <one-reading> [or/and <one-reading>]
part long-number
    (2/3/double/multi | 2 or 3) digit digit/sum
phrase pill-order
    [<number> digit/cell | multi digit] [digit/sum in] pill [digit/sum] [be] [to be] read/given [as <long-number> [,]] <reading>
    [be] read [as <long-number> {pill}] <reading> {trailing}
    2 digit/cell circle/bulb be read as <long-number> <reading>
    in pill [,] digit be read/given <reading>
    [digit in] [2 cell] pill [be/have/show] <long-number> [,/\(] [that be] read <reading> [\)]
    <long-number> [in pill] [be] read <reading>
    if circle be 2 cell long [,] it be read as <long-number> <reading>
    [where/with] left/top [or left/top] cell/digit be/as/have 10 digit {trailing}
    read <reading> if it (have 2 cell/digit | be 2 cell long | be pill) {trailing pill}
rule arrow pill=yes
    needs pill-order
    on nothing as arrow, arrow
    own-marks
    after arrow
rule arrow pill
    needs pill-order trailing pill
    on arrow
aside pill-order
    needs pill-order trailing
    on arrow
    awaits pill

# Arrows that are thermometers as well.
part arrow-tip
    (tip | point | arrowhead | head) [end] [of (<owner> | it)]
part to-circle
    [<walking>] from <arrow-tip> [to/toward/towards <circle>] {towards=circle}
    [<walking>] toward/towards <circle> {towards=circle}
    [<walking>] [away/outward] from <circle> [to/toward/towards <arrow-tip>] {towards=tip}
    [<walking>] toward/towards <arrow-tip> {towards=tip}
phrase arrow-rises
    <rises> [<along>] <to-circle>
    <mark> (be | act/function/behave/serve as) [also] thermometer [also] ,/:/-/ie/where [ie] digit <rises> [<along>] <to-circle>
rule rising-arrow towards
    needs arrow-rises
    on arrow

name double-arrow
    called double arrow
    means double-arrow on line

rule double-arrow
    means (is (sum it) (= (sum rings/ends)))
    means (is (sum rings/ends) (= (sum it)))
    on line
say double-arrow: The sum of the digits on {marks} equals the sum of the digits in the circles at its ends.
""",  # noqa: E501
)


bind_line_between(DoubleArrow, "circle")


@binds_each(Arrow, "arrow", values=["pill"])
def _bind_arrow(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    [bulb], [shaft] = figure.parts, figure.pieces
    if len(bulb.cells) > 1 and not rule.values.get("pill"):
        rule.ledger.assume("a pill is a number, read from left to right or downward")
    yield Arrow(shaft, bulb.cells)


@binds_each("rising-arrow", "arrow", values=["towards"], late=True)
def _bind_rising_arrow(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    """A circle that holds the sum exceeds each digit of its shaft, so only the shaft is bound."""
    [bulb], [shaft] = figure.parts, figure.pieces
    is_summed = Arrow(shaft, bulb.cells) in rule.ledger.constraints
    is_plain = is_summed and len(bulb.cells) == 1 < len(shaft) and rule.grid.digits[0] > 0
    require(is_plain, "it is not clear whether the rise takes in the arrow's bulb")
    yield Thermometer(shaft if rule.values["towards"] == "tip" else shaft[::-1])


def examples() -> list[Example]:
    return [
        Example(DoubleArrow(at("r1c1 r1c2 r2c3 r3c3")), "1234", {"double-arrow-sum": "1243"}),
        Example(Arrow(at("r2c3 r3c4"), bulb=at("r1c2")), "422", {"arrow-sum": "44."}),
        Example(Arrow(at("r2c3"), bulb=at("r1c2")), "22", {"arrow-sum": "21"}),
        Example(
            Arrow(at("r2c3 r3c4 r4c3 r3c2 r4c1"), bulb=at("r1c1 r1c2")),
            "1312343",
            {"arrow-sum": "3112343"},
        ),
    ]
