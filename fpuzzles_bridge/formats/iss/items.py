"""Each kind of constraint as ISS items: by ISS's own name for it, or in a form that reads back.

`on` is the grid as ISS sees it, whose range of digits may be wider than the puzzle's.
"""

from collections.abc import Sequence
from functools import singledispatch
from itertools import pairwise

from fpuzzles_bridge.formats.common.lines import unrolled
from fpuzzles_bridge.formats.iss import lanes
from fpuzzles_bridge.formats.iss.composites import spell
from fpuzzles_bridge.formats.iss.layout import Layout
from fpuzzles_bridge.formats.iss.meanings import NINE, allowed_digits, has_doppelgangers, has_ranks
from fpuzzles_bridge.formats.iss.pairs import Name, write_named
from fpuzzles_bridge.formats.iss.syntax import Item, given, item
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import DOWN, ORTHOGONAL, RIGHT, Cells, Grid, Vector
from fpuzzles_bridge.variants.areas.equality_cages import EqualityCage
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.areas.lunchboxes import Lunchbox
from fpuzzles_bridge.variants.areas.magic_squares import MagicSquare
from fpuzzles_bridge.variants.areas.rellik import RellikCage, RellikLine
from fpuzzles_bridge.variants.areas.unknown_totals import EqualSums
from fpuzzles_bridge.variants.lines.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine, GlobalEntropy
from fpuzzles_bridge.variants.lines.modular import GlobalModular, ModularLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Nabner, Renban
from fpuzzles_bridge.variants.lines.sum_lines import SumLine
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.value_indexing import ValueIndexing
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.lines.zippers import ZipperLine
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.counting_circles import CountingCircles
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import Extreme, Maximum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.parity import Even, Odd
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference
from fpuzzles_bridge.variants.outside.full_rank import FullRank, NoRankTies
from fpuzzles_bridge.variants.outside.hidden_skyscrapers import HiddenSkyscraper
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.outside.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing, AntiKnight
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from fpuzzles_bridge.variants.wholegrid.doppelganger import Doppelganger
from fpuzzles_bridge.variants.wholegrid.flatmates import Flatmates
from fpuzzles_bridge.variants.wholegrid.taxicab import AntiTaxicab

Items = list[Item] | None

_SAME_CELLS: dict[type[Constraint], str] = {
    Thermometer: "Thermo",
    Palindrome: "Palindrome",
    DoubleArrow: "DoubleArrow",
    ZipperLine: "Zipper",
    ValueIndexing: "ValueIndexing",
}
_SAME_SET: dict[type[Constraint], str] = {
    Renban: "Renban",
    ExtraRegion: "AllDifferent",
    CountingCircles: "CountingCircles",
}
_DOTS = {
    (Difference, 1): "WhiteDot",
    (Ratio, 2): "BlackDot",
    (PairSum, 10): "X",
    (PairSum, 5): "V",
}
_LONGEST_SUM_LINE_RUN = 30


@singledispatch
def items(constraint: Constraint, grid: Grid, on: Layout) -> Items:
    """Items that say exactly what the constraint says, or None to leave it to `generic`."""
    if name := _SAME_CELLS.get(type(constraint)):
        return [item(name, *constraint.cells)]
    if name := _SAME_SET.get(type(constraint)):
        return [item(name, *dict.fromkeys(constraint.cells))]
    return _spelt(constraint, grid, on)


def _spelt(constraint: Constraint, grid: Grid, on: Layout) -> Items:
    found = spell(constraint, grid, on.grid)
    return None if found is None else [found]


def _equal_sums(groups: list[Cells] | tuple[Cells, ...]) -> Items:
    listed = [part for group in groups for part in ("-", *group)][1:]
    return [item("EqualSum", *listed)] if len(groups) > 1 else []


def _joined(numbers: list[int] | tuple[int, ...]) -> str:
    return "_".join(map(str, numbers))


