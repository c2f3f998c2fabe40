"""The evaluator. A truth holds, is broken, or is not yet known, which is None.

An open number has the bounds of its field, and nothing here looks further ahead than those. So a
truth that is broken stays so however the grid is filled, and on a full grid all is known.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from operator import mul
from typing import TYPE_CHECKING, Any

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation import spans
from fpuzzles_bridge.logic.evaluation.spans import EITHER, Amount, Span, hull, settled, span_of
from fpuzzles_bridge.logic.evaluation.walks import Walk
from fpuzzles_bridge.logic.layers import Custom, Route
from fpuzzles_bridge.logic.scope import DIGIT, Scope
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Grid

if TYPE_CHECKING:
    from fpuzzles_bridge.logic.evaluation.on_layers import Survey

Known = bool | None


class Board:
    """A full or partial filling, on which terms are evaluated.

    `layers` are those that are given whole. Only the terms on a layer see one that is in part.
    """

    def __init__(self, scope: Scope, filling: Filling) -> None:
        self.scope, self.grid = scope, scope.grid
        self.digits, self.filling = filling.digits, filling
        self.layers = {name: layer for name, layer in filling.layers.items() if layer.is_whole}
        self._found: dict[t.Expr, Any] = dict(
            zip(map(scope.digit, self.digits), self.digits.values(), strict=True)
        )

    @cached_property
    def survey(self) -> "Survey":
        from fpuzzles_bridge.logic.evaluation.on_layers import (
            Survey,  # An ordinary puzzle has no layer.
        )

        return Survey(self)

    def truth(self, term: t.Cond) -> Known:
        return term if isinstance(term, bool) else self._evaluated(term)

    def number(self, term: t.Expr) -> Amount:
        if isinstance(term, int):
            return term
        found: Amount = self._evaluated(term)
        if isinstance(term, t.Truth):
            return EITHER if found is None else int(bool(found))
        return found

    def numbers(self, terms: Sequence[t.Expr]) -> list[Amount]:
        found = list(map(self._found.get, terms))
        if set(map(type, found)) == {int}:
            return found
        return [self.number(term) for term in terms]

    def known(self, term: t.Expr) -> int | None:
        number = self.number(term)
        return number if isinstance(number, int) else None

    def _evaluated(self, term: t.Term) -> Any:
        if term not in self._found:
            rule = _RULES.get(type(term), _layered)
            self._found[term] = rule(term, self)
        return self._found[term]

    def placed(self, cells: Iterable[Cell]) -> list[tuple[Cell, int]]:
        """Those of the cells that are filled, each with its digit."""
        return [(cell, self.digits[cell]) for cell in cells if cell in self.digits]

    def shaded(self, layer: str) -> set[Cell] | None:
        """The cells of a layer, or None where it is not given."""
        return set(self.layers[layer].cells) if layer in self.layers else None

    def walk(self, route: Route) -> Walk | None:
        """The route in walking order, where it is given and has one."""
        if route.name not in self.layers:
            return None
        typed = Walk.typed(self.layers[route.name].cells, closed=route.closed, moves=route.moves)
        return typed.ordered(route.ends, may_touch=route.may_touch)


class _Table(dict[tuple[int, int], bool]):
    """Whether two numbers keep a relation. Filled on demand."""

    def __init__(self, relation: t.Cond) -> None:
        self.relation = relation

    def __missing__(self, numbers: tuple[int, int]) -> bool:
        board = Board(_NO_GRID, _NO_DIGITS)
        board._found = dict(zip((p.X, p.Y), numbers, strict=True))
        self[numbers] = fits = bool(board.truth(self.relation))
        return fits


_NO_GRID, _NO_DIGITS = Scope(Grid(0, 0, ())), Filling({})
table_of = lru_cache(maxsize=1024)(_Table)


def _defined(board: Board, terms: Sequence[t.Expr]) -> list[Span] | None:
    """The bounds of each term, or None if one is undefined."""
    amounts = board.numbers(terms)
    return None if None in amounts else [span_of(a) for a in amounts if a is not None]


def _all(truths: Iterable[Known]) -> Known:
    found: Known = True
    for truth in truths:
        if truth is False:
            return False
        found = found and truth
    return found


def _not(truth: Known) -> Known:
    return None if truth is None else not truth


def _var(var: t.Var, board: Board) -> Amount:
    if var.field.name != DIGIT and (number := board.survey.number(var)) is not None:
        return number
    return settled(Span(var.field.values[0], var.field.values[-1]))


def _sum(term: t.Sum, board: Board) -> Amount:
    amounts: list[Any] = board.numbers(term.terms)
    if set(map(type, amounts)) == {int}:
        return sum(map(mul, amounts, term.weights), term.constant)
    if None in amounts:
        return None
    return settled(spans.weighted_sum(map(span_of, amounts), term.weights, term.constant))


def _apply(term: t.Apply, board: Board) -> Amount:
    amounts: list[Any] = board.numbers(term.terms)
    if None in amounts:
        return None
    if Span in map(type, amounts):
        return spans.applied(term.operation, list(map(span_of, amounts)))
    return t.OPERATIONS[term.operation](amounts)


def _if(term: t.If, board: Board) -> Amount:
    condition = board.truth(term.condition)
    if condition is None:
        return hull(board.numbers((term.then, term.otherwise)))
    return board.number(term.then if condition else term.otherwise)


def _element(term: t.Element, board: Board) -> Amount:
    if (index := board.number(term.index)) is None:
        return None
    low, high, sure = span_of(index)
    items = term.items[max(low, 0) : max(high + 1, 0)]
    return hull(board.numbers(items), sure=sure and len(items) == high - low + 1)


def _enclosed(term: p.Enclosed, board: Board) -> Amount:
    marks = [board.truth(mark) for mark in term.marks]
    places = [place for place, mark in enumerate(marks) if mark]
    if len(places) > 2 or len(marks) - marks.count(False) < 2:
        return None
    if (bounds := _defined(board, term.terms)) is None:
        return None
    sure = None not in marks and all(span.sure for span in bounds)
    if len(places) == 2:
        bounds = bounds[places[0] + 1 : places[1]]
    else:
        bounds = [Span(min(span.low, 0), max(span.high, 0)) for span in bounds]
    return settled(spans.weighted_sum(bounds, [1] * len(bounds))._replace(sure=sure))


def _compare(term: t.Compare, board: Board) -> Known:
    left, right = board.number(term.left), board.number(term.right)
    if left is None or right is None:
        return False
    if isinstance(left, int) and isinstance(right, int):
        return t.COMPARISONS[term.comparison](left, right)
    return spans.compared(term.comparison, span_of(left), span_of(right))


def _in(term: t.In, board: Board) -> Known:
    amount = board.number(term.term)
    if not isinstance(amount, Span):
        return amount in term.values
    hits = sum(amount.low <= value <= amount.high for value in term.values)
    return hits > 0 and (True if amount.sure and hits > amount.high - amount.low else None)


def _holds(term: t.Holds, board: Board) -> Known:
    return _all(board.truth(part.term) for part in term.constraint.parts(board.scope) if part.code)


def _distinct(term: p.Distinct, board: Board) -> Known:
    amounts = board.numbers(term.terms)
    known = amounts
    if Span in map(type, amounts):
        known = [amount for amount in amounts if not isinstance(amount, Span)]
    if None in known or len(set(known)) < len(known):
        return False
    return len(known) == len(amounts) or None


def _same(term: p.Same, board: Board) -> Known:
    bounds = _defined(board, term.terms)
    if bounds is None or max(span.low for span in bounds) > min(span.high for span in bounds):
        return False
    return all(span.sure and span.low == span.high for span in bounds) or None


def _pairs(relation: t.Cond, pairs: Iterable[Sequence[Amount]]) -> Known:
    table, found = table_of(relation), True
    for x, y in pairs:
        if isinstance(x, int) and isinstance(y, int):
            if not table[x, y]:
                return False
        elif x is None or y is None:
            return False
        else:
            found = False
    return found or None


def _related(term: p.Related, board: Board) -> Known:
    amounts = board.numbers(term.operands)
    if set(map(type, amounts)) == {int}:
        table: Any = table_of(term.relation)
        return all(map(table.__getitem__, zip(amounts[::2], amounts[1::2], strict=True)))
    return _pairs(term.relation, zip(amounts[::2], amounts[1::2], strict=True))


def _each_two(term: p.EachTwo, board: Board) -> Known:
    amounts = board.numbers(term.terms)
    if None in amounts or len(amounts) < 2:
        return None not in amounts and (Span not in map(type, amounts) or None)
    return _pairs(term.relation, combinations(amounts, 2))


def unmet(term: p.Covers, board: Board) -> list[frozenset[int]]:
    """The groups that no known term meets, each as often as it is still wanted."""
    wanted = Counter(term.groups)
    for amount in board.numbers(term.terms):
        for group in wanted:
            wanted[group] -= amount in group
    return list(wanted.elements())


def _covers(term: p.Covers, board: Board) -> Known:
    amounts, missing = board.numbers(term.terms), len(unmet(term, board))
    still_open = [amount for amount in amounts if isinstance(amount, Span)]
    if None in amounts or missing > len(still_open):
        return False
    return (not missing and all(span.sure for span in still_open)) or None


def choices(term: p.Makes, board: Board) -> dict[int, tuple[int, ...]]:
    """For each sum that the known members make, the places of some that make it."""
    found: dict[int, tuple[int, ...]] = {}
    for place, amount in enumerate(board.numbers(term.terms)):
        if isinstance(amount, int) and board.truth(term.members[place]):
            longer = {total + amount: (*chosen, place) for total, chosen in found.items()}
            found = longer | found | {amount: (place,)}
    return found


def _makes(term: p.Makes, board: Board) -> Known:
    bounds = _defined(board, (*term.terms, term.total))
    if bounds is None:
        return False
    if bounds[-1].low < bounds[-1].high or not all(span.sure for span in bounds):
        return None
    if bounds[-1].low in choices(term, board):
        return True
    members = zip(bounds, map(board.truth, term.members), strict=False)
    is_open = any(is_in is None or (is_in and span.low < span.high) for span, is_in in members)
    return None if is_open else False


def _accepts(term: p.Accepts, board: Board) -> Known:
    machine, amounts = term.machine, board.numbers(term.terms)
    states = set(machine.starts())
    for amount in amounts:
        if not isinstance(amount, int):
            return None if states and None not in amounts else False
        states = {target for state in states for target in machine.targets(state, amount)}
    return any(map(machine.accepts, states))


def _layered(term: t.Term, board: Board) -> Amount:
    return term.judge(board) if isinstance(term, Custom) else board.survey.judged(term)


_RULES: dict[type[t.Term], Callable[[Any, Board], Amount]] = {
    t.Var: _var,
    t.Sum: _sum,
    t.Apply: _apply,
    t.If: _if,
    t.Element: _element,
    t.Compare: _compare,
    t.In: _in,
    t.Not: lambda term, board: _not(board.truth(term.truth)),
    t.And: lambda term, board: _all(map(board.truth, term.truths)),
    t.Or: lambda term, board: _not(_all(map(_not, map(board.truth, term.truths)))),
    t.Holds: _holds,
    p.Distinct: _distinct,
    p.Same: _same,
    p.Related: _related,
    p.EachTwo: _each_two,
    p.Covers: _covers,
    p.Makes: _makes,
    p.Enclosed: _enclosed,
    p.Accepts: _accepts,
}
