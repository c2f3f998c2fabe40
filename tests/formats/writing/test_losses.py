"""What a target would hide, delete or fail on is written otherwise, or is listed."""

import pytest
from msgspec.structs import replace

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.looks import draw
from fpuzzles_bridge.formats.export.equivalence import same_puzzle
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Pencilling
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.unknown_totals import TotalAmong
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine
from fpuzzles_bridge.variants.lines.sum_lines import SumLine
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.parity import Odd
from tests.examples import FOUR, at
from tests.formats.copies import (
    NINE,
    SOLVED_FOUR,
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

NORMAL = "Normal sudoku rules apply."
PALINDROMES = f"{NORMAL} Digits on a grey line form a palindrome."
SLANT = at("r1c1 r2c2 r3c3")
LINE = scl_line("#CFCFCF", (2, 1), (2, 2), (3, 3))


def underlay(colour, row, column, size=1):
    paint = {"backgroundColor": colour, "borderColor": colour}
    return {"center": [row - 0.5, column - 0.5], "width": size, "height": size, **paint}


def fills(puzzle):
    """The paint of each area, in both formats that put it on top."""
    entries = document(puzzle, "sudokumaker")["puzzle"]["constraints"]
    found = [shape["baseC"] for shape in document(puzzle, "fpuzzles").get("rectangle", ())]
    found += (params["fill"] for entry in entries for params in entry.get("params", ()))
    return found + [entry["style"]["color"] for entry in entries if entry["type"] == 302]


@pytest.mark.parametrize(
    ("size", "difference", "signature"),
    [(9, 5, "German"), (9, 4, "Dutch"), (6, 3, "German"), (6, 2, "Dutch"), (8, 4, "German")],
)
def test_the_userscripts_whispers_depend_on_the_size(size, difference, signature):
    puzzle = native(Grid.standard(size), Whisper(SLANT, difference=difference))
    assert document(puzzle, "fpuzzles")["line"][0]["fromConstraint"] == f"{signature} Whispers"
    assert not write(puzzle, "fpuzzles").losses


@pytest.mark.parametrize("difference", [2, 3, 6])
def test_another_whisper_is_a_plain_line_and_a_sentence(difference):
    puzzle = native(NINE, Whisper(SLANT, difference=difference))
    data = document(puzzle, "fpuzzles")
    assert "whispers" not in data
    assert "fromConstraint" not in data["line"][0]
    assert loss_kinds(puzzle, "fpuzzles") == {"constraint"}
    assert copy(puzzle, "fpuzzles").constraints == puzzle.constraints


def test_such_a_whisper_keeps_its_key_at_home():
    whispers = [{"lines": [["R1C1", "R2C2"]], "value": "3"}]
    data = document(load(fpuzzles(9, whispers=whispers)), "fpuzzles")
    assert data["whispers"] == whispers
    assert "fromConstraint" not in data["line"][0]


def test_iss_gets_no_between_line_that_it_fails_on():
    short = native(FOUR, BetweenLine(at("r1c3 r2c3")))
    assert write(short, "iss", data=True).text == ".Shape~4x4"
    assert loss_kinds(short, "iss") == {"drawing"}
    crossing = native(NINE, BetweenLine(at("r1c1 r2c2 r2c3 r3c3 r2c2 r3c1")))
    assert write(crossing, "iss", data=True).text == ".Between~R1C1~R2C2~R2C3~R3C3~R3C1"
    assert all(same_puzzle(copy(puzzle, "iss"), puzzle) for puzzle in (short, crossing))


def test_the_sum_line_of_iss_is_not_used_where_it_would_allow_all_zeros():
    grid = replace(FOUR, digits=(0, 1, 2, 3))
    for cells, is_used in (("r2c2 r3c3", False), ("r2c2 r2c3", True)):
        written = write(native(grid, SumLine(at(cells), total=3)), "iss", data=True)
        assert (".SumLine" in written.text, written.losses) == (is_used, ())


def test_a_grid_with_no_boxes_and_no_clues_is_still_iss_text():
    puzzle = native(replace(NINE, regions=()))
    assert load(write(puzzle, "iss", data=True).text).grid == puzzle.grid


def test_the_rule_text_goes_into_iss_comments():
    puzzle = load(scl(f"{PALINDROMES}\r\nHave fun!\nSolution code: Row 1", lines=[LINE]))
    written = write(puzzle, "iss", data=True)
    assert written.text.splitlines()[1:] == [f"# wording: {x}" for x in puzzle.rules.splitlines()]
    assert not written.losses
    back = copy(puzzle, "iss")
    assert back.complete
    assert same_puzzle(back, puzzle)


def test_rule_text_that_would_break_an_iss_link_is_a_loss():
    puzzle = replace(native(FOUR), rules="Have fun! " * 900)
    assert loss_kinds(puzzle, "iss") == {"text"}
    assert "fun" not in write(puzzle, "iss").text
    assert not write(puzzle, "iss", data=True).losses


def test_clones_hide_no_other_clue():
    places = [(2, 1), (2, 2), (4, 3), (4, 4)]
    layers = [underlay(colour, *place) for colour in ("#CFCFCF", "#D0D0FF") for place in places]
    text = f"{PALINDROMES} The two blue regions are clones."
    puzzle = load(scl(text, lines=[LINE], underlays=layers))
    assert {rule.kind for rule in puzzle.constraints} == {"palindrome", "clone"}
    assert {colours.parse(fill).alpha < 1 for fill in fills(puzzle)} == {True}
    for to in ("fpuzzles", "sudokumaker"):
        assert not write(puzzle, to).losses
        assert same_puzzle(copy(puzzle, to), puzzle)


def test_a_grey_mark_shows_on_our_own_clone():
    area = draw(Clone(at("r1c1"), at("r3c3")), FOUR)[0]
    (mark,) = draw(Odd(at("r1c1")), FOUR)
    assert colours.parse(area.fill).on_white().red > colours.parse(mark.fill).on_white().red


@pytest.mark.parametrize("colour", ["#CFCFCF", "#ff0000", "#2060d0ff"])
def test_any_shape_beneath_a_line_lets_it_through(colour):
    line = scl_line("#00aa00", (2, 1), (2, 3))
    puzzle = load(scl("Wibble.", lines=[line], underlays=[underlay(colour, 2, 2, 0.8)]))
    assert [colours.parse(fill).alpha < 1 for fill in fills(puzzle)] == [True, True]


@pytest.mark.parametrize("to", ["fpuzzles", "sudokumaker"])
def test_what_cannot_be_painted_alike_is_listed(to):
    black = scl("Wibble.", lines=[LINE], underlays=[underlay("#000000", 2, 2, 0.8)])
    dashed = scl(PALINDROMES, lines=[LINE | {"stroke-dasharray": "4 2"}])
    for source in (black, dashed):
        assert loss_kinds(load(source), to) == {"drawing"}
        assert not loss_kinds(load(source), "sudokupad")


def test_a_solvers_digit_that_the_solution_replaces_is_listed():
    puzzle = native(FOUR, solution=SOLVED_FOUR, pencillings=(Pencilling(Cell(1, 1), 4),))
    assert loss_kinds(puzzle, "sudokumaker") == {"data"}


def test_the_order_of_a_cages_cells_is_no_loss():
    puzzle = native(FOUR, TotalAmong(at("r2c2 r2c1 r1c1"), (6, 9)))
    assert not loss_kinds(puzzle, "sudokupad")
