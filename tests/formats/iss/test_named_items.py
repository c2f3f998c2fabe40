"""ISS text, both ways. What each name means was read from ISS's own source."""

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.formats.export.equivalence import same_puzzle
from fpuzzles_bridge.formats.iss.reader import read_iss
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid, boxes
from fpuzzles_bridge.model.puzzle import Given
from fpuzzles_bridge.variants.areas.equality_cages import EqualityCage
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.lunchboxes import Lunchbox
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.between_lines import LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine
from fpuzzles_bridge.variants.lines.sum_lines import SumLine
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.value_indexing import ValueIndexing
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.dots import Difference
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.parity import Even
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoRatio
from fpuzzles_bridge.variants.outside.full_rank import FullRank, NoRankTies
from fpuzzles_bridge.variants.outside.hidden_skyscrapers import HiddenSkyscraper
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.outside.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from fpuzzles_bridge.variants.wholegrid.flatmates import Flatmates
from tests.corpus import entries
from tests.examples import FOUR, at
from tests.formats.copies import NINE, SIX, WIDE, copy, load, native, scl, write

A, B, C, D = at("r1c1 r1c2 r1c3 r1c4")
RING = at("r1c1 r1c2 r2c2 r2c1")

BOTH_WAYS = [
    (".Thermo~R1C2~R1C1", Thermometer((B, A))),
    (".Diagonal~1", Diagonal(NINE.diagonal(rising=True))),
    (".Diagonal~-1", Diagonal(NINE.diagonal(rising=False))),
    (".Whisper~4~R1C1~R1C2~R2C2~R2C1~R1C1", Whisper(RING, True, 4)),
    (".Entropic~R1C1~R1C2~R2C2~R2C1~R1C1~R1C2", EntropicLine(RING, True)),
    (".SumLine~10~R1C1~R1C2~R2C2~R2C1~LOOP", SumLine(RING, True)),
    (".Lockout~3~R1C1~R1C2~R1C3", LockoutLine((A, B, C), 3)),
    (".PillArrow~2~R1C1~R1C2~R1C3~R1C4", Arrow((C, D), (A, B))),
    (".Sum~0_=_-10_-1_1_1~R1C2~R1C1~R1C3~R1C4", Arrow((C, D), (B, A))),
    (".Cage~0~R1C1~R1C2", KillerCage((A, B))),
    (".Sum~9~R1C1~R1C2", KillerCage((A, B), 9, repeats=True)),
    (".GreaterThan~R1C2~R1C1", GreaterThan((B, A))),
    (".GreaterThan~R1C2~R2C1~R1C1", Minimum((A,), at("r1c2 r2c1"))),
    (".Quad~R1C1~1~1~7", Quadruple(tuple(sorted(RING)), (1, 1, 7))),
    (".~R1C1_2_4_6_8", Even((A,))),
    (".DutchFlatmates", Flatmates()),
    (".Indexing~R~R1C2", Indexer((B,), "row")),
    (".LittleKiller~9~R1C2", LittleKiller(at("r1c2 r2c1"), Cell(0, 3), 9)),
    (".Sandwich~0~C2", Sandwich(NINE.column(2), Cell(0, 2), 0)),
    (".XSum~R2~~12", XSum(NINE.row(2)[::-1], Cell(2, 10), 12)),
    (".Skyscraper~C3~2~", Skyscraper(NINE.column(3), Cell(0, 3), 2)),
    (".HiddenSkyscraper~C3~2~", HiddenSkyscraper(NINE.column(3), Cell(0, 3), 2)),
    (".FullRank~R2~~12", FullRank(NINE.row(2)[::-1], Cell(2, 10), 12)),
    (".FullRankTies~none", NoRankTies()),
    (".Lunchbox~5~R1C2~R1C1~R1C3", Lunchbox((B, A, C), 5)),
    (".EqualityCage~R1C1~R1C2", EqualityCage((A, B))),
    (".ValueIndexing~R1C3~R1C2~R1C1", ValueIndexing((C, B, A))),
]


@pytest.mark.parametrize(("text", "constraint"), BOTH_WAYS, ids=[text for text, _ in BOTH_WAYS])
def test_a_constraint_has_the_spelling_of_iss(text, constraint):
    assert read_iss(text).constraints == (constraint,)
    assert write(native(NINE, constraint), "iss", data=True).text == text


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        (".Shape~4x6", WIDE),
        (".Shape~6x6~0-5", replace(SIX, digits=tuple(range(6)))),
        (".Shape~4x4.NoBoxes", replace(FOUR, regions=())),
        (".Shape~3x5~1-2~Raw", Grid(3, 5, (1, 2), (), latin=False)),
        (".Shape~4x6.RegionSize~4", replace(WIDE, regions=boxes(4, 6, 2, 2))),
        (".Shape~4x4.NoBoxes.Jigsaw~0123012301230123", replace(FOUR, regions=boxes(4, 4, 4, 1))),
    ],
)
def test_grids(text, grid):
    assert read_iss(text).grid == grid
    assert write(native(grid), "iss", data=True).text.startswith(text)


def test_cells_past_the_ninth_are_letters():
    assert read_iss(".Shape~12x12.~RaCc_11").givens == (Given(Cell(10, 12), 11),)


def test_strict_kropki_exempts_an_edge_with_either_dot():
    text = ".StrictKropki.WhiteDot~R1C1~R1C2.BlackDot~R1C3~R1C4"
    puzzle = load(text)
    exempt = ((A, B), (C, D))
    assert puzzle.constraints[2:] == (NoDifference(exempt=exempt), NoRatio(exempt=exempt))
    assert write(puzzle, "iss", data=True).text == text


