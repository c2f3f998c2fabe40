"""Whole puzzles as scripts, and the manual's examples."""

import re
from pathlib import Path

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge import kinds
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.rules.shapes import find_figures
from fpuzzles_bridge.script.kinds import KIND_WORDS
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.library.builtins import BUILTINS
from fpuzzles_bridge.script.scene.figures import FORM_NAMES
from tests.examples import at
from tests.script.words.links import PLAIN, line, pad, unread

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/reference/scripts.md").read_text("utf-8")
EXAMPLES = re.findall(r"(?ms)^```python\n(.*?)^```", MANUAL)
SEESAW = ROOT / "fixtures" / "seesaw.fpb"


def six(text):
    return fpb.load(f"sudoku(6)\n{text}")


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text[:30])
def test_each_example_of_the_manual_gives_a_puzzle_that_can_be_solved(example):
    if example.startswith("explain"):
        rules = f"{PLAIN} Anti-king. Have fun! Green lines wobble."
        result = fpb.solve(pad(rules, lines=[line("r1c1 r1c2")]), script=example)
    else:
        result = fpb.solve(example)
    assert (result.complete, result.count > 0) == (True, True)


def test_the_manual_names_each_form_and_limit():
    assert [form for form in FORM_NAMES.values() if f"`{form}`" not in MANUAL] == []
    stated = [each for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert [each for each in stated if f"| {each.most:,} |" not in MANUAL] == []


def test_no_kind_shares_its_name_with_another_word():
    assert KIND_WORDS.keys().isdisjoint(BUILTINS)
    for word in KIND_WORDS:
        with pytest.raises(fpb.InputError, match=rf"{word}\(\*cells.* has no keyword"):
            six(f"{word}(nonsense=1)")


def test_the_fixture_needs_its_own_rule():
    solved = fpb.solve(SEESAW)
    assert (solved.verdict, fpb.code(SEESAW).code) == ("yes", "".join(map(str, solved.solution[5])))
    without = fpb.solve(re.sub(r"require.*", "pass", SEESAW.read_text()))
    assert (without.status, len(without.unread)) == ("multiple", 2)


@pytest.mark.parametrize(
    ("call", "rule"),
    [
        (
            "sandwich(r3c7, value=4)",
            kinds.Sandwich(at("r3c6 r3c5 r3c4 r3c3 r3c2 r3c1"), Cell(3, 7), 4),
        ),
        (
            "little_killer(r0c4, 'down-right', value=4)",
            kinds.LittleKiller(at("r1c5 r2c6"), Cell(0, 4), 4),
        ),
        ("frame_sum(r0c1, value=4)", kinds.FrameSum(at("r1c1 r2c1"), Cell(0, 1), 4)),
        ("arrow([r1c1, r1c2], r1c3)", kinds.Arrow(at("r1c2 r1c3"), at("r1c1"))),
        ("maximum(r1c1); maximum(r1c2)", kinds.Maximum(at("r1c1"), at("r2c1"))),
        ("no_ratio(); ratio(r2c1, r1c1)", kinds.NoRatio(exempt=(at("r1c1 r2c1"),))),
        ("no_ratio(); difference(r2c1, r1c1)", kinds.NoRatio()),
        (
            "no_ratio(); no_difference(); difference(r1c1, r2c1)",
            kinds.NoRatio(exempt=(at("r1c1 r2c1"),)),
        ),
        ("whisper(r1c1, r1c2, r2c2, r1c1)", kinds.Whisper(at("r1c1 r1c2 r2c2"), closed=True)),
        ("clone([r1c1], [r3c3])", kinds.Clone(at("r1c1"), at("r3c3"))),
        (
            "equal_sums([[r1c1, r1c2], [r3c3]])",
            kinds.EqualSums(groups=(at("r1c1 r1c2"), at("r3c3"))),
        ),
        ("[odd(c) for c in rows[0][:2]]", kinds.Odd(at("r1c1"))),
        ("require(anti_king(digits=range(1, 3)))", kinds.AntiKing(digits=(1, 2))),
    ],
)
def test_a_kind_works_out_what_it_can(call, rule):
    puzzle = six(call)
    assert (puzzle.complete, puzzle.constraints[0]) == (True, rule)


def test_a_kind_is_a_truth_and_may_be_stated_under_a_condition():
    script = "sudoku(4)\nif digit(r1c1) == 1:\n    thermometer(r1c2, r1c3)\nrequire(not odd(r4c4))"
    assert fpb.check(script, "1324 .... .... ....").violations[0]["cells"] == [
        "r1c1",
        "r1c2",
        "r1c3",
    ]
    assert fpb.check(script, "4321 .... .... ...2").verdict == "yes"
    assert fpb.check(script, ".... .... .... ...1").verdict == "no"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sudokuu(6)", "did you mean sudoku"),
        ("sudoku(6", "never closed"),
        ("thermometer(r1c1, r1c2)", "no grid yet"),
        ("title('x')", "sets no grid"),
        ("import os\nsudoku(4)", "line 1"),
        ("sudoku(17)", "3 to 16"),
        ("sudoku(4, digits=[1, 2])", "more cells than"),
        ("sudoku(4, boxes=(3, 2))", "do not tile"),
        ("sudoku(4)\ngivens('1...', '....')", "has 4 rows"),
        ("sudoku(4)\ngiven(r1c1, 5)", "not one of the digits"),
        ("sudoku(4)\ngiven(r1c1, 1); given(r1c1, 2)", "already given"),
        ("sudoku(4)\nkiller_cage(r1c1, r1c2, 5)", "by name"),
        ("sudoku(4)\nkiller_cage(r1c1, totl=5)", "did you mean total"),
        ("sudoku(4)\nkiller_cage(r1c1, total='5')", "whole number"),
        ("sudoku(4)\nkiller_cage(r1c1, total=[3])", "whole number"),
        ("sudoku(4)\nsandwich(r1c0)", "needs value"),
        ("sudoku(4)\nsandwich(r1c1, value=1)", "outside the grid"),
        ("sudoku(4)\nlittle_killer(r0c2, value=3)", "needs a direction"),
        ("sudoku(4)\nthermometer(r1c1, r1c5)", "outside the 4x4"),
        ("sudoku(4)\nodd(r1c1, colour='url(#x)')", "no colour"),
        ("sudoku(4)\ndraw('dot', r1c1, r3c3)", "share the edge"),
        ("sudoku(4)\nrequire(path() or odd(r1c1))", "by itself"),
        ("sudoku(4)\nfor n in range(9999): odd(r1c1)", "limit"),
    ],
)
def test_a_broken_script_gets_its_own_error(text, words):
    with pytest.raises(fpb.InputError, match=r"^line \d+, column \d+: ") as caught:
        fpb.load(text)
    assert words in caught.value.message


