"""Dots that say what does not hold."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import INK, middle
from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import negation
from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing, Shape
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.variants.marks.dots import differ_by, in_ratio, sum_to


class AntiDifference(Dot, frozen=True, tag="anti-difference"):
    """The two digits do not differ by `value`."""

    value: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        fits, say = negation(differ_by(self.value)), f"{BOTH} may not differ by {self.value}"
        yield each_pair("denied-difference", scope.value, [self.cells], fits, say)


class AntiRatio(Dot, frozen=True, tag="anti-ratio"):
    """Neither digit is `value` times the other."""

    value: int = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        fits, say = negation(in_ratio(self.value)), f"{BOTH} may not be in a 1:{self.value} ratio"
        yield each_pair("denied-ratio", scope.value, [self.cells], fits, say)


class AntiPairSum(Dot, frozen=True, tag="anti-pair-sum"):
    """The two digits do not sum to `value`."""

    value: int = 10

    def parts(self, scope: Scope) -> Iterator[Part]:
        fits, say = negation(sum_to(self.value)), f"{BOTH} may not sum to {self.value}"
        yield each_pair("denied-sum", scope.value, [self.cells], fits, say)


def _paint_dot(dot: Dot, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield Shape(middle(dot.cells), 0.3, 0.3, rounded=True, fill=colour, border=INK)


for kind, name, tint in (
    (AntiDifference, "denied difference", ("red", "#E03030")),
    (AntiRatio, "denied ratio", ("yellow", "#F5E020")),
    (AntiPairSum, "denied pair sum", ("blue", "#3070E0")),
):
    add_look(kind, name, f"a {tint[0]} dot on an edge", _paint_dot, form="dot", colour=tint)


add_wordings(
    __name__,
    r"""
phrase label
    <start> anti kropki/xv/quadruple/ratio [dot/clue/pair/sudoku] <heads>
rule anti-difference value:no-difference
    means (is (difference it) (not (= $no-difference)))
    also anti-ratio value:no-ratio
    also anti-pair-sum value:no-sum
    on dot, edge circle, edge square, edge diamond
rule anti-ratio value:no-ratio
    means (not (ratio it $no-ratio))
    on dot, edge circle, edge square, edge diamond
rule anti-pair-sum value:no-sum
    means (is (sum it) (not (= $no-sum)))
    means (is (sum it) (not (among $no-sum $other-sum)))
    also anti-pair-sum value:other-sum
    on dot, letter, edge circle, edge square, edge diamond
say anti-difference: Digits separated by {marks} do not differ by {value}.
say anti-ratio: Digits separated by {marks} are not in a 1:{value} ratio.
say anti-pair-sum: Digits separated by {marks} do not sum to {value}.
""",
)


def _bind_dot(kind: type[AntiDifference | AntiRatio | AntiPairSum]) -> None:
    @binds_each(kind, "dot", "letter")
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        is_called = any(mark.text for mark in rule.marks)
        require(is_called or not figure.text, "no sentence says what its text means")
        yield kind(figure.cells, rule.values["value"])


_bind_dot(AntiDifference)
_bind_dot(AntiRatio)
_bind_dot(AntiPairSum)


def examples() -> list[Example]:
    return [
        Example(AntiDifference(at("r1c2 r1c3")), "13", {"denied-difference": "32"}),
        Example(AntiRatio(at("r1c2 r1c3")), "13", {"denied-ratio": "42"}),
        Example(AntiPairSum(at("r1c2 r1c3"), 5), "13", {"denied-sum": "14"}),
    ]