@items.register
def _(line: BetweenLine, grid: Grid, on: Layout) -> Items:
    """ISS fails on a line with no inner cell, and on one that passes through a cell twice."""
    first, *inner, last = line.cells
    return [item("Between", first, *dict.fromkeys(inner), last)] if inner else []


@items.register
def _(line: LockoutLine, grid: Grid, on: Layout) -> Items:
    return [item("Lockout", line.difference, *line.cells)] if line.difference > 0 else None


@items.register
def _(line: Nabner, grid: Grid, on: Layout) -> Items:
    cells = tuple(dict.fromkeys(line.cells))
    return [write_named("PairX", Name("apart", 2), [cells], grid, on.grid)]


@items.register
def _(line: Whisper, grid: Grid, on: Layout) -> Items:
    return [item("Whisper", line.difference, *unrolled(line))]


@items.register
def _(line: EntropicLine, grid: Grid, on: Layout) -> Items:
    if grid.digits == on.grid.digits == NINE:
        return [item("Entropic", *unrolled(line, 3))]
    return [write_named("PairX", Name("entropic"), line.windows(3), grid, on.grid)]


@items.register
def _(line: ModularLine, grid: Grid, on: Layout) -> Items:
    return [item("Modular", line.modulus, *unrolled(line, line.modulus))]


@items.register
def _(line: SumLine, grid: Grid, on: Layout) -> Items:
    """ISS would let a line be all zeros."""
    may_be_zeros = 0 in grid.digits and all(
        len(set(line.cells).intersection(house)) < 2 for house in grid.houses.values()
    )
    if line.total > _LONGEST_SUM_LINE_RUN or may_be_zeros:
        return None
    return [item("SumLine", line.total, *line.cells, *["LOOP"] * line.closed)]


@items.register
def _(line: RegionSumLine, grid: Grid, on: Layout) -> Items:
    segments = line.segments(grid)
    if segments == RegionSumLine(line.cells).segments(on.grid):
        return [item("RegionSumLine", *line.cells)]
    return _equal_sums(segments)


@items.register
def _(arrow: Arrow, grid: Grid, on: Layout) -> Items:
    size = len(arrow.bulb)
    if size == 1:
        return [item("Arrow", *arrow.involved)]
    if size > 3:
        return None
    readable = all(a.to(b) in (RIGHT, DOWN, Vector(1, 1)) for a, b in pairwise(arrow.bulb))
    if readable and on.grid.digits[-1] <= 9:
        return [item("PillArrow", size, *arrow.involved)]
    weights = [-(10**place) for place in reversed(range(size))] + [1] * len(arrow.cells)
    return [item("Sum", f"0_=_{_joined(weights)}", *arrow.involved)]


@items.register
def _(cage: KillerCage, grid: Grid, on: Layout) -> Items:
    """To ISS, a cage of 0 is one with no total."""
    if cage.total != 0 and not cage.repeats:
        return [item("Cage", cage.total or 0, *cage.cells)]
    summed = [] if cage.total is None else [item("Sum", cage.total, *cage.cells)]
    return summed if cage.repeats else [*summed, item("AllDifferent", *cage.cells)]


@items.register
def _(cage: LookAndSayCage, grid: Grid, on: Layout) -> Items:
    single = all(0 <= count <= 9 and digit in range(10) for count, digit in cage.counts)
    if not single or len({digit for _, digit in cage.counts}) < len(cage.counts):
        return None
    clue = "".join(f"{count}{digit}" for count, digit in cage.counts)
    return [item("LookAndSay", clue, *cage.cells)] if clue else []


@items.register
def _(rule: EqualSums, grid: Grid, on: Layout) -> Items:
    return _equal_sums(rule.groups)


@items.register
def _(square: MagicSquare, grid: Grid, on: Layout) -> Items:
    return _equal_sums(square.triples())