def test_a_script_is_known_whatever_its_text_holds():
    words = "See https://tinyurl.com/abc on Logic Masters, <p>solution code: x"
    assert six(f"title({words!r})").title == words
    assert fpb.load("sudoku(easy)\n12.. 34.. .... ....").title == "sudoku(easy)"


def test_other_grids():
    grid = fpb.load('sudoku(4, digits=range(4), boxes=["AAAB", "ACBB", "CCDB", "CDDD"])').grid
    assert (grid.digits, grid.regions[0]) == ((0, 1, 2, 3), at("r1c1 r1c2 r1c3 r2c1"))
    free = fpb.load("grid(3, 5, digits=[1, 2], latin=False)\ngivens('1...2 ..... .....')")
    assert (free.complete, free.grid.houses, len(free.givens)) == (True, {}, 2)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ('rule("Anti-knight.")', ["Anti-knight."]),
        ('rule("Anti-knight."); require(digit(r1c1) > 1)', ["Anti-knight."]),
        ('rule("Anti-knight."); anti_king()', ["Anti-knight."]),
        ('rule("Anti-knight."); anti_knight()', []),
        ('rule("Anti-knight."); require(digit(a) != digit(b) for a, b in pairs("knight"))', []),
        ('rule("Wibble the frobs.")', ["Wibble the frobs."]),
        ('rule("Wibble the frobs."); given(r1c1, 1)', ["Wibble the frobs."]),
        ('note("Wibble the frobs.")', []),
        ('rule("Digits increase along thermometers.")', ["Digits increase along thermometers."]),
        (
            'rule("Place the digits 2-7 in each row, column and box.")',
            ["Place the digits 2-7 in each row, column and box."],
        ),
        (
            'rule("Neighbours on a green line differ by at least 4."); whisper(r1c1, r1c2)',
            ["Neighbours on a green line differ by at least 4."],
        ),
        ("draw('circle', r1c1); odd(r1c1)", ["1 white circle"]),
        ("draw('circle', r1c1); require(digit(r1c1) > 1)", []),
        ("odd(draw('circle', r1c1))", []),
        ("ignore(draw('circle', r1c1))", []),
        ("renban(r1c1, r1c2); renban(r1c2, r1c3); whisper(r1c1, r1c2, difference=1)", []),
        ("unread('a picture', r1c1)", ["a picture"]),
    ],
)
def test_the_text_and_the_drawings_must_say_no_more_than_the_script(text, left):
    assert [text for _, text in unread(six(text))] == left


