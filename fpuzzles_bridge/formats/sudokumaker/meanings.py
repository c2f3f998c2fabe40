"""What an entry of each of SudokuMaker's types means in the model.

An entry that is malformed, or that no kind of ours says exactly, raises `InputError`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.lines import connected, rolled
from fpuzzles_bridge.formats.sudokumaker import places
from fpuzzles_bridge.formats.sudokumaker.types import Type
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Vector
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.areas.unknown_totals import EqualSums
from fpuzzles_bridge.variants.lines.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine, GlobalEntropy
from fpuzzles_bridge.variants.lines.modular import GlobalModular, ModularLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.sequences import SequenceLine
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.counting_circles import CountingCircles
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import Extreme, Maximum, Minimum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.parity import Even, Odd, ParityLine
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.outside.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing, AntiKnight
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal

Rules = Iterable[Constraint]
Meaning = Callable[[Document, Grid], Rules]

MEANINGS: dict[Type, Meaning] = {}


def means(kind: Type) -> Callable[[Meaning], Meaning]:
    return lambda meaning: MEANINGS.setdefault(kind, meaning)


def _unlike_ours(complaint: str) -> InputError:
    return InputError("bad-constraint", complaint)


def records(entry: Document, field: str) -> list[Document]:
    return [values.record(record) for record in values.items(entry.get(field))]


def bare_marks(kind: Type, entry: Document) -> str:
    """What an entry shows to a player without asking anything, which rule text may explain."""

    def lacks_a_line(listed: object) -> bool:
        return not any(len(values.items(line)) > 1 for line in values.items(listed))

    if kind is Type.ARROW:
        bulbs = (bulb for bulb in records(entry, "bulbsWithArrows") if bulb.get("bulbCells"))
        return "bulbs with no arrow" * any(lacks_a_line(bulb.get("arrows")) for bulb in bulbs)
    if kind is Type.THERMOMETER:
        lengths = (len(values.items(line)) for line in values.items(entry.get("thermometers")))
        return "bulbs with no thermometer" * (1 in lengths)
    if kind is Type.QUADRUPLE:
        is_bare = not all(clue.get("digits") for clue in records(entry, "clues"))
        return "quadruple circles with no digits" * is_bare
    if kind is Type.LITTLE_KILLERS:
        is_bare = any(values.is_blank(clue.get("value")) for clue in records(entry, "clues"))
        return "little killers with no value" * is_bare
    return ""


def paths(entry: Document, grid: Grid, field: str = "lines") -> list[Cells]:
    """An entry's lines of two cells or more."""
    found = (places.cells(line, grid) for line in values.items(entry.get(field)))
    return [line for line in found if len(line) > 1]


def by_start(entry: Document, grid: Grid) -> defaultdict[Cell, list[Cells]]:
    """An entry's lines by their first cell."""
    found = defaultdict(list)
    for line in paths(entry, grid):
        found[line[0]].append(line)
    return found


def _marked(entry: Document, grid: Grid) -> Cells:
    return tuple(dict.fromkeys(places.cells(entry.get("cells"), grid)))


def _everywhere(kind: Type, rule: Constraint) -> None:
    MEANINGS[kind] = lambda entry, grid: [rule]


def _in_cells(kind: Type, make: Callable[..., Constraint], **fields: Any) -> None:
    MEANINGS[kind] = lambda entry, grid: (make((c,), **fields) for c in _marked(entry, grid))


def _on_lines(kind: Type, make: Callable[[Cells], Constraint], fewest: int = 2) -> None:
    MEANINGS[kind] = lambda entry, grid: (make(p) for p in paths(entry, grid) if len(p) >= fewest)


def _on_set(kind: Type, make: Callable[[Cells], Constraint]) -> None:
    MEANINGS[kind] = lambda entry, grid: [make(found)] if (found := _marked(entry, grid)) else []


def _on_edges(kind: Type, make: Callable[[Cells, int], Constraint], usual: int | None) -> None:
    MEANINGS[kind] = lambda entry, grid: (
        make(places.edge(clue.get("edge"), grid), values.whole(clue.get("value"), usual))
        for clue in records(entry, "clues")
    )


