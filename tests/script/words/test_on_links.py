"""Scripts on links: what they take, what they explain, and what stays unread."""

import json
import subprocess
import sys

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge import kinds
from fpuzzles_bridge.cli import run
from tests.examples import at
from tests.script.words.links import (
    PLAIN,
    RED,
    SOLVED,
    cage,
    cells_of_rules,
    circle,
    fpuzzles,
    line,
    pad,
    unread,
)

STEPS = """explain("s2")
for line in lines(colour="green"):
    for a, b in zip(line, line[1:]):
        require(abs(digit(a) - digit(b)) >= 3)
"""
SUMS = 'explain("s2")\nfor line in lines():\n    require(sum(digit(c) for c in line) > 5)'
ONE = pad(lines=[line("r1c1 r2c1 r3c1")])
LOOP = pad(lines=[line("r1c1 r1c2 r2c2 r2c1 r1c1")])
FORK = pad(lines=[line("r1c1 r1c2 r1c3"), line("r1c2 r2c2")])


def refusal(source, script, **how):
    with pytest.raises(fpb.InputError) as caught:
        fpb.load(source, script=script, **how)
    return caught.value.message


def test_a_script_completes_a_reading_and_says_so():
    puzzle = fpb.load(ONE, script=STEPS)
    assert puzzle.complete
    assert [(clue.sentences, clue.drawings) for clue in puzzle.clues] == [(("s2",), ("d1",))] * 2
    assert "a script states 2 rules" in puzzle.reading.assumptions


def test_a_violation_quotes_the_sentence_or_else_the_line():
    script = f"require(digit(r6c6) != 2)\n{STEPS}"
    own, tied = fpb.check(ONE, SOLVED, script=script).violations
    assert '"require(digit(r6c6) != 2)" (line 1' in own["message"]
    assert (tied["cells"], "Green lines wobble." in tied["message"]) == (["r2c1", "r3c1"], True)


@pytest.mark.parametrize(
    ("source", "steps", "wholes"),
    [
        (LOOP, ["r1c1 r1c2", "r1c1 r2c1", "r1c2 r2c2", "r2c1 r2c2"], ["r1c1 r1c2 r2c1 r2c2"]),
        (FORK, ["r1c1 r1c2", "r1c2 r1c3", "r1c2 r2c2"], ["r1c1 r1c2 r1c3 r2c2"]),
        (
            pad(lines=[line("r1c2 r1c1"), line("r2c3 r1c3"), line("r1c2 r1c3")]),
            ["r1c1 r1c2", "r1c2 r1c3", "r1c3 r2c3"],
            ["r1c1 r1c2 r1c3 r2c3"],
        ),
        (
            pad(lines=[line("r2c1 r2c2 r2c3"), line("r1c2 r2c2 r3c2")]),
            ["r1c2 r2c2", "r2c1 r2c2", "r2c2 r2c3", "r2c2 r3c2"],
            ["r1c2 r2c2 r3c2", "r2c1 r2c2 r2c3"],
        ),
        (
            pad(lines=[line("r1c1 r1c2 r1c3 r2c3 r1c2")]),
            ["r1c1 r1c2", "r1c2 r1c3", "r1c2 r2c3", "r1c3 r2c3"],
            ["r1c1 r1c2 r1c3 r2c3"],
        ),
    ],
    ids=["loop", "fork", "pieces", "crossing", "lasso"],
)
def test_a_line_gives_its_drawn_steps_and_each_cell_once(source, steps, wholes):
    for script in (STEPS, STEPS.replace("zip(line, line[1:])", "pairwise(line)")):
        puzzle = fpb.load(source, script=script)
        assert (puzzle.complete, cells_of_rules(puzzle)) == (True, steps)
    summed = fpb.load(source, script=SUMS)
    assert cells_of_rules(summed) == wholes
    assert not any(" 2 $" in rule.term for rule in summed.constraints)


@pytest.mark.parametrize("source", [LOOP, FORK], ids=["loop", "fork"])
@pytest.mark.parametrize(
    "rule",
    [
        "require(digit(line[0]) == digit(line[-1]))",
        "require(sum(digit(c) for c in line[1:]) == 9)",
        "thermometer(line)",
        "require(digit(a) == digit(b) for a, b in zip(line, reversed(line)))",
        "require(digit(c) != n for n, c in enumerate(line))",
        "ds = [digit(c) for c in line]; require(all(a != b + 1 for a, b in zip(ds, ds[1:])))",
        "cs = list(line); require([digit(cs[i]) < digit(cs[i + 1]) for i in range(len(cs) - 1)])",
    ],
)
def test_a_line_with_no_ends_is_not_taken_for_one_with_two(source, rule):
    assert "no first and last" in refusal(source, f"line = lines()[0]\n{rule}")