@items.register
def _(rule: RellikCage | RellikLine, grid: Grid, on: Layout) -> Items:
    """No digit repeats in ISS's Rellik cage, so a run that may repeat must lie in one house."""
    runs = rule.runs(grid) if isinstance(rule, RellikLine) else [(rule.cells, rule.value)]
    for run, value in runs:
        housed = any(set(run) <= set(house) for house in grid.houses.values())
        if value < 1 or (rule.repeats and not housed):
            return None
    return [item("RellikCage", value, *dict.fromkeys(run)) for run, value in runs]


@items.register
def _(dot: Difference | Ratio | PairSum, grid: Grid, on: Layout) -> Items:
    name = _DOTS.get((type(dot), dot.value))
    if name and dot.cells[0].to(dot.cells[1]) in ORTHOGONAL:
        return [item(name, *dot.cells)]
    return None


@items.register
def _(sign: GreaterThan, grid: Grid, on: Layout) -> Items:
    if sign.cells[0].to(sign.cells[1]) in ORTHOGONAL:
        return [item("GreaterThan", *sign.cells)]
    return None


@items.register
def _(mark: Extreme, grid: Grid, on: Layout) -> Items:
    if not mark.others or not set(mark.others) <= set(grid.neighbours(mark.cell)):
        return None
    first = isinstance(mark, Maximum)
    return [item("GreaterThan", *(mark.cells + mark.others if first else mark.others + mark.cells))]


@items.register
def _(circle: Quadruple, grid: Grid, on: Layout) -> Items:
    if not circle.values:
        return []
    if tuple(sorted(circle.cells)) in grid.squares():
        return [item("Quad", min(circle.cells), *circle.values)]
    return [item("ContainAtLeast", _joined(circle.values), *circle.cells)]


@items.register
def _(rule: NoDifference, grid: Grid, on: Layout) -> Items:
    return [item("AntiConsecutive")] if rule == NoDifference() else None


@items.register
def _(mark: Odd | Even | Candidates, grid: Grid, on: Layout) -> Items:
    return [given(mark.cell, allowed_digits(mark, grid))]


@items.register
def _(mark: Indexer, grid: Grid, on: Layout) -> Items:
    if mark.axis == "box" or not grid.latin:
        return _spelt(mark, grid, on)
    return [item("Indexing", mark.axis[0].upper(), mark.cell)]


@items.register
def _(clue: LittleKiller, grid: Grid, on: Layout) -> Items:
    for start, diagonal in lanes.diagonals(grid).items():
        if grid.latin and clue.cells in (diagonal, diagonal[::-1]):
            return [item("LittleKiller", clue.value, start)]
    return [item("Sum", clue.value, *clue.cells)]


def _lane_of(clue: OutsideClue, grid: Grid) -> tuple[str, bool] | None:
    """The row or column that a clue looks along, and whether from its far end."""
    for name, line in lanes.lanes(grid).items():
        if grid.latin and clue.cells in (line, line[::-1]):
            return name, clue.cells != line
    return None


def _finds_every_filling(total: int, on: Layout) -> bool:
    """Where its digits start at 0, ISS misses some ways to fill a sandwich or a lunchbox."""
    return total == 0 or (total > 0 and 0 not in on.grid.digits)


@items.register
def _(clue: Sandwich, grid: Grid, on: Layout) -> Items:
    lane, ends = _lane_of(clue, grid), {grid.digits[0], grid.digits[-1]}
    if not _finds_every_filling(clue.value, on):
        return _spelt(clue, grid, on)
    if lane and set(clue.crusts or ends) == ends and len(clue.cells) == len(on.grid.digits):
        return [item("Sandwich", clue.value, lane[0])]
    return _spelt(clue, grid, on)


@items.register
def _(clue: XSum | Skyscraper | NumberedRoom, grid: Grid, on: Layout) -> Items:
    """ISS takes a clue of 0 only for a numbered room, and sees no skyscraper of height 0."""
    if clue.value < 1 and not isinstance(clue, NumberedRoom):
        return None
    if isinstance(clue, Skyscraper):
        sees_zero = 0 in grid.digits and not clue.skips_zero
        if sees_zero or clue.value > len(clue.cells):
            return None
    return _at_one_end(clue, grid)


