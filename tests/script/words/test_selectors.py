"""Colour words, `show --figures`, and what a result says of a script."""

import json

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.cli import run
from fpuzzles_bridge.script.language import suggestion
from tests.script.words.links import (
    GREEN,
    PLAIN,
    RED,
    WOBBLY,
    cage,
    cells_of_rules,
    circle,
    fpuzzles,
    line,
    pad,
    unread,
)

BRICK, ORCHID, AMETHYST, TAN, CANDY = "#d85a5a", "#f2aef6", "#a460f0", "#c0a085", "#ffb8fc"


def striped(words, *paints):
    lines = [line(f"r{n}c1 r{n}c2", paint) for n, paint in enumerate(paints, 1)]
    return pad(f"{PLAIN} {words} lines wobble.", lines=lines)


def rows_taken(source, selector, before=""):
    script = f"{before}\nfor x in {selector}: require(total(x) > 3)"
    return [int(cells[1]) for cells in cells_of_rules(fpb.load(source, script=script))]


@pytest.mark.parametrize(
    ("words", "paints", "colour", "rows"),
    [
        ("Red, pink and purple", (BRICK, ORCHID, AMETHYST), "pink", [2]),
        ("Gold", ("#c0a625", "#706410"), "light gold", [1]),
        ("Gold", ("#c0a625", "#706410"), "dark gold", [2]),
        ("Red, pink and purple", (BRICK, ORCHID, AMETHYST), "purple", [3]),
        ("Red, pink and purple", (BRICK, ORCHID, AMETHYST), "red", [1]),
        ("Red, pink and purple", (BRICK, ORCHID, AMETHYST), "dark purple", [3]),
        ("Some", (BRICK, ORCHID, AMETHYST), "pink", [2]),
        ("Purple", (ORCHID, AMETHYST), "purple", [1, 2]),
        ("Red and pink", (BRICK, "#da5c5c"), "red", [1, 2]),
        ("Red and lavender", (RED, CANDY), "lavender", [2]),
        ("Some", (TAN, "#f5e596"), "brown", [1]),
    ],
)
def test_a_colour_word(words, paints, colour, rows):
    assert rows_taken(striped(words, *paints), f'lines(colour="{colour}")') == rows


@pytest.mark.parametrize(("paint", "colour"), [(RED, "orange"), (TAN, "red"), (GREEN, "blue")])
def test_another_hue_is_not_taken(paint, colour):
    with pytest.raises(fpb.InputError, match=f"has no {colour} line"):
        rows_taken(striped("Some", paint), f'lines("{colour}")')


def test_a_loose_word_is_an_assumption():
    puzzle = fpb.load(striped("Some", TAN), script='renban(lines("brown"))')
    assert f'the script\'s "brown" means {TAN}' in puzzle.reading.assumptions


@pytest.mark.parametrize("selector", ["lines()", 'lines("red")', 'figures("d1")', "cages()"])
def test_an_error_says_that_figures_were_ignored(selector):
    with pytest.raises(fpb.InputError, match="ignored"):
        rows_taken(striped("Some", RED, CANDY), selector, "ignore(lines())")


def test_a_word_does_not_move_on_to_another_colour_once_its_own_is_ignored():
    with pytest.raises(fpb.InputError, match="each pink line was ignored"):
        rows_taken(striped("Some", RED, CANDY), 'lines("pink")', 'ignore(lines("pink"))')


def shown(capsys, source, *flags):
    run(["show", source, *flags])
    return capsys.readouterr().out


def test_each_figure_is_listed_under_a_selector_that_takes_it(capsys):
    source = striped("Red, pink and purple", BRICK, ORCHID, AMETHYST, GREEN, "#66f066", GREEN)
    figures = json.loads(shown(capsys, source, "--figures", "--json"))["figures"]
    assert [each["selector"] for each in figures[:3]] == [
        f'lines(colour="{word}")' for word in ("red", "pink", "purple")
    ]
    for selector in {each["selector"] for each in figures}:
        rows = [int(each["cells"][0][1]) for each in figures if each["selector"] == selector]
        assert rows_taken(source, selector) == rows
    assert "figures" not in json.loads(shown(capsys, source, "--json"))


def test_a_figure_has_one_line_with_all_its_cells(capsys):
    snake = " ".join(f"r{r}c{c if r % 2 else 7 - c}" for r in (4, 3, 2) for c in range(6, 0, -1))
    source = pad(lines=[line(snake)], cages=[cage("r6c1 r6c2", "a\x1b[2J\nb")])
    text = shown(capsys, source, "--figures")
    assert "\n  lines()\n" in text
    assert f" line green {GREEN} {snake}  (unread d" in text
    assert "\x1b" not in text
    assert any("text=" in row and "r6c1 r6c2" in row for row in text.splitlines())


