"""A copy means the same as its source, or else it is partial and says why."""

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.formats import writing
from fpuzzles_bridge.formats.export.equivalence import same_puzzle
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given, Margin, Pencilling
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.dots import Ratio
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.parity import ParityLine
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from tests.corpus import entries
from tests.examples import EXAMPLES, FOUR, at
from tests.formats.copies import (
    DRAWN,
    NINE,
    SIX,
    SOLVED_FOUR,
    WIDE,
    copy,
    document,
    fpuzzles,
    load,
    loss_kinds,
    native,
    scl,
    scl_line,
    write,
)
from tests.solver.oracle import solved

EVERY = (*DRAWN, "iss", "json")
NORMAL = "Normal sudoku rules apply."
EDGE = at("r1c1 r1c2")


@pytest.mark.parametrize("to", (*DRAWN, "iss", "text"))
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.constraint.kind)
def test_no_kind_reads_back_as_another_puzzle(example, to):
    puzzle = native(example.grid, example.constraint)
    written = write(puzzle, to)
    back = load(written.text)
    if to == "iss" and back.complete:  # Its generic items come back as terms.
        assert same_puzzle(back, puzzle) or solved(back) == solved(puzzle)
    else:
        assert same_puzzle(back, puzzle) if back.complete else written.losses


@pytest.mark.parametrize("to", EVERY)
@pytest.mark.parametrize(
    "constraint",
    [
        Diagonal(NINE.diagonal(rising=True)),
        Diagonal(NINE.diagonal(rising=False)),
        DisjointGroups(),
        Thermometer(at("r3c2 r2c2 r1c3")),
        Whisper(at("r1c1 r1c2 r2c2 r2c1"), closed=True, difference=4),
        Arrow(at("r2c3 r3c4"), bulb=EDGE),
        GreaterThan(at("r2c1 r1c1")),
        XSum(NINE.column(2)[::-1], Cell(10, 2), 14),
        Indexer(at("r1c2"), "row"),
    ],
    ids=lambda constraint: constraint.kind,
)
def test_lopsided_clues_come_back_exactly(constraint, to):
    back = copy(native(NINE, constraint), to)
    assert back.complete
    assert back.constraints == (constraint,)


@pytest.mark.parametrize("to", ["sudokupad", "sudokumaker", "iss", "json"])
def test_a_wide_grid_stays_wide(to):
    givens = (Given(Cell(1, 6), 5), Given(Cell(4, 1), 2))
    puzzle = native(WIDE, Thermometer(at("r4c6 r3c5")), givens=givens)
    back = copy(puzzle, to)
    assert (back.grid, back.givens, back.constraints) == (WIDE, givens, puzzle.constraints)
    assert back.complete


def test_a_wide_grid_is_another_puzzle_in_fpuzzles():
    assert "rule" in loss_kinds(native(WIDE), "fpuzzles")
    assert not copy(native(WIDE), "fpuzzles").complete


@pytest.mark.parametrize("to", EVERY)
def test_other_digits_survive(to):
    puzzle = native(replace(SIX, digits=tuple(range(6))), givens=(Given(Cell(1, 2), 0),))
    back = copy(puzzle, to)
    assert back.complete
    assert same_puzzle(back, puzzle)


@pytest.mark.parametrize("to", (*EVERY, "text"))
def test_a_title_with_an_emoji_survives_and_a_classic_loses_nothing(to):
    puzzle = native(FOUR, title="Dragon 🐉 Ü", givens=(Given(Cell(2, 1), 3),))
    back = copy(puzzle, to)
    assert (back.title, back.givens, back.complete) == (puzzle.title, puzzle.givens, True)
    assert not write(puzzle, to).losses


def test_a_cage_starts_in_its_top_left_cell():
    puzzle = native(FOUR, KillerCage(at("r2c2 r2c1 r1c1"), 7))
    assert document(puzzle, "sudokupad")["cages"][0]["cells"][0] == [0, 0]
    assert document(puzzle, "fpuzzles")["killercage"][0]["cells"][0] == "R1C1"


