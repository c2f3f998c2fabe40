"""The brief holds all that a script's writer needs, and never the solution."""

import re

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.briefs import primer
from fpuzzles_bridge.briefs.replies import script_in
from fpuzzles_bridge.cli import run
from fpuzzles_bridge.model.puzzle import Pencilling
from fpuzzles_bridge.script.kinds import KIND_WORDS
from tests.proposing.puzzles import HEADCOUNT, SCRIPT, storing

FIXTURES = HEADCOUNT.parents[1]


def test_it_lists_the_text_the_figures_and_the_language(capsys):
    assert run(["brief", str(HEADCOUNT)]) == 0
    text = capsys.readouterr().out
    assert text == str(fpb.brief(HEADCOUNT))
    assert 's2 [UNREAD] "Each circle holds a nosy neighbour' in text
    assert re.search(r"circles\(\):\n  d1 .*\[r2c2\] \[UNREAD d1\]", text)
    assert "Givens: r1c3=4 " in text
    assert all(f"- `{word}(" in text for word in KIND_WORDS)


def test_it_says_what_is_understood():
    text = fpb.brief(FIXTURES / "lantern.sudokupad.txt").brief
    assert "-> killer_cage(total=17) x4" in text
    assert "[r1c1 r1c2 r2c1] [understood: killer_cage(total=17)]" in text


def test_neither_the_stored_solution_nor_a_players_digit_changes_it():
    bare = fpb.brief(storing(None)).brief
    played = replace(fpb.load(HEADCOUNT), pencillings=(Pencilling(fpb.Cell(1, 1), 1),))
    assert fpb.brief(HEADCOUNT).brief == bare == fpb.brief(played).brief


def test_puzzle_text_stays_quoted_on_its_line():
    text = fpb.brief(HEADCOUNT, rules='Wibble "so"\x1b[2J ```').brief
    assert r's1 [UNREAD] "Wibble \"so\"' in text
    assert "\x1b" not in text


@pytest.mark.parametrize("block", re.findall(r"(?ms)^```python\n(.*?)^```", primer()))
def test_each_example_of_the_primer_runs(block):
    setting = (
        'sudoku(9); draw("line", r1c1, r1c2, colour="green"); draw("cage", r5c5, r5c6, text="9")'
    )
    source = fpb.convert(setting, "sudokupad").output
    rules = "Normal sudoku rules apply. Wibble one. Wibble two. Wibble three. Wibble four."
    assert fpb.show(source, rules=rules, script=block).constraints


@pytest.mark.parametrize(
    "reply",
    [
        SCRIPT,
        f"Sure! Here it is:\n\n```python\n{SCRIPT}```\n\nRun it (with fpb):\n```\nfpb solve x\n```",
        f"<think>\n```python\nignore('s2')\n```\n</think>\n```py\n{SCRIPT}",
        f"First try:\n```\nexplain('s9')\n```\nNo, better:\n~~~\n{SCRIPT}~~~\n",
        f"Here's my script:\n\n{SCRIPT}\nHope that helps (it should)!",
        "\ufeff\x1b[?25l```python\r\n" + SCRIPT.replace("\n", "\r\n") + "```\r\n",
        "1. The script:\n   ```python\n   " + SCRIPT.replace("\n", "\n   ") + "```",
    ],
)
def test_the_script_is_found_in_a_chatty_reply(reply):
    assert script_in(reply) == SCRIPT


def test_a_reply_of_prose_has_no_script():
    assert script_in("I cannot help with that (sorry).") == ""
