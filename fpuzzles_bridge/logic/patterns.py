"""Terms on many unknowns at once, which both interpreters treat better than the same spelt out.

One that has an undefined operand is false.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any, ClassVar

from msgspec import Struct, structs

from fpuzzles_bridge.logic.terms import Cond, Expr, Field, Term, Truth, Var

X, Y = (Var(Field("slot", ()), place) for place in "xy")
"""What a relation calls the first and the second of the two numbers that it relates."""


class Distinct(Truth, frozen=True):
    """No two of the terms are equal."""

    terms: tuple[Expr, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.terms


class Same(Truth, frozen=True):
    """All the terms are equal."""

    terms: tuple[Expr, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.terms


class Related(Truth, frozen=True):
    """A table: each pair keeps the relation, a truth over `X` and `Y`."""

    relation: Cond
    pairs: tuple[tuple[Expr, Expr], ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return list(chain.from_iterable(self.pairs))


class EachTwo(Truth, frozen=True):
    """Each term keeps the relation with each later one."""

    relation: Cond
    terms: tuple[Expr, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.terms


class Covers(Truth, frozen=True):
    """Each group of values is met by a term of its own. Two groups are equal or share no value."""

    terms: tuple[Expr, ...]
    groups: tuple[frozenset[int], ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.terms


class Makes(Truth, frozen=True):
    """Some choice of one or more terms sums to `total`. A term counts where its member holds."""

    terms: tuple[Expr, ...]
    members: tuple[Cond, ...]
    total: Expr

    @property
    def operands(self) -> Sequence[Expr]:
        return *self.terms, *self.members, self.total


class Enclosed(Term, frozen=True):
    """The sum of the terms between the two that are marked; undefined unless exactly two are."""

    terms: tuple[Expr, ...]
    marks: tuple[Cond, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return *self.terms, *self.marks


class Machine(Struct, frozen=True):
    """A finite automaton. A subclass holds its settings, and works out its states from them."""

    def starts(self) -> Iterable[Hashable]:
        raise NotImplementedError

    def step(self, state: Any, number: int) -> Hashable | None:
        """The state after reading a number, or None to fail."""
        raise NotImplementedError

    def accepts(self, state: Any) -> bool:
        raise NotImplementedError

    is_branching: ClassVar[bool] = False
    """Whether it has `targets` of its own, in place of `step`."""

    def targets(self, state: Any, number: int) -> Sequence[Hashable]:
        """The states that it may be in after reading a number."""
        target = self.step(state, number)
        return () if target is None else (target,)


class ListedMachine(Machine, frozen=True, dict=True, cache_hash=True):
    """An automaton as data. Each of `moves` is a state, a number, and a state to which it leads."""

    first: tuple[int, ...]
    last: frozenset[int]
    moves: tuple[tuple[int, int, int], ...]

    is_branching: ClassVar[bool] = True

    @cached_property
    def _onward(self) -> dict[tuple[int, int], list[int]]:
        onward: dict[tuple[int, int], list[int]] = {}
        for state, number, target in self.moves:
            onward.setdefault((state, number), []).append(target)
        return onward

    def starts(self) -> Iterable[int]:
        return self.first

    def targets(self, state: int, number: int) -> Sequence[int]:
        return self._onward.get((state, number), ())

    def accepts(self, state: int) -> bool:
        return state in self.last


class Accepts(Truth, frozen=True):
    """From one of its starts, the terms in order lead the machine to a state that it accepts."""

    machine: Machine
    terms: tuple[Expr, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.terms


def distinct(terms: Iterable[Expr]) -> Cond:
    listed = tuple(terms)
    if all(isinstance(term, int) for term in listed):
        return len(set(listed)) == len(listed)
    return Distinct(listed)


def same(terms: Iterable[Expr]) -> Cond:
    listed = tuple(terms)
    if all(isinstance(term, int) for term in listed):
        return len(set(listed)) <= 1
    return Same(listed)


def related(truth: Cond, pairs: Iterable[Sequence[Expr]]) -> Related:
    return Related(relation(truth), tuple([(x, y) for x, y in pairs]))


@lru_cache(maxsize=256)
def relation(truth: Cond) -> Cond:
    """One term for all truths over `X` and `Y` that are spelt alike, so that they share a table."""
    kept = _kept(_spelling(truth))
    if not kept:
        kept.append(truth)
    return kept[0]


@lru_cache(maxsize=1024)
def _kept(spelling: Hashable) -> list[Cond]:
    return []


def _spelling(value: Any) -> Hashable:
    if type(value) is tuple:
        return tuple(map(_spelling, value))
    if isinstance(value, Term) and type(value) is not Var:
        return type(value), *map(_spelling, structs.astuple(value))
    return value  # type: ignore[no-any-return]
