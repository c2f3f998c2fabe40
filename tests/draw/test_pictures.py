import json
import math
import struct
from functools import partial
from xml.etree import ElementTree

import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st

from fpuzzles_bridge import formats
from fpuzzles_bridge.draw.borders import borders
from fpuzzles_bridge.draw.png import rasterise
from fpuzzles_bridge.draw.svg import picture, scene_picture
from fpuzzles_bridge.model.filling import Filling, Layer, Violation
from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.puzzle import Clue, Given, Margin, Pencilling, Puzzle
from fpuzzles_bridge.model.scene import Outline, Scene, Shape, Stroke
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from tests.corpus import entries
from tests.examples import EXAMPLES, FOUR, RING, at, puzzle_of

MIDDLE = Point(2, 2)


def tree(svg):
    root = ElementTree.fromstring(svg.encode())
    for node in root.iter():
        node.tag = node.tag.partition("}")[2]
    return root


def drawn(*drawings):
    return tree(picture(Puzzle(FOUR, scene=Scene(drawings))))


def texts(root):
    return [node.text for node in root.iter("text")]


def view_box(root):
    return [float(part) for part in root.get("viewBox").split()]


def png_size(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


@pytest.mark.parametrize("entry", entries("fpuzzles") + entries("sudokupad") + entries("early"))
def test_a_published_puzzle_shows_its_givens(entry):
    puzzle = formats.read(entry["link"])
    digits = tree(picture(puzzle)).findall("text[@data-cell]")
    assert {node.get("data-cell"): int(node.text) for node in digits} == {
        str(given.cell): given.digit for given in puzzle.givens
    }


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.constraint.kind)
def test_every_kind_is_drawn_under_its_clues_id(example):
    assert {node.get("data-id") for node in tree(picture(example.puzzle)).findall("g")} <= {"c1"}


def test_a_rectangular_grid_keeps_its_shape():
    assert view_box(tree(picture(Puzzle(Grid(4, 7, (1, 2)))))) == [-8, -8, 464, 272]


def test_the_picture_grows_toward_an_outside_clue_and_its_padding():
    sandwich = Sandwich(FOUR.row(2), Cell(2, 0), 5)
    x, y, _, height = view_box(tree(picture(puzzle_of(FOUR, sandwich))))
    assert x < -40 and (y, height) == (-8, 272)
    assert view_box(tree(picture(Puzzle(FOUR, margin=Margin(top=1))))) == [-8, -72, 272, 336]


def test_a_stray_drawing_does_not_dwarf_the_grid():
    assert view_box(drawn(Shape(Point(1e9, math.nan), 1, 1, fill="red"))) == [-8, -8, 272, 272]


def test_a_killer_total_stands_in_the_top_left_cell():
    for root in (
        tree(picture(puzzle_of(FOUR, KillerCage(at("r3c3 r3c2 r2c3"), 7)))),
        drawn(Outline(at("r3c3 r3c2 r2c3"), "7")),
    ):
        [total] = root.iter("text")
        assert Point(float(total.get("y")) / 64, float(total.get("x")) / 64).cell == Cell(2, 3)


def test_a_hidden_cage_is_not_drawn():
    assert drawn(Outline(RING, hidden=True, id="d1")).find("g") is None


def test_a_border_has_a_loop_for_each_piece_and_each_hole():
    three = Grid.standard(3).cells
    ring = set(three) - {Cell(2, 2)}
    assert [sorted(loop)[0] for loop in borders(ring, 0.25)] == [(0.25, 0.25), (0.75, 0.75)]
    assert [len(loop) for loop in borders(at("r1c1 r2c2 r2c3 r3c2"))] == [4, 6]


def test_drawings_are_layered_as_in_sudokupad():
    root = drawn(
        Shape(MIDDLE, 1, 1, fill="red", id="overlay"),
        Stroke((MIDDLE, Point(0, 0)), extra='{"target": "overlay"}', id="lifted line"),
        Outline(RING, id="cage"),
        Stroke((MIDDLE, Point(0, 0)), id="line"),
        Shape(MIDDLE, 1, 1, fill="red", under=True, id="underlay"),
    )
    order = [node.get("data-id", node.tag) for node in root][2:]
    assert order == ["underlay", "line", "cage", "path", "path", "overlay", "lifted line"]


@pytest.mark.parametrize(
    ("fill", "opacity"),
    [("#ff0000", "0.5"), ("#ff0000ff", None), ("#CFCFCF", None), ("#0003", "0.2")],
)
def test_a_fill_is_half_strength_unless_it_says_otherwise(fill, opacity):
    assert drawn(Shape(MIDDLE, 1, 1, fill=fill)).find("g/rect").get("fill-opacity") == opacity


def test_an_area_with_a_hole_leaves_the_hole_unpainted():
    def square(low, high, **style):
        corners = (Point(low, low), Point(low, high), Point(high, high), Point(high, low))
        return Stroke(corners, "none", fill="#fff", **style)

    dot = Shape(MIDDLE, 1, 1, fill="red", under=True)
    mask = [square(*size, extra='{"fill-rule": "evenodd"}') for size in ((0.5, 4), (1, 3))]
    bare, masked, covered = (
        rasterise(scene_picture(Scene((dot, *over)), 5, 5)) for over in ([], mask, [square(1, 3)])
    )
    assert bare == masked != covered


def test_the_stored_solution_is_never_drawn():
    left_in = (Pencilling(Cell(1, 1), digit=1),)
    puzzle = Puzzle(FOUR, pencillings=left_in, solution=((1, 2, 3, 4),) * 4)
    assert texts(tree(picture(puzzle))) == []


