"""Terms in one spelling, and what is left of one once an unknown is known.

A simplifier keeps one object for all the terms that it spells alike. So two that come out as the
same object mean the same, though two that mean the same may come out apart. It takes terms on
digits alone: see `links.cells_of`.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

from msgspec import structs

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.evaluation.spans import Span
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Grid

Operands = Sequence[Any]

_UNDEFINED = t.Apply("quotient", (0, 0))


def truth_of(constraint: Constraint, scope: Scope) -> t.Cond:
    """All that a constraint says, without the parts that only follow from the others."""
    return t.all_of(part.term for part in constraint.parts(scope) if part.code)


class Simplifier:
    def __init__(self) -> None:
        self._board = Board(Scope(Grid(0, 0, ())), Filling({}))
        self._kept: dict[Hashable, t.Expr] = {}
        self._ranks: dict[t.Term, int] = {_UNDEFINED: 0}
        self._unknowns: dict[t.Term, frozenset[t.Var]] = {_UNDEFINED: frozenset()}
        self._left: dict[tuple[t.Term, t.Var, int], t.Expr] = {}
        self.work = 0
        """How many operands have been looked at, as a measure of time and memory."""

    def simplest(self, term: t.Expr, scope: Scope, names: Mapping[t.Var, t.Var] = {}) -> Any:
        """The term in our spelling. `names` puts other unknowns in the place of some."""
        done: dict[t.Term, t.Expr] = {}

        def visit(inner: t.Expr) -> t.Expr:
            if isinstance(inner, int):
                return inner
            if inner not in done:
                if isinstance(inner, t.Var):
                    done[inner] = self._keep(names.get(inner, inner))
                elif isinstance(inner, t.Holds):
                    done[inner] = visit(truth_of(inner.constraint, scope))
                else:
                    done[inner] = self._rebuilt(inner, list(map(visit, inner.operands)))
            return done[inner]

        return visit(term)

    def given(self, term: t.Expr, unknown: t.Var, number: int) -> Any:
        """What is left of one of our terms where the unknown is that number."""
        if isinstance(term, int) or unknown not in self._unknowns[term]:
            return term
        if isinstance(term, t.Var):
            return number
        if (key := (term, unknown, number)) not in self._left:
            operands = [self.given(operand, unknown, number) for operand in term.operands]
            self._left[key] = self._rebuilt(term, operands)
        return self._left[key]

    def _rebuilt(self, term: t.Term, operands: Operands) -> Any:
        self.work += 1 + len(operands)
        return self._keep(_RULES[type(term)](self, term, operands))

    def _keep(self, term: t.Expr) -> Any:
        """The object that stands for a term whose operands are ours."""
        if isinstance(term, int) or term in self._ranks:
            return term
        if (key := (type(term), *structs.astuple(term))) not in self._kept:
            self._kept[key] = self._settled(term)
        return self._kept[key]

    def _settled(self, term: t.Term) -> Any:
        """A number where the evaluator finds one, and of a truth on one unknown, its numbers."""
        amount = self._board.number(term)
        if amount is None:
            return _UNDEFINED
        if not isinstance(amount, Span):
            return bool(amount) if isinstance(term, t.Truth) else amount
        inner = (self._unknowns[each] for each in term.operands if isinstance(each, t.Term))
        unknowns = frozenset([term] if isinstance(term, t.Var) else ()).union(*inner)
        self._unknowns[term] = unknowns
        self.work += len(unknowns) // 4
        if isinstance(term, t.Truth) and len(unknowns) == 1 and not _is_choice(term):
            (unknown,) = unknowns
            fitting = (n for n in unknown.field.values if self.given(term, unknown, n))
            return self._keep(self._in(term, [unknown], frozenset(fitting)))
        self._ranks[term] = len(self._ranks)
        return term

    def _rank(self, term: t.Expr) -> tuple[bool, int]:
        return (False, term) if isinstance(term, int) else (True, self._ranks[term])

    def _sorted(self, terms: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(sorted(terms, key=self._rank))

    def _linear(self, weighted: Iterable[tuple[int, t.Expr]], constant: int = 0) -> Any:
        made = t.linear(weighted, constant)
        if not isinstance(made, t.Sum):
            return made
        weights = dict(zip(made.terms, made.weights, strict=True))
        counted = self._sorted(x for x in weights if weights[x] or not self._is_defined(x))
        return self._keep(t.linear([(weights[x], x) for x in counted], made.constant))

    def _is_defined(self, term: t.Term) -> bool:
        amount = self._board.number(term)
        return isinstance(amount, Span) and amount.sure

    def _sum(self, term: t.Sum, operands: Operands) -> Any:
        return self._linear(zip(term.weights, operands, strict=True), term.constant)

    def _apply(self, term: t.Apply, operands: Operands) -> Any:
        name, (known, rest) = term.operation, _apart(operands)
        if name == "product" and rest:
            inner = self._keep(t.Apply(name, self._sorted(rest))) if rest[1:] else rest[0]
            return self._linear([(math.prod(known), inner)])
        if name not in ("min", "max", "spread", "variety"):
            return t.Apply(name, tuple(operands))
        if known and name != "variety":
            known = {"min": [min(known)], "max": [max(known)]}.get(name, [min(known), max(known)])
        return t.apply(name, self._sorted({*known, *rest}))

    def _compare(self, term: t.Compare, operands: Operands) -> t.Expr:
        return self._compared(term.comparison, *operands)

    def _compared(self, comparison: t.Comparison, left: t.Expr, right: t.Expr) -> t.Expr:
        """A difference that is 0, is not, or is less."""
        sign, slack = -1 if ">" in comparison else 1, comparison in ("<=", ">=")
        difference = self._linear([(sign, left), (-sign, right)], -slack)
        if comparison not in ("==", "!="):
            return t.compare("<", difference, 0)
        if isinstance(difference, t.Sum) and difference.weights[0] < 0:
            difference = self._linear([(-1, difference)])
        return t.compare(comparison, difference, 0)

    def _in(self, term: Any, operands: Operands, values: frozenset[int] | None = None) -> t.Expr:
        values, inner = term.values if values is None else values, operands[0]
        if isinstance(inner, t.Var):
            values = values.intersection(inner.field.values)
            if len(values) in (0, len(inner.field.values)):
                return bool(values)
        return t.among(inner, values)

    def _joined(self, term: t.Term, operands: Operands) -> t.Expr:
        is_any = isinstance(term, t.Or)
        join, merge = (t.any_of, frozenset.union) if is_any else (t.all_of, frozenset.intersection)
        made = join(operands)
        if not isinstance(made, t.Or if is_any else t.And):
            return made
        choices: dict[t.Term, frozenset[int]] = {}
        rest = []
        for truth in made.operands:
            if isinstance(truth, t.In) and _is_choice(truth):
                choices[truth.term] = merge(choices.get(truth.term, truth.values), truth.values)
            else:
                rest.append(truth)
        rest += (self._keep(self._in(term, [var], values)) for var, values in choices.items())
        return join(self._sorted(rest))

    def _same(self, term: p.Same, operands: Operands) -> t.Expr:
        different = self._sorted(set(operands))
        if 0 < len(different) <= 2:
            return self._compared("==", different[0], different[-1])
        return p.Same(different)

    def _related(self, term: p.Related | p.EachTwo, operands: Operands) -> t.Expr:
        if isinstance(term, p.Related):
            pairs = list(zip(operands[::2], operands[1::2], strict=True))
        elif not (pairs := list(combinations(operands, 2))):
            return p.EachTwo(term.relation, tuple(operands))
        return self._joined(term, [self._keep(p.Related(term.relation, (two,))) for two in pairs])

    def _covers(self, term: p.Covers, operands: Operands) -> t.Expr:
        groups, (known, rest) = sorted(term.groups, key=sorted), _apart(operands)
        for number in known:
            if met := next((group for group in groups if number in group), None):
                groups.remove(met)
        return p.Covers(self._sorted(rest), tuple(groups))

    def _makes(self, term: p.Makes, operands: Operands) -> t.Expr:
        *listed, total = operands
        both = zip(listed[: len(term.terms)], listed[len(term.terms) :], strict=True)
        counted = [
            (x, member) for x, member in both if member is not False or not isinstance(x, int)
        ]
        counted.sort(key=lambda two: (self._rank(two[0]), self._rank(two[1])))
        return p.Makes(tuple(x for x, _ in counted), tuple(m for _, m in counted), total)

    def _enclosed(self, term: p.Enclosed, operands: Operands) -> t.Expr:
        """Known numbers with no mark are added up, and left out at either end."""
        row: list[tuple[Any, Any]] = []
        for x, mark in zip(operands[: len(term.terms)], operands[len(term.terms) :], strict=True):
            if not _is_plain(x, mark):
                row.append((x, mark))
            elif row:
                row.append((x + (row.pop()[0] if _is_plain(*row[-1]) else 0), False))
        if row and _is_plain(*row[-1]):
            row.pop()
        row = min(row, row[::-1], key=lambda way: [self._rank(x) for two in way for x in two])
        return p.Enclosed(tuple(x for x, _ in row), tuple(mark for _, mark in row))

    def _accepts(self, term: p.Accepts, operands: Operands) -> t.Expr:
        machine, rest = term.machine, list(operands)
        while rest and isinstance(rest[0], int):
            number = rest.pop(0)
            states = frozenset(to for at in machine.starts() for to in machine.targets(at, number))
            machine = _Resumed(
                machine.machine if isinstance(machine, _Resumed) else machine, states
            )
        return p.Accepts(machine, tuple(rest))


class _Resumed(p.Machine, frozen=True):
    """A machine that has read some numbers already."""

    machine: p.Machine
    states: frozenset[Hashable]

    def starts(self) -> Iterable[Hashable]:
        return self.states

    def targets(self, state: Any, number: int) -> Sequence[Hashable]:
        return self.machine.targets(state, number)

    def accepts(self, state: Any) -> bool:
        return self.machine.accepts(state)


def _is_choice(term: t.Term) -> bool:
    return isinstance(term, t.In) and isinstance(term.term, t.Var)


def _is_plain(term: t.Expr, mark: t.Cond) -> bool:
    return mark is False and isinstance(term, int)


def _apart(operands: Operands) -> tuple[list[int], list[t.Term]]:
    """The numbers, and the terms."""
    known = [int(operand) for operand in operands if isinstance(operand, int)]
    return known, [operand for operand in operands if isinstance(operand, t.Term)]


def _if(_: Simplifier, term: t.If, operands: Operands) -> Any:
    condition, then, otherwise = operands
    if isinstance(condition, bool):
        return then if condition else otherwise
    return t.If(condition, then, otherwise)


_RULES: dict[type[t.Term], Callable[[Simplifier, Any, Operands], t.Expr]] = {
    t.Sum: Simplifier._sum,
    t.Apply: Simplifier._apply,
    t.If: _if,
    t.Element: lambda _, term, operands: t.element(operands[0], operands[1:]),
    t.Compare: Simplifier._compare,
    t.In: Simplifier._in,
    t.Not: lambda _, term, operands: t.negation(operands[0]),
    t.And: Simplifier._joined,
    t.Or: Simplifier._joined,
    p.Distinct: lambda self, term, operands: p.Distinct(self._sorted(operands)),
    p.Same: Simplifier._same,
    p.Related: Simplifier._related,
    p.EachTwo: Simplifier._related,
    p.Covers: Simplifier._covers,
    p.Makes: Simplifier._makes,
    p.Enclosed: Simplifier._enclosed,
    p.Accepts: Simplifier._accepts,
}
SORTS = frozenset(_RULES)
"""The sorts of term that a simplifier can take, besides unknowns and `Holds`."""