def test_drawings_become_real_constraints_in_the_setters_words_and_colours():
    text = f"{NORMAL} Digits on a green line form a set of consecutive digits in any order."
    puzzle = load(scl(text, lines=[scl_line("#22cc44", (1, 1), (1, 3))]))
    written = document(puzzle, "fpuzzles")
    path = [["R1C1", "R1C2", "R1C3"]]
    assert (written["renban"], written["ruleset"]) == ([{"lines": path}], text)
    (double,) = written["line"]
    assert (double["lines"], double["outlineC"]) == (path, "#22cc44")
    assert double["fromConstraint"] == "Renban"
    entry = document(puzzle, "sudokumaker")["puzzle"]["constraints"][-1]
    assert (entry["type"], entry["style"]["color"]) == (400, "#22cc44")
    assert not any(write(puzzle, to).losses for to in EVERY)


def test_native_constraints_need_no_text_until_one_does():
    thermometer = Thermometer(EDGE)
    assert "ruleset" not in document(native(SIX, thermometer), "fpuzzles")
    both = native(SIX, thermometer, ParityLine(at("r3c1 r3c2 r3c3")))
    (loss,) = write(both, "fpuzzles").losses
    assert (loss.kind, loss.cells) == ("constraint", at("r3c1 r3c2 r3c3"))
    assert all(clue.sentences for clue in copy(both, "fpuzzles").clues)


def test_a_sentence_is_added_only_for_a_rule_that_the_text_leaves_out():
    text = f"{NORMAL} Digits increase along thermometers from the bulb."
    source = fpuzzles(6, ruleset=text, antiknight=True, thermometer=[{"lines": [["R1C1", "R1C2"]]}])
    rules = copy(load(source), "sudokupad").rules
    assert rules.startswith(text)
    assert "knight" in rules
    assert (rules.count("bulb"), rules.count("Normal")) == (1, 1)


def test_words_that_would_mean_something_else_are_replaced():
    text = f"{NORMAL} Digits on a line form a set of consecutive digits in any order."
    source = fpuzzles(6, ruleset=text, renban=[{"lines": [["R1C1", "R1C2", "R1C3"]]}])
    puzzle = load(source)
    (clue,) = native(SIX, ParityLine(at("r4c1 r4c2 r4c3"))).clues
    puzzle = replace(puzzle, clues=(*puzzle.clues, clue))
    back = copy(puzzle, "sudokupad")
    assert back.complete
    assert same_puzzle(back, puzzle)


def test_lines_that_meet_stay_two_clues():
    puzzle = native(SIX, Renban(at("r1c1 r1c2 r1c3")), Renban(at("r1c3 r2c3 r3c3")))
    back = copy(puzzle, "sudokupad")
    assert back.complete
    assert same_puzzle(back, puzzle)


def test_a_negative_rule_is_a_flag_only_where_the_exemptions_agree():
    black = Ratio(EDGE)
    assert document(native(SIX, black, NoDifference(exempt=(EDGE,))), "fpuzzles")["nonconsecutive"]
    assert "nonconsecutive" not in document(native(SIX, black, NoDifference()), "fpuzzles")


@pytest.mark.parametrize("to", (*EVERY, "text"))
@pytest.mark.parametrize(
    "source",
    [
        scl(f"{NORMAL} Wibble the frobs."),
        scl(NORMAL, lines=[scl_line("#ff00ff", (1, 1), (2, 2))]),
        scl(
            NORMAL, lines=[{"wayPoints": [[0.2, 0.3], [1.1, 2.7]], "color": "#f00", "thickness": 6}]
        ),
        fpuzzles(queens=True),
        fpuzzles(palindrome=[{"lines": [["R1C1", "R2C3"]]}], line=[{"lines": [["R3C1", "R3C2"]]}]),
    ],
    ids=["sentence", "drawing", "odd drawing", "field", "drawing that a new sentence could claim"],
)
def test_a_partial_puzzle_stays_partial(source, to):
    puzzle = load(source)
    assert not puzzle.complete
    assert not copy(puzzle, to).complete


def test_the_mark_of_a_lost_rule_is_never_understood():
    assert not load(scl(f"{NORMAL}\n\n{writing.PARTIAL}")).complete


def test_what_we_did_not_understand_survives_in_fpuzzles():
    source = fpuzzles(
        queens=True,
        ruleset=f"{NORMAL} Wibble the frobs.",
        negative=["wibble"],
        sandwichsum=[{"cell": "R0C1"}],
        line=[{"lines": [["R1C1", "R2C2"]], "outlineC": "#FF0000", "width": 0.5, "mine": 1}],
        text=[{"cells": ["R1C1", "R1C2"], "value": "?", "fontC": "#000000", "size": 0.5}],
        foglight=["R1C1"],
    )
    source["grid"][1][0] = {"c": "#FFA0A0", "secret": 4, "value": 2}
    assert document(load(source), "fpuzzles") == source
    assert not write(load(source), "fpuzzles").losses


