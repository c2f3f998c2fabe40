"""A truth cut into pieces that must all hold, and those that speak of two cells at a time."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import combinations, pairwise, product
from typing import Any, NamedTuple, cast

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import table_of
from fpuzzles_bridge.logic.rewriting.simplifier import SORTS, Simplifier, truth_of
from fpuzzles_bridge.logic.scope import DIGIT, Scope
from fpuzzles_bridge.model.geometry import Cell, Cells

_UNEQUAL = p.relation(t.unequal(p.X, p.Y))


class Table:
    """Which two of the digits two cells may hold. It is worked out as far as it is asked."""

    def __init__(self, allows: Callable[[int, int], bool], digits: tuple[int, ...]) -> None:
        self.allows, self.digits = allows, digits

    @cached_property
    def bits(self) -> int:
        """One bit for each two digits, the lowest first, set where they are allowed.

        >>> bin(table(p.X < p.Y, (1, 2)).bits)
        '0b10'
        """
        pairs = enumerate(product(self.digits, repeat=2))
        return sum(1 << place for place, (x, y) in pairs if self.allows(x, y))

    @cached_property
    def swapped(self) -> "Table":
        return Table(lambda x, y: self.allows(y, x), self.digits)

    @cached_property
    def alone(self) -> tuple[int, ...]:
        """The digits that are allowed where the two cells are one."""
        return tuple(digit for digit in self.digits if self.allows(digit, digit))

    @cached_property
    def is_transitive(self) -> bool:
        size = len(self.digits)
        rows = [self.bits >> size * x & (1 << size) - 1 for x in range(size)]
        return not any(row >> y & 1 and rows[y] & ~row for row in rows for y in range(size))


class CellLink(NamedTuple):
    """A rule on two cells, or on one that is named twice."""

    first: Cell
    second: Cell
    table: Table


@lru_cache(maxsize=1024)
def table(relation: t.Cond, digits: tuple[int, ...]) -> Table:
    """The table of a truth over `X` and `Y`."""
    judged = table_of(relation)
    return Table(lambda x, y: judged[x, y], digits)


def pieces(truth: t.Cond, scope: Scope) -> Iterator[t.Cond]:
    """Truths that all hold exactly where this one does."""
    stack, seen = [truth], set[t.Cond]()
    while stack:
        if (top := stack.pop()) in seen:
            continue
        seen.add(top)
        if isinstance(top, t.And):
            stack += reversed(top.truths)
        elif isinstance(top, t.Holds):
            stack.append(truth_of(top.constraint, scope))
        elif isinstance(top, t.Not) and isinstance(top.truth, t.Or):
            stack += map(t.negation, reversed(top.truth.truths))
        elif top is not True:
            yield top


def cells_of(term: t.Expr, scope: Scope) -> Cells | None:
    """The cells of a term, in its own order; None if it needs more than their digits."""
    cells: dict[Cell, None] = {}
    for inner in t.subterms(term):
        if isinstance(inner, t.Holds):
            if (more := cells_of(truth_of(inner.constraint, scope), scope)) is None:
                return None
            cells.update(dict.fromkeys(more))
        elif plain := plain_cells([inner]):
            cells[plain[0]] = None
        elif type(inner) not in SORTS:
            return None
    return tuple(cells)


def plain_cells(terms: Iterable[t.Expr]) -> Cells | None:
    """The cell of each term, where all are just digits."""
    cells: list[Any] = []
    for term in terms:
        if type(term) is not t.Var or term.field.name != DIGIT:
            return None
        cells.append(term.place)
    return tuple(cells)


def two_by_two(truth: t.Cond) -> list[t.Cond] | None:
    """A truth on more than two terms, as truths on two of them each."""
    if isinstance(truth, p.Related) and len(truth.pairs) > 1:
        return [p.Related(truth.relation, (two,)) for two in truth.pairs]
    if not isinstance(truth, p.Distinct | p.EachTwo | p.Same) or len(truth.terms) < 3:
        return None
    if isinstance(truth, p.Same):
        return [t.equal(*two) for two in pairwise(truth.terms)]
    if isinstance(truth, p.Distinct):
        return [t.unequal(*two) for two in combinations(truth.terms, 2)]
    return [p.Related(truth.relation, (two,)) for two in combinations(truth.terms, 2)]


class Linker:
    """Finds the links in truths. Their tables are on `digits`, which include the grid's."""

    def __init__(self, scope: Scope, digits: tuple[int, ...] | None = None) -> None:
        self.scope, self.digits = scope, digits or scope.grid.digits
        self.simplifier = Simplifier()
        self._slots = t.Field("slot", self.digits)
        self._tables: dict[t.Cond, Table] = {}

    def slot(self, place: int) -> t.Var:
        return t.Var(self._slots, place)

    def shape(self, truth: t.Cond, cells: Cells) -> t.Cond:
        """The truth on slots in place of its cells, so that it is one wherever it stands."""
        names = {self.scope.digit(cell): self.slot(place) for place, cell in enumerate(cells)}
        return cast(t.Cond, self.simplifier.simplest(truth, self.scope, names))

    def links(self, truth: t.Cond) -> list[CellLink] | None:
        """The links that together say all that one of `pieces` says, or None if we find none."""
        if (plain := self._of_digits(truth)) is not None:
            return plain
        if (cells := cells_of(truth, self.scope)) is None:
            return None
        if len(cells) <= 2:
            return self._of_few(truth, cells)
        operands = cast(t.Term, truth).operands
        if isinstance(truth, p.Same) or any(
            len(cells_of(x, self.scope) or ()) > 1 for x in operands
        ):
            return None
        if (smaller := two_by_two(truth)) is None:
            return None
        return [link for each in smaller for link in self.links(each) or ()]

    def _of_digits(self, truth: t.Cond) -> list[CellLink] | None:
        """The links of a relation that stands directly on digits."""
        terms: Iterable[t.Expr]
        if isinstance(truth, p.Related | p.EachTwo):
            relation, terms = truth.relation, truth.operands
        elif isinstance(truth, p.Distinct):
            relation, terms = _UNEQUAL, truth.terms
        elif (spread := _bounded_spread(truth)) is not None:
            relation, terms = p.relation(abs(p.X - p.Y) < spread[1]), spread[0]
        else:
            return None
        if (cells := plain_cells(terms)) is None:
            return None
        allowed = table(relation, self.digits)
        if isinstance(truth, p.Related):
            return [CellLink(a, b, allowed) for a, b in zip(cells[::2], cells[1::2], strict=True)]
        is_chain = isinstance(truth, p.EachTwo) and len(cells) > 2 and allowed.is_transitive
        pairs = pairwise(cells) if is_chain else combinations(cells, 2)
        return [CellLink(a, b, allowed) for a, b in pairs]

    def _of_few(self, truth: t.Cond, cells: Cells) -> list[CellLink]:
        if (shape := self.shape(truth, cells)) is True:
            return []
        if shape not in self._tables:
            self._tables[shape] = Table(partial(self._allows, shape), self.digits)
        cells = cells or self.scope.grid.cells[:1]
        return [CellLink(cells[0], cells[-1], self._tables[shape])]

    def _allows(self, shape: t.Cond, x: int, y: int) -> bool:
        given = self.simplifier.given
        return bool(given(given(shape, self.slot(0), x), self.slot(1), y))


def _bounded_spread(truth: t.Cond) -> tuple[tuple[t.Expr, ...], int] | None:
    """The terms and the bound, where the truth says that they all lie less than that apart."""
    if not isinstance(truth, t.Compare) or truth.comparison != "<":
        return None
    spread, bound = truth.left, truth.right
    if isinstance(spread, t.Apply) and spread.operation == "spread" and isinstance(bound, int):
        return (spread.terms, bound) if bound > 0 else None
    return None
