"""ISS's generic items. Each count is the one that ISS itself gives for the text."""

import pytest

from fpuzzles_bridge import InputError, check, convert, load, solve
from tests.corpus import entries

FOUR = ".Shape~4x4"
CHAOS = f"{FOUR}.NoBoxes.ChaosConstruction.~R1C1_1~R1C2_2~R1C3_3~R1C4_4"
COUNTS = [
    (f"{FOUR}.Or.Thermo~R1C1~R1C2.Cage~7~R1C1~R2C1.End", 192),
    (f"{FOUR}.Or.~R1C1_1~R2C2_2.And.Whisper~2~R1C1~R1C2.~R4C4_3.End.End", 54),
    (f"{FOUR}.Sum~7_=_2_1~R1C1~R1C2", 48),
    (f"{FOUR}.Sum~6~R1C1~R1C1~R2C3", 48),
    (f"{FOUR}.SameValues~2~R1C1~R1C2~R3C2~R4C3", 48),
    (f"{FOUR}.CountDistinct~R1C1~R2C3~R3C2~R4C4", 72),
    (f"{FOUR}.Pair~Zh~_mine~R1C1~R2C3~R3C1", 24),
    (f"{FOUR}.PairX~tPL~_mine~R1C1~R2C3~R3C2", 126),
    (f"{FOUR}.NFA~QHMA~_~R1C1~~R2C3", 36),
    (f"{FOUR}.Regex~KDF8WzIzXTQpKy4_~R1C1~R1C2~R2C3~R2C4", 24),
    (f"{FOUR}.Regex~W140XXsxLDJ9MipbMy00XXsyfQ~R1C1~R2C3~R3C2~R4C4", 58),
    (f"{FOUR}.ConnectedValues~~1_2", 0),
    (f"{FOUR}.ConnectedValues~~1_2_3~12", 216),
    (f"{FOUR}.Replicate~H.Or.~R1C1_1_2.~R2C2_4.End.End", 24),
    (f"{FOUR}.Var~A.Sum~5~VA~R1C1.Arrow~VA~R2C3~R3C2", 24),
    (f"{FOUR}.Var~A~~2.Thermo~VA1~R1C1~VA2.Renban~VA1~VA2~R2C2.WhiteDot~R2C2~R2C3", 0),
    (
        f"{FOUR}.Var~S~shade~4x4.Replicate~__P~VS1.~VS1_1_2.End.ConnectedValues~VS~1~2"
        ".SameValues~2~VS1~R1C1.SameValues~2~VS2~R2C3.~VS5_2",
        84,
    ),
    (f"{CHAOS}.ChaosArrow~R1C2.ChaosCount~R3C3", 4),
    (f"{CHAOS}.ChaosArrow~R2C2~1~CC6~CC7~CC8~-~CC6~CC10~CC14", 13),
    (f"{CHAOS}.ChaosCount~R4C1~1~CC1~CC2~CC5~CC6.SameValues~2~CC4~CC8", 11),
    (f"{CHAOS}.CountDistinct~R2C1~CC1~CC6~CC11~CC16.AllDifferent~CC1~CC2", 17),
]


@pytest.mark.parametrize(("text", "count"), COUNTS)
def test_a_text_has_the_grids_that_iss_finds_and_goes_back_whole(text, count):
    solved = solve(text, count=1000)
    assert (solved.complete, solved.count) == (True, count)
    for to in ("iss", "json", "script"):
        copy = convert(text, to, data=True)
        assert solve(copy.output, count=1000).count == count
        assert to != "iss" or not copy.losses


@pytest.mark.parametrize(
    "item",
    [
        ".~CC2_1",
        ".Sum~3~CC1~CC16",
        ".SameValues~2~CC1~R1C1",
        ".NFA~QHMA~_~CC5",
        ".RegionSumLine~R1C1~R1C2",
    ],
)
def test_what_depends_on_how_iss_numbers_its_regions_is_unread(item):
    assert [each["id"] for each in solve(CHAOS + item).unread] == ["k2"]


def test_an_item_that_is_read_keeps_an_id_to_be_ignored_by():
    text = f"{FOUR}.Sum~7_=_2_1~R1C1~R1C2.Lunchbox~2~R2C1~R2C2~R2C3"
    left = [len(load(text, ignore=ids).constraints) for ids in ([], ["k1"], ["k1", "k2"])]
    assert left == [2, 1, 0]


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        (".Sum~5~VA~R1C1", "no cell of this puzzle"),
        (".Var~a", "capital name"),
        (".Var~A~~9999x16", "limit"),
        (".NFA~____~_~R1C1", "format"),
        (".NFA~Q*~_~R1C1", "base 64"),
        (".Regex~%281~R1C1", "bracket open"),
        (".Regex~%319~R1C1", "no digit"),
        (".Regex~%28%281%7B999%7D%29%7B999%7D%29~R1C1", "limit"),
        (".ChaosCount~R1C1", "needs a chaos construction"),
        (".ConnectedValues~VX~1", "no cells"),
        (".ConnectedValues~VX", "lacks an argument"),
        (".NoBoxes.ChaosConstruction.ChaosArrow", "lacks an argument"),
        (".Var~A~~2x2.Replicate~P~VA1.Thermo~VA1~VA2.End", "leaves the grid"),
    ],
)
def test_a_malformed_item_is_refused_with_its_cause(item, cause):
    with pytest.raises(InputError, match=cause):
        load(FOUR + item)


@pytest.mark.parametrize("entry", entries("iss"))
def test_each_of_iss_s_examples_is_read_and_its_solution_keeps_it(entry):
    puzzle = load(entry["iss"])
    assert puzzle.complete
    if entry["status"] == "unique":
        assert check(puzzle, entry["solution"], timeout=60).status == "solved"
