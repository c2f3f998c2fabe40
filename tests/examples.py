"""An example of every kind of constraint on a tiny board, for the tests of every layer.

`holds` are digits that keep the rule, and `breaks` has digits for each violation code. They go
into the cells of `at`, or else into the constraint's own cells; "." leaves a cell empty. In
`breaks`, layers may follow the digits, each after a semicolon: "12; path=r1c1 r1c2".
"""

from typing import NamedTuple

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.variants.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.candidates import Candidates
from fpuzzles_bridge.variants.chess import AntiKing, AntiKnight, AntiLeaper, AntiQueen, KnightTwins
from fpuzzles_bridge.variants.clones import Clone
from fpuzzles_bridge.variants.counting_circles import CountingCircles
from fpuzzles_bridge.variants.denied_dots import AntiDifference, AntiPairSum, AntiRatio
from fpuzzles_bridge.variants.diagonals import Diagonal
from fpuzzles_bridge.variants.digit_counts import DigitCount
from fpuzzles_bridge.variants.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.dungeon import Dungeon
from fpuzzles_bridge.variants.entropy import EntropicLine, GlobalEntropy
from fpuzzles_bridge.variants.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.extremes import Maximum, Minimum, NoMaximum, NoMinimum
from fpuzzles_bridge.variants.flatmates import Flatmates
from fpuzzles_bridge.variants.frame_sums import FrameSum
from fpuzzles_bridge.variants.friendly_cells import Friendly
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.indexing import Indexer, IndexLine
from fpuzzles_bridge.variants.inequalities import GreaterThan
from fpuzzles_bridge.variants.killer_cages import KillerCage
from fpuzzles_bridge.variants.little_killers import LittleKiller
from fpuzzles_bridge.variants.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.magic_squares import MagicSquare
from fpuzzles_bridge.variants.modular import GlobalModular, ModularLine, UnimodularLine
from fpuzzles_bridge.variants.neighbours import CloseNeighbours, NotNeighbours
from fpuzzles_bridge.variants.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.outside_digits import NextToDigit, OutsideDigits
from fpuzzles_bridge.variants.palindromes import Palindrome
from fpuzzles_bridge.variants.parity import Even, MixedParity, Odd, ParityLine
from fpuzzles_bridge.variants.paths import (
    OffPath,
    OnePiecePerBox,
    OnPath,
    Path,
    PathCount,
    PathInEveryBox,
    PathInEverySquare,
)
from fpuzzles_bridge.variants.product_cages import ProductCage
from fpuzzles_bridge.variants.quadruples import AntiQuadruple, Quadruple
from fpuzzles_bridge.variants.region_sums import RegionSumLine
from fpuzzles_bridge.variants.rellik import RellikCage, RellikLine, RellikRun
from fpuzzles_bridge.variants.renbans import Nabner, Renban
from fpuzzles_bridge.variants.sandwiches import Sandwich
from fpuzzles_bridge.variants.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.step_lines import NonConsecutiveLine, StepLine
from fpuzzles_bridge.variants.sum_lines import SumLine
from fpuzzles_bridge.variants.taxicab import AntiTaxicab
from fpuzzles_bridge.variants.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.unknown_totals import DifferentSums, EqualSums, TotalAmong
from fpuzzles_bridge.variants.unmarked_edges import NoDifference, NoPairSum, NoRatio
from fpuzzles_bridge.variants.whispers import CloseWhisper, Whisper
from fpuzzles_bridge.variants.x_sums import XSum
from fpuzzles_bridge.variants.zippers import ZipperLine

FOUR = Grid.standard(4)


def at(names):
    """Cells by name: at("r1c1 r1c2")."""
    return tuple(map(Cell.parse, names.split()))


def puzzle_of(grid, *constraints, **fields):
    return Puzzle(grid, clues=tuple(map(Clue, constraints)), **fields)


