"""The constraints that come down to a relation between the digits of two cells at a time."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, singledispatch
from itertools import combinations, pairwise, product
from typing import Any, NamedTuple

from fpuzzles_bridge.model.bases import Loopable, Negative
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import DIAGONAL, KING, KNIGHT, Cell, Cells, Grid, Vector
from fpuzzles_bridge.variants.chess import AntiKing, AntiKnight, AntiLeaper, AntiQueen
from fpuzzles_bridge.variants.clones import Clone
from fpuzzles_bridge.variants.diagonals import Diagonal
from fpuzzles_bridge.variants.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.entropy import EntropicLine
from fpuzzles_bridge.variants.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.inequalities import GreaterThan
from fpuzzles_bridge.variants.modular import ModularLine
from fpuzzles_bridge.variants.neighbours import CloseNeighbours, NotNeighbours
from fpuzzles_bridge.variants.palindromes import Palindrome
from fpuzzles_bridge.variants.parity import ParityLine
from fpuzzles_bridge.variants.renbans import Nabner, Renban
from fpuzzles_bridge.variants.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.unmarked_edges import NoDifference, NoPairSum, NoRatio
from fpuzzles_bridge.variants.whispers import CloseWhisper, Whisper

_TESTS: dict[str, Callable[[int, int, Any], bool]] = {
    "equal": lambda x, y, _: x == y,
    "distinct": lambda x, y, digits: x != y or (digits is not None and x not in digits),
    "rising": lambda x, y, _: x < y,
    "not falling": lambda x, y, _: x <= y,
    "difference": lambda x, y, value: abs(x - y) == value,
    "ratio": lambda x, y, value: x == value * y or y == value * x,
    "sum": lambda x, y, value: x + y == value,
    "apart": lambda x, y, least: abs(x - y) >= least,
    "close": lambda x, y, most: abs(x - y) <= most,
    "not both": lambda x, y, digits: x not in digits or y not in digits,
    "run": lambda x, y, length: 0 < abs(x - y) < length,
    "modular": lambda x, y, modulus: x % modulus != y % modulus,
    "entropic": lambda x, y, thirds: not any(x in third and y in third for third in thirds),
}


class Relation(NamedTuple):
    """A test of two digits. One that is `barred` allows just what the test refuses."""

    name: str
    value: Any = None
    barred: bool = False


Link = tuple[Cell, Cell, Relation]
DISTINCT = Relation("distinct")
DOTS: dict[str, tuple[type[Difference | Ratio | PairSum], type[Any]]] = {
    "difference": (Difference, NoDifference),
    "ratio": (Ratio, NoRatio),
    "sum": (PairSum, NoPairSum),
}
"""For each relation that a dot can mark: that dot, and the rule for edges without it."""


@lru_cache(maxsize=4096)
def table(relation: Relation, digits: tuple[int, ...], swapped: bool = False) -> int:
    """One bit for each two digits, the lowest first, set where the relation allows them.

    >>> bin(table(Relation("rising"), (1, 2)))
    '0b10'
    """
    test = _TESTS[relation.name]
    pairs = ((y, x) if swapped else (x, y) for x, y in product(digits, repeat=2))
    allowed = (test(x, y, relation.value) != relation.barred for x, y in pairs)
    return sum(1 << place for place, holds in enumerate(allowed) if holds)


def linked(pairs: Iterable[Sequence[Cell]], relation: Relation) -> list[Link]:
    return [(a, b, relation) for a, b in pairs]


def among(group: Cells, relation: Relation = DISTINCT) -> list[Link]:
    return linked(combinations(dict.fromkeys(group), 2), relation)


@singledispatch
def links(constraint: Constraint, grid: Grid) -> list[Link] | None:
    """The links that together say all that the constraint says, or None if none can."""
    return None


@links.register
def _(line: Thermometer, grid: Grid) -> list[Link]:
    return linked(pairwise(line.cells), Relation("rising"))


@links.register
def _(line: SlowThermometer, grid: Grid) -> list[Link]:
    return linked(pairwise(line.cells), Relation("not falling"))


@links.register
def _(line: Palindrome, grid: Grid) -> list[Link]:
    return linked(zip(line.cells, reversed(line.cells), strict=True), Relation("equal"))


@links.register
def _(line: Renban, grid: Grid) -> list[Link]:
    return among(line.cells, Relation("run", len(set(line.cells))))


@links.register
def _(line: Nabner, grid: Grid) -> list[Link]:
    return among(line.cells, Relation("apart", 2))


@links.register
def _(line: Whisper, grid: Grid) -> list[Link]:
    return linked(line.steps(), Relation("apart", line.difference))


@links.register
def _(line: ParityLine, grid: Grid) -> list[Link]:
    return linked(line.steps(), Relation("modular", 2))


def _in_windows(line: Loopable, length: int, relation: Relation) -> list[Link]:
    return linked((two for run in line.windows(length) for two in combinations(run, 2)), relation)


@links.register
def _(line: ModularLine, grid: Grid) -> list[Link]:
    return _in_windows(line, line.modulus, Relation("modular", line.modulus))


@links.register
def _(line: EntropicLine, grid: Grid) -> list[Link]:
    return _in_windows(line, 3, Relation("entropic", grid.digit_thirds()))


def relation_of(rule: Any) -> Relation:
    """The relation that one of `DOTS` marks or bars."""
    name = next(name for name, kinds in DOTS.items() if isinstance(rule, kinds))
    return Relation(name, rule.value, isinstance(rule, Negative))


@links.register
def _(dot: Difference | Ratio | PairSum, grid: Grid) -> list[Link]:
    return linked([dot.cells], relation_of(dot))


@links.register
def _(rule: NoDifference | NoRatio | NoPairSum, grid: Grid) -> list[Link]:
    return linked(rule.pairs(grid), relation_of(rule))


@links.register
def _(sign: GreaterThan, grid: Grid) -> list[Link]:
    return linked([sign.cells[::-1]], Relation("rising"))


@links.register
def _(mark: Minimum, grid: Grid) -> list[Link]:
    return linked(product(mark.cells, mark.others), Relation("rising"))


@links.register
def _(mark: Maximum, grid: Grid) -> list[Link]:
    return linked(product(mark.others, mark.cells), Relation("rising"))


@links.register
def _(region: ExtraRegion | Diagonal, grid: Grid) -> list[Link]:
    return among(region.cells)


@links.register
def _(clone: Clone, grid: Grid) -> list[Link]:
    return linked(zip(clone.cells, clone.twins, strict=True), Relation("equal"))


@links.register
def _(rule: DisjointGroups, grid: Grid) -> list[Link]:
    return [link for group in rule.groups(grid) for link in among(group)]


@links.register
def _(rule: AntiKnight | AntiKing, grid: Grid) -> list[Link]:
    moves = KNIGHT if isinstance(rule, AntiKnight) else KING
    return linked(grid.pairs(moves), Relation("distinct", rule.digits))


@links.register
def _(rule: AntiQueen, grid: Grid) -> list[Link]:
    pairs = ((a, b) for a in grid.cells for step in DIAGONAL for b in grid.ray(a, step) if a < b)
    return linked(pairs, Relation("distinct", rule.digits))


@links.register
def _(rule: AntiLeaper, grid: Grid) -> list[Link]:
    ways = (rule.leap, rule.leap[::-1])
    leaps = {Vector(a * sign.down, b * sign.right) for a, b in ways for sign in DIAGONAL}
    return linked(grid.pairs(sorted(leaps)), Relation("distinct", rule.digits))


@links.register
def _(rule: NotNeighbours, grid: Grid) -> list[Link]:
    return linked(grid.pairs(), Relation("not both", rule.digits))


@links.register
def _(rule: CloseNeighbours, grid: Grid) -> list[Link]:
    return linked(grid.pairs(), Relation("close", rule.difference))


@links.register
def _(line: CloseWhisper, grid: Grid) -> list[Link]:
    return linked(line.steps(), Relation("close", line.difference))
