"""What each of ISS's named constraints means in the model.

A meaning gives None where the item means something that no kind of ours says exactly.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product

from fpuzzles_bridge.formats.common.lines import rolled
from fpuzzles_bridge.formats.iss import lanes
from fpuzzles_bridge.formats.iss.layout import USUAL_TIES, Layout, box_shape, usual_boxes
from fpuzzles_bridge.formats.iss.syntax import (
    cell_in,
    cells_in,
    find_cell,
    number,
    numbers,
    refusal,
    sum_parts,
)
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.rewriting.simplifier import truth_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import CellRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Pair, Vector
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.equality_cages import EqualityCage
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.areas.lunchboxes import Lunchbox
from fpuzzles_bridge.variants.areas.rellik import RellikCage
from fpuzzles_bridge.variants.areas.unknown_totals import EqualSums
from fpuzzles_bridge.variants.lines.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine, GlobalEntropy
from fpuzzles_bridge.variants.lines.modular import GlobalModular, ModularLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.sequences import SequenceLine
from fpuzzles_bridge.variants.lines.sum_lines import SumLine
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.value_indexing import ValueIndexing
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.lines.zippers import ZipperLine
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.counting_circles import CountingCircles
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoPairSum, NoRatio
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

Arguments = Sequence[str]
Rules = Sequence[Constraint] | None
Meaning = Callable[[Arguments, Layout], Rules]

MEANINGS: dict[str, Meaning] = {}
NINE = tuple(range(1, 10))
STRICT: dict[str, tuple[tuple[str, ...], tuple[Constraint, ...]]] = {
    "StrictKropki": (("WhiteDot", "BlackDot"), (NoDifference(), NoRatio())),
    "StrictXV": (("X", "V"), (NoPairSum(value=10), NoPairSum(value=5))),
}
"""For each strict rule: the items whose edges are exempt, and what holds on the other edges."""


def means(name: str) -> Callable[[Meaning], Meaning]:
    return lambda meaning: MEANINGS.setdefault(name, meaning)


def _line(name: str, make: Callable[[Cells], Constraint]) -> None:
    """An item that lists the cells of a line, on which one cell alone is no rule."""
    MEANINGS[name] = lambda listed, on: (
        [make(line)] if len(line := cells_in(listed, on.grid)) > 1 else []
    )


def _set(name: str, make: Callable[[str, Cells], Rules], *, valued: bool = True) -> None:
    """An item that lists different cells, after a value if it is `valued`."""

    def meaning(arguments: Arguments, on: Layout) -> Rules:
        group = cells_in(arguments[valued:], on.grid)
        return make(arguments[0], group) if len(set(group)) == len(group) else None

    MEANINGS[name] = meaning


def _everywhere(name: str, rule: Constraint, *, only_nine: bool = False) -> None:
    MEANINGS[name] = lambda _, on: None if only_nine and on.grid.digits != NINE else [rule]


def allowed_digits(mark: CellRule, grid: Grid) -> tuple[int, ...]:
    """The digits of the grid that a rule on one cell leaves to it."""
    scope = Scope(grid)
    truth = truth_of(mark, scope)
    return tuple(d for d in grid.digits if Board(scope, Filling({mark.cell: d})).truth(truth))


def _look_and_say(clue: str, group: Cells) -> Rules:
    digits = [number(digit) for digit in clue]
    if not digits or len(digits) % 2:
        raise refusal(f"the look-and-say clue {clue[:20]!r} is not pairs of digits")
    return [LookAndSayCage(group, tuple(zip(digits[::2], digits[1::2], strict=True)))]


def _contain_exactly(values: str, group: Cells) -> Rules:
    counts = tuple((count, digit) for digit, count in Counter(numbers(values)).items())
    return [LookAndSayCage(group, counts)]


def _lunchbox(total: str, line: Cells) -> Rules:
    return [Lunchbox(line, number(total))] if number(total) >= 0 else None


def _equality_cage(_: str, group: Cells) -> Rules:
    return None if len(group) % 2 else [EqualityCage(group)]


_line("Thermo", Thermometer)
_line("Palindrome", Palindrome)
_line("Between", BetweenLine)
_line("Zipper", ZipperLine)
_line("DoubleArrow", DoubleArrow)
_line("RegionSumLine", RegionSumLine)
_line("Arrow", lambda line: Arrow(line[1:], line[:1]))
_set("Renban", lambda _, group: [Renban(group)], valued=False)
_set("AllDifferent", lambda _, group: [ExtraRegion(group)], valued=False)
_set("CountingCircles", lambda _, group: [CountingCircles(group)], valued=False)
_set("Cage", lambda total, group: [KillerCage(group, number(total or "0") or None)])
_set("RellikCage", lambda value, group: [RellikCage(group, number(value))])
_set("ContainAtLeast", lambda values, group: [Quadruple(group, numbers(values))])
_set("ContainExact", _contain_exactly)
_set("LookAndSay", _look_and_say)
_set("Lunchbox", _lunchbox)
_set("EqualityCage", _equality_cage, valued=False)
_everywhere("AntiKnight", AntiKnight())
_everywhere("AntiKing", AntiKing())
_everywhere("AntiConsecutive", NoDifference())
_everywhere("GlobalEntropy", GlobalEntropy(), only_nine=True)
_everywhere("GlobalMod", GlobalModular(), only_nine=True)
_everywhere("DutchFlatmates", Flatmates(), only_nine=True)
MEANINGS["AntiTaxicab"] = lambda _, on: None if 0 in on.grid.digits else [AntiTaxicab()]
MEANINGS["ValueIndexing"] = lambda listed, on: [ValueIndexing(cells_in(listed, on.grid))]
MEANINGS["SearchPriority"] = lambda arguments, on: []


@means("Whisper")
def _whisper(arguments: Arguments, on: Layout) -> Rules:
    difference, *listed = ("5", *arguments) if find_cell(arguments[0]) else arguments
    return [rolled(Whisper, cells_in(listed, on.grid), difference=number(difference))]


@means("Modular")
def _modular(arguments: Arguments, on: Layout) -> Rules:
    modulus, line = number(arguments[0]), cells_in(arguments[1:], on.grid)
    return [rolled(ModularLine, line, modulus, modulus=modulus)] if modulus > 1 else None


@means("Entropic")
def _entropic(listed: Arguments, on: Layout) -> Rules:
    line = cells_in(listed, on.grid)
    return [rolled(EntropicLine, line, 3)] if on.grid.digits == NINE else None


@means("Lockout")
def _lockout(arguments: Arguments, on: Layout) -> Rules:
    line, difference = cells_in(arguments[1:], on.grid), number(arguments[0])
    return [LockoutLine(line, difference)] if difference > 0 else None


@means("SumLine")
def _sum_line(arguments: Arguments, on: Layout) -> Rules:
    closed = arguments[-1] == "LOOP"
    line = cells_in(arguments[1 : len(arguments) - closed], on.grid)
    return [SumLine(line, closed, number(arguments[0]))]


@means("PillArrow")
def _pill_arrow(arguments: Arguments, on: Layout) -> Rules:
    size, line = number(arguments[0]), cells_in(arguments[1:], on.grid)
    if size not in (2, 3):
        raise refusal(f"a pill has 2 or 3 cells, not {size}")
    bulb = tuple(sorted(line[:size]))
    decimal = tuple(digit for digit in on.grid.digits if digit <= 9)
    limited = bulb[1:] if decimal != on.grid.digits else ()
    return [Arrow(line[size:], bulb), *(Candidates((c,), decimal) for c in limited)]


@means("Sum")
def _sum(arguments: Arguments, on: Layout) -> Rules:
    total, weights = sum_parts(arguments)
    group = cells_in(arguments[1:], on.grid)
    if set(weights) == {1}:
        return [KillerCage(group, total, True)] if len(set(group)) == len(group) else None
    if total != 0:
        return None
    if weights == (1, -2, 1):
        return [SequenceLine(group)]
    weighed = sorted(zip(weights, group, strict=True), key=lambda term: term[0])
    added = tuple(cell for weight, cell in weighed if weight == 1)
    taken = tuple(cell for weight, cell in weighed if weight != 1)
    negative = [weight for weight, _ in weighed if weight != 1]
    if added and set(negative) == {-1}:
        return [EqualSums(groups=(added, taken))]
    return [Arrow(added, taken)] if added and negative in ([-10, -1], [-100, -10, -1]) else None


@means("EqualSum")
def _equal_sum(arguments: Arguments, on: Layout) -> Rules:
    groups = tuple(cells_in(part.split(), on.grid) for part in " ".join(arguments).split("-"))
    return [EqualSums(groups=groups)] if len(groups) > 1 else []


@means("SameValues")
def _same_values(arguments: Arguments, on: Layout) -> Rules:
    """Sets of one cell are clones. Larger sets may hold their digits in any order."""
    group = cells_in(arguments[1:], on.grid)
    return [Clone(group[:-1], group[1:])] if number(arguments[0]) >= len(group) else None


def adjacent_pairs(listed: Arguments, grid: Grid) -> list[Pair]:
    """Each two of the cells that share an edge, the one listed earlier first."""
    places = {cell: place for place, cell in enumerate(dict.fromkeys(cells_in(listed, grid)))}
    later = ((a, b) for a in places for b in grid.neighbours(a) if places.get(b, -1) > places[a])
    pairs = sorted(later, key=lambda two: (places[two[0]], places[two[1]]))
    if not pairs:
        raise refusal(f"a dot or sign joins no neighbours: {' '.join(listed)[:40]}")
    return pairs


def _dot(name: str, make: Callable[[Pair], Constraint]) -> None:
    MEANINGS[name] = lambda listed, on: list(map(make, adjacent_pairs(listed, on.grid)))


_dot("WhiteDot", Difference)
_dot("BlackDot", Ratio)
_dot("X", lambda edge: PairSum(edge, 10))
_dot("V", lambda edge: PairSum(edge, 5))


@means("GreaterThan")
def _greater_than(listed: Arguments, on: Layout) -> Rules:
    """Several signs around one cell make it a maximum or a minimum."""
    pairs = adjacent_pairs(listed, on.grid)
    greater, less = (tuple(dict.fromkeys(side)) for side in zip(*pairs, strict=True))
    if len(greater) == 1 < len(less):
        return [Maximum(greater, less)]
    if len(less) == 1 < len(greater):
        return [Minimum(less, greater)]
    return list(map(GreaterThan, pairs))


@means("Quad")
def _quad(arguments: Arguments, on: Layout) -> Rules:
    corner = cell_in(arguments[0], on.grid)
    square = next((square for square in on.grid.squares() if square[0] == corner), None)
    if square is None:
        raise refusal(f"no 2x2 square starts at {corner}")
    return [Quadruple(square, tuple(map(number, arguments[1:])))]


@means("Indexing")
def _indexing(arguments: Arguments, on: Layout) -> Rules:
    marked = cells_in(arguments[1:], on.grid)
    return [Indexer((cell,), "row" if arguments[0] == "R" else "column") for cell in marked]


@means("Diagonal")
def _diagonal(arguments: Arguments, on: Layout) -> Rules:
    if arguments[0] not in ("1", "-1") or on.grid.rows != on.grid.columns:
        raise refusal("a diagonal is 1 or -1, on a square grid")
    return [Diagonal(on.grid.diagonal(rising=arguments[0] == "1"))]


@means("DisjointSets")
def _disjoint_sets(arguments: Arguments, on: Layout) -> Rules:
    """ISS goes by the usual boxes, even where the puzzle has none."""
    if on.boxes:
        return [DisjointGroups()]
    return [ExtraRegion(group) for group in zip(*usual_boxes(on.grid, on.size), strict=True)]


@means("Windoku")
def _windoku(arguments: Arguments, on: Layout) -> Rules:
    grid = on.grid
    shape = box_shape(grid.rows, grid.columns, on.size or len(grid.digits))
    if shape is None:
        return []
    height, width = shape
    steps = [Vector(*step) for step in product(range(height), range(width))]
    tops = range(2, grid.rows - height + 1, height + 1)
    lefts = range(2, grid.columns - width + 1, width + 1)
    return [ExtraRegion(tuple(map(Cell(*at).moved, steps))) for at in product(tops, lefts)]


@means("LittleKiller")
def _little_killer(arguments: Arguments, on: Layout) -> Rules:
    diagonal = lanes.diagonals(on.grid).get(cell_in(arguments[1], on.grid))
    if diagonal is None:
        raise refusal(f"no little killer diagonal starts at {arguments[1]}")
    return [LittleKiller(diagonal, lanes.before(diagonal), number(arguments[0]))]


@means("Sandwich")
def _sandwich(arguments: Arguments, on: Layout) -> Rules:
    """ISS's crusts are the least and greatest digit in the line, which may lack some digits."""
    line = lanes.lane(arguments[1], on.grid)
    if len(line) == len(on.grid.digits) > 1:
        return [Sandwich(line, lanes.before(line), number(arguments[0]))]
    return _lunchbox(arguments[0], line) if on.grid.latin else None


