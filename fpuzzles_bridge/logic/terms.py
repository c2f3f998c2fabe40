"""Terms: numbers and truths over unknowns, as frozen data.

A Python `int` or `bool` stands for itself, and a truth counts as 0 or 1. Build terms with the
operators and the functions here, which work out what is constant; `==` is not among them, so
write `equal`. A term may be shared, so any walk over terms must remember what it has met.

A number can be undefined, as a quotient by 0 is. All that is worked out from it is undefined too,
up to the nearest truth, which is false.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from fpuzzles_bridge.model.constraint import Constraint

Operation = Literal[
    "abs", "product", "quotient", "remainder", "power", "min", "max", "spread", "variety"
]
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]

OPERATIONS: dict[Operation, Callable[[Sequence[int]], int | None]] = {
    "abs": lambda of: abs(of[0]),
    "product": math.prod,
    "quotient": lambda of: of[0] // of[1] if of[1] else None,
    "remainder": lambda of: of[0] % of[1] if of[1] else None,
    "power": lambda of: of[0] ** of[1] if of[1] >= 0 else None,
    "min": min,
    "max": max,
    "spread": lambda of: max(of) - min(of),
    "variety": lambda of: len(set(of)),
}
"""What each operation makes of known numbers; None where that is undefined."""

COMPARISONS: dict[Comparison, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Term(Struct, frozen=True, eq=False):
    """A whole number that depends on unknowns."""

    @property
    def operands(self) -> Sequence[Expr]:
        return ()

    def __bool__(self) -> bool:
        raise TypeError("a term has no truth until a grid is judged; use &, | and ~")

    def __add__(self, other: Expr) -> Term:
        return _sum(1, self, 1, other)

    def __radd__(self, other: int) -> Term:
        return _sum(1, self, 1, other)

    def __sub__(self, other: Expr) -> Term:
        return _sum(1, self, -1, other)

    def __rsub__(self, other: int) -> Term:
        return _sum(-1, self, 1, other)

    def __neg__(self) -> Term:
        return _sum(-1, self, 1, 0)

    def __mul__(self, other: Expr) -> Expr:
        return product((self, other))

    def __rmul__(self, other: int) -> Expr:
        return linear(((other, self),))

    def __floordiv__(self, other: Expr) -> Expr:
        return apply("quotient", (self, other))

    def __mod__(self, other: Expr) -> Expr:
        return apply("remainder", (self, other))

    def __abs__(self) -> Term:
        return Apply("abs", (self,))

    def __lt__(self, other: Expr) -> Truth:
        return Compare("<", self, other)

    def __le__(self, other: Expr) -> Truth:
        return Compare("<=", self, other)

    def __gt__(self, other: Expr) -> Truth:
        return Compare(">", self, other)

    def __ge__(self, other: Expr) -> Truth:
        return Compare(">=", self, other)


class Truth(Term, frozen=True):
    """A term that holds or does not. It is never undefined."""

    def __and__(self, other: Cond) -> Cond:
        return all_of((self, other))

    def __or__(self, other: Cond) -> Cond:
        return any_of((self, other))

    def __invert__(self) -> Cond:
        return negation(self)


Expr: TypeAlias = Term | int
Cond: TypeAlias = Truth | bool


class Field(Struct, frozen=True, cache_hash=True):
    """A named unknown for each of some places, with the rising `values` that it can take."""

    name: str
    values: tuple[int, ...] = (0, 1)


class Var(Term, frozen=True, eq=True, cache_hash=True):
    """A field's unknown at one place, such as the digit of a cell."""

    field: Field
    place: Hashable


class Flag(Var, Truth, frozen=True, eq=True, cache_hash=True):
    """The unknown of a field whose values are 0 and 1."""


class Sum(Term, frozen=True):
    """The terms, each times its weight, and the constant. Over truths it is a count."""

    terms: tuple[Term, ...]
    weights: tuple[int, ...]
    constant: int = 0

    @property
    def operands(self) -> Sequence[Expr]:
        return self.terms