def _at_one_end(clue: OutsideClue, grid: Grid) -> Items:
    if not (lane := _lane_of(clue, grid)):
        return None
    name, far = lane
    return [item(type(clue).__name__, name, *(("", clue.value) if far else (clue.value, "")))]


@items.register
def _(clue: HiddenSkyscraper, grid: Grid, on: Layout) -> Items:
    return _at_one_end(clue, grid) if clue.value in grid.digits else None


def tie_setting(rules: Sequence[Constraint], on: Layout) -> list[Item]:
    """The item that lets clued ranks tie, where all of them may."""
    may_tie = {rule.ties for rule in rules if isinstance(rule, FullRank)} == {True}
    is_taken = may_tie and NoRankTies() not in rules and has_ranks(on)
    return [item("FullRankTies", "any")] if is_taken else []


@items.register
def _(clue: FullRank, grid: Grid, on: Layout) -> Items:
    """ISS has one setting for the ties of all clues."""
    is_taken = has_ranks(on) and 1 <= clue.value <= 4 * grid.rows
    return _at_one_end(clue, grid) if is_taken and clue.ties == (on.ties == "any") else None


@items.register
def _(rule: NoRankTies, grid: Grid, on: Layout) -> Items:
    return [item("FullRankTies", "none")] if has_ranks(on) else None


@items.register
def _(box: Lunchbox, grid: Grid, on: Layout) -> Items:
    is_taken = _finds_every_filling(box.total, on) and len(set(box.cells)) == len(box.cells)
    return [item("Lunchbox", box.total, *box.cells)] if is_taken else None


@items.register
def _(cage: EqualityCage, grid: Grid, on: Layout) -> Items:
    """ISS takes its low and high halves from its own range of digits."""
    is_taken = len(set(cage.cells)) == len(cage.cells) and len(cage.cells) % 2 == 0
    return (
        [item("EqualityCage", *cage.cells)] if is_taken and grid.digits == on.grid.digits else None
    )


@items.register
def _(rule: Doppelganger, grid: Grid, on: Layout) -> Items:
    has_same_boxes = set(map(frozenset, grid.regions)) == set(map(frozenset, on.boxes))
    is_same = grid.digits == on.grid.digits and has_same_boxes
    return [item("Doppelganger")] if is_same and has_doppelgangers(on) else None


@items.register
def _(rule: AntiKnight | AntiKing, grid: Grid, on: Layout) -> Items:
    if rule.digits is None and grid.latin:
        return [item(type(rule).__name__)]
    return None


@items.register
def _(rule: DisjointGroups, grid: Grid, on: Layout) -> Items:
    if on.boxes and grid.rows == grid.columns:
        return [item("DisjointSets")]
    return [item("AllDifferent", *group) for group in rule.groups(grid)]


@items.register
def _(rule: Diagonal, grid: Grid, on: Layout) -> Items:
    for rising, direction in ((True, 1), (False, -1)):
        whole = set(rule.cells) == set(grid.diagonal(rising=rising))
        if whole and grid.latin and grid.rows == grid.columns:
            return [item("Diagonal", direction)]
    return [item("AllDifferent", *rule.cells)]


@items.register
def _(rule: GlobalEntropy | GlobalModular, grid: Grid, on: Layout) -> Items:
    if grid.digits != NINE or on.grid.digits != NINE:
        return _spelt(rule, grid, on)
    return [item("GlobalEntropy" if isinstance(rule, GlobalEntropy) else "GlobalMod")]


@items.register
def _(rule: AntiTaxicab, grid: Grid, on: Layout) -> Items:
    return None if 0 in grid.digits else [item("AntiTaxicab")]


@items.register
def _(rule: Flatmates, grid: Grid, on: Layout) -> Items:
    is_dutch = rule == Flatmates() and on.grid.digits == NINE
    return [item("DutchFlatmates")] if is_dutch else None