def test_a_negative_with_other_exemptions_is_not_written_as_strict():
    white = Difference((A, B))
    puzzle = native(NINE, white, NoDifference(exempt=((A, B),)), NoRatio())
    assert "Strict" not in write(puzzle, "iss", data=True).text
    assert same_puzzle(copy(puzzle, "iss"), puzzle)


def test_a_later_clue_replaces_one_in_its_place_unless_it_is_set_apart():
    assert read_iss(".Quad~R1C1~1.Quad~R1C1~2").constraints[0].values == (2,)
    both = [Quadruple(tuple(sorted(RING)), (digit,)) for digit in (1, 2)]
    assert copy(native(NINE, *both), "iss").constraints == tuple(both)


def test_a_fortress_keeps_the_cells_that_have_one_sign_or_none():
    walls = at("r1c1 r1c2 r1c3 r2c1")
    marks = {
        Maximum((cell,), tuple(near for near in SIX.neighbours(cell) if near not in walls))
        for cell in walls
    }
    assert set(copy(native(SIX, *marks), "iss").constraints) == marks


def test_replicate_windoku_and_a_jigsaw_over_boxes():
    copies = read_iss(".Replicate~F.Thermo~R1C1~R2C1.End").constraints
    assert [line.cells for line in copies] == [at("r1c1 r2c1"), at("r1c3 r2c3")]
    corners = [region.cells[0] for region in read_iss(".Windoku").constraints]
    assert corners == list(at("r2c2 r2c6 r6c2 r6c6"))
    assert len(read_iss(".Shape~4x4.Jigsaw~0001011122232333").constraints) == 4


@pytest.mark.parametrize(
    "unknown",
    [
        ".ValueIndexing~R1C1~R1C2",
        ".EqualityCage~R1C1~R1C2~R1C3",
        ".Lunchbox~4~R1C1~R1C2~R1C1",
        ".HiddenSkyscraper~R1~0~",
        ".FullRank~R1~37~",
        ".FullRank~R1~3~.FullRankTies~some",
        ".Doppelganger",
        ".Or.Thermo~R1C1~R1C2.Unheard~R1C1.End",
        ".Replicate~B.Replicate~B.End.End",
    ],
)
def test_what_we_have_no_kind_for_is_unread_and_survives(unknown):
    puzzle = load(".AntiKing" + unknown)
    assert puzzle.constraints == (AntiKing(),)
    assert not puzzle.complete
    written = write(puzzle, "iss", data=True)
    assert (written.text, written.losses) == (".AntiKing" + unknown, ())


def test_a_sandwich_in_a_line_that_lacks_digits_has_other_crusts():
    assert load(".Shape~4x6.Sandwich~5~C1").constraints == (Lunchbox(WIDE.column(1), 5),)


@pytest.mark.parametrize(
    "text",
    [
        ".Shape~4x4~1-5.FullRank~R1~3~",
        ".Shape~4x4~0-4.NoBoxes.Jigsaw~0001011122232333.Doppelganger",
    ],
)
def test_a_rule_on_a_grid_where_iss_refuses_it_or_means_less_is_unread(text):
    assert not load(text).complete


def test_a_filling_among_digits_from_zero_is_not_left_to_the_item_that_misses_some():
    grid = replace(FOUR, digits=(0, 1, 2, 3))
    for rule in (Sandwich(grid.row(1), Cell(1, 0), 1), Lunchbox((A, B, C), 1)):
        written = write(native(grid, rule), "iss", data=True)
        assert not written.losses
        assert type(rule).__name__ not in written.text


def test_a_rank_that_may_tie_does_not_loosen_one_that_may_not():
    grid = Grid.standard(3)
    strict, loose = (FullRank(grid.row(n), Cell(n, 0), n, ties=n == 2) for n in (1, 2))
    assert "FullRankTies" not in write(native(grid, strict, loose), "iss", data=True).text


@pytest.mark.parametrize(
    "text",
    [".Thermo~R1C1~R1Cz", ".Shape~4x4.~R1C1_5", ".Or.AntiKing", ".AntiKing.End", ".Cage~x~R1C1"],
)
def test_malformed_text_is_refused(text):
    with pytest.raises(InputError, match="ISS text cannot be read"):
        read_iss(text)


def test_a_rule_that_iss_lacks_is_a_loud_loss_and_stays_unread():
    puzzle = native(FOUR, Goblin(FOUR.row(2), Cell(2, 0), 5))
    (loss,) = write(puzzle, "iss").losses
    assert (loss.kind, loss.cells) == ("rule", FOUR.row(2))
    assert "another puzzle" in loss.message
    assert not copy(puzzle, "iss").complete


def test_an_unread_sentence_cannot_break_out_of_its_comment():
    puzzle = load(scl("Normal sudoku rules apply. Wibble\u2028.X~R1C1~R1C2"))
    puzzle = replace(puzzle, title="Mine\n.AntiKnight")
    assert [loss.kind for loss in write(puzzle, "iss").losses][:1] == ["unread"]
    back = copy(puzzle, "iss")
    assert (back.constraints, back.complete) == ((), False)


@pytest.mark.parametrize("entry", entries("hard")[::2])
def test_the_corpus_text_is_the_same_puzzle_as_its_link(entry):
    assert same_puzzle(load(entry["iss"]), load(entry["link"]))


@pytest.mark.parametrize("name", ["FullRank", "HiddenSkyscraper"])
def test_a_later_outside_clue_replaces_only_the_one_at_its_end(name):
    assert [c.value for c in read_iss(f".{name}~R1~1~2.{name}~R1~3~").constraints] == [3, 2]
