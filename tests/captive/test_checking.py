import contextlib
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fpuzzles_bridge.captive import check, place, read
from fpuzzles_bridge.captive.notation import to_json, to_text
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell

DOCS = Path(__file__).parents[2] / "docs/reference/captive.md"


def layout(rows, gold=500, switch="three-levers", more=""):
    return read(f"{rows.replace(' ', chr(10))}\ngold: {gold}\nswitch: {switch}\n{more}")


def codes(drawn):
    return {violation.code for violation in check(drawn).violations}


GOOD = "###v#### #SK..DE# ########"
VALID = [
    layout(GOOD, gold=128),
    layout(GOOD, gold=1151),
    layout("##v### #*.FE# ###~##"),
    layout("##v~## #*.WE# ###~##"),
    layout("##v## #*.F# ###E#"),
    layout("##v#~# #*.DE# ######"),
    layout("##v### #S.?E# ######", more="version: 1.2"),
    layout(f"#v{'#' * 24} *.{'.' * 7}D{'.' * 15}E {'#' * 26}"),
]
BROKEN = [
    ({"piece-missing"}, layout("###v#### #S...DE# ########")),
    ({"encounter-place"}, layout("###v#### #SK.DE.# ########")),
    ({"gold-place"}, layout("###v#### #SK.D$E# ########")),
    ({"gold-amount"}, layout(GOOD, gold=127)),
    ({"gold-amount"}, layout(GOOD, gold=1152)),
    ({"blocker-distance"}, layout(f"#v{'#' * 18} *.D{'.' * 16}E {'#' * 20}")),
    ({"blocker-kind"}, layout("##v### #*.FE# ######")),
    ({"blocker-kind"}, layout("##v### #*.WE# ###~##")),
    ({"blocker-kind"}, layout("##v~## #*.FE# ###~##")),
    ({"blocker-kind"}, layout("##v## #*.D# ###E#")),
    ({"fake-wall"}, layout("##v### #S.?E# ######")),
    ({"fake-wall"}, layout("##v### #*.?E# ######", more="version: 1.2")),
    ({"cupboard-distance"}, layout(f"#v{'#' * 10} *.{'.' * 8}DE {'#' * 12}")),
    ({"cupboard-wall"}, layout("####E# ###vD# #*...# ######")),
    ({"switch-type"}, layout(GOOD, switch="two-levers")),
    ({"clipboard-number"}, layout("##v#### #SK.DE# #######")),
    ({"clipboard-number", "clipboard-unreachable"}, layout("##v#### #S.DKE# #######")),
    ({"clipboard-unreachable"}, layout("##v##### #S.DE#K# ########")),
    ({"cupboard-distance", "cupboard-unreachable"}, layout("####v## #*.D.E# #######")),
    ({"gold-place", "gold-unreachable"}, layout("##v##### #*.DE~$# ########")),
    ({"gold-unguarded"}, layout("##v#### #*.D.E# #.##.## #....## #######")),
]


@pytest.mark.parametrize("drawn", VALID)
def test_layouts_at_the_edge_of_each_rule_pass(drawn):
    assert codes(drawn) == set()


@pytest.mark.parametrize(("expected", "drawn"), BROKEN)
def test_each_broken_rule_is_named(expected, drawn):
    assert codes(drawn) == expected


def test_the_documented_codes_are_those_that_have_a_layout():
    first_column = re.findall(r"(?m)^\|([^|]*)", DOCS.read_text("utf-8"))
    documented = re.findall(r"`([a-z]+-[a-z]+)`", "".join(first_column))
    assert set(documented) == set().union(*(expected for expected, _ in BROKEN))


def test_the_walks_are_the_proof():
    def corridor(last):
        return tuple(Cell(2, column) for column in range(2, last + 1))

    walks = check(layout(GOOD)).walks
    assert walks == {"clipboard": corridor(3), "cupboard": corridor(4), "gold": corridor(7)}


def test_the_dig_order_decides_the_clipboards_number():
    rows = "####v### K..S.DE# ########"
    assert codes(layout(rows)) == {"clipboard-number"}
    assert codes(layout(rows, more="dug: r2c4<<< r2c5>>")) == set()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no map"),
        ("#..#", "no start"),
        ("#SS#", "more than one start"),
        ("#S x", "holds ' '"),
        ("#S.#\n###", "row 2 of the map has 3 cells"),
        ("S.$", "gold: 500"),
        ("S.<", "switch: "),
        ("S.\nversion: 1.3", "version: 1.2"),
        ("S.\ncolour: red", "'colour'"),
        ("S.E\ngold: 200\ngold: 300", "twice"),
        ("S..\ndug: r1c1 r1c3", "does not fit the map at r1c3"),
        ("S" + "." * 64, "at most 64"),
        ('{"map": ["S."], "gold": {"cell": "r1c2"}}', "amount"),
        ('{"map": ["SE"]}', "bare"),
        ('{"map": ', "JSON"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


SAMPLE = place(seed=3, size=(7, 8))


@given(
    st.sampled_from([to_text(SAMPLE), json.dumps(to_json(SAMPLE))]),
    st.lists(st.tuples(st.floats(0, 1), st.text('#.~SE$K*DFW?^>v<rc0189:"{[\n', max_size=2))),
)
def test_a_damaged_layout_is_judged_or_refused(text, edits):
    for share, new in edits[:3]:
        at = int(share * len(text))
        text = text[:at] + new + text[at + 1 :]
    with contextlib.suppress(InputError):
        damaged = read(text)
        report = check(damaged)
        assert report.violations or len(report.walks) == 3
        placed = place(damaged.base, seed=1)
        assert placed is None or not check(placed).violations
