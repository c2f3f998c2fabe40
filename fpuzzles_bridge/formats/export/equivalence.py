"""Whether two lists of constraints say the same, however each is spelt.

A line may be reversed or cut in pieces, a diagonal may be an extra region, and an X need not be
exempt from the rule on Vs. The terms of each constraint are broken into small facts, and these are
compared. Equal facts prove equal meaning; the converse is not promised.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import chain, combinations
from operator import or_
from typing import NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.formats.common.lines import connected
from fpuzzles_bridge.logic.patterns import Accepts, Related, X, Y
from fpuzzles_bridge.logic.rewriting.links import (
    CellLink,
    Linker,
    Table,
    cells_of,
    pieces,
    plain_cells,
    table,
)
from fpuzzles_bridge.logic.rewriting.simplifier import Simplifier, truth_of
from fpuzzles_bridge.logic.rewriting.symmetries import is_cyclic, is_reversible
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, Or, all_of, unequal
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Grid, Pair, pair
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.marks.candidates import Candidates

_UNEQUAL = unequal(X, Y)


def same_rules(first: Sequence[Constraint], second: Sequence[Constraint], grid: Grid) -> bool:
    """Whether the two say the same on this grid.

    >>> from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
    >>> grid, a, b = Grid.standard(4), Cell(1, 1), Cell(1, 2)
    >>> same_rules([KillerCage((a, b), 3)], [KillerCage((b, a), 3)], grid)
    True
    """
    return list(first) == list(second) or _are_same(first, grid, second, grid, grid)


def same_puzzle(first: Puzzle, second: Puzzle) -> bool:
    """Whether grid, givens and the constraints in force all say the same."""

    def spelt_out(puzzle: Puzzle) -> list[Constraint]:
        givens = (Candidates((given.cell,), (given.digit,)) for given in puzzle.givens)
        return [*map(ExtraRegion, puzzle.grid.houses.values()), *givens, *puzzle.constraints]

    bare, other = (replace(puzzle.grid, regions=(), latin=False) for puzzle in (first, second))
    if bare != other:
        return False
    return _are_same(spelt_out(first), first.grid, spelt_out(second), second.grid, bare)


def _are_same(
    first: Sequence[Constraint],
    grid: Grid,
    second: Sequence[Constraint],
    other: Grid,
    granted: Grid,
) -> bool:
    """Each list is on its own grid, and the houses of the `granted` one go without saying."""
    if grid.blanks or other.blanks or any(rule.declares for rule in (*first, *second)):
        return grid == other and set(first) == set(second)  # Each rule may mean something else.
    simplifier = Simplifier()

    def agree(one: Iterable[Constraint], two: Iterable[Constraint]) -> bool:
        ours, theirs = _gathered(one, grid), _gathered(two, other)
        return (
            _barred(ours.links, granted) == _barred(theirs.links, granted)
            and set(_merged(ours.choices)) == set(_merged(theirs.choices))
            and _match(_spelt(ours, grid, simplifier), _spelt(theirs, other, simplifier), grid)
        )

    if grid == other and (common := set(first).intersection(second)):
        one, two = ([rule for rule in rules if rule not in common] for rules in (first, second))
        if agree(one, two):
            return True
    return agree(first, second)


class _OneOf(NamedTuple):
    """All the pairs keep the same one of some tables, of which no two allow the same digits."""

    tables: frozenset[int]
    pairs: frozenset[Pair]


class _Facts(NamedTuple):
    """All that some constraints say. Those that need more than digits stay `whole`."""

    links: list[CellLink]
    choices: list[_OneOf]
    terms: list[Cond]
    whole: list[Constraint]


def _gathered(constraints: Iterable[Constraint], grid: Grid) -> _Facts:
    found = _Facts([], [], [], [])
    for links, choices, terms, whole in (_facts(constraint, grid) for constraint in constraints):
        found.links.extend(links)
        found.choices.extend(choices)
        found.terms.extend(terms)
        found.whole.extend(whole)
    return found


@lru_cache(maxsize=1024)
def _facts(constraint: Constraint, grid: Grid) -> _Facts:
    if constraint.plans:
        return _Facts([], [], [], [constraint])
    scope, found = Scope(grid), _Facts([], [], [], [])
    linker = Linker(scope)
    for piece in pieces(truth_of(constraint, scope), scope):
        if (links := linker.links(piece)) is not None:
            found.links.extend(links)
        elif choices := _choices(piece, grid.digits):
            found.choices.extend(choices)
        elif cells_of(piece, scope) is not None:
            found.terms.append(piece)
        else:
            return _Facts([], [], [], [constraint])
    return found


def _spelt(facts: _Facts, grid: Grid, simplifier: Simplifier) -> set[Hashable]:
    """The facts that only their spelling compares."""
    scope = Scope(grid)
    simple = pieces(all_of(simplifier.simplest(term, scope) for term in facts.terms), scope)
    terms = (simplifier.simplest(piece, scope) for piece in simple)
    houses = frozenset(map(frozenset, grid.houses.values()))
    return {*terms, *((constraint, houses) for constraint in facts.whole)}


def _choices(piece: Cond, digits: tuple[int, ...]) -> list[_OneOf]:
    """A choice between relations on the same pairs, as it stands and with each pair turned."""
    branches = piece.truths if isinstance(piece, Or) else ()
    related = [branch for branch in branches if isinstance(branch, Related)]
    if not related or len(related) < len(branches) or len({r.pairs for r in related}) > 1:
        return []
    tables = [table(branch.relation, digits) for branch in related]
    bits = [each.bits for each in tables]
    if not (cells := plain_cells(related[0].operands)) or sum(bits) != reduce(or_, bits):
        return []
    swapped = [each.swapped.bits for each in tables]
    pairs = frozenset(zip(cells[::2], cells[1::2], strict=True))
    turned = frozenset((b, a) for a, b in pairs)
    if swapped == bits:
        return [_OneOf(frozenset(bits), pairs | turned)]
    return [_OneOf(frozenset(bits), pairs), _OneOf(frozenset(swapped), turned)]


def _merged(choices: Iterable[_OneOf]) -> Iterator[_OneOf]:
    """Choices that share a pair make the same choice."""
    by_tables: dict[frozenset[int], list[tuple[Pair, ...]]] = defaultdict(list)
    for choice in choices:
        by_tables[choice.tables].append(tuple(choice.pairs))
    for tables, groups in by_tables.items():
        yield from (_OneOf(tables, frozenset(pairs)) for pairs in connected(groups))


def _barred(links: Collection[CellLink], grid: Grid) -> dict[Pair, int]:
    """What each two cells may not hold, besides what their houses bar."""
    size, different = len(grid.digits), table(_UNEQUAL, grid.digits).bits
    anything = (1 << size**2) - 1
    barred: dict[Pair, int] = {}
    for a, b, allowed in chain(links, _implied(links)):
        if a == b:
            bits = sum(1 << n for n, digit in enumerate(grid.digits) if digit not in allowed.alone)
        else:
            possible = different if _in_one_house(a, b, grid) else anything
            bits = possible & ~(allowed.swapped if a > b else allowed).bits
        if bits:
            barred[pair(a, b)] = barred.get(pair(a, b), 0) | bits
    return barred


def _in_one_house(a: Cell, b: Cell, grid: Grid) -> bool:
    in_line = grid.latin and (a.row == b.row or a.column == b.column)
    return in_line or (a in grid.box_of and grid.box_of[a] == grid.box_of.get(b))


def _implied(links: Iterable[CellLink]) -> Iterator[CellLink]:
    """Clones of a clone are clones of each other, and so with any other likeness."""
    alike: dict[int, tuple[Table, list[Pair]]] = {}
    for a, b, each in links:
        if a != b and each.is_transitive and each.bits == each.swapped.bits:
            alike.setdefault(each.bits, (each, []))[1].append((a, b))
    for each, pairs in alike.values():
        for group in connected(pairs):
            yield from (CellLink(a, b, each) for a, b in combinations(group, 2))


def _match(first: set[Hashable], second: set[Hashable], grid: Grid) -> bool:
    return all(
        any(_are_one_run(fact, other, grid) for other in theirs)
        for ours, theirs in ((first, second), (second, first))
        for fact in ours - theirs
    )


def _are_one_run(first: Hashable, second: Hashable, grid: Grid) -> bool:
    """Whether one machine reads the same digits in two orders that it cannot tell apart."""
    if not (isinstance(first, Accepts) and isinstance(second, Accepts)):
        return False
    ours, theirs = plain_cells(first.terms), plain_cells(second.terms)
    if first.machine != second.machine or not ours or not theirs or set(ours) != set(theirs):
        return False
    reading = first.machine, len(ours), grid.digits
    return any(
        way[n:] + way[:n] == theirs
        and (way is ours or is_reversible(*reading))
        and (n == 0 or is_cyclic(*reading))
        for way in (ours, ours[::-1])
        for n in range(len(way))
    )
