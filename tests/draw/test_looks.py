import pytest
from msgspec.structs import replace

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.looks import LOOKS, draw, look_of, whole_scene
from fpuzzles_bridge.model.geometry import Cell, Point
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.model.scene import Outline, Scene, Shape, Stroke
from fpuzzles_bridge.rules.meaning import MARK_FORMS, QUALITIES
from fpuzzles_bridge.variants import KINDS
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.dots import PairSum
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.parity import ParityLine
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from tests.examples import EXAMPLES, FOUR, RING, THREE, at

ALL_LOOKS = [look for looks in LOOKS.values() for look in looks]


def test_every_kind_has_a_look():
    assert set(LOOKS) == set(KINDS)


@pytest.mark.parametrize("look", [look for look in ALL_LOOKS if look.form], ids=lambda it: it.name)
def test_a_look_is_described_in_the_words_of_rule_texts(look):
    assert look.form in MARK_FORMS
    assert set(look.qualities) <= QUALITIES
    assert colours.fit(look.colour, look.word) > colours.GOOD_FIT


def test_the_name_of_a_plain_lines_colour_picks_its_own_kind():
    plain = [look for look in ALL_LOOKS if look.form == "line" and not look.qualities]
    for look in plain:
        best = max(plain, key=lambda other: colours.fit(other.colour, look.word))
        assert best.kind == look.kind


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.constraint.kind)
def test_a_kind_has_drawings_exactly_when_it_has_a_form(example):
    rule = example.constraint
    is_unplaced = rule.declares and not rule.cells  # such as doublers that are to be found
    assert bool(draw(rule, example.grid)) == bool(look_of(rule).form and not is_unplaced)


def test_parameters_choose_among_a_kinds_looks():
    names = [look_of(Whisper(THREE, difference=n)).name for n in (5, 4, 3)]
    assert names == ["German whisper", "Dutch whisper", "whisper line"]
    marks = [draw(PairSum(at("r1c1 r1c2"), n), FOUR)[0].text for n in (10, 5, 7)]
    assert marks == ["X", "V", "7"]


def test_a_cage_lists_its_top_left_cell_first():
    [cage] = draw(KillerCage(at("r2c2 r2c1 r1c2"), 7), FOUR)
    assert (cage.cells[0], cage.text) == (Cell(1, 2), "7")


def test_a_loop_comes_back_to_its_start():
    [loop] = draw(ParityLine(RING, closed=True), FOUR)
    assert loop.points == tuple(cell.centre for cell in (*RING, RING[0]))


def test_a_rising_diagonal_runs_from_the_bottom_left_corner():
    [line] = draw(Diagonal(FOUR.diagonal(rising=True)), FOUR)
    assert line.points == (Point(4, 0), Point(0, 4))


@pytest.mark.parametrize(
    ("smaller", "sign", "angle"),
    [("r2c3", ">", 0), ("r2c1", "<", 0), ("r3c2", ">", 90), ("r1c2", ">", -90)],
)
def test_an_inequality_points_at_the_smaller_digit(smaller, sign, angle):
    [mark] = draw(GreaterThan(at(f"r2c2 {smaller}")), FOUR)
    assert (mark.text, mark.angle) == (sign, angle)


def test_chevrons_point_out_of_a_maximum_and_into_a_minimum():
    for kind, points_right in ((Maximum, True), (Minimum, False)):
        _, chevron = draw(kind(at("r1c1"), at("r1c2")), FOUR)
        wing, tip, _ = chevron.points
        assert (tip.x > wing.x) == points_right


def test_a_little_killers_arrow_points_along_its_diagonal():
    arrow, _ = draw(LittleKiller(at("r3c1 r2c2 r1c3"), Cell(4, 0), 6), FOUR)
    start, end = arrow.points
    assert end.x - start.x == pytest.approx(start.y - end.y) != 0


def test_an_arrow_leaves_a_pill_from_the_nearest_cell():
    shaft, pill = draw(Arrow(at("r2c2 r3c2"), at("r1c1 r1c2")), FOUR)
    assert shaft.points[0] == Point(0.9, 1.5)
    assert (pill.centre, pill.width) == (Point(0.5, 1), 1.83)


LINE = Stroke(tuple(cell.centre for cell in THREE), "red", id="d1")
LABEL = Shape(THREE[0].centre, text="a", id="d2")
RENBAN = Renban(THREE)


@pytest.mark.parametrize(
    ("clues", "added"),
    [
        ([Clue(RENBAN, "renban")], ["c1"]),
        ([Clue(RENBAN, "renban", drawings=("d1",))], []),
        ([Clue(RENBAN, "renban", drawings=("d2",))], ["c1"]),
        ([Clue(RENBAN, drawings=("d2",))], []),
        ([Clue(AntiKing()), Clue(RENBAN)], ["c2"]),
        ([Clue(Palindrome(THREE), "palindrome", overruled=True), Clue(RENBAN)], ["c1"]),
    ],
)
def test_the_whole_scene_shows_each_clue_once(clues, added):
    scene = whole_scene(Puzzle(FOUR, clues=tuple(clues), scene=Scene((LINE, LABEL))))
    assert [drawing.id for drawing in scene.drawings] == [*added, "d1", "d2"]


def test_a_cage_that_a_userscript_made_for_an_indexer_stands_for_it():
    cage = Outline(at("r1c1"), id="d1", extra='{"fromConstraint": "Row Indexer"}')
    clue = Clue(Indexer(cage.cells, "row"), "rowindexer", drawings=("d1",))
    assert whole_scene(Puzzle(FOUR, clues=(clue,), scene=Scene((cage,)))).drawings == (cage,)


def test_a_setters_shading_lies_over_a_clone_and_beneath_a_bulb():
    clues = (Clue(Thermometer(THREE)), Clue(Clone(at("r1c1"), at("r4c4"))))
    scene = whole_scene(Puzzle(FOUR, clues=clues, scene=Scene((replace(LABEL, under=True),))))
    assert [drawing.id for drawing in scene.drawings] == ["c2", "c2", "d2", "c1", "c1"]