def test_a_kind_on_a_loop_is_closed_and_uses_its_drawing():
    puzzle = fpb.load(LOOP, script='explain("s2"); whisper(lines()[0], difference=2)')
    [clue] = puzzle.clues
    assert (clue.constraint.closed, clue.drawings) == (True, ("d1",))
    assert (len(puzzle.scene.drawings), puzzle.rules) == (1, fpb.load(LOOP).rules)


def test_only_the_figures_with_a_rule_are_explained():
    lines = [line("r2c1 r2c2 r2c3"), line("r1c2 r2c2 r3c2", RED), line("r5c5 r5c6")]
    script = """explain("s2")
for line in lines():
    if line[0].row == 2:
        for c in line:
            require(digit(c) > 1)"""
    puzzle = fpb.load(pad(lines=lines), script=script)
    assert unread(puzzle) == [("d2", "1 red line"), ("k1", "1 green line")]
    assert fpb.load(pad(lines=lines), script=script, ignore=["d2", "k1"]).complete


def test_a_rule_on_cells_that_were_typed_explains_no_drawing():
    puzzle = fpb.load(ONE, script='explain("s2"); require(digit(r1c1) > digit(r2c1))')
    assert unread(puzzle) == [("d1", "1 green line")]


def test_items_are_explained_and_dismissed_by_id():
    source = pad(lines=[line("r1c1 r2c1")], underlays=[circle("r5c5")], wobble=True)
    ids = {item.kind + item.text[-4:]: item.id for item in fpb.load(source).reading.unread}
    assert sorted(ids.values()) == ["d1", "d2", "k1", "s2"]
    script = 'ignore("s2", lines()); explain("k1", "d1", "d2"); odd(r5c5)'
    assert fpb.load(source, script=script).complete
    assert fpb.load(source, script='ignore("s2", "k1", "d1", "d2")').complete


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ('explain("s2")', "line 1, column 1: no rule follows"),
        ('explain("s2"); require(len(rows) == 6)', "no rule follows"),
        ('explain("s2")\nexplain("s1")\nodd(r1c1)', 'follows explain("s2")'),
        ('\nexplain("s9"); odd(r1c1)', "line 2, column 1: there is no 's9'"),
        ('ignore("d7")', "there is no 'd7'"),
        ("lines(colour='red')", 'it has 1 of lines(colour="green")'),
        ("cages()", "the puzzle has no cage"),
        ("lines(colour='gren')", "did you mean green"),
        ("figures('lien')", "did you mean line"),
        ("sudoku(9)", "another grid"),
        ("x = renban(r1c1, r1c2)", "made and never used"),
        ("x = digit(r1c1) > 3", "never used"),
        ("require(digit(r1c1) + 1)", "needs a truth"),
        ("require(rows[0])", "not a cell"),
        ("require(digit(r7c1) > 1)", "outside the 6x6 grid"),
        ("nowhere.fpb", "there is no file"),
    ],
)
def test_a_mistake_is_named(script, words):
    assert words in refusal(ONE, script)


def test_native_constraints_are_figures_and_hold_until_ignored():
    source = fpuzzles(
        killercage=[{"cells": ["R1C1", "R1C2"], "value": "6"}],
        thermometer=[{"lines": [["R3C3", "R3C2", "R3C1"]]}],
        littlekillersum=[
            {"cell": "R0C4", "direction": "DR", "cells": ["R1C5", "R2C6"], "value": "7"}
        ],
    )
    script = """[t], [k], [c] = thermometers(), outside_clues(), cages()
require(t.bulb == [r3c3], t[-1] == r3c1, (k.place, k.direction) == (r0c4, "down-right"))
product_cage(c)"""
    kept = fpb.load(source, script=script).constraints
    assert kept[3:] == (kinds.ProductCage(at("r1c1 r1c2"), product=6),)
    lifted = fpb.load(source, script=f"{script}\nignore(c)").constraints
    assert {rule.kind for rule in kept} - {rule.kind for rule in lifted} == {"killer-cage"}


def test_a_cage_gives_its_number_and_refuses_other_text():
    source = pad(cages=[cage("r1c1 r1c2", 5), cage("r3c1 r3c2", "<7")])
    assert fpb.load(source, script="rellik_cage(cages(text=5))").constraints[-1].value == 5
    assert "shows '<7'" in refusal(source, "for c in cages(): killer_cage(c)")


