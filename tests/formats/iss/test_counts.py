"""Small puzzles of our own, each with the number of solutions that ISS itself counts."""

import pytest

from fpuzzles_bridge.solver import search
from tests.formats.copies import copy, load

COUNTED = [
    (".Shape~4x4.FullRank~R2~6~", 9),
    (".Shape~4x4.FullRank~R2~6~.FullRankTies~any", 9),
    (".Shape~4x4.FullRank~R2~5~.FullRankTies~any", 27),
    (".Shape~4x4.FullRank~R2~5~", 9),
    (".Shape~4x4.FullRank~R2~6~.FullRankTies~none", 6),
    (".Shape~4x4.FullRankTies~none", 96),
    (".Shape~4x4~0-3.FullRank~C1~3~14", 2),
    (".Shape~4x4.Lunchbox~2~R1C1~R2C2~R3C3", 24),
    (".Shape~4x4~1-5.Sandwich~3~C2.~R1C1_1~R1C3_2~R2C1_5", 86),
    (".Shape~4x4~0-3.HiddenSkyscraper~R2~0~1", 24),
    (".Shape~4x4~0-3.Skyscraper~C1~1~2", 48),
    (".Shape~4x4~0-4.EqualityCage~R1C1~R3C2.~R1C2_2~R1C3_0~R2C1_3", 224),
    (".Shape~4x4~0-3.ValueIndexing~R1C1~R2C2~R3C3~R4C2", 54),
    (".Shape~4x4~0-4.Doppelganger", 768),
    (".Shape~4x4~0-4.NoBoxes.Doppelganger.~R1C1_0~R1C2_1~R1C3_2", 360),
]


@pytest.mark.parametrize(("text", "count"), COUNTED)
def test_a_text_and_its_copy_have_the_solutions_that_iss_counts(text, count):
    puzzle = load(text)
    assert puzzle.complete
    assert search(puzzle, limit=1000).count == count
    assert copy(puzzle, "iss").constraints == puzzle.constraints
