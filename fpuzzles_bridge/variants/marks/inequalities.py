"""Greater-than signs."""

import math
from collections.abc import Iterator, Sequence

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import BLACK, label, middle
from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import DOWN, Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.claims import Claim, adjusts, forms_of
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.labels import inequality
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class GreaterThan(Dot, frozen=True, tag="greater-than"):
    """The first digit is greater than the second."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = "{x} at {a} is not greater than {y} at {b}"
        yield each_pair("not-greater", scope.value, [self.cells], X > Y, say)


def _paint_greater_than(dot: GreaterThan, grid: Grid, colour: str) -> Iterator[Drawing]:
    """The sign points at the smaller digit."""
    step = dot.cells[0].to(dot.cells[1])
    heading = round(math.degrees(math.atan2(step.down, step.right)))
    sign, angle = ("<", 0) if heading == 180 else (">", heading)
    yield label(middle(dot.cells), sign, 24, colour, angle)


add_look(
    GreaterThan,
    "inequality",
    "a > sign on an edge",
    _paint_greater_than,
    form="inequality",
    colour=BLACK,
)


add_wordings(
    __name__,
    r"""
name inequality
    called inequality rule | greater than rule/sudoku
    means greater-than on inequality
group mark
    <determined> arrow between [2] [adjacent] cell/digit {form=inequality}
    <determined> inequality [sign/symbol] (\( chevron [,/or/and] [chevron] \) | , chevron chevron ,) {form=inequality}
part of-the-two
    [digit/cell/1 | cell digit] [of [2] [join/adjacent] [digit/cell/pair] [in this cell | it join | around (it | symbol/sign) | it lie between | that share that edge]]
phrase
    point to/at/toward/towards [cell with/have] (less/smallest {points=smaller} | greater/greatest {points=larger}) <of-the-two>
    point from greater [digit/cell] to/toward/towards less [digit/cell/1] {points=smaller}
    point to/at that digit be less {points=smaller}
    (open [end/side] | thick end/side) [of <mark>] (face | point to/at/toward/towards | be [next] to/at | to/toward/towards) greater <of-the-two> {points=smaller}
    (tip | point | thin/point end/side) of <mark> (face | point to/at/toward/towards | be at) less <of-the-two> {points=smaller}
phrase which-is-greater
    be respect/obey/satisfy
    show that [1 | digit/cell | of [2] [adjacent] digit/cell] be/have (less/greater [or less/greater]) [digit]
    [digit] respect/obey/satisfy/follow <mark>
    have normal ie
    be true
    show relative size/magnitude of [2] [adjacent] digit/cell
rule greater-than points
    needs points
    allows joined two
    on inequality
say greater-than: An inequality sign points to the smaller digit.
rule greater-than points=smaller
    needs which-is-greater
    allows joined two
    on inequality
""",  # noqa: E501
)


@binds_each(GreaterThan, "inequality", values=["points"])
def _bind_greater_than(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    is_reversed = rule.values.get("points") == "larger"
    yield GreaterThan(figure.cells[::-1] if is_reversed else figure.cells)


@adjusts
def _read_v_as_sign(claims: Sequence[Claim], ledger: Ledger) -> None:
    if "inequality" in forms_of(claims) and all(claim.name != "pair-sum" for claim in claims):
        ledger.figures = [_v_as_sign(figure) for figure in ledger.figures]


def _v_as_sign(figure: Figure) -> Figure:
    """Where the rules have inequalities and no V, a V between two rows points downward."""
    is_v = figure.form == "letter" and figure.text in ("v", "V") and not figure.native
    return inequality(figure, DOWN) if is_v else figure


def examples() -> list[Example]:
    return [Example(GreaterThan(at("r1c2 r1c3")), "21", {"not-greater": "12"})]
