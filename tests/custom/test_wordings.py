"""Other wordings of the rules, and texts with a clause added, changed or missing.

The files in wordings/ are our own and model-labelled. NAME.txt holds whole texts, each after a
line "=== field=value ..." that says how it differs from the usual rule. In NAME-clauses.txt, a
line "* slot sentence" belongs to a base text; "= slot" puts a sentence of the same meaning in that
slot, "! slot" one of another meaning or "-" for none, and "+ slot" adds one after it.
"""

import pathlib
import re

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import whole_scene
from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.puzzle import Given
from fpuzzles_bridge.model.scene import Outline, Scene, Shape, Stroke
from fpuzzles_bridge.rules import understand
from fpuzzles_bridge.rules.text.parsing.grammar import fact
from fpuzzles_bridge.variants.areas.rellik import RellikCage, RellikLine, RellikRun
from fpuzzles_bridge.variants.dungeon import Dungeon
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.paths import (
    OffPath,
    OnePiecePerBox,
    OnPath,
    Path,
    PathCount,
    PathInEveryBox,
    PathInEverySquare,
)
from tests.examples import at, puzzle_of

FOLDER = pathlib.Path(__file__).parent / "wordings"
NINE = Grid.standard(9)
BEND = at("r3c2 r3c3 r4c3 r4c4")
NATIVES = [
    Arrow(at("r6c2 r6c3"), at("r6c1")),
    Minimum(at("r1c1"), at("r1c2 r2c1")),
    Maximum(at("r9c9"), at("r8c9 r9c8")),
]
USUAL = {
    "goblin": [Goblin(NINE.row(3), Cell(3, 0), 12)],
    "dungeon": [Dungeon(at("r5c5"), at("r2c2 r5c5"))],
    "path": [
        Path(at("r1c1 r8c9"), touching="never"),
        PathInEverySquare(),
        OnePiecePerBox(),
        OnPath(at("r1c1")),
        OnPath(at("r9c9")),
        OffPath(at("r6c1 r6c2 r6c3")),
        OffPath(at("r4c5 r6c1")),
        *(PathCount((cell,)) for cell in at("r4c5 r6c1")),
        *(RellikRun(box, number) for number, box in enumerate(NINE.regions, 1)),
    ],
}


def read(family, rules, drawings=None, **how):
    """The family's board under some rule text."""
    if drawings is None:
        drawings = whole_scene(puzzle_of(NINE, *USUAL[family])).drawings
    scene = Scene(tuple(replace(drawing, id=f"d{n}") for n, drawing in enumerate(drawings, 1)))
    givens = Given(Cell(2, 2), 7), Given(Cell(5, 5), 8)
    natives = NATIVES if family == "path" else []
    return understand(puzzle_of(NINE, *natives, givens=givens, scene=scene, rules=rules), **how)


def meaning(constraints):
    """The constraints, with cells on or off the path one by one, however the text groups them."""
    placing = (OnPath, OffPath)
    split = {type(c)((cell,)) for c in constraints if isinstance(c, placing) for cell in c.cells}
    return split | {c for c in constraints if not isinstance(c, placing) and c not in NATIVES}


def texts(name):
    pieces = re.split(r"^===(.*)\n", (FOLDER / f"{name}.txt").read_text("utf-8"), flags=re.M)
    headed = zip(pieces[1::2], pieces[2::2], strict=True)
    return [(dict(map(fact, head.split())), text) for head, text in headed]


def variants(family, signs):
    """Each varied sentence of those signs, with the whole text that it makes."""
    lines = (FOLDER / f"{family}-clauses.txt").read_text("utf-8").splitlines()
    entries = [line.split(" ", 2) for line in lines if line]
    base = {slot: sentence for sign, slot, sentence in entries if sign == "*"}
    for sign, slots, sentence in entries:
        slot, *covered = slots.split("+")
        said = f"{base[slot]} {sentence}" if sign == "+" else sentence.removeprefix("-")
        if sign in signs:
            yield sentence, " ".join((base | dict.fromkeys(covered, "") | {slot: said}).values())


def usual_text(family):
    return next(variants(family, "*"))[1]


def means(puzzle, expected):
    return puzzle.complete and meaning(puzzle.constraints) == meaning(expected)


@pytest.mark.parametrize("family", USUAL)
def test_another_wording_gives_the_same_rules(family):
    misread = []
    for changes, text in texts(family):
        expected = [replace(constraint, **changes) for constraint in USUAL[family]]
        misread += [] if means(read(family, text), expected) else [text]
    assert misread == []


@pytest.mark.parametrize("family", USUAL)
def test_a_clause_in_other_words_gives_the_same_rules(family):
    varied = variants(family, "=")
    assert [s for s, text in varied if not means(read(family, text), USUAL[family])] == []


@pytest.mark.parametrize("family", USUAL)
def test_a_clause_that_is_added_changed_or_missing_is_never_passed_over(family):
    varied = variants(family, "+!")
    assert [s for s, text in varied if means(read(family, text), USUAL[family])] == []


@pytest.mark.parametrize(
    ("family", "sentence", "changes"),
    [
        ("dungeon", "Every 9 is also a chest.", {"chest_digits": (1, 9)}),
        ("dungeon", "Ground can also be placed on 7.", {"ground_digits": (4, 5, 6, 7)}),
        ("dungeon", "Ground must rest on other ground.", {"floating_ground": False}),
        ("dungeon", "Every 2-6 that is not given must be terrain.", {"terrain_required": True}),
        ("dungeon", "He may step from one ladder to another.", {"sideways_steps": True}),
        ("goblin", "If a leg is cut short, it turns anyway.", {"turns_when_cut_short": True}),
    ],
)
def test_an_added_clause_that_we_know_is_modelled(family, sentence, changes):
    [constraint] = USUAL[family]
    assert means(read(family, f"{usual_text(family)} {sentence}"), [replace(constraint, **changes)])


