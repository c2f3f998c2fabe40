"""Whether two lists of constraints say the same, however each is spelt.

A line may be reversed or cut in pieces, a diagonal may be an extra region, and an X need not be
exempt from the rule on Vs. Each constraint is broken into small facts, and these are compared.
Equal facts prove equal meaning; the converse is not promised.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import singledispatch
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.formats.loops import connected
from fpuzzles_bridge.formats.relations import DISTINCT, Link, Relation, among, links, table
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Pair, pair
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.variants.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.candidates import Candidates
from fpuzzles_bridge.variants.counting_circles import CountingCircles
from fpuzzles_bridge.variants.digit_counts import DigitCount
from fpuzzles_bridge.variants.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.killer_cages import KillerCage
from fpuzzles_bridge.variants.little_killers import LittleKiller
from fpuzzles_bridge.variants.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.magic_squares import MagicSquare
from fpuzzles_bridge.variants.parity import Even, Odd
from fpuzzles_bridge.variants.product_cages import ProductCage
from fpuzzles_bridge.variants.quadruples import Quadruple
from fpuzzles_bridge.variants.region_sums import RegionSumLine
from fpuzzles_bridge.variants.rellik import RellikCage, RellikLine
from fpuzzles_bridge.variants.sandwiches import Sandwich
from fpuzzles_bridge.variants.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.sum_lines import SumLine
from fpuzzles_bridge.variants.unknown_totals import DifferentSums, EqualSums, TotalAmong
from fpuzzles_bridge.variants.zippers import ZipperLine


class _Linked(NamedTuple):
    links: list[Link]


class _Allowed(NamedTuple):
    cell: Cell
    digits: frozenset[int]


def same_rules(first: Sequence[Constraint], second: Sequence[Constraint], grid: Grid) -> bool:
    """Whether the two say the same on this grid.

    >>> grid, a, b = Grid.standard(4), Cell(1, 1), Cell(1, 2)
    >>> same_rules([KillerCage((a, b), 3)], [KillerCage((b, a), 3)], grid)
    True
    """
    return list(first) == list(second) or _meaning(first, grid) == _meaning(second, grid)


def same_puzzle(first: Puzzle, second: Puzzle) -> bool:
    """Whether grid, givens and the constraints in force all say the same."""

    def spelt_out(puzzle: Puzzle) -> list[Constraint]:
        givens = (Candidates((given.cell,), (given.digit,)) for given in puzzle.givens)
        return [*map(ExtraRegion, puzzle.grid.houses.values()), *givens, *puzzle.constraints]

    bare, other = (replace(puzzle.grid, regions=(), latin=False) for puzzle in (first, second))
    if bare != other:
        return False
    return _meaning(spelt_out(first), first.grid, bare) == _meaning(
        spelt_out(second), second.grid, bare
    )


def _meaning(constraints: Iterable[Constraint], grid: Grid, granted: Grid | None = None) -> object:
    """What the constraints say beyond the houses of the `granted` grid, as a rule their own."""
    every_link: list[Link] = []
    allowed: dict[Cell, frozenset[int]] = {}
    others: set[object] = set()
    for fact in (fact for constraint in constraints for fact in _facts(constraint, grid)):
        if isinstance(fact, _Linked):
            every_link += fact.links
        elif not isinstance(fact, _Allowed):
            others.add(fact)
        elif len(fact.digits) < len(grid.digits):
            allowed[fact.cell] = allowed.get(fact.cell, fact.digits) & fact.digits
    return _tables(every_link, granted or grid), allowed, others


def _tables(every_link: list[Link], grid: Grid) -> dict[Pair, int]:
    """What each two cells may not hold, besides what their houses bar."""
    anything = (1 << len(grid.digits) ** 2) - 1
    unequal = table(DISTINCT, grid.digits)
    barred: dict[Pair, int] = {}
    for a, b, relation in chain(every_link, _implied_equalities(every_link)):
        possible = (
            anything - unequal if a == b else unequal if _in_one_house(a, b, grid) else anything
        )
        if bits := possible & ~table(relation, grid.digits, a > b):
            barred[pair(a, b)] = barred.get(pair(a, b), 0) | bits
    return barred


def _in_one_house(a: Cell, b: Cell, grid: Grid) -> bool:
    in_line = grid.latin and (a.row == b.row or a.column == b.column)
    return in_line or (a in grid.box_of and grid.box_of[a] == grid.box_of.get(b))


def _implied_equalities(every_link: list[Link]) -> Iterator[Link]:
    """Clones of a clone are clones of each other."""
    equal = Relation("equal")
    for group in connected([(a, b) for a, b, relation in every_link if relation == equal]):
        yield from among(group, equal)


@singledispatch
def _facts(constraint: Constraint, grid: Grid) -> Iterator[object]:
    found = links(constraint, grid)
    yield constraint if found is None else _Linked(found)


def _sorted(group: Iterable[Cell]) -> Cells:
    return tuple(sorted(group))


def _either_way(line: Cells) -> Cells:
    return min(line, line[::-1])


def _one_sum(groups: Iterable[Iterable[Cell]]) -> Iterator[Hashable]:
    different = frozenset(map(_sorted, groups))
    if len(different) > 1:
        yield "one sum", different


def _unrepeated(group: Cells, repeats: bool) -> _Linked:
    return _Linked([] if repeats else among(group))


@_facts.register
def _(line: BetweenLine | LockoutLine, grid: Grid) -> Iterator[object]:
    first, *inner, last = line.cells
    if inner or isinstance(line, LockoutLine):
        yield replace(line, cells=(min(first, last), *sorted(set(inner)), max(first, last)))


@_facts.register
def _(line: DoubleArrow, grid: Grid) -> Iterator[object]:
    return _one_sum([(line.cells[0], line.cells[-1]), line.cells[1:-1]])


@_facts.register
def _(line: ZipperLine, grid: Grid) -> Iterator[object]:
    last = len(line.cells) - 1
    return _one_sum([line.cells[i] for i in {place, last - place}] for place in range(last + 1))


@_facts.register
def _(line: SequenceLine, grid: Grid) -> Iterator[object]:
    for start in range(len(line.cells) - 2):
        yield "sequence", _either_way(line.cells[start : start + 3])


@_facts.register
def _(line: SameDifferenceLine, grid: Grid) -> Iterator[object]:
    yield line.kind, frozenset(pair(a, b) for a, b in line.steps())


@_facts.register
def _(line: SumLine, grid: Grid) -> Iterator[object]:
    starts = range(len(line.cells) if line.closed else 1)
    spellings = (_either_way(line.cells[start:] + line.cells[:start]) for start in starts)
    yield replace(line, cells=min(spellings))


@_facts.register
def _(line: RegionSumLine, grid: Grid) -> Iterator[object]:
    return _one_sum(line.segments(grid))


@_facts.register
def _(arrow: Arrow, grid: Grid) -> Iterator[object]:
    if len(arrow.bulb) == 1:
        yield from _one_sum([arrow.bulb, arrow.cells])
    else:
        yield replace(arrow, cells=_sorted(arrow.cells))


@_facts.register
def _(cage: KillerCage, grid: Grid) -> Iterator[object]:
    yield _unrepeated(cage.cells, cage.repeats)
    if cage.total is not None:
        yield "sum", _sorted(cage.cells), cage.total


@_facts.register
def _(rule: TotalAmong | DigitCount, grid: Grid) -> Iterator[object]:
    yield replace(rule, cells=_sorted(rule.cells))


@_facts.register
def _(rule: DifferentSums, grid: Grid) -> Iterator[object]:
    yield "different sums", tuple(sorted(map(_sorted, rule.groups)))


@_facts.register
def _(cage: ProductCage, grid: Grid) -> Iterator[object]:
    yield _unrepeated(cage.cells, cage.repeats)
    yield "product", _sorted(cage.cells), cage.product


@_facts.register
def _(cage: LookAndSayCage, grid: Grid) -> Iterator[object]:
    return (("count", _sorted(cage.cells), count) for count in cage.counts)


@_facts.register
def _(rule: EqualSums, grid: Grid) -> Iterator[object]:
    return _one_sum(rule.groups)


@_facts.register
def _(square: MagicSquare, grid: Grid) -> Iterator[object]:
    return _one_sum(square.triples())


@_facts.register
def _(circle: Quadruple, grid: Grid) -> Iterator[object]:
    if circle.values:
        yield Quadruple(_sorted(circle.cells), tuple(sorted(circle.values)))


def allowed_digits(mark: Odd | Even | Candidates, grid: Grid) -> tuple[int, ...]:
    """The digits of the grid that a mark leaves to its cell."""
    if isinstance(mark, Candidates):
        return tuple(digit for digit in grid.digits if digit in mark.digits)
    return tuple(digit for digit in grid.digits if digit % 2 == isinstance(mark, Odd))


@_facts.register
def _(mark: Odd | Even | Candidates, grid: Grid) -> Iterator[object]:
    yield _Allowed(mark.cell, frozenset(allowed_digits(mark, grid)))


@_facts.register
def _(marks: CountingCircles, grid: Grid) -> Iterator[object]:
    yield replace(marks, cells=_sorted(set(marks.cells)))


@_facts.register
def _(clue: LittleKiller, grid: Grid) -> Iterator[object]:
    yield "sum", _sorted(clue.cells), clue.value


@_facts.register
def _(clue: Sandwich, grid: Grid) -> Iterator[object]:
    crusts = frozenset(clue.crusts or (grid.digits[0], grid.digits[-1]))
    yield clue.kind, _either_way(clue.cells), clue.value, crusts


@_facts.register
def _(rule: RellikCage | RellikLine, grid: Grid) -> Iterator[object]:
    runs = rule.runs(grid) if isinstance(rule, RellikLine) else [(rule.cells, rule.value)]
    for run, value in runs:
        yield _unrepeated(run, rule.repeats)
        yield "rellik", _sorted(run), value
