"""A drawing is passed over only where it changes nothing that a solver sees."""

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.model.scene import Outline, Shape
from fpuzzles_bridge.rules import understand
from fpuzzles_bridge.rules.shapes import coats
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.dots import Ratio
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from tests.examples import at
from tests.rules.binding.scenes import (
    ARROW,
    BLACK_DOT,
    BLUE,
    GREEN,
    GREY,
    KILLER,
    NINE,
    ORANGE,
    SUDOKU,
    THERMO,
    WHISPER,
    WHITE_DOT,
    arrow,
    cage,
    chevrons,
    disc,
    dot,
    doubts_of,
    drawn,
    line,
    middle,
    read,
    ring,
    rules_of,
    shade,
    stroke,
    text,
    thermo,
)
from tests.script.words import links

ON_TOP = '{"target":"overlay"}'
BENEATH = '{"target":"background"}'
XV = "Digits joined by an X sum to 10. "
SANDWICH = "Clues outside the grid give the sum of the digits between the 1 and the 9. "
RULES = THERMO + WHISPER + WHITE_DOT + BLACK_DOT + KILLER + ARROW + XV + SANDWICH
CLUES = [
    *thermo("r1c1 r1c3"),
    *thermo("r2c1 r2c3"),
    line("r4c1 r4c4", GREEN),
    line("r5c1 r6c2", GREEN),
    dot("r7c1 r7c2"),
    dot("r8c1 r8c2", "#000000"),
    cage("r9c4 r9c5", 9),
    arrow("r2c7 r2c9"),
    ring("r2c7"),
    text("r5c8 r5c9", "X"),
    text("r0c5", "12"),
]
FRAME = ((0, 0), (0, 9), (9, 9), (9, 0), (0, 0))


def patch(names, size=0.6, fill="#fff", **fields):
    return Shape(middle(names), size, size, fill=fill, **fields)


def across(*places, **fields):
    """Lines from side to side, both ways."""
    ways = (ends for n in places for ends in (((n, 0), (n, 9)), ((0, n), (9, n))))
    return [stroke(*ends, extra=ON_TOP, **fields) for ends in ways]