def _from_both_ends(
    name: str, make: Callable[[Cells, Cell, int, Layout], Constraint | None]
) -> None:
    def meaning(arguments: Arguments, on: Layout) -> Rules:
        line = lanes.lane(arguments[0], on.grid)
        if len(line) < 2:
            return None
        ends = zip((line, line[::-1]), arguments[1:], strict=False)
        made = [make(seen, lanes.before(seen), number(value), on) for seen, value in ends if value]
        clues = [clue for clue in made if clue is not None]
        return clues if len(clues) == len(made) else None

    MEANINGS[name] = meaning


def _skyscraper(line: Cells, clue: Cell, value: int, on: Layout) -> Constraint | None:
    if 0 not in on.grid.digits:
        return Skyscraper(line, clue, value)
    return Skyscraper(line, clue, value, skips_zero=True) if on.grid.latin and value > 0 else None


def _hidden_skyscraper(line: Cells, clue: Cell, value: int, on: Layout) -> Constraint | None:
    is_taken = on.grid.latin and value in on.grid.digits
    return HiddenSkyscraper(line, clue, value) if is_taken else None


def has_ranks(on: Layout) -> bool:
    """Whether ISS takes full rank here: the grid is square, and each row has every digit."""
    grid = on.grid
    is_square = grid.latin and grid.rows == grid.columns == len(grid.digits) > 1
    return is_square and on.ties in ("none", USUAL_TIES, "any")


