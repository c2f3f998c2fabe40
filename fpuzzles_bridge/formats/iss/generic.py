"""Any rule on digits in ISS's generic constraints, worked out from its terms.

Each piece of a rule is the first of these that holds it: `AllDifferent`, candidates or `Pair`,
`Sum`, a small `NFA`, smaller pieces, an `Or` of its cases, and a large `NFA`.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from fpuzzles_bridge.formats.iss import automata
from fpuzzles_bridge.formats.iss.pairs import label_of, write_groups, write_links
from fpuzzles_bridge.formats.iss.syntax import Item, composite, given, item
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.patterns import Distinct, Same
from fpuzzles_bridge.logic.rewriting.diagrams import Diagram, TooLargeError, diagram
from fpuzzles_bridge.logic.rewriting.links import (
    CellLink,
    Linker,
    cells_of,
    pieces,
    plain_cells,
    two_by_two,
)
from fpuzzles_bridge.logic.rewriting.simplifier import Simplifier, truth_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid

_NEVER = composite("Or", ())
_HEAVIEST = 100
_DEEPEST = 6
_SMALL = 300
# A million of work takes some seconds. See `Simplifier.work`.
_WORK_FOR_SMALL, _WORK_FOR_LARGE, _WORK_IN_ALL = 60_000, 600_000, 4_000_000
_WORK_FOR_A_CASE = 100


class Speller:
    """Spells the rules of one puzzle, whose grid ISS sees as `seen`."""

    def __init__(self, scope: Scope, seen: Grid) -> None:
        self.scope, self.seen = scope, seen
        self.linker = Linker(self.scope, seen.digits)
        self._diagrams: dict[tuple[t.Cond, int, int], Diagram | None] = {}
        self._work = 0

    def items(self, constraint: Constraint) -> list[Item] | None:
        """Items that say exactly what the constraint says, or None where we find none."""
        return self.spelt(truth_of(constraint, self.scope), label_of(constraint))

    def spelt(self, truth: t.Cond, label: str) -> list[Item] | None:
        return self._all([truth], label, 0)

    def _all(self, truths: Iterable[t.Cond], label: str, depth: int) -> list[Item] | None:
        found: list[Item] = []
        links: list[CellLink] = []
        runs: dict[str, list[Cells]] = defaultdict(list)
        for piece in pieces(t.all_of(truths), self.scope):
            # Cases within cases may share their terms, and so be far more than a rule is long.
            self._work += _WORK_FOR_A_CASE * bool(depth)
            if depth and self._work > _WORK_IN_ALL:
                return None
            if plain := _all_different(piece):
                found.append(plain)
            elif (more := self.linker.links(piece)) is not None:
                links += more
            elif (spelt := self._piece(piece, label, depth, runs)) is not None:
                found += spelt
            else:
                return None
        for cell, _, table in (link for link in links if link.first == link.second):
            if len(table.alone) < len(table.digits):
                found.append(given(cell, table.alone) if table.alone else _NEVER)
        found += write_links((link for link in links if link.first != link.second), label)
        return found + [write_groups("NFA", key, label, groups) for key, groups in runs.items()]

    def _piece(
        self, piece: t.Cond, label: str, depth: int, runs: dict[str, list[Cells]]
    ) -> list[Item] | None:
        """The items for a piece on three or more cells. An `NFA` is added to `runs` instead."""
        if (cells := cells_of(piece, self.scope)) is None:
            return None
        if summed := _sum(piece):
            return [summed]
        smaller = two_by_two(piece)
        if smaller and isinstance(piece, Same) and all(map(_sum, smaller)):
            return self._all(smaller, label, depth)
        found = self._diagram(piece, cells, _SMALL, _WORK_FOR_SMALL)
        if found is None and self._work < _WORK_IN_ALL:
            spelt = self._all(smaller, label, depth) if smaller else self._any(piece, label, depth)
            if spelt is not None:
                return spelt
            found = self._diagram(piece, cells, automata.MOST_STATES, _WORK_FOR_LARGE)
        if not found:
            return None if found is None else [_NEVER]
        if any(None in row for layer in found for row in layer):
            runs[automata.key_of(found, self.scope.grid.digits, self.seen.digits)].append(cells)
        return []

    def _any(self, piece: t.Cond, label: str, depth: int) -> list[Item] | None:
        cases = self._cases(piece) if depth < _DEEPEST else None
        branches = []
        for case in cases or ():
            if not (found := self._all([case], label, depth + 1)):
                return found
            branches.append(composite("And", found) if found[1:] else found[0])
        return None if cases is None else [composite("Or", branches)]

    def _cases(self, piece: t.Cond) -> list[t.Cond] | None:
        """Truths of which one holds exactly where the piece does."""
        if isinstance(piece, t.Or):
            return list(piece.truths)
        if isinstance(piece, t.Not):
            inner = two_by_two(piece.truth) or list(pieces(piece.truth, self.scope))
            if len(inner) != 1 or inner[0] is not piece.truth:
                return list(map(t.negation, inner))
        return None

    def _diagram(self, piece: t.Cond, cells: Cells, most: int, work: int) -> Diagram | None:
        """The diagram, if it has at most so many states and takes at most so much work."""
        key = (shape := self.linker.shape(piece, cells)), len(cells), most
        if key not in self._diagrams:
            self._diagrams[key] = None
            with suppress(TooLargeError):
                found = self._worked_out(shape, len(cells), min(work, _WORK_IN_ALL - self._work))
                self._diagrams[key] = found if automata.size_of(found) <= most else None
        return self._diagrams[key]

    def _worked_out(self, shape: t.Cond, count: int, work: int) -> Diagram:
        """Each state is what is left of the truth after the digits so far."""
        simplifier, slots = Simplifier(), list(map(self.linker.slot, range(count)))

        def step(left: t.Cond, place: int, digit: int) -> t.Cond | None:
            if simplifier.work > work:
                raise TooLargeError
            onward: t.Cond = simplifier.given(left, slots[place], digit)
            return None if onward is False else onward

        try:
            start = simplifier.simplest(shape, self.scope)
            return diagram(start, step, bool, count, self.scope.grid.digits)
        finally:
            self._work += simplifier.work


def joined(items: Iterable[Item]) -> list[Item]:
    """The items, with all the cells of one table or automaton in one."""
    found, cells = [], defaultdict[tuple[str, ...], list[str]](list)
    for each in items:
        if each.name in ("Pair", "NFA"):
            cells[each.name, *each.arguments[:2]] += ("", *each.arguments[2:])
        else:
            found.append(each)
    return found + [item(*head, *listed[1:]) for head, listed in cells.items()]


def _all_different(piece: t.Cond) -> Item | None:
    cells = plain_cells(piece.terms) if isinstance(piece, Distinct) else None
    return item("AllDifferent", *cells) if cells and len(set(cells)) == len(cells) > 1 else None


def _sum(piece: t.Cond) -> Item | None:
    """The `Sum` for an equation between digits, each with a weight that ISS takes."""
    if not isinstance(piece, t.Compare) or piece.comparison != "==":
        return None
    difference = t.linear([(1, piece.left), (-1, piece.right)])
    if not isinstance(difference, t.Sum) or not (cells := plain_cells(difference.terms)):
        return None
    weights, total = difference.weights, -difference.constant
    if not all(0 < abs(weight) <= _HEAVIEST for weight in weights):
        return None
    if abs(total) > sum(map(abs, weights)) * max(_digits(difference)):
        return _NEVER
    factors = "" if set(weights) == {1} else f"_=_{'_'.join(map(str, weights))}"
    return item("Sum", f"{total}{factors}", *cells)


def _digits(summed: t.Sum) -> Iterable[int]:
    return (term.field.values[-1] for term in summed.terms if isinstance(term, t.Var))