def test_pencil_marks_give_way_to_a_digit():
    puzzle = Puzzle(FOUR, pencillings=(Pencilling(Cell(1, 1), centre=(1, 2), corner=(3, 4)),))
    assert texts(tree(picture(puzzle))) == ["12", "3", "4"]
    assert texts(tree(picture(puzzle, filling=Filling({Cell(1, 1): 2})))) == ["2"]


def test_givens_written_digits_and_wrong_digits_have_three_colours():
    puzzle = Puzzle(FOUR, givens=(Given(Cell(1, 1), 1),))
    filling = Filling(dict(zip(at("r1c1 r1c2 r1c3"), (1, 1, 2), strict=True)))
    repeat = Violation("repeat", at("r1c1 r1c2"), "row 1 has two 1s")
    root = tree(picture(puzzle, filling=filling, violations=[repeat]))
    assert len({node.get("fill") for node in root.iter("text")}) == 3
    assert root.find("path[@data-violation='repeat']/title").text == repeat.message


def test_each_layer_is_a_group_and_each_walk_has_its_colour():
    forms = {"path": "loop", "goblin-left-2": "path", "ground": "shade", "ladder": "shade"}
    forms |= {"chest": "shade", "other": "shade"}
    filling = Filling({}, {name: Layer(form, RING) for name, form in forms.items()})
    root = tree(picture(Puzzle(FOUR), filling=filling))
    groups = {node.get("data-layer"): node for node in root.findall("g[@data-layer]")}
    assert groups.keys() == forms.keys()
    loop, walk = (groups[name].find("g/path") for name in ("path", "goblin-left-2"))
    assert loop.get("stroke") != walk.get("stroke")
    assert loop.get("d").count("L") == len(RING)


def test_walks_have_a_key_and_a_ring_around_their_clues_in_one_colour_each():
    goblins = [Goblin(FOUR.row(row), Cell(row, 0), row + 4) for row in (1, 2, 3)]
    puzzle = Puzzle(FOUR, clues=tuple(map(Clue, goblins)))
    filling = Filling({}, {each.layer_name: Layer("path", each.cells) for each in goblins})
    root = tree(picture(puzzle, filling=filling))
    key = root.find("g[@data-key]")
    labels = [f"{row + 4} at the left of row {row}" for row in (1, 2, 3)]
    assert [text.text for text in key.findall("text")] == labels
    swatches = [swatch.get("fill") for swatch in key.findall("g/*")]
    assert swatches == [walk[-1][0].get("stroke") for walk in root.findall("g[@data-layer]")]
    assert len(set(swatches)) == 3


def test_fog_covers_clues_only_on_request():
    foggy = Puzzle(FOUR, givens=(Given(Cell(4, 4), 1),), scene=Scene(lit=FOUR.cells[:8]))
    assert "fog" not in picture(foggy) + picture(Puzzle(FOUR), fog=True)
    cover = tree(picture(foggy, fog=True))[-1]
    assert (cover.get("data-layer"), cover[0].get("d")) == ("fog", "M256 128L256 256L0 256L0 128Z")


def test_a_bare_scene_has_no_grid_and_any_size():
    root = tree(scene_picture(Scene((Shape(MIDDLE, text="@"),)), 32, 64, title="A map"))
    assert (root.find("path"), texts(root), root[0].text) == (None, ["@"], "A map")
    assert png_size(rasterise(scene_picture(Scene(), 2, 64)))[0] == 4096


MARKUP = ['"><script>alert(1)</script>', "url(#x)", "]]>&amp;", "\x00\x1b[2J\ud83d", "red;x:y"]
words = st.sampled_from([*MARKUP, "", "red", "#0003", "evenodd", "5 3", "overlay"]) | st.text()
numbers = st.floats() | st.floats(-2, 6)
points = st.builds(Point, numbers, numbers)
keys = [
    "fill-rule",
    "target",
    "opacity",
    "stroke",
    "stroke-dasharray",
    "stroke-linecap",
    "onload",
    "href",
]
extras = st.dictionaries(st.sampled_from(keys), words | numbers | st.none()).map(json.dumps) | words
drawing = partial(st.builds, id=words, extra=extras)
drawings = st.one_of(
    drawing(Stroke, st.lists(points).map(tuple), words, numbers, words, st.none() | numbers),
    drawing(
        Shape, points, numbers, numbers, st.booleans(), words, words, numbers, numbers, words,
        words, numbers,
    ),
    drawing(Outline, st.just(RING) | st.just(()), words, words, words),
)  # fmt: skip


@given(st.lists(drawings, max_size=3), words)
def test_nothing_in_a_puzzle_becomes_markup(drawings, text):
    puzzle = Puzzle(FOUR, scene=Scene(tuple(drawings)), title=text)
    filling = Filling({}, {text: Layer("path", RING)})
    svg = picture(puzzle, filling=filling, violations=[Violation(text, RING, text)])
    for node in tree(svg).iter():
        assert node.tag in {"svg", "title", "g", "rect", "path", "text"}
        assert not {"onload", "href", "style"} & node.attrib.keys()
        assert not any("(" in node.get(key, "") for key in ("fill", "stroke", "d"))
    assert "\x1b" not in svg


def test_markup_in_a_clue_is_shown_as_written():
    assert texts(drawn(Shape(MIDDLE, text=MARKUP[0]))) == MARKUP[:1]


def test_a_png_shows_digits_with_no_system_font(monkeypatch):
    bare = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", bare)
    one, two = (rasterise(picture(Puzzle(FOUR, (Given(Cell(1, 1), n),)))) for n in (1, 2))
    assert png_size(one) == (544, 544)
    assert one != two