def test_a_kind_with_no_figure_brings_its_look_and_sentence():
    puzzle = fpb.load(ONE, script="renban(r5c5, r5c6)")
    [clue] = puzzle.clues
    assert (clue.sentences, clue.drawings) == (("s3",), ("d2",))
    assert "purple line" in puzzle.rules
    again = fpb.load(puzzle, ignore=["s2", "d1"])
    assert (again.complete, again.rules, again.scene) == (True, puzzle.rules, puzzle.scene)


def test_the_stored_solution_only_rejects():
    source = pad(PLAIN, SOLVED)
    assert fpb.load(source, script="require(digit(r1c1) == 1)").complete
    for wrong in ("require(digit(r1c1) == 2)", "even(r1c1)", "given(r1c1, 2)"):
        assert [item.id for item in fpb.load(source, script=wrong).reading.unread] == ["stored"]


def test_a_script_survives_json_and_new_readings():
    puzzle = fpb.load(ONE, script=f"require(digit(r6c6) > 1)\n{STEPS}")
    saved = fpb.convert(puzzle, "json").output
    assert fpb.load(saved) == puzzle
    for how in ({"ignore": ["s1"]}, {"options": {"touching-lines": "joined"}}, {"script": "pass"}):
        again = fpb.load(saved, **how)
        assert (again.complete, again.constraints) == (True, puzzle.constraints)
    with pytest.raises(fpb.InputError, match="written for other words"):
        fpb.load(saved, rules=f"{PLAIN} Green lines do something else.")


def test_a_script_keeps_the_flags_of_a_puzzle_that_is_read_already():
    read = fpb.load(ONE, ignore=["s2", "d1"])
    assert fpb.load(read, script="odd(r1c1)").complete


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("abs $2", "abs $9", "bad step"),
        (">= $3 3", ">= $3 2", "conflicts"),
        (
            '"term": "digit 0',
            '"clues": [{"kind": "odd", "cells": ["r9c9"]}], "term": "digit 0',
            "r9c9",
        ),
        ("abs $2; >= $3 3", "power $0 999; >= $3 3", "limit"),
    ],
)
def test_edited_json_is_checked(old, new, words):
    saved = json.dumps(json.loads(fpb.convert(ONE, "json", script=STEPS).output))
    assert old in saved
    with pytest.raises(fpb.InputError, match=words):
        fpb.load(saved.replace(old, new))


def test_a_script_is_a_file_only_where_files_are_allowed(tmp_path):
    path = tmp_path / "rules.fpb"
    path.write_text(STEPS)
    assert fpb.load(ONE, script=path).complete
    assert fpb.load(ONE, script=str(path)).complete
    assert "line 1" in refusal(ONE, str(path), files=False)
    [answer] = fpb.batch([ONE], script=path, jobs=1)
    assert answer["complete"]


def test_the_terminal_shows_a_rule_by_its_words(capsys):
    assert run(["solve", ONE, "--script", 'require(digit(r1c1) > len("\x1b[2J") + 9)']) == 3
    printed = "".join(capsys.readouterr())
    assert 'script-rule "require(digit(r1c1) > len(' in printed
    assert "\x1b" not in printed
    run(["show", ONE])
    assert """--script 'explain("s2")""" in capsys.readouterr().out


def test_no_script_is_imported_unless_one_is_used():
    code = (
        "import sys, fpuzzles_bridge as f; f.convert(sys.argv[1], 'json', solution=False);"
        "sys.exit('fpuzzles_bridge.script' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code, ONE], check=False).returncode == 0


def test_a_script_takes_the_place_of_a_layer_that_we_read():
    rules = "Normal sudoku rules apply. Shade some cells. All shaded cells are connected."
    link = json.dumps({"cells": [[{}] * 4] * 4, "metadata": {"rules": rules}})
    script = 'explain("s2", "s3")\nrequire(digit(r1c1) == 1)'
    assert fpb.load(link).complete
    for source in (link, fpb.load(link)):
        (clue,) = (clue for clue in fpb.load(source, script=script).clues if clue.sentences)
        assert (clue.line, clue.sentences) == (2, ("s2", "s3"))


def test_a_scripts_rule_quotes_a_long_sentence_whole():
    sentence = f"The first digit {'wobbles and ' * 25}rests."
    rules = f"Normal sudoku rules apply. {sentence}"
    link = json.dumps({"cells": [[{}] * 4] * 4, "metadata": {"rules": rules}})
    (rule,) = fpb.load(link, script='explain("s2")\nrequire(digit(r1c1) == 1)').constraints
    assert rule.says == sentence