CHANGES = {
    "a mask cuts a line": patch("r5c1 r6c2"),
    "a mask hides a dot": patch("r8c1 r8c2"),
    "a white disc hides a dot": disc("r8c1 r8c2", "#fff", 0.4),
    "a mask hides a bulb": disc("r1c1", "#fff", 0.9),
    "a mask hides a total": Shape(Point(8.18, 3.2), 0.3, 0.25, fill="#fff"),
    "a mask hides a letter": patch("r5c8 r5c9", 0.4),
    "a mask hides an outside clue": patch("r0c5", 1),
    "a mask hides an arrowhead": patch("r2c9", 0.8),
    "a mask with unseen text": patch("r4c2", text="7", text_colour="#0000"),
    "a veil": patch("r4c2", fill="#fff8"),
    "nearly white": patch("r4c2", fill="#fdfdfd"),
    "a white polygon": stroke((3.3, 1.3), (3.7, 1.3), (3.5, 1.7), colour="none", fill="#fff"),
    "a white frame hides all": Shape(Point(4.5, 4.5), 9, 9, fill="#fff", border="#000"),
    "a white line erases one": line("r5c1 r6c2", "#fff", 12),
    "a white line erases a step": line("r4c2 r4c3", "#fff", 12),
    "a white bar on an edge": stroke((3, 2), (4, 2), colour="#fff", thickness=8),
    "a slash in a dot": stroke((7.4, 0.9), (7.6, 1.1), colour="#fff", extra=ON_TOP),
    "a spot in a dot": disc("r8c1 r8c2", "#fff", 0.1),
    "a spot in a bulb": disc("r1c1", "#fff", 0.3),
    "a spot on a stem": disc("r1c2", "#fff", 0.25),
    "a white ring on a line": disc("r4c2", None, 0.3, border="#fff"),
    "a white sign on a stem": text("r1c2", "←", text_colour="#fff"),
    "a white arrow on a line": line("r4c1 r4c4", "#fff", 2, head=0.2, extra=ON_TOP),
    "a white arrow from a bulb": line("r2c7 r4c7", "#fff", 3, head=0.3),
    "one hollow line": line("r4c1 r4c4", "#fff", 3),
    "one hollow bulb": disc("r1c1", "#fff", 0.6),
    "a white cage on a cage": cage("r9c4 r9c5", colour="#fff"),
    "a gap in a grid line": stroke((7, 7), (8, 7), colour="#fff", extra=ON_TOP),
    "a gap in the frame": stroke((7, 9), (8, 9), colour="#fff", thickness=5, extra=ON_TOP),
    "a rimless white dot": disc("r7c7 r7c8", "#fff", 0.3),
    "no box borders": across(3, 6, colour="#fff", thickness=5),
    "a white outside clue": text("r0c7", "5", text_colour="#fff"),
    "outlined white text": text("r7c7", "?", text_colour="#0000", extra='{"stroke":"#000"}'),
    "a black line on a stem": line("r1c1 r1c3", "#000", 2),
    "a grey line on a line": line("r4c1 r4c4", "#888", 3),
    "one outlined line": line("r4c1 r4c4", "#000", 13, under=True),
    "a dot hides another": dot("r8c1 r8c2"),
    "a letter hides a dot": patch("r8c1 r8c2", 0.5, text="X"),
    "a ring around a dot": disc("r8c1 r8c2", None, 0.55, border="#000"),
    "a red arrow on an arrow": line("r2c7 r2c9", "#f00", 2, head=0.2),
    "a spot on an outside clue": disc("r0c5", "#f00f", 0.2),
    "a disc hides an outside clue": disc("r0c5", "#000000", 0.8),
    "one outside clue framed": [text("r0c7", "5"), disc("r0c7", None, 0.7, border="#f00")],
    "a red rim": disc("r8c1 r8c2", "#f00f", 0.45, under=True),
    "a filled bulb": disc("r2c7", "#f008", 0.82, border="#aaaf"),
    "a bar on a box border": stroke((4, 6), (5, 6), thickness=12),
    "a grey bar on a box border": stroke((4, 6), (5, 6), colour="#bbb", thickness=3, extra=ON_TOP),
    "one thick box": Shape(Point(7.5, 7.5), 3, 3, border="#000", thickness=9),
    "one red box": Outline(NINE.regions[8], style="box", colour="#f00"),
    "a bar on the frame": stroke((4, 9), (5, 9), thickness=12),
    "a red bar on the frame": stroke((4, 9), (5, 9), colour="#f00", thickness=8),
    "a red side": stroke((0, 9), (9, 9), colour="#f00", thickness=4),
    "a frame in two colours": [stroke(*FRAME[:3], colour="#f00"), stroke(*FRAME[2:], colour=BLUE)],
    "a red tick outside": stroke((4, 9), (4, 10), colour="#f00"),
    "a spot on a corner": stroke((3, 3), (3, 3), thickness=20),
    "a tile outside": patch("r4c10", 1, "#888"),
    "a region with no outline": Outline(at("r7c7 r7c8"), style="extraregion", colour="#0000"),
    "a label with no cage": cage("r7c7", "A", hidden=True),
    "a colour that is not read": line("r7c7 r7c9", "var(--line)"),
    "a fill that is not read": patch("r7c7", fill="url(#stripes)"),
}

