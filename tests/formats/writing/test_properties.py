"""Any puzzle converts honestly, and any input is read or is refused with one of our errors."""

import json
import pickle

from hypothesis import given
from hypothesis import strategies as st

from fpuzzles_bridge import rules
from fpuzzles_bridge.formats import writing
from fpuzzles_bridge.formats.export.equivalence import same_puzzle
from fpuzzles_bridge.formats.iss.meanings import MEANINGS
from fpuzzles_bridge.formats.sudokumaker.types import Type
from fpuzzles_bridge.model.errors import InputError
from tests.formats.copies import DRAWN, PUZZLES, document, load, maker, write

NAMES = [*MEANINGS, "", "", "And", "Or", "End", "End", "Replicate", "Pair", "PairX", "Binary"]
NAMES += ["Shape", "Jigsaw", "NoBoxes", "RegionSize", "StrictXV", "StrictKropki", "Var", "Given"]
NAMES += ["NFA", "Regex", "CountDistinct", "ConnectedValues", "ChaosConstruction", "ChaosArrow"]
ARGUMENTS = ["R1C1", "R1C2", "R2C2", "r2c1", "R3C3", "R4C4", "R1C1_1", "R2C1_1_3", "R1C1_", "RgCg"]
ARGUMENTS += ["", "-", "0", "1", "2", "-1", "10", "999999999", "R1", "C2", "LOOP", "4x4", "0-3"]
ARGUMENTS += ["0_=_1_-1", "1_1_2", "_a", "VA", "EI", "Raw", "0011001122332233", "٣", "²"]
ISS_TEXTS = st.tuples(
    st.sampled_from([".Shape~4x4", ".Shape~4x6~0-6", ".Shape~4x4~~Raw", ".AntiKing"]),
    st.lists(st.tuples(st.sampled_from(NAMES), st.lists(st.sampled_from(ARGUMENTS), max_size=4))),
).map(lambda parts: parts[0] + "".join("~".join([f".{n}", *a]) for n, a in parts[1][:3]))

FIELDS = ["cells", "lines", "clues", "cages", "groups", "thermometers", "bulbsWithArrows", "arrows"]
FIELDS += ["bulbCells", "value", "edge", "corner", "digits", "outerCell", "diagonal", "negative"]
FIELDS += ["style", "color", "params", "symbols", "x", "y", "regions", "solverIgnored", "type"]
ATOMS = st.sampled_from([None, True, 0, 1, 2, 5, 7, 10, -1, 0.5, 1e300, 10**15, "", "12", "text"])
JUNK = st.recursive(
    ATOMS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(FIELDS), inner),
    max_leaves=10,
)


def places_in(value):
    """Each list or object within some JSON, with each of its keys."""
    keys = (
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def check_survives(source):
    """Whatever is read can be pickled, and written in every format that has room for it."""
    try:
        puzzle = load(source)
    except InputError:
        return
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    for to in writing.FORMATS:
        try:
            assert write(puzzle, to).text
        except InputError as error:
            assert (to, error.code) == ("iss", "cannot-convert")


@given(PUZZLES, st.sampled_from([*DRAWN, "iss"]))
def test_a_copy_that_reads_as_complete_is_the_same_puzzle(puzzle, to):
    puzzle = rules.understand(puzzle)
    back = load(write(puzzle, to).text)
    assert not back.complete or (puzzle.complete and same_puzzle(back, puzzle))


@given(ISS_TEXTS)
def test_any_iss_text(text):
    check_survives(text)


@given(st.sampled_from(list(Type)), st.dictionaries(st.sampled_from(FIELDS), JUNK, max_size=3))
def test_any_sudokumaker_entry(kind, fields):
    check_survives(maker(fields | {"type": kind}))


@given(PUZZLES, st.sampled_from(["sudokumaker", "json"]), st.randoms(use_true_random=True), JUNK)
def test_any_damage_to_what_we_wrote(puzzle, to, random, junk):
    damaged = document(rules.understand(puzzle), to)
    by_key = {
        str(key): (parent, key)
        for parent, key in sorted(places_in(damaged), key=lambda _: random.random())
    }
    parent, key = random.choice(list(by_key.values()))
    parent[key] = junk
    check_survives(json.dumps(damaged))