def test_the_list_heeds_the_flags(capsys):
    source = striped("Some", RED, GREEN)

    def states(*flags):
        found = json.loads(shown(capsys, source, "--figures", "--json", *flags))["figures"]
        return [(each["id"], each["unread"]) for each in found]

    assert states() == [("d1", "d1"), ("d2", "d2")]
    assert states("--script", 'renban(lines("red"))') == [("d1", None), ("d2", "d2")]
    assert states("--ignore", "d1") == [("d2", "d2")]


def test_the_hint_pairs_no_sentence_with_a_drawing(capsys):
    assert """'explain("s2"); require(RULE)'""" in shown(capsys, striped("Some", RED))


def test_explained_sentences_share_a_line():
    source = pad(PLAIN + "".join(f" Wibble the {n} frobs." for n in "abcdefghi"))
    said = fpb.load(source, script='explain("s10", "s2"); odd(r1c1); explain("s3"); odd(r2c2)')
    assert "s2, s3 and s10 say what the script states for them" in said.reading.assumptions


def test_assumptions_on_lifted_clues_go():
    lines = [line(f"r{n}c1 r{n}c2", paint) for n, paint in ((1, ORCHID), (3, ORCHID), (5, "#39f"))]
    source = pad(f"{PLAIN} Renban lines and region sum lines apply.", lines=lines)

    def assumed(script):
        return "\n".join(fpb.load(source, script=script).reading.assumptions)

    assert "each purple line has the renban line rule\n" in assumed("odd(r1c1)")
    assert "renban line rule, unless the script lifts it" in assumed('ignore(lines("purple")[0])')
    assert "renban" not in assumed('ignore(lines("purple"))')
    assert "region sum" in assumed('ignore(lines("purple"))')
    assert "also says" in assumed('explain("s2"); odd(r1c1)')
    assert "also says" not in assumed('ignore(lines()); explain("s2"); odd(r1c1)')


def test_a_lifted_native_has_no_usual_meaning():
    source = fpuzzles(thermometer=[{"lines": [["R1C1", "R1C2"]]}], odd=[{"cell": "R4C4"}])
    assumptions = fpb.load(source, script="ignore(thermometers())").reading.assumptions
    [usual] = (each for each in assumptions if "usual meaning" in each)
    assert "thermo" not in usual


def test_an_empty_require_is_named():
    with pytest.raises(fpb.InputError, match="require on line 2 states nothing") as caught:
        fpb.load(pad(), script='explain("s2")\nrequire(digit(c) > 1 for c in [])')
    assert "ignore" not in caught.value.message


def test_only_a_near_name_is_suggested():
    known = ["dungeon", "orange", "whisper", "thermometer"]
    assert not suggestion("unknown", known) + suggestion("sage", known)
    assert "whisper" in suggestion("german_whisper", known)
    assert "thermometer" in suggestion("thermo", known)


def spot(name, fill="#5a9448", **more):
    return circle(name, fill, width=0.6, height=0.6, **more)


@pytest.mark.parametrize(
    ("call", "marks", "is_complete"),
    [
        ("zipper_line(lines())", [spot("r2c2")], True),
        ("zipper_line(lines())", [spot("r2c2", RED)], False),
        ("zipper_line(lines())", [spot("r2c2", text="4")], False),
        ("zipper_line(lines())", [spot("r2c2"), spot("r5c5")], False),
        ("renban(lines())", [spot("r2c2")], False),
        ("thermometer(lines())", [spot("r2c1")], True),
        ("thermometer(lines())", [spot("r2c3")], False),
        ("thermometer(lines()[0][::-1])", [spot("r2c3")], True),
        ("thermometer(lines())", [spot("r2c1", RED)], False),
        ("renban(lines())", [spot("r2c1")], False),
    ],
)
def test_a_mark_of_the_kinds_own_look(call, marks, is_complete):
    lines = [line("r2c1 r2c2 r2c3", "#aac8a0")]
    source = pad(f"{WOBBLY} Anti-king.", lines=lines, underlays=marks)
    puzzle = fpb.load(source, script=f'explain("s2"); {call}')
    assert puzzle.complete == is_complete, unread(puzzle)
    assert any("part of the script's" in each for each in puzzle.reading.assumptions) == is_complete