def _outside(kind: Type, make: type[OutsideClue]) -> None:
    def meaning(entry: Document, grid: Grid) -> Rules:
        for clue in records(entry, "clues"):
            if bool(clue.get("diagonal")) != (make is LittleKiller):
                raise _unlike_ours("a clue points in an unusual direction")
            place, line = places.outer(clue.get("outerCell"), clue.get("diagonal"), grid)
            if not values.is_blank(clue.get("value")):
                yield make(line, place, values.whole(clue["value"]))

    MEANINGS[kind] = meaning


def _extreme(kind: Type, make: type[Extreme]) -> None:
    def meaning(entry: Document, grid: Grid) -> Rules:
        marked = dict.fromkeys(_marked(entry, grid))
        for cell in marked:
            yield make((cell,), tuple(near for near in grid.neighbours(cell) if near not in marked))

    MEANINGS[kind] = meaning


def _diagonal(kind: Type, *, rising: bool) -> None:
    def meaning(entry: Document, grid: Grid) -> Rules:
        if grid.rows != grid.columns:
            raise _unlike_ours("the grid is not square")
        yield Diagonal(grid.diagonal(rising=rising))

    MEANINGS[kind] = meaning


_everywhere(Type.ANTI_KING, AntiKing())
_everywhere(Type.ANTI_KNIGHT, AntiKnight())
_diagonal(Type.FALLING_DIAGONAL, rising=False)
_diagonal(Type.RISING_DIAGONAL, rising=True)
_in_cells(Type.EVEN, Even)
_in_cells(Type.ODD, Odd)
_in_cells(Type.ROW_INDEXER, Indexer, axis="row")
_in_cells(Type.COLUMN_INDEXER, Indexer, axis="column")
_extreme(Type.MAXIMUM, Maximum)
_extreme(Type.MINIMUM, Minimum)
_on_edges(Type.DIFFERENCE, Difference, 1)
_on_edges(Type.RATIO, Ratio, 2)
_on_edges(Type.XV, PairSum, None)
_on_set(Type.DIFFERENT_VALUES, ExtraRegion)
_on_set(Type.COUNTING_CIRCLES, CountingCircles)
_on_lines(Type.PALINDROME, Palindrome)
_on_lines(Type.BETWEEN_LINES, BetweenLine)
_on_lines(Type.SEQUENCE, SequenceLine)
_on_lines(Type.DOUBLE_ARROW, DoubleArrow, fewest=3)
_outside(Type.LITTLE_KILLERS, LittleKiller)
_outside(Type.SANDWICH_SUMS, Sandwich)
_outside(Type.X_SUMS, XSum)
_outside(Type.SKYSCRAPERS, Skyscraper)
_outside(Type.NUMBERED_ROOMS, NumberedRoom)
MEANINGS[Type.NONCONSECUTIVE] = lambda entry, grid: []


@means(Type.DISJOINT_GROUPS)
def _disjoint_groups(entry: Document, grid: Grid) -> Rules:
    if len({len(region) for region in grid.regions}) != 1:
        raise _unlike_ours("the regions are not all of one size")
    yield DisjointGroups()


def mask(digits: Iterable[int]) -> int:
    """A set of digits as SudokuMaker holds it: bit N is the digit N."""
    return sum(1 << digit for digit in digits if digit >= 0)


def remainders(modulus: int, grid: Grid) -> list[int]:
    return [mask(d for d in grid.digits if d % modulus == rest) for rest in range(modulus)]


def thirds(grid: Grid) -> list[int]:
    return list(map(mask, grid.digit_thirds()))


def _groups(entry: Document, grid: Grid) -> list[int]:
    return sorted(group & mask(grid.digits) for group in values.wholes(entry.get("groups")))


@means(Type.GLOBAL_ENTROPY)
def _global_entropy(entry: Document, grid: Grid) -> Rules:
    groups = _groups(entry, grid)
    if groups == sorted(thirds(grid)):
        yield GlobalEntropy()
    elif groups == sorted(remainders(3, grid)):
        yield GlobalModular()
    else:
        raise _unlike_ours("its groups of digits are neither thirds nor remainders of 3")


@means(Type.ENTROPY_LINES)
def _entropy_lines(entry: Document, grid: Grid) -> Rules:
    groups = _groups(entry, grid)
    count = len(groups)
    is_modular = 1 < count <= len(grid.digits) and groups == sorted(remainders(count, grid))
    for line in paths(entry, grid):
        # A loop repeats only its first cell, and its length must suit the groups.
        closed = len(line) > 3 and line[0] == line[-1] and (len(line) - 1) % max(count, 1) == 0
        once = line[:-1] if closed else line
        if is_modular and count == 2:
            yield ParityLine(once, closed)
        elif groups == sorted(thirds(grid)):
            yield EntropicLine(once, closed)
        elif is_modular:
            yield ModularLine(once, closed, count)
        else:
            raise _unlike_ours("its groups of digits are neither thirds nor remainders")