class Example(NamedTuple):
    constraint: Constraint
    holds: str
    breaks: dict[str, str]
    at: tuple[Cell, ...] = ()
    grid: Grid = FOUR

    @property
    def puzzle(self):
        return puzzle_of(self.grid, self.constraint)

    def filling(self, written):
        digits, *layers = written.split("; ")
        named = (layer.split("=") for layer in layers)
        places = zip(self.at or self.constraint.involved, digits, strict=True)
        return Filling(
            {cell: int(digit) for cell, digit in places if digit != "."},
            {name: Layer("shade", at(cells)) for name, cells in named},
        )


TWO = at("r1c2 r1c3")
THREE = at("r1c2 r2c3 r3c4")
BENT = at("r1c1 r1c2 r2c3 r3c3")
RING = at("r2c2 r2c3 r3c3 r3c2")
SQUARE = at("r2c2 r2c3 r3c2 r3c3")
ROW, LEFT_OF_ROW = FOUR.row(2), Cell(2, 0)
LATIN_THREE = Grid.standard(3)
BOX = FOUR.regions[0]
TOUR = "path=r4c1 r4c2 r4c3 r3c3 r2c3 r2c2 r2c1 r3c1"

EXAMPLES = [
    Example(Thermometer(THREE), "134", {"thermometer-not-rising": "133"}),
    Example(SlowThermometer(THREE), "133", {"slow-thermometer-falling": "3.2"}),
    Example(Palindrome(BENT), "1331", {"palindrome-mismatch": "1..2"}),
    Example(BetweenLine(THREE), "421", {"not-between": "422"}),
    Example(
        LockoutLine(THREE, difference=2),
        "143",
        {"lockout-ends-too-close": "142", "lockout-inside": "133"},
    ),
    Example(DoubleArrow(BENT), "1234", {"double-arrow-sum": "1243"}),
    Example(ZipperLine(THREE), "143", {"zipper-sum": "142"}),
    Example(ZipperLine(BENT), "1234", {"zipper-sum": "1243"}),
    Example(SequenceLine(THREE), "432", {"sequence-uneven": "434"}),
    Example(Renban(THREE), "243", {"renban-repeat": "232", "renban-gap": "1.4"}),
    Example(Nabner(at("r1c2 r2c3")), "13", {"nabner-too-close": "23"}),
    Example(Whisper(THREE, difference=2), "314", {"whisper-too-close": "324"}),
    Example(
        Whisper(at("r2c2 r2c3 r3c3"), closed=True, difference=1),
        "123",
        {"whisper-too-close": "121"},
    ),
    Example(ParityLine(THREE), "123", {"parity-not-alternating": "124"}),
    Example(SameDifferenceLine(THREE), "131", {"differences-unequal": "134"}),
    Example(SameDifferenceLine(RING, closed=True), "1232", {"differences-unequal": "1234"}),
    Example(EntropicLine(BENT), "1241", {"entropic-repeat": "2.3."}),
    Example(ModularLine(BENT), "1234", {"modular-repeat": "1.4."}),
    Example(ModularLine(THREE, modulus=2), "121", {"modular-repeat": "13."}),
    Example(SumLine(BENT, total=5), "1423", {"sum-line-no-split": "1243"}),
    Example(SumLine(RING, closed=True, total=5), "1234", {"sum-line-no-split": "1243"}),
    Example(RegionSumLine(at("r1c1 r1c2 r2c3")), "123", {"region-sums-unequal": "124"}),
    Example(
        RegionSumLine(at("r1c2 r1c3 r2c2"), merge_visits=True),
        "132",
        {"region-sums-unequal": "111"},
    ),
    Example(Arrow(at("r2c3 r3c4"), bulb=at("r1c2")), "422", {"arrow-sum": "44."}),
    Example(Arrow(at("r2c3"), bulb=at("r1c2")), "22", {"arrow-sum": "21"}),
    Example(
        Arrow(at("r2c3 r3c4 r4c3 r3c2 r4c1"), bulb=at("r1c1 r1c2")),
        "1312343",
        {"arrow-sum": "3112343"},
    ),
    Example(KillerCage(BENT[:3], total=7), "124", {"cage-sum": "34.", "cage-repeat": "313"}),
    Example(KillerCage(at("r1c2 r1c3 r2c3")), "124", {"cage-repeat": "313"}),
    Example(KillerCage(at("r1c2 r1c3 r2c3"), total=7, repeats=True), "313", {"cage-sum": "314"}),
    Example(
        ProductCage(at("r1c2 r1c3 r2c3"), product=12),
        "134",
        {"cage-product": "124", "cage-repeat": "232"},
    ),
    Example(
        LookAndSayCage(at("r1c2 r1c3 r2c3"), counts=((2, 3), (0, 1))),
        "323",
        {"cage-count": "313"},
    ),
    Example(ExtraRegion(SQUARE), "1234", {"extra-region-repeat": "1..1"}),
    Example(EqualSums(groups=(TWO, at("r3c1 r4c1"))), "1423", {"sums-unequal": "1424"}),
    Example(Clone(at("r1c1 r1c2"), at("r3c3 r3c4")), "1212", {"clone-mismatch": "1221"}),
    Example(
        MagicSquare(LATIN_THREE.cells),
        "132321213",
        {"magic-square-sum": "123231312"},
        grid=LATIN_THREE,
    ),
    Example(Difference(TWO), "32", {"difference-wrong": "31"}),
    Example(Difference(TWO, 2), "31", {"difference-wrong": "32"}),
    Example(Ratio(TWO), "42", {"ratio-wrong": "41"}),
    Example(Ratio(TWO, 3), "13", {"ratio-wrong": "12"}),
    Example(PairSum(TWO, 5), "14", {"pair-sum-wrong": "13"}),
    Example(GreaterThan(TWO), "21", {"not-greater": "12"}),
    Example(Quadruple(SQUARE, (1, 1, 3)), "1321", {"quadruple-missing": ".234"}),
    Example(NoDifference(value=3), "12", {"unmarked-difference": "14"}, TWO),
    Example(
        NoDifference(exempt=(TWO,), value=3),
        "142",
        {"unmarked-difference": "141"},
        (*TWO, Cell(2, 3)),
    ),
    Example(NoRatio(value=3), "12", {"unmarked-ratio": "31"}, TWO),
    Example(NoPairSum(value=5), "12", {"unmarked-sum": "32"}, TWO),
    Example(Odd(at("r1c2")), "3", {"not-odd": "2"}),
    Example(Even(at("r1c2")), "2", {"not-even": "3"}),
    Example(Candidates(at("r1c2"), (1, 4)), "4", {"not-a-candidate": "3"}),
    Example(Minimum(at("r1c1"), at("r1c2 r2c1")), "23", {"not-minimum": "32"}, BENT[:2]),
    Example(Maximum(at("r1c1"), at("r1c2 r2c1")), "32", {"not-maximum": "23"}, BENT[:2]),
    Example(Indexer(at("r1c2")), "32", {"index-wrong": "31"}, TWO),
    Example(Indexer(at("r1c2"), "row"), "31", {"index-wrong": "32"}, at("r1c2 r3c2")),
    Example(Indexer(at("r1c2"), "box"), "32", {"index-wrong": "31"}, at("r1c2 r2c1")),
    Example(CountingCircles(THREE), "212", {"circle-count": "1.1"}),
    Example(LittleKiller(THREE, Cell(0, 1), 6), "222", {"little-killer-sum": "42."}),
    Example(Sandwich(ROW, LEFT_OF_ROW, 3), "2431", {"sandwich-sum": ".41."}),
    Example(Sandwich(ROW, LEFT_OF_ROW, 0, (1, 2)), "3214", {"sandwich-sum": "2314"}),
    Example(XSum(ROW[::-1], Cell(2, 5), 6), "2413", {"x-sum-wrong": "23.."}),
    Example(Skyscraper(FOUR.column(3), Cell(0, 3), 2), "2143", {"skyscraper-count": "123."}),
    Example(NumberedRoom(ROW, LEFT_OF_ROW, 4), "3241", {"numbered-room-wrong": "3.1."}),
    Example(CloseWhisper(THREE, difference=1), "232", {"whisper-too-far": "24."}),
    Example(NonConsecutiveLine(THREE), "241", {"line-consecutive": "23."}),
    Example(StepLine(THREE, difference=2), "131", {"step-wrong": "12."}),
    Example(UnimodularLine(THREE, modulus=2), "131", {"remainders-differ": "1.2"}),
    Example(IndexLine(THREE), "321", {"index-line-wrong": "23."}),
    Example(AntiQueen(digits=(4,)), "11", {"queen-repeat": "44"}, at("r1c4 r3c2")),
    Example(AntiLeaper(), "12", {"leap-repeat": "11"}, at("r1c1 r4c2")),
    Example(AntiTaxicab(), "22", {"taxicab-repeat": "33"}, at("r1c1 r2c3")),
    Example(KnightTwins(digits=(2,)), "221", {"no-knight-twin": "213"}, at("r1c1 r2c3 r3c2")),
    Example(NotNeighbours(digits=(2, 3)), "21", {"neighbours-barred": "23"}, TWO),
    Example(CloseNeighbours(difference=2), "13", {"neighbours-too-far": "14"}, TWO),
    Example(
        Flatmates(digit=2, above=1, below=4),
        "324",
        {"no-flatmate": "421"},
        FOUR.column(1)[:3],
    ),
    Example(TotalAmong(TWO, (4, 7)), "34", {"total-not-allowed": "23"}),
    Example(DifferentSums(groups=(TWO, at("r3c1 r4c1"))), "1424", {"sums-equal": "1423"}),
    Example(OutsideDigits(ROW[:3], LEFT_OF_ROW, (1, 4)), "421", {"outside-digit-missing": "23."}),
    Example(NextToDigit(ROW, LEFT_OF_ROW, (1, 2), 4), "3241", {"next-to-wrong": "34.."}),
    Example(NextToDigit(ROW, LEFT_OF_ROW, (2,), 4), "4213", {"next-to-wrong": ".4.."}),
    Example(FrameSum(ROW[:2], LEFT_OF_ROW, 5), "23", {"frame-sum-wrong": "13"}),
    Example(AntiDifference(TWO), "13", {"denied-difference": "32"}),
    Example(AntiRatio(TWO), "13", {"denied-ratio": "42"}),
    Example(AntiPairSum(TWO, 5), "13", {"denied-sum": "14"}),
    Example(AntiQuadruple(at("r2c2 r2c3 r3c2 r3c3"), (1,)), "2334", {"denied-digit": ".1.."}),
    Example(DigitCount(at("r1c1 r2c3 r3c2"), 2), "121", {"digit-count-wrong": "123"}),
    Example(DigitCount(at("r1c1 r2c3")), "22", {"digit-count-wrong": "12"}),
    Example(NoMaximum(), "231", {"unmarked-maximum": "321"}, at("r1c1 r1c2 r2c1")),
    Example(NoMinimum(), "231", {"unmarked-minimum": "123"}, at("r1c1 r1c2 r2c1")),
    Example(MixedParity(), "1234", {"square-of-one-parity": "1331"}, SQUARE),
    Example(Friendly(at("r1c3")), "2", {"not-friendly": "4"}),
    Example(AntiKnight(), "12", {"knight-repeat": "11"}, at("r1c1 r2c3")),
    Example(AntiKing(), "12", {"king-repeat": "11"}, at("r2c2 r3c3")),
    Example(AntiKing(digits=(2,)), "11", {"king-repeat": "22"}, at("r2c2 r3c3")),
    Example(DisjointGroups(), "12", {"disjoint-repeat": "11"}, at("r1c1 r3c3")),
    Example(Diagonal(FOUR.diagonal(rising=True)), "1234", {"diagonal-repeat": "1..1"}),
    Example(GlobalEntropy(), "1234", {"square-lacks-entropy": "232."}, SQUARE),
    Example(GlobalModular(), "1234", {"square-lacks-remainder": "141."}, SQUARE),
    Example(
        Path(at("r1c1 r2c2"), touching="never"),
        "12",
        {
            "path-broken": "..; path=r1c1 r2c2",
            "path-wrong-end": "..; path=r1c1 r1c2",
            "path-touches": "..; path=r1c1 r1c2 r1c3 r2c3 r2c2",
        },
    ),
    Example(Path(closed=True), "", {"path-broken": "; path=r1c1 r1c2 r1c3 r2c3"}),
    Example(OnPath(TWO), "12", {"not-on-path": "..; path=r1c1 r1c2"}),
    Example(OffPath(TWO), "12", {"not-off-path": "..; path=r1c1 r1c2"}),
    Example(PathCount(at("r1c1")), "3", {"path-count-wrong": "2; path=r2c2 r2c3"}),
    Example(PathInEverySquare(), "", {"square-without-path": "; path=r2c2 r2c3"}),
    Example(PathInEveryBox(), "", {"box-without-path": "; path=r2c2 r2c3 r3c3"}),
    Example(OnePiecePerBox(), "", {"path-split-in-box": "; path=r1c1 r2c2"}),
    Example(
        RellikCage(at("r1c2 r1c3 r2c3"), 8),
        "124",
        {"rellik-sum": "134", "cage-repeat": "313"},
    ),
    Example(RellikCage(at("r1c2 r1c3 r2c3"), 4, repeats=True), "323", {"rellik-sum": "2.2"}),
    Example(RellikLine(THREE), "242", {"rellik-sum": "1.2"}),
    Example(RellikLine(BENT, "box"), "2313", {"rellik-sum": "..2."}),
    Example(
        RellikLine(THREE, 8, repeats=False),
        "124",
        {"rellik-sum": "134", "rellik-repeat": "1.1"},
    ),
    Example(RellikRun(BOX, 3), "1234", {"rellik-sum": "12..; path=r1c1 r1c2"}),
    Example(
        Dungeon(at("r4c2"), at("r4c2"), (), FOUR.digits, FOUR.digits),
        "1",
        {
            "terrain-not-allowed": f".; {TOUR}; ladder=r4c1 r3c1 r4c3 r3c3 r4c4; ground=r3c2 r4c4",
            "terrain-unsupported": ".; ladder=r4c1 r3c1 r4c3 r3c3 r1c4; ground=r3c2",
            "no-footing": f".; {TOUR}; ground=r1c1",
            "chest-cut-off": ".; ground=r4c1",
            "path-broken": ".; path=r4c1 r4c2 r4c3",
            "ladder-to-ladder": ".; path=r4c1 r4c2 r4c3 r4c4 r3c4 r3c3 r2c3 r2c2 r2c1 r3c1",
            "tour-through-ground": f".; {TOUR}; ground=r3c2 r2c2",
            "climb-without-ladder": f".; {TOUR}; ladder=r4c1 r3c1 r4c3; ground=r3c2",
            "chests-differ": ".; chest=r1c1",
        },
    ),
    Example(
        Dungeon(at("r1c1"), (), (), (), FOUR.digits, terrain_required=True, sideways_steps=True),
        "1",
        {
            "chest-missed": ".; path=r4c3 r4c4 r3c4 r3c3",
            "terrain-missing": "2; ladder=r4c1 r3c1 r2c1 r4c2 r3c2 r2c2",
        },
        at("r1c4"),
    ),
    Example(
        Goblin(ROW, LEFT_OF_ROW, 5),
        "23",
        {"goblin-count": "4.", "goblin-walk-differs": "2.; goblin-left-2=r2c1"},
        at("r2c1 r2c3"),
    ),
]