def test_what_we_did_not_understand_survives_in_sudokupad():
    source = scl(
        f"{NORMAL} Wibble the frobs.",
        lines=[scl_line("#f00", (1, 1), (2, 2)) | {"stroke-dasharray": "4 2"}],
        overlays=[{"center": [0.3, 4.2], "width": 0.4, "height": 0.2, "class": "mine"}],
        cages=[{"cells": [[0, 0]], "value": "?", "unique": False}],
        foglight=[[1, 1]],
        triggereffect=[{"trigger": {"cell": "r1c1"}}],
        queens=True,
        **{"global": ["antiwibble"]},
    )
    source["metadata"]["msgcorrect"] = "Well done"
    assert document(load(source), "sudokupad") == source


def test_an_overruled_clue_is_kept_at_home_and_is_no_rule_abroad():
    text = f"{NORMAL} Adjacent digits on a grey line differ by at least 2."
    source = fpuzzles(ruleset=text, palindrome=[{"lines": [["R1C1", "R1C2", "R2C3"]]}])
    puzzle = load(source)
    assert [clue.overruled for clue in puzzle.clues].count(True) == 1
    assert document(puzzle, "fpuzzles") == source
    for to in EVERY:
        assert copy(puzzle, to).constraints == puzzle.constraints


def test_padding_is_put_back_at_home_and_left_out_abroad():
    inner = [[list(cell) for cell in box] for box in FOUR.regions]
    source = scl(NORMAL, 6, regions=inner, foglight=[[1, 2]])
    source["cells"][1][2] = {"value": 3}
    puzzle = load(source)
    assert (puzzle.grid, puzzle.margin) == (FOUR, Margin(1, 1, 1, 1))
    assert document(puzzle, "sudokupad") == source
    assert document(puzzle, "fpuzzles")["grid"][0][1] == {"value": 3, "given": True}


@pytest.mark.parametrize("to", (*DRAWN, "json"))
@pytest.mark.parametrize("size", [4, 12])
def test_a_solution_is_embedded(to, size):
    rows = tuple(tuple((row + n) % size + 1 for n in range(size)) for row in range(size))
    assert copy(native(Grid.standard(size), solution=rows), to).solution == rows


@pytest.mark.parametrize("to", writing.FORMATS)
def test_a_removed_solution_is_gone(to):
    source = fpuzzles(
        solution=[d for row in SOLVED_FOUR for d in row], successMessage="It was 3412"
    )
    source["grid"] = [[{"value": d, "centerPencilMarks": [d]} for d in row] for row in SOLVED_FOUR]
    removed = writing.without_solution(load(source))
    assert write(removed, to).text == write(load(fpuzzles()), to).text


def test_a_setters_pencil_marks_outlive_the_solution():
    marks = (Pencilling(Cell(1, 1), 1, (1, 2)),)
    kept = writing.without_solution(native(FOUR, pencillings=marks)).pencillings
    assert kept == (Pencilling(Cell(1, 1), None, (1, 2)),)


def test_text_is_for_people_and_cannot_steer_a_terminal():
    puzzle = native(FOUR, KillerCage(EDGE, 7), title="Mine\x1b[2J", givens=(Given(EDGE[1], 3),))
    text = write(puzzle, "text").text
    assert text.startswith("Mine\ufffd[2J\n\n. 3 . .\n")
    assert text.endswith("[killer-cage] r1c1 r1c2 (total 7)")
    assert not load(text).complete


def test_an_unknown_format_is_refused():
    with pytest.raises(InputError, match="fpuzzles, sudokupad"):
        write(native(FOUR), "penpa")


@pytest.mark.parametrize("entry", [*entries("fpuzzles")[::6], *entries("sudokupad")[3::6]])
def test_the_corpus_keeps_its_rules_through_every_format(entry):
    puzzle = load(entry["link"])
    for to in EVERY:
        back = copy(puzzle, to)
        assert back.complete == puzzle.complete, to
        assert same_puzzle(back, puzzle) or not puzzle.complete, to
