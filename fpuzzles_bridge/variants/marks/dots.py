"""Kropki dots, X and V."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import BLACK, INK, PAPER, WHITE, label, middle
from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, any_of, equal
from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.scene import Drawing, Shape
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import add_unwritten


class Difference(Dot, frozen=True, tag="difference"):
    """The two digits differ by `value`; with 1 it is a white Kropki dot."""

    value: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{BOTH} do not differ by {self.value}"
        yield each_pair("difference-wrong", scope.value, [self.cells], differ_by(self.value), say)


class Ratio(Dot, frozen=True, tag="ratio"):
    """One digit is `value` times the other; with 2 it is a black Kropki dot."""

    value: int = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{BOTH} are not in the ratio 1:{self.value}"
        yield each_pair("ratio-wrong", scope.value, [self.cells], in_ratio(self.value), say)


class PairSum(Dot, frozen=True, tag="pair-sum"):
    """The two digits sum to `value`: 10 for an X and 5 for a V."""

    value: int = 10

    def parts(self, scope: Scope) -> Iterator[Part]:
        def say(a: Cell, b: Cell, x: int, y: int) -> str:
            return f"{x} at {a} and {y} at {b} sum to {x + y}, not {self.value}"

        yield each_pair("pair-sum-wrong", scope.value, [self.cells], sum_to(self.value), say)


@lru_cache(maxsize=32)
def differ_by(difference: int) -> Cond:
    return equal(abs(X - Y), difference)


@lru_cache(maxsize=32)
def in_ratio(ratio: int) -> Cond:
    return any_of((equal(X, ratio * Y), equal(Y, ratio * X)))


@lru_cache(maxsize=32)
def sum_to(value: int) -> Cond:
    return equal(X + Y, value)


_NUMERALS = {10: "X", 5: "V"}


def _dot(dot: Dot, fill: str, number: int | None, ink: str) -> Shape:
    plain = Shape(middle(dot.cells), 0.3, 0.3, rounded=True, fill=fill, border=INK)
    return plain if number is None else replace(plain, text=str(number), text_colour=ink)


def _paint_difference(dot: Difference, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield _dot(dot, colour, None if dot.value == 1 else dot.value, INK)


def _paint_ratio(dot: Ratio, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield _dot(dot, colour, None if dot.value == 2 else dot.value, PAPER)


def _paint_pair_sum(dot: PairSum, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield label(middle(dot.cells), _NUMERALS.get(dot.value, dot.value), 21, colour)


add_look(
    Difference,
    "white dot",
    "a white dot on an edge, with the difference unless it is 1",
    _paint_difference,
    form="dot",
    colour=WHITE,
)
add_look(
    Ratio,
    "black dot",
    "a black dot on an edge, with the ratio unless it is 2",
    _paint_ratio,
    form="dot",
    colour=BLACK,
)

for total, letter in _NUMERALS.items():
    add_look(
        PairSum,
        letter,
        f"the letter {letter} on an edge",
        _paint_pair_sum,
        form="letter",
        colour=BLACK,
        text=letter,
        values={"value": total},
    )

add_look(PairSum, "pair sum", "the sum on an edge", _paint_pair_sum, form="letter", colour=BLACK)


add_wordings(
    __name__,
    r"""
name kropki
    called kropki
    means difference on white dot
    means ratio on black dot
phrase label
    <start> negative xv/kropki <heads>
name consecutive-pairs
    called consecutive pair/dot/kropki | difference (dot/pair | <heads>)
    means difference on white dot
name ratio-pairs
    called ratio pair/dot/kropki | ratio <heads>
    means ratio on black dot
name xv
    called xv
    called x or/and v (rule | sudoku | pair | <heads>)
    means pair-sum value=10 on X letter
    means pair-sum value=5 on V letter
group mark
    <determined> clue/digit [given] at/in (cell intersection/corner | intersection/corner of 4 cell) {form=circle quality=corner}
    [<colours>] 3 dot {form=dot quality=numbered}
    <determined> arrowhead between [2] cell {form=inequality}
    (ratio {name=ratio-pairs} | difference/consecutive {name=consecutive-pairs}) \( <look> \)

phrase fragment
    <start> digit/cell join <end>
aside fragment
    needs fragment
    on anywhere

part gap
    differ [in digit] [from each other] by [exactly] <number:difference>
    (have/with/show/equal | be) [digit/absolute] difference [in digit] (of | equal) [exactly] <number:difference> [between it]
    [be] [exactly] <number:difference> (apart | away from each other)
    have digit join by <number:difference>
    (whose | where) difference be [exactly] <number:difference>
    1 [digit] be [exactly] 1 greater/more/less than other [digit] {difference=1}
