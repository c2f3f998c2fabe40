"""Terms on one or two unknowns, worked out for all their values at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, product
from math import prod
from operator import mul
from typing import Any

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.scope import DIGIT
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.solver.primitives.table import Partners, partners
from fpuzzles_bridge.solver.problem import Problem

Column = Sequence[int | None]
"""A term's value for each choice of digits; None where it is undefined."""

MOST_CASES = 1_100
"""Two unknowns with more pairs of values are not worked out as a table."""
_PLAIN = {t.Sum, t.Apply, t.If, t.Element, t.Compare, t.In, t.Not, t.And, t.Or, p.Distinct, p.Same}


def cell_of(term: t.Expr) -> Cell | None:
    """The cell, where the term is just its digit."""
    if type(term) is t.Var and term.field.name == DIGIT:
        return term.place  # type: ignore[return-value]
    return None


def cells_of(terms: Sequence[t.Expr]) -> list[Cell] | None:
    """The cells, where each term is just a digit."""
    cells: list[Any] = [v.place for v in terms if type(v) is t.Var and v.field.name == DIGIT]
    return cells if len(cells) == len(terms) else None


class Tabulator:
    def __init__(self, problem: Problem) -> None:
        self._digits = problem.grid.digits
        self._clock = problem.clock
        self._unknowns: dict[t.Term, tuple[t.Var, ...] | None] = {}
        self._columns: dict[tuple[t.Var, ...], dict[t.Term, Column]] = {}

    def cells(self, term: t.Term) -> list[Cell]:
        """The one or two cells whose digits decide the term; none if it needs more."""
        return cells_of(self._unknowns_in(term) or ()) or []

    def few(self, term: t.Term) -> tuple[t.Var, ...]:
        """The one or two unknowns that decide the term; none if it needs more, or many cases."""
        unknowns = self._unknowns_in(term) or ()
        return unknowns if prod(len(var.field.values) for var in unknowns) <= MOST_CASES else ()

    def is_on_one_unknown(self, term: t.Term) -> bool:
        return self.only_cell(term) is not None or len(self.few(term)) == 1

    def only_cell(self, term: t.Term) -> Cell | None:
        if type(term) is t.In and (cell := cell_of(term.term)):
            return cell
        if type(term) not in _PLAIN and type(term) is not t.Var:
            return None
        unknowns = self._unknowns_in(term)
        return cell_of(unknowns[0]) if unknowns and len(unknowns) == 1 else None

    def digits_for(self, truth: t.Truth) -> Iterable[int]:
        """The digits with which a truth on one cell holds."""
        if type(truth) is t.In and type(truth.term) is t.Var:
            return truth.values
        return [d for d, holds in zip(self._digits, self.column(truth), strict=True) if holds]

    def column(self, term: t.Term) -> Column:
        unknowns = self._unknowns_in(term) or ()
        self._clock.check()
        if unknowns not in self._columns:
            self._columns[unknowns] = _choices(unknowns, [var.field.values for var in unknowns])
        size = prod([len(var.field.values) for var in unknowns])
        return _column(term, self._columns[unknowns], size)

    def _unknowns_in(self, term: t.Term) -> tuple[t.Var, ...] | None:
        if type(term) is t.Var:
            return (term,)
        if term not in self._unknowns:
            self._unknowns[term] = self._gather(term) if type(term) in _PLAIN else None
        return self._unknowns[term]

    def _gather(self, term: t.Term) -> tuple[t.Var, ...] | None:
        found: tuple[t.Var, ...] = ()
        for operand in term.operands:
            if isinstance(operand, int):
                continue
            inner = (operand,) if type(operand) is t.Var else self._unknowns_in(operand)
            if inner is None:
                return None
            if inner != found:
                found = tuple(dict.fromkeys(found + inner)) if found else inner
            if len(found) > 2:
                return None
        return found


@lru_cache(maxsize=512)
def partners_by(relation: t.Cond, digits: tuple[int, ...]) -> tuple[Partners, Partners]:
    """A relation over `X` and `Y` as tables."""
    return partners(fitting(relation, digits, digits), len(digits))


@lru_cache(maxsize=64)
def fitting(relation: t.Cond, first: tuple[int, ...], second: tuple[int, ...]) -> Column:
    """Whether each first number keeps a relation over `X` and `Y` with each second one."""
    return _column(relation, _choices((p.X, p.Y), (first, second)), len(first) * len(second))


def _choices(unknowns: Sequence[t.Var], values: Sequence[tuple[int, ...]]) -> dict[t.Term, Column]:
    return dict(zip(unknowns, _all_choices(*values), strict=True))


@lru_cache(maxsize=16)
def _all_choices(*values: tuple[int, ...]) -> list[Column]:
    return list(zip(*product(*values), strict=True))


def _column(term: t.Expr, known: dict[t.Term, Column], size: int) -> Column:
    if isinstance(term, int):
        return [term] * size
    if term not in known:
        columns = [_column(operand, known, size) for operand in term.operands]
        rows, work = zip(*columns, strict=True), _work(term)
        if type(term) in (t.If, t.Element) or None not in chain.from_iterable(columns):
            known[term] = list(map(work, rows))
        else:
            undefined = False if isinstance(term, t.Truth) else None
            known[term] = [undefined if None in row else work(row) for row in rows]
    return known[term]


def _work(term: t.Term) -> Callable[[Any], Any]:
    """What the term makes of its operands."""
    if isinstance(term, t.Sum):
        if set(term.weights) == {1}:
            return lambda row: sum(row, term.constant)
        return lambda row: sum(map(mul, term.weights, row), term.constant)
    if isinstance(term, t.Apply):
        return t.OPERATIONS[term.operation]
    if isinstance(term, t.Compare):
        compare = t.COMPARISONS[term.comparison]
        return lambda row: compare(*row)
    if isinstance(term, t.In):
        return lambda row: row[0] in term.values
    return _WORK[type(term)]


_WORK: dict[type[t.Term], Callable[[Any], Any]] = {
    t.If: lambda row: row[1] if row[0] else row[2],
    t.Element: lambda row: row[row[0] + 1] if row[0] in range(len(row) - 1) else None,
    t.Not: lambda row: not row[0],
    t.And: all,
    t.Or: any,
    p.Distinct: lambda row: len(set(row)) == len(row),
    p.Same: lambda row: len(set(row)) == 1,
}