def test_a_kind_brings_its_sentence_unless_the_setter_gives_one():
    puzzle = six(f'rule("{PLAIN}")\nrenban(r1c1, r1c2, colour="orange")')
    assert (puzzle.clues[0].sentences, "an orange line" in puzzle.rules) == (("s2",), True)
    assert six('rule("Lines are runs.")\nrenban(r1c1, r1c2)').rules == "Lines are runs."


def test_other_rule_text_is_checked_against_the_script():
    assert fpb.load("sudoku(6); anti_king()", rules="Anti-king.").complete
    changed = fpb.load("sudoku(6); anti_king()", rules="Anti-knight.")
    assert unread(fpb.load(changed, options={"touching-lines": "joined"})) == [
        ("s1", "Anti-knight.")
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        '"line", r1c1, r2c2',
        '"thermometer", r1c1, r2c2',
        '"arrow", r1c1, r2c2',
        '"diagonal", diagonals[0]',
        '"cage", r1c1, r1c2, text=7',
        '"shade", r1c1, colour="red"',
        '"circle", r1c1, text="A"',
        '"square", r1c1, colour="blue"',
        '"diamond", r1c1',
        '"pill", r1c1, r1c2',
        '"text", r1c1, text="?"',
        '"dot", r1c1, r1c2, colour="black"',
        '"edge-label", r1c1, r1c2, text="Y"',
        '"inequality", r2c1, r1c1',
        '"corner-clue", squares[0], text="12"',
        '"outside-clue", r0c2, text=9',
        '"diagonal-clue", r0c2, text=9, direction="down-left"',
    ],
)
def test_what_is_drawn_is_seen_as_that_figure(arguments):
    form = arguments.split('"')[1]
    puzzle = six(f"f = draw({arguments})\nrequire(figures(f.form) == [f], sum(map(digit, f)) > 1)")
    seen = [FORM_NAMES[each.form] for each in find_figures(puzzle.scene.drawings, puzzle.grid)]
    assert (puzzle.complete, form in seen, len(puzzle.constraints)) == (True, True, 1)


def test_geometry():
    facts = """require(
        neighbours(r1c1) == [r1c2, r2c1], neighbours(r1c1, "knight") == [r2c3, r3c2],
        neighbours(r2c2, "up") == [r1c2], ray(r0c4, "down-right") == [r1c5, r2c6],
        ray(r1c1, (2, 1)) == [r3c2, r5c3], len(pairs()) == 60, len(squares) == 25,
        row_of(r2c3) == rows[1], column_of(r2c3) == columns[2], box_of(r3c4) == boxes[3],
        box_number(r3c4) == 4, cell_at(2, 3) == r2c3, diagonals[1][0] == r6c1,
        segments([r1c3, r1c4, r2c4]) == [[r1c3], [r1c4, r2c4]],
        patches([r1c1, r2c2, r1c2, r4c4]) == [[r1c1, r1c2, r2c2], [r4c4]],
    )
ring = draw("line", r1c3, r1c4, r2c4, r2c3, r1c3)
require(segments(ring) == [[r2c3, r1c3], [r1c4, r2c4]])
ignore(ring)"""
    assert six(facts).constraints == ()
    indexed = "sudoku(4)\nrequire(digit(cell_at(2, digit(r1c1) + 1)) == 4)"
    verdicts = [
        fpb.check(indexed, f"{top} .... ....").verdict for top in ("2... ..4.", "4... ..4.")
    ]
    assert verdicts == ["yes", "no"]


def test_a_pasted_script_is_a_source_on_the_page_and_names_no_file():
    from fpuzzles_bridge.web import jobs

    settings = jobs.Limits(timeout=30, offline=True)
    text = SEESAW.read_text()
    for job in (jobs.Show(source=text), jobs.Solve(source=text)):
        assert jobs.perform(job, settings)[0] == 200
    for source in (str(SEESAW), "sudoku(4)\nopen('x')"):
        assert jobs.perform(jobs.Show(source=source), settings)[0] == 422


def test_a_sentence_that_we_write_for_the_grid_is_a_rule():
    shown = fpb.show("sudoku(4, digits=range(1, 4), blanks=True)")
    assert [sentence["status"] for sentence in shown.sentences] == ["rule", "rule"]