@pytest.mark.parametrize(
    ("family", "option", "changes"),
    [
        ("dungeon", "dungeon-terrain-required=yes", {"terrain_required": True}),
        ("dungeon", "dungeon-floating-ground=no", {"floating_ground": False}),
        ("dungeon", "dungeon-sideways-steps=yes", {"sideways_steps": True}),
        ("goblin", "goblin-turns-when-cut-short=yes", {"turns_when_cut_short": True}),
        ("goblin", "goblin-stops-at-edge=yes", {"stops_at_edge": True}),
        ("goblin", "goblin-dodges=yes", {"dodges": True}),
    ],
)
def test_an_open_point_is_listed_and_has_an_option(family, option, changes):
    [constraint], text = USUAL[family], usual_text(family)
    assert any(f"--option {option}" in each for each in read(family, text).reading.assumptions)
    chosen = read(family, text, options=dict([option.split("=")]))
    assert means(chosen, [replace(constraint, **changes)])


def test_the_open_points_of_a_path_have_options():
    text = usual_text("path").replace(", arrow bulbs included,", "")
    text = text.replace("The path visits every 2x2 square.", "")
    usual = meaning(read("path", text).constraints)
    other = read("path", text, options={"path-bulbs": "no", "path-misses-box": "no"})
    assert usual - meaning(other.constraints) == {
        PathCount(at("r6c1")),
        OffPath(at("r6c1")),
    }
    assert meaning(other.constraints) - usual == {PathInEveryBox()}


@pytest.mark.parametrize("family", ["goblin", "dungeon"])
def test_a_familys_name_alone_is_not_understood(family):
    assert not read(family, f"Normal sudoku rules apply. Standard {family} rules apply.").complete


@pytest.mark.parametrize(
    ("family", "said", "instead", "assumed"),
    [
        ("goblin", "A goblin starts next to its clue, heading into the grid.", "", "starts beside"),
        ("goblin", ", the first included", "", "first square counts"),
        (
            "goblin",
            "It turns right, unless the whole leg fits only to the left.",
            "It turns right if the leg fits; otherwise it turns left if the leg fits there.",
            "fits on neither side",
        ),
        (
            "dungeon",
            "closed tour through every chest, and enters no cell twice",
            "loop through every chest",
            "no cell twice",
        ),
    ],
)
def test_what_a_short_text_leaves_unsaid_is_listed(family, said, instead, assumed):
    full, short = (read(family, usual_text(family).replace(said, s)) for s in (said, instead))
    assert means(short, USUAL[family])
    [added] = set(short.reading.assumptions) - set(full.reading.assumptions)
    assert assumed in added


def test_a_missing_clause_is_named():
    text = usual_text("dungeon").replace("Below the bottom row is ground.", "")
    [unread] = read("dungeon", text).reading.unread
    assert unread.reason == "no sentence that was understood says what is below the bottom row"


def test_a_circle_on_no_given_is_unread_where_only_givens_are_circled():
    stray = Shape(Cell(7, 7).centre, 0.8, 0.8, rounded=True, border="#000")
    [unread] = read("dungeon", usual_text("dungeon"), [stray]).reading.unread
    assert unread.cells == at("r7c7")


def test_rellik_cages_and_lines_in_other_words():
    cage, line = Outline(BEND, "7"), Stroke(tuple(cell.centre for cell in BEND), "#f00", 10)
    label = Shape(Point(2.2, 1.2), text="7", font_size=14)
    for values, text in texts("rellik-marks"):
        if values.pop("cage", False):
            drawings, expected = [cage], RellikCage(BEND, 7, **values)
        else:
            drawings = [line, label] if values["value"] == 7 else [line]
            expected = RellikLine(BEND, values["value"])
        assert means(read("rellik", text, drawings), [expected]), text


def test_a_rellik_cage_may_repeat_digits_unless_the_text_or_an_option_says_otherwise():
    text, cages = "No set of digits in a cage sums to its clue.", [Outline(BEND, "7")]
    assert means(read("rellik", text, cages), [RellikCage(BEND, 7, repeats=True)])
    chosen = read("rellik", text, cages, options={"rellik-repeats": "no"})
    assert means(chosen, [RellikCage(BEND, 7)])


@pytest.mark.parametrize(
    "text",
    [
        "No set of two or more digits in a cage sums to its clue.",
        "No set of adjacent digits in a cage sums to its clue.",
        "Some set of digits in a cage sums to its clue.",
        "No run of digits in a cage sums to its clue.",
        "No digit in a cage equals its clue.",
        "No set of digits in a cage sums to a digit in that cage.",
        "Rellik cages: the digits in a cage do not sum to its clue.",
        "Rellik cages: no set of digits in a cage multiplies to its clue.",
        "Rellik cages: no set of digits in a cage sums to a multiple of its clue.",
    ],
)
def test_a_changed_rellik_cage_is_partial(text):
    assert not read("rellik", text, [Outline(BEND, "7")]).complete


def test_a_clause_with_no_verb_takes_its_sense_from_the_one_before():
    text = "Draw an orthogonal path. It {} the arrows, but not the minimum cells."
    assert OffPath(at("r1c1")) in read("path", text.format("visits"), []).constraints
    assert not read("path", text.format("avoids"), []).complete
