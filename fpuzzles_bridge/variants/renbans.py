"""Renban and nabner lines, which speak of their digits in any order."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.layers import Route
from fpuzzles_bridge.logic.parts import BOTH, Part, each_two, no_repeats
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import (
    Cond,
    Expr,
    all_of,
    among,
    apply,
    as_truth,
    compare,
    negation,
    total,
)
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.areas import one_group
from fpuzzles_bridge.rules.binding.line_rules import LINE_RIDES
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, is_blank, require
from fpuzzles_bridge.rules.binding.tracing import sets_of
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import ALL_DIFFERENT, BARS_REPEATS, UNORDERED, add_traits


class Renban(Constraint, frozen=True, tag="renban"):
    """The cells hold a run of consecutive digits, each once, in any order."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, what = tuple(dict.fromkeys(self.cells)), f"the renban from {self.cells[0]}"
        values = scope.values_in(cells)

        def fault(board: Board) -> str:
            known = [number for number in board.numbers(values) if isinstance(number, int)]
            span = f"{min(known)} and {max(known)} do not fit in a run of {len(cells)}"
            return f"{what} is not consecutive: {span}"

        yield no_repeats("renban-repeat", scope.value, cells, f"on {what}")
        yield Part(
            compare("<", apply("spread", values), len(cells)), "renban-gap", self.cells, fault
        )

    def along(self, scope: Scope, route: Route) -> Iterator[Cond]:
        counts = _counts_along(scope, route)
        yield from (compare("<=", count, 1) for count in counts.values())
        has = {value: as_truth(count) for value, count in counts.items()}
        starts = (all_of((has[value], negation(has.get(value - 1, False)))) for value in has)
        yield compare("<=", total(starts), 1)


class Nabner(Constraint, frozen=True, tag="nabner"):
    """No two of the cells, wherever they lie, hold equal or consecutive digits."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells = tuple(dict.fromkeys(self.cells))
        say = f"{BOTH} are equal or consecutive on a nabner line"
        yield each_two("nabner-too-close", scope.value, cells, abs(X - Y) > 1, say)

    def along(self, scope: Scope, route: Route) -> Iterator[Cond]:
        counts = _counts_along(scope, route)
        return (compare("<=", counts[value] + counts.get(value + 1, 0), 1) for value in counts)


def _counts_along(scope: Scope, route: Route) -> dict[int, Expr]:
    """How many of the route's cells have each value."""
    cells = scope.grid.cells
    return {
        value: total(route.visits(cell) & among(scope.value(cell), (value,)) for cell in cells)
        for value in scope.values
    }


add_line(Renban, "renban line", ("purple", "#F067F0"), 12)
add_line(Nabner, "nabner line", ("yellow", "#F5DD29"), 12)


add_wordings(
    __name__,
    r"""
name renban
    called renban
    means renban on line, cage, region
part run-trait
    non repeat | unordered | not repeat | single | \( non repeat \) | contiguous | ,/and
    scrambled/shuffled/jumbled
# "Different digits" do not repeat, but "a different set" compares one line with another.
part digit-trait
    <run-trait> | different
part run-of-digits
    <run-trait>* [set of] <number:length> <digit-trait>* consecutive <digit-trait>* digit
    contiguous set [of <digit-trait>* digit]
    <run-trait>* [set of] <run-trait>* consecutive/sequential <run-trait>* [digit | set [of <digit-trait>* digit]]
    <run-trait>* [set of] <digit-trait>* consecutive/sequential <digit-trait>* digit
    <run-trait>* set of <digit-trait>* digit that be [all] consecutive
    set [of <digit-trait>* digit] (without | with no) (gap | gap or/and repeat | repeat or/and gap)
    permutation of [set of] consecutive digit

rule renban length
    means (run/consecutive it)
    needs consecutive
    allows any-order distinct bare-repeat unrepeated
    on line, cage, region, thermometer
rule renban
    needs consecutive linked any-order
    allows distinct bare-repeat unrepeated
    on line
say renban: Digits on {marks} form a set of consecutive digits in any order, without repeats.
rule renban length
    needs consecutive in-order
    allows distinct bare-repeat unrepeated
    also step-line difference=1
    on line
aside any-order
    means (any-order it)
    needs any-order
    on line, cage, region
    after renban between-line
rule distinct
    needs any-order distinct
    needs any-order unrepeated
    allows bare-repeat
    on line
    after renban
rule renban
    needs run-with-no-verb
    allows any-order
    forbids within linking either
    on line

name nabner
    called nabner | anti renban
    means nabner on line
part anywhere
    regardless of [relative] position/order/place/distance [<of-line>]
    regardless [of] where [<of-line>] it be/appear/lie [place] [<of-line>]
    anywhere <of-line>
    even if [it be] not adjacent [<of-line>]
    [whether] [it be] adjacent or not
part with-another
    with/to (each other | (any other | another) [digit] [<of-line>])
part repeated-or-consecutive
    repeat/same/equal [digit] [,] or/nor [be/have] consecutive [digit] [<with-another>] {distinct}
    consecutive [digit] [,] or/nor [be/have] repeat/same/equal [digit] {distinct}
    consecutive [digit] [<with-another>]
rule nabner
    means (all (two it) (is (difference this) (>= 2))) {distinct}
    means (not (consecutive it))
    means (all (two it) (is (difference this) (not (= 1))))
    needs no-consecutive
    allows distinct bare-repeat unrepeated
    awaits distinct
    on line
say nabner: No two digits on {marks} are equal or consecutive, regardless of their position.

rule cells-consecutive
    means (consecutive it)
    needs two-consecutive
    alone
    on cell

rule renban
    means (all (links it) (is (difference this) (= 1)))
    on line
    after renban
rule renban length=2
    means (all (links it) (is (difference this) (= 1)))
    needs joins-consecutive
    unless renban
    on line
""",  # noqa: E501
)


@binds("cells-consecutive", "cell", suits=is_blank)
def _bind_cells_consecutive(rule: Rule) -> None:
    cells = one_group(rule, Renban)
    require(len(cells) == 2, "it is not clear which of its cells are consecutive")
    rule.add(Renban(cells), *rule.figures)


def _bind_set_line(kind: type[Constraint]) -> None:
    @binds_each(kind, "line", "region", rides=(*LINE_RIDES, "cage"), values=["length"])
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        require(figure.form != "arrow", "it is not clear whether the rule takes in its bulb")
        for cells in sets_of(figure, rule):
            length = rule.values.get("length", len(cells))
            require(len(cells) == length, f"it does not have the {length} cells that the text says")
            yield kind(cells)


_bind_set_line(Renban)
_bind_set_line(Nabner)
add_traits(Renban, ALL_DIFFERENT, BARS_REPEATS, UNORDERED)
add_traits(Nabner, ALL_DIFFERENT, BARS_REPEATS, UNORDERED)


def examples() -> list[Example]:
    return [
        Example(Renban(at("r1c2 r2c3 r3c4")), "243", {"renban-repeat": "232", "renban-gap": "1.4"}),
        Example(Nabner(at("r1c2 r2c3")), "13", {"nabner-too-close": "23"}),
    ]