HARMLESS = {
    "a mask on paper": patch("r7c7"),
    "a white sheet beneath": Shape(Point(4.5, 4.5), 9, 9, fill="#fff", extra=BENEATH),
    "a white line on paper": line("r7c7 r8c8", "#fff"),
    "a halo": line("r4c1 r4c4", "#fff", 16, under=True),
    "a line twice": line("r4c1 r4c4", GREEN),
    "a dot twice": dot("r7c1 r7c2"),
    "a draft beneath": line("r4c1 r4c4", "#999", 4, under=True),
    "all lines hollow": [line("r4c1 r4c4", "#fff", 3), line("r5c1 r6c2", "#fff", 3)],
    "all lines outlined": [line(way, "#000", 13, under=True) for way in ("r4c1 r4c4", "r5c1 r6c2")],
    "a patch behind a letter": [disc("r5c8 r5c9", "#fff", 0.35), text("r5c8 r5c9", "X")],
    "thick boxes": across(0, 3, 6, 9, thickness=8),
    "a redrawn grid": [*across(*range(10), colour="#fff"), *across(*range(10), thickness=1)],
    "a red frame": [stroke(*FRAME[n : n + 2], colour="#f00", thickness=8) for n in range(4)],
    "tiles all along a side": [patch(f"r{row}c10", 1, "#888") for row in range(1, 10)],
    "an arrow with no length": stroke((4, 10), head=0.2),
    "no opacity": line("r7c7 r7c9", GREEN, extra='{"stroke-opacity":0}'),
}  # fmt: skip


@pytest.mark.parametrize("change", CHANGES)
def test_what_changes_the_picture_is_unread_until_it_is_ignored(change):
    puzzle = drawn(SUDOKU + RULES, CLUES, CHANGES[change])
    unread = understand(puzzle).reading.unread
    assert unread
    assert not any("nothing says why" in item.reason for item in unread)
    left = understand(puzzle, ignore=[item.id for item in unread]).reading.unread
    assert not any(item.kind == "drawing" for item in left)


@pytest.mark.parametrize("artefact", HARMLESS)
def test_what_changes_nothing_leaves_the_reading_as_it_was(artefact):
    assert rules_of(RULES, CLUES, HARMLESS[artefact]) == rules_of(RULES, CLUES)


@pytest.mark.parametrize(
    ("artefact", "listed"),
    [
        ("a red frame", "taken for a frame or padding, and no rule: d14, d15, d16 and 1 more"),
        ("all lines hollow", "taken for white in or around a clue, and no rule: d14, d15"),
        ("all lines outlined", "taken for an outline or a copy of a clue, and no rule: d14, d15"),
        ("a mask on paper", None),
        ("thick boxes", None),
    ],
)
def test_what_shows_and_is_passed_over_is_an_assumption(artefact, listed):
    assumptions = read(SUDOKU + RULES, CLUES, HARMLESS[artefact]).reading.assumptions
    assert [each for each in assumptions if each.startswith("taken")] == [listed] * bool(listed)


NATIVES = [
    Thermometer(at("r1c1 r1c2 r1c3")),
    Palindrome(at("r3c1 r4c2")),
    Palindrome(at("r5c1 r6c2")),
    Arrow(at("r2c8 r2c9"), at("r2c7")),
    Ratio(at("r8c1 r8c2")),
]


@pytest.mark.parametrize("form", ["fpuzzles", "sudokumaker", "sudokupad"])
@pytest.mark.parametrize(
    "cosmetic",
    [
        patch("r1c2", fill="#FFFFFF"),
        patch("r8c1 r8c2", fill="#FFFFFF"),
        disc("r1c1", "#FFFFFF", 0.3),
        disc("r8c1 r8c2", "#FFFFFF", 0.1),
        disc("r8c1 r8c2", "#ff0000ff", 0.3),
        disc("r2c7", "#000000", 0.8),
        disc("r2c7", None, 0.5, border="#ff0000"),
        disc("r8c1 r8c2", "#FFFFFF", 0.2),
        line("r1c1 r1c2 r1c3", "#000000", 2),
        line("r3c1 r4c2", "#ff0000", 3),
        line("r3c1 r4c2", "#FFFFFF", 20),
    ],
)
def test_a_cosmetic_on_a_clue_is_unread_in_every_kind_of_link(form, cosmetic):
    rules = SUDOKU + THERMO + ARROW + BLACK_DOT + "Grey lines are palindromes."
    plain, changed = (read(rules, extra, natives=NATIVES) for extra in ([], [cosmetic]))
    assert fpb.load(fpb.convert(plain, form).output).complete
    assert not changed.complete
    assert not fpb.load(fpb.convert(changed, form).output).complete


