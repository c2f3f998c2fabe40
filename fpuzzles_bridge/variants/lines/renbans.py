"""Renban and nabner lines, which speak of their digits in any order."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.evaluation.evaluator import Board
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
from fpuzzles_bridge.rules.binding.binders.areas import one_group
from fpuzzles_bridge.rules.binding.binders.line_rules import LINE_RIDES
from fpuzzles_bridge.rules.binding.binders.tracing import sets_of
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, is_blank, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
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

rule renban length
    means (run/consecutive it)
    on line, cage, region, thermometer
say renban: Digits on {marks} form a set of consecutive digits in any order, without repeats.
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

name nabner
    called nabner | anti renban
    means nabner on line
rule nabner
    means (all (two it) (is (difference this) (>= 2))) {distinct}
    means (not (consecutive it))
    means (all (two it) (is (difference this) (not (= 1))))
    awaits distinct
    on line
say nabner: No two digits on {marks} are equal or consecutive, regardless of their position.

rule cells-consecutive
    means (consecutive it)
    alone
    on cell

rule renban
    means (all (links it) (is (difference this) (= 1)))
    on line
    after renban
rule renban length=2
    means (all (links it) (is (difference this) (= 1)))
    unless renban
    on line
""",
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
