"""Each parser reads back what an independent writer wrote, and fails only with our own errors."""

import contextlib
import json
import pickle
import re

import lzstring
from hypothesis import given
from hypothesis import strategies as st

from fpuzzles_bridge.formats.common import documents, lz
from fpuzzles_bridge.formats.common.compact import LONG_KEYS
from fpuzzles_bridge.formats.fpuzzles.keys import KEYS
from fpuzzles_bridge.formats.sources import files
from fpuzzles_bridge.formats.typed.grids import read_digits
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Grid
from tests.formats.samples import LINK, fpuzzles, read, scl

SHORT_KEYS = {long: short for short, long in LONG_KEYS.items()}
FIELDS = ["cell", "cells", "lines", "value", "values", "center", "wayPoints", "width", "d", "rules"]
ATOMS = st.sampled_from([None, True, 0, 3, -1, 0.5, 1e300, "", "x", "7", "R1C1", "r2c1", "R0C2"])
JUNK = st.recursive(
    ATOMS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner),
    max_leaves=8,
)
PIECES = [LINK, "sudokupad.app/", "scf", "oooo", "pack", "N4Ig", "%", "{", "'", "1234", "."]
PIECES += ["<p>", "<a href=", ">", "Solution code:", "Rules", "Comments", "\n", " ", ","]


def outcome(source):
    """The puzzle, which must survive pickling, or None for a clear refusal."""
    with contextlib.suppress(InputError):
        return pickle.loads(pickle.dumps(read(source)))
    return None


def compact(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"{SHORT_KEYS[k]}:{compact(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join("" if item == {} else compact(item) for item in value) + "]"
    if isinstance(value, bool):
        return "t" if value else "f"
    return json.dumps(value).replace("'", "\\'").replace('"', "'")


@given(st.text('ab{"é€\ud83d') | st.text(st.characters(max_codepoint=0xD7FF)), st.integers(1, 40))
def test_unpacking_agrees_with_py_lzstring(text, times):
    text = (text or "a") * times
    assert lz.unpack(lzstring.compress_to_base64(text)) == text
    assert lz.unpack(lzstring.compress_to_encoded_uri_component(text)) == text


@given(st.text(min_size=1))
def test_any_text_survives_packing(text):
    assert lz.unpack(lz.pack(text)) == text


@given(st.text("ABNgw4I+/9z", max_size=60))
def test_any_letters_unpack_as_py_lzstring_does_or_are_refused(letters):
    with contextlib.suppress(InputError):
        text = lz.unpack(letters)
        oracle = lzstring.decompress_from_base64(letters + "AAAA") or ""
        assert text.encode("utf-16", "surrogatepass") == oracle.encode("utf-16", "surrogatepass")


@given(
    st.recursive(
        st.dictionaries(
            st.sampled_from(sorted(SHORT_KEYS)),
            st.booleans() | st.integers(-99, 999) | st.text("at:,[]{}'\\\n#0é"),
        ),
        lambda inner: st.fixed_dictionaries({"cells": st.lists(inner, min_size=2, max_size=4)}),
    )
)
def test_compact_notation_reads_back(data):
    assert documents.parse(compact(data)) == data


@given(st.data(), st.sampled_from(["", " ", ",", "\t", "; "]), st.sampled_from("._0"))
def test_a_typed_grid_reads_back(data, between, blank):
    grid = data.draw(
        st.sampled_from([Grid.standard(4), Grid.standard(9), Grid(4, 7, (1, 2, 3, 4))])
    )
    digits = data.draw(st.dictionaries(st.sampled_from(grid.cells), st.sampled_from(grid.digits)))
    rows = (grid.row(number) for number in range(1, grid.rows + 1))
    text = "\n".join(between.join(str(digits.get(cell, blank)) for cell in row) for row in rows)
    assert read_digits(text, grid) == digits


@given(st.integers(0, len(LINK) - 2), st.integers(1, 30))
def test_a_link_that_lost_letters_is_the_same_puzzle_or_none(start, count):
    assert outcome(LINK[:start] + LINK[start + count :]) in (None, read(LINK))


@given(st.dictionaries(st.sampled_from([*KEYS, "line", "cage", "text", "negative"]), JUNK))
def test_junk_under_fpuzzles_keys_never_costs_the_puzzle(keys):
    assert outcome(fpuzzles(**keys)).grid == Grid.standard(6)


@given(st.dictionaries(st.sampled_from(["lines", "arrows", "overlays", "cages", "metadata"]), JUNK))
def test_junk_under_sudokupad_keys_never_costs_the_puzzle(keys):
    assert outcome(scl(**keys)).grid.rows == 6


@given(st.lists(st.sampled_from(PIECES)))
def test_any_pasted_text_is_a_puzzle_or_a_clear_refusal(pieces):
    puzzle = outcome("".join(pieces))
    assert puzzle is None or puzzle.grid.rows >= 3


@given(st.text(st.characters(codec="utf-8")), st.sampled_from(["utf-8-sig", "utf-16", "utf-32"]))
def test_a_file_with_a_byte_order_mark_reads_back(text, encoding):
    text = re.sub("[\0\x1a\ufeff]", "", text)
    assert files.decode_text(text.encode(encoding)) == text