@means(Type.THERMOMETER)
def _thermometers(entry: Document, grid: Grid) -> Rules:
    kind = SlowThermometer if values.flag(entry.get("slow")) else Thermometer
    return map(kind, paths(entry, grid, "thermometers"))


@means(Type.WHISPER)
def _whispers(entry: Document, grid: Grid) -> Rules:
    difference = values.whole(entry.get("minDifference"), 5)
    return (rolled(Whisper, line, difference=difference) for line in paths(entry, grid))


@means(Type.LOCKOUT_LINES)
def _lockout_lines(entry: Document, grid: Grid) -> Rules:
    return (LockoutLine(line, len(grid.digits) // 2) for line in paths(entry, grid))


@means(Type.RENBAN)
def _renbans(entry: Document, grid: Grid) -> Rules:
    return map(Renban, connected(paths(entry, grid)))


@means(Type.REGION_SUM_LINES)
def _region_sum_lines(entry: Document, grid: Grid) -> Rules:
    """Lines that touch are one clue. Where it branches, only its equal sums can be said."""
    merge = values.flag(entry.get("singleRegionTotals"))
    drawn = by_start(entry, grid)
    for whole in connected(paths(entry, grid)):
        parts = [line for cell in whole for line in drawn[cell]]
        line = rolled(RegionSumLine, parts[0], merge_visits=merge)
        if len(parts) == 1 and len(line.cells) == len(whole):
            yield line
        elif len(segments := list(_segments(whole, parts, merge, grid))) > 1:
            yield EqualSums(groups=tuple(segments))


def _segments(whole: Cells, parts: list[Cells], merge: bool, grid: Grid) -> Iterator[Cells]:
    box = grid.box_of.get
    if merge:
        by_box: dict[int | None, Cells] = defaultdict(tuple)
        for cell in whole:
            by_box[box(cell)] += (cell,)
        yield from by_box.values()
    else:
        steps = [(a, b) for part in parts for a, b in pairwise(part) if box(a) == box(b)]
        yield from connected([*((cell,) for cell in whole), *steps])


@means(Type.ARROW)
def _arrows(entry: Document, grid: Grid) -> Rules:
    """A pill reads in reading order, however it is listed."""
    for arrow in records(entry, "bulbsWithArrows"):
        bulb = tuple(sorted(set(places.cells(arrow.get("bulbCells"), grid))))
        yield from (Arrow(line[1:], bulb) for line in paths(arrow, grid, "arrows"))


@means(Type.KILLER_CAGES)
def _killer_cages(entry: Document, grid: Grid) -> Rules:
    for cage in records(entry, "cages"):
        if group := _marked(cage, grid):
            yield KillerCage(group, values.whole(cage.get("value"), 0) or None)


@means(Type.LOOK_AND_SAY_CAGES)
def _look_and_say_cages(entry: Document, grid: Grid) -> Rules:
    for cage in records(entry, "cages"):
        digits = values.wholes(list(values.text(cage.get("value"))))
        if len(digits) % 2:
            raise _unlike_ours("a cage's clue is not pairs of digits")
        counts = tuple(zip(digits[::2], digits[1::2], strict=True))
        yield LookAndSayCage(_marked(cage, grid), counts)


@means(Type.CLONE)
def _clones(entry: Document, grid: Grid) -> Rules:
    """Each group holds one digit. Those that lie alike from each other make one clone."""
    by_step: dict[Vector, list[tuple[Cell, Cell]]] = defaultdict(list)
    for first, *twins in paths(entry, grid, "groups"):
        for twin in twins:
            by_step[first.to(twin)].append((first, twin))
    return (Clone(*zip(*pairs, strict=True)) for pairs in by_step.values())


@means(Type.QUADRUPLE)
def _quadruples(entry: Document, grid: Grid) -> Rules:
    for clue in records(entry, "clues"):
        if digits := values.wholes(clue.get("digits")):
            yield Quadruple(places.corner(clue.get("corner"), grid), digits)