rule difference value:difference
    means (is (difference it) (= $difference))
    forbids every
    on dot
say difference value=1: Digits separated by a {colour} dot with no number are consecutive.
say difference: Digits separated by a numbered {colour} dot differ by the number in the dot.
rule difference value:difference
    means (is (difference it) (= $difference))
    forbids touching
    on edge circle, edge square, edge diamond

part proportion
    1 :/to <number:ratio>
    <number:ratio> :/to 1
    1 or 2 {ratio=2}
    1 : 2 (or 2 : 1 | \( or 2 : 1 \)) {ratio=2}
    2 : 1 (or 1 : 2 | \( or 1 : 2 \)) {ratio=2}
part ratio
    [in/with/of] (<proportion> ratio/relationship/proportion | ratio/proportion [of] [exactly] <proportion>) [to/with (each other | 1/in another) | between it | between [2] digit/cell] [[,] in either/some/any order]
rule ratio value:ratio
    means (ratio it $ratio)
    forbids every
    on dot
say ratio value=2: Digits separated by a {colour} dot with no number are in a 1:2 ratio.
say ratio: Digits separated by a numbered {colour} dot are in the ratio given in the dot.
rule ratio value:ratio
    means (ratio it $ratio)
    forbids touching
    on edge circle, edge square, edge diamond

rule pair-sum value:total
    means (is (sum it) (= $total))
    needs total
    allows joined two
    forbids every
    on dot, letter
phrase likewise-summed
    [<pair>] (<joined-by> | with) <mark> [,] [to] <number:total> <pause>
    to <number:total> if/where [it be] join by <mark>
    <mark> sum of <number:total> <pause>
rule pair-sum value:total
    needs likewise-summed total
    allows two
    on letter
    after pair-sum
say pair-sum value=10: Digits separated by an X sum to 10.
say pair-sum value=5: Digits separated by a V sum to 5.
say pair-sum: A number between two cells gives the sum of the two digits.
rule pair-sum value:total
    means (is (sum it) (= $total))
    needs total joined
    allows two
    forbids touching
    on edge circle, edge square, edge diamond

phrase sum-on-edge
    digit between 2 cell show sum of [this] 2 digit/cell
rule pair-sum numbered=yes
    needs sum-on-edge
    on nothing as numbered letter
rule difference numbered=yes
    means (is (difference it) (= clue))
    means (is clue (= (difference it)))
    means (each it (= (difference it)))
    on dot, edge circle, nothing as edge circle
rule ratio numbered=yes
    means (ratio it clue)
    on dot, edge circle
rule pair-sum numbered=yes
    means (is (sum it) (= clue))
    means (is clue (= (sum it)))
    on dot, edge circle

# A rule and its converse at once.
phrase exhaustive
    all/each [pair of] [orthogonal] [adjacent] digit/cell [that] <sums-to> <number:total> be given/join with/by <mark>
    all/each [possible] (pair | domino) [that] <sums-to> <number:total> be given/join with/by <mark>
rule pair-sum value:total
    needs exhaustive total
    also all-given
    on letter

phrase exhaustive-gap
    all/each [pair of] [orthogonal] [adjacent] (consecutive digit/pair {difference=1} | digit/cell/pair [that] (be consecutive {difference=1} | <gap>)) be given/join with/by <mark>
rule difference value:difference
    needs exhaustive-gap
    also all-given
    on dot
phrase exhaustive-ratio
    all/each [pair of] [orthogonal] [adjacent] digit/cell/pair [that] [be/have] <ratio> be given/join with/by <mark>
rule ratio value:ratio
    needs exhaustive-ratio
    also all-given
    on dot

phrase fifteen
    [<pair> join] by [marking] xv <sums-to> 15
    if <pair> be join by [marking] xv [,] [then] (it | digit [in this cell]) <sums-to> 15
rule pair-sum value=15
    needs fifteen
    on nothing as XV letter
    own-marks

part doubled
    [digit] [be/have] [in/with] ((1 : 2 | 2 : 1) ratio | ratio of (1 : 2 | 2 : 1 | 2))
part one-apart
    [be/have] (consecutive [digit] | differ by 1 | difference of 1)
