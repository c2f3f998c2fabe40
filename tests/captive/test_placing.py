import json
import pickle

import pytest

from fpuzzles_bridge.captive import check, place, read
from fpuzzles_bridge.captive.base import SWITCHES
from fpuzzles_bridge.captive.notation import to_json, to_text
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell

RING = """
#########
#S....###
#.###.###
#.......#
#########
"""


def test_a_thousand_placed_bases_pass_and_show_every_blocker_and_switch():
    layouts = [place(seed=seed) for seed in range(1000)]
    assert [layout.seed for layout in layouts if check(layout).violations] == []
    assert all(sorted(x.base.dug) == sorted(x.base.floor) for x in layouts)
    assert {layout.blocker.kind for layout in layouts} == {"door", "fire", "wall"}
    assert {layout.cupboard.switch for layout in layouts} == set(SWITCHES)
    steps = {
        len(layout.base.walk(layout.encounter)) - len(layout.base.walk(layout.blocker.cell))
        for layout in layouts
    }
    assert steps == set(range(1, 17))


def test_a_seed_gives_the_base_that_it_always_gave():
    assert to_text(place(seed=2, size=(7, 11))).splitlines()[:7] == [
        "###########",
        "#..~......#",
        "##...~###.#",
        "#..~F.K.#E#",
        "##.##^#.###",
        "#.....#.S.#",
        "###########",
    ]


def test_version_1_2_differs_only_where_the_blockers_cell_is_drawn():
    fakes = 0
    for seed in range(100):
        usual, old = (place(seed=seed, size=(7, 9), v12=v12) for v12 in (False, True))
        assert not check(old).violations
        assert (old.base, old.encounter) == (usual.base, usual.encounter)
        assert old.cupboard == usual.cupboard
        if old.blocker.kind == "fake-wall":
            fakes += 1
            assert old.clipboard == old.blocker.cell == usual.blocker.cell
        else:
            assert (old.blocker, old.clipboard) == (usual.blocker, usual.clipboard)
    assert 0 < fakes < 100


def test_no_blocker_stands_where_a_loop_leads_round_it():
    base = read(RING).base
    cells = {place(base, seed=seed).blocker.cell for seed in range(40)}
    assert cells == {Cell(4, 6), Cell(4, 7)}


def test_the_only_site_is_always_found():
    base = read("######\n#S...#\n######").base
    assert {place(base, seed=seed).clipboard for seed in range(20)} == {base.start}


@pytest.mark.parametrize(
    "drawn", ["#####\n#S..#\n#####", "####\n#S.#\n#..#\n####", "~~~~~~~\nS......\n~~~~~~~", "S"]
)
def test_no_puzzle_fits_without_room_a_dead_end_or_a_wall(drawn):
    assert place(read(drawn).base, seed=1) is None


@pytest.mark.parametrize("seed", range(30))
def test_text_and_json_are_read_back(seed):
    layout = place(seed=seed, size=(7 + seed % 5, 8 + seed), v12=seed % 2 == 0)
    assert read(to_text(layout)) == layout
    assert read(to_text(layout).replace("\n", " \r\n\r\n  ")) == layout
    assert read(json.dumps(to_json(layout))) == layout
    assert pickle.loads(pickle.dumps(layout)) == layout


@pytest.mark.parametrize(("rows", "code"), [(6, "map-too-small"), (65, "map-too-large")])
def test_sizes_are_bounded(rows, code):
    with pytest.raises(InputError) as caught:
        place(seed=1, size=(rows, 15))
    assert caught.value.code == code