class Apply(Term, frozen=True):
    """One of `OPERATIONS`."""

    operation: Operation
    terms: tuple[Expr, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.terms


class If(Term, frozen=True):
    """Only the branch that is taken has to be defined."""

    condition: Truth
    then: Expr
    otherwise: Expr

    @property
    def operands(self) -> Sequence[Expr]:
        return self.condition, self.then, self.otherwise


class Element(Term, frozen=True):
    """The item at `index`, counted from 0; undefined past either end. Of numbers, a lookup."""

    index: Expr
    items: tuple[Expr, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.index, *self.items


class Compare(Truth, frozen=True):
    comparison: Comparison
    left: Expr
    right: Expr

    @property
    def operands(self) -> Sequence[Expr]:
        return self.left, self.right


class In(Truth, frozen=True):
    term: Term
    values: frozenset[int]

    @property
    def operands(self) -> Sequence[Expr]:
        return (self.term,)


class Not(Truth, frozen=True):
    truth: Truth

    @property
    def operands(self) -> Sequence[Expr]:
        return (self.truth,)


class And(Truth, frozen=True):
    truths: tuple[Truth, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.truths


class Or(Truth, frozen=True):
    truths: tuple[Truth, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.truths


class Holds(Truth, frozen=True):
    """Every part of a constraint holds."""

    constraint: Constraint


def linear(weighted: Iterable[tuple[int, Expr]], constant: int = 0) -> Expr:
    """A sum of terms, each after its weight. One that cancels stays, as it may be undefined."""
    weights: dict[Term, int] = {}
    for weight, term in weighted:
        if isinstance(term, int):
            constant += weight * term
        elif isinstance(term, Sum):
            constant += weight * term.constant
            for inner, factor in zip(term.terms, term.weights, strict=True):
                weights[inner] = weights.get(inner, 0) + weight * factor
        else:
            weights[term] = weights.get(term, 0) + weight
    if not weights:
        return constant
    terms, factors = tuple(weights), tuple(weights.values())
    return terms[0] if factors == (1,) and not constant else Sum(terms, factors, constant)


def _sum(weight: int, term: Term, sign: int, other: Expr) -> Term:
    return linear(((weight, term), (sign, other)))  # type: ignore[return-value]


def total(terms: Iterable[Expr]) -> Expr:
    """The sum of numbers, or the count of the truths that hold.

    >>> total([2, True, False])
    3
    """
    return linear([(1, term) for term in terms])


def product(terms: Iterable[Expr]) -> Expr:
    factor, unknown = 1, []
    for term in terms:
        if isinstance(term, int):
            factor *= term
        else:
            unknown.append(term)
    if not unknown:
        return factor
    return linear([(factor, Apply("product", tuple(unknown)) if unknown[1:] else unknown[0])])


def apply(operation: Operation, terms: Iterable[Expr]) -> Expr:
    """An operation on one or more terms.

    >>> apply("spread", [4, 9, 2])
    7
    """
    operands = tuple(terms)
    numbers = [term for term in operands if isinstance(term, int)]
    if len(numbers) == len(operands) and (known := OPERATIONS[operation](numbers)) is not None:
        return int(known)
    if operation in ("min", "max") and len(operands) == 1:
        return operands[0]
    return Apply(operation, operands)


def choice(condition: Cond, then: Expr, otherwise: Expr) -> Expr:
    """`then` where the condition holds, and else `otherwise`. Between truths it is a truth."""
    if isinstance(condition, bool):
        return then if condition else otherwise
    if isinstance(then, Truth | bool) and isinstance(otherwise, Truth | bool):
        return any_of((all_of((condition, then)), all_of((negation(condition), otherwise))))
    return If(condition, then, otherwise)


def element(index: Expr, items: Iterable[Expr]) -> Expr:
    listed = tuple(items)
    if isinstance(index, int) and 0 <= index < len(listed):
        return listed[index]
    return Element(index, listed)


def compare(comparison: Comparison, left: Expr, right: Expr) -> Cond:
    if isinstance(left, int) and isinstance(right, int):
        return COMPARISONS[comparison](left, right)
    return Compare(comparison, left, right)


def equal(left: Expr, right: Expr) -> Cond:
    return compare("==", left, right)


def unequal(left: Expr, right: Expr) -> Cond:
    return compare("!=", left, right)


def among(term: Expr, values: Iterable[int]) -> Cond:
    return term in values if isinstance(term, int) else In(term, frozenset(values))


def as_truth(term: Expr) -> Cond:
    """A truth as it is, and of a number, that it is not 0."""
    return term if isinstance(term, Truth | bool) else unequal(term, 0)


def negation(truth: Cond) -> Cond:
    if isinstance(truth, bool):
        return not truth
    return truth.truth if isinstance(truth, Not) else Not(truth)


def all_of(truths: Iterable[Cond]) -> Cond:
    return _joined(And, truths, False)


def any_of(truths: Iterable[Cond]) -> Cond:
    return _joined(Or, truths, True)


def implies(condition: Cond, truth: Cond) -> Cond:
    return any_of((negation(condition), truth))


def _joined(join: type[And | Or], truths: Iterable[Cond], deciding: bool) -> Cond:
    found: dict[Truth, None] = {}
    for truth in truths:
        if isinstance(truth, bool):
            if truth == deciding:
                return deciding
        elif isinstance(truth, join):
            found.update(dict.fromkeys(truth.truths))
        else:
            found[truth] = None
    if len(found) > 1:
        return join(tuple(found))
    return next(iter(found), not deciding)


def conjuncts(truth: Cond) -> Sequence[Cond]:
    """The truths that an `And` joins, or else the truth alone."""
    return truth.truths if isinstance(truth, And) else (truth,)


def subterms(*roots: Expr) -> list[Term]:
    """Every term within the roots, once, each after its operands."""
    done: dict[Term, None] = {}
    stack = [(root, False) for root in reversed(roots)]
    while stack:
        term, is_opened = stack.pop()
        if isinstance(term, int) or term in done:
            continue
        if is_opened:
            done[term] = None
        else:
            stack.append((term, True))
            stack += [(operand, False) for operand in reversed(term.operands)]
    return list(done)