phrase both-dots
    <pair> join by black [dot] or/and white dot <doubled> or/and <one-apart> [,/\(] respectively
    <pair> join by white [dot] or/and black dot <one-apart> or/and <doubled> [,/\(] respectively
    black [dot] or/and white dot join/show/mark [<pair> [that]] <doubled> or/and <one-apart> [,/\(] respectively
    white [dot] or/and black dot join/show/mark [<pair> [that]] <one-apart> or/and <doubled> [,/\(] respectively
    (<pair> join by dot | dot join <pair> [that]) <one-apart> \( white [dot] \) or <doubled> \( black [dot] \)
    (<pair> join by dot | dot join <pair> [that]) <doubled> \( black [dot] \) or <one-apart> \( white [dot] \)
rule ratio value=2
    needs both-dots
    also difference value=1 on white dot
    on nothing as black dot
    own-marks

part lettered
    [if] <pair> (<joined-by> | with | given by/with)
phrase x-and-v
    x or/and v join [2] digit/cell that sum to 10 \( x \) or/and 5 \( v \)
    <lettered> x [or/and] v [between it] [,] [then] [it | digit [it have] | have digit that] <sums-to> 10 or/and 5 [[,/\(] respectively]
    <lettered> v [or/and] x [between it] [,] [then] [it | digit [it have] | have digit that] <sums-to> 5 or/and 10 [[,/\(] respectively]
    <lettered> (x \( v \) [between it] <sums-to> 10 \( 5 \) | v \( x \) [between it] <sums-to> 5 \( 10 \))
    x or/and v [clue] join/show/mark <pair> [that] <sums-to> 10 or/and 5 [[,/\(] respectively]
    v or/and x [clue] join/show/mark <pair> [that] <sums-to> 5 or/and 10 [[,/\(] respectively]
    roman digit [x or/and v | v or/and x | \( (x or/and v | v or/and x) \)] between [2] cell show sum of [this] [2] digit/cell
    x \( v \) between [2] cell/digit show [that] (it | digit) <sums-to> 10 \( 5 \)
    v \( x \) between [2] cell/digit show [that] (it | digit) <sums-to> 5 \( 10 \)
    <lettered> x <sums-to> 10 [,] or by v (<sums-to> | to) 5
    <lettered> v <sums-to> 5 [,] or by x (<sums-to> | to) 10
    <lettered> x or/and v <sums-to> 10 \( x \) or/and 5 \( v \)
    <lettered> v or/and x <sums-to> 5 \( v \) or/and 10 \( x \)
rule pair-sum value=10
    needs x-and-v
    also pair-sum value=5 on V letter
    on nothing as X letter

phrase either-dot
    [pair] 1 and/or 2 [pair] may (have | be join by) [either] (black or white | white or black) dot
aside either-dot
    needs either-dot
    on anywhere
    after ratio
""",  # noqa: E501
)


LETTERS = {"V": 5, "X": 10, "XV": 15}
USUAL = {"difference": 1, "ratio": 2}


def _value(figure: Figure, rule: Rule) -> int:
    """What a dot or letter stands for: its own number, or else the text's."""
    stated: int | None = rule.values.get("value")
    if figure.number is not None and not any(mark.text for mark in rule.marks):
        is_read = rule.named or rule.values.get("numbered") or stated in (None, figure.number)
        require(is_read, "no sentence says what its number means")
        return figure.number
    if figure.text and not any(mark.text for mark in rule.marks):
        letter = LETTERS.get(figure.text.upper()) if rule.name == "pair-sum" else None
        require(letter and stated in (None, letter), "no sentence says what its text means")
        return letter or 0
    value = stated if stated is not None else LETTERS.get(figure.text.upper())
    if value is None and rule.name in USUAL:
        value = USUAL[rule.name]
        if not rule.named:
            rule.ledger.assume(f"a dot with no number stands for a {rule.name} of {value}")
    if value is None:
        raise Doubt("the text gives no value for it")
    return value


def _bind_dot(kind: type[Difference | Ratio | PairSum], *forms: str) -> None:
    pairing = "kropki" if forms[0] == "dot" else "xv"

    @binds_each(kind, *forms, values=["numbered"], pairing=pairing)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        yield kind(figure.cells, _value(figure, rule))


_bind_dot(Difference, "dot", "letter")
_bind_dot(Ratio, "dot", "letter")
_bind_dot(PairSum, "letter", "dot")
add_unwritten(Difference, USUAL["difference"])
add_unwritten(Ratio, USUAL["ratio"])


def examples() -> list[Example]:
    return [
        Example(Difference(at("r1c2 r1c3")), "32", {"difference-wrong": "31"}),
        Example(Difference(at("r1c2 r1c3"), 2), "31", {"difference-wrong": "32"}),
        Example(Ratio(at("r1c2 r1c3")), "42", {"ratio-wrong": "41"}),
        Example(Ratio(at("r1c2 r1c3"), 3), "13", {"ratio-wrong": "12"}),
        Example(PairSum(at("r1c2 r1c3"), 5), "14", {"pair-sum-wrong": "13"}),
    ]