def _full_rank(line: Cells, clue: Cell, rank: int, on: Layout) -> Constraint | None:
    is_taken = has_ranks(on) and 1 <= rank <= 4 * len(line)
    return FullRank(line, clue, rank, ties=on.ties == "any") if is_taken else None


_from_both_ends("XSum", lambda line, clue, value, _: XSum(line, clue, value))
_from_both_ends("NumberedRoom", lambda line, clue, value, _: NumberedRoom(line, clue, value))
_from_both_ends("Skyscraper", _skyscraper)
_from_both_ends("HiddenSkyscraper", _hidden_skyscraper)
_from_both_ends("FullRank", _full_rank)


@means("FullRankTies")
def _full_rank_ties(arguments: Arguments, on: Layout) -> Rules:
    """The clues have their mode from the layout, so only "none" is a rule by itself."""
    if not has_ranks(on) or list(arguments) != [on.ties]:
        return None
    return [NoRankTies()] if on.ties == "none" else []


def has_doppelgangers(on: Layout) -> bool:
    """Whether ISS takes the rule here, and on all regions: it leaves jigsaw pieces out."""
    grid = on.grid
    is_square = grid.latin and grid.rows == grid.columns == (on.size or grid.rows)
    return is_square and grid.digits == tuple(range(grid.rows + 1)) and grid.regions == on.boxes


MEANINGS["Doppelganger"] = lambda _, on: [Doppelganger()] if has_doppelgangers(on) else None