def test_a_hidden_line_whose_colour_has_a_rule_is_unread():
    rules = "Blue lines are region sum lines. Orange lines are Dutch whispers."
    shown = [line("r1c1 r1c5", BLUE), line("r4c1 r4c5", ORANGE)]
    assert "hidden under" in doubts_of(rules, line("r4c1 r4c5", BLUE), shown)
    assert "hidden under" in doubts_of(rules, line("r4c2 r4c4", BLUE), shown)
    assert rules_of(rules, line("r4c1 r4c5", GREEN), shown) == rules_of(rules, shown)


def test_a_rule_on_an_area_does_not_explain_what_is_drawn_in_it():
    rules = "The grey cells contain the digits 1-9."
    region = "r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4"
    assert rules_of(rules, shade(region))
    assert "no rule" in doubts_of(rules, shade(region), chevrons("r2c2", outward=True))
    assert "no rule" in doubts_of(rules, Outline(at(region), "20", style="extraregion"))


def test_a_line_in_any_css_colour_is_read():
    green = line("r1c1 r1c2", "oklch(85% 0.21 143)")
    assert rules_of(WHISPER, green) == {Whisper(at("r1c1 r1c2"), difference=5)}


def test_a_deep_chevron_is_a_sign_and_no_line():
    sign = stroke((0.3, 0.8), (0.5, 1.2), (0.7, 0.8))
    found = rules_of("An inequality sign points at the lower digit.", sign)
    assert found == {GreaterThan(at("r1c1 r1c2"))}


def test_an_arrow_may_start_at_the_border_of_its_bulbs_cell():
    shaft = stroke((0.5, 1), (0.5, 2.5), colour=GREY, head=0.3)
    assert rules_of(ARROW, ring("r1c1"), shaft) == {Arrow(at("r1c2 r1c3"), at("r1c1"))}
    assert doubts_of(ARROW, ring("r1c2"), shaft)


def test_a_scene_too_crowded_to_compare_is_unread_and_keeps_its_clues(monkeypatch):
    monkeypatch.setattr(coats, "_MOST_WORK", 10)
    scene = (SUDOKU + RULES, CLUES, patch("r7c7"))
    [item] = read(*scene).reading.unread
    assert "too many" in item.reason
    ignored = read(*scene, ignore=[item.id])
    assert (ignored.complete, len(ignored.clues)) == (True, 10)


def test_a_mark_that_is_drawn_unlike_the_others_of_its_rule_is_unread():
    plain = [*thermo("r1c1 r1c2"), *thermo("r3c1 r3c2")]
    bulb, stem = thermo("r5c1 r5c2")
    dashed = replace(stem, extra='{"stroke-dasharray":"6 30"}')
    hollow = replace(bulb, fill="#FFFFFF", border=bulb.fill)
    assert len(rules_of(THERMO, plain, bulb, stem)) == 3
    for odd in ([bulb, dashed], [hollow, stem]):
        assert "unlike the other" in doubts_of(THERMO, plain, odd)
    dots = [dot("r1c1 r1c2"), dot("r3c1 r3c2")]
    rimmed = replace(dot("r5c1 r5c2"), border="#FF0000")
    assert "unlike the other" in doubts_of(WHITE_DOT, dots, rimmed)


@pytest.mark.parametrize(
    ("target", "is_foggy", "is_listed"),
    [("cell-grids", True, True), ("cell-grids", False, False), ("underlay", True, False)],
)
def test_white_that_shows_on_the_fog_is_listed(target, is_foggy, is_listed):
    seven = {"wayPoints": [[1.25, 1.3], [1.25, 1.65], [1.75, 1.4]], "color": "#fff", "thickness": 6}
    fog = {"cages": [{"cells": [[0, 0]], "value": "foglight"}]} if is_foggy else {}
    found = fpb.load(links.pad(links.PLAIN, lines=[seven | {"target": target}], **fog)).reading
    assert [item.id for item in found.unread] == ["d1"] * is_listed
