"""The reader is an engine that the variants fill."""

import subprocess
import sys

from fpuzzles_bridge.rules.text.parsing import vocabulary
from fpuzzles_bridge.rules.text.reader import Reader


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_the_reader_refuses_to_work_without_the_variants():
    done = run("from fpuzzles_bridge.rules.text import read_text; read_text('Anti-knight.')")
    assert "import fpuzzles_bridge.variants" in done.stderr


def test_a_story_is_loaded_only_on_its_cue():
    done = run(
        "import sys, fpuzzles_bridge\n"
        "fpuzzles_bridge.load('12.. 34.. ..1. ...3', rules='Climb the ladders.')\n"
        "print(*(name for name in sys.modules if name.endswith('.story')))"
    )
    assert done.stdout.split() == ["fpuzzles_bridge.variants.dungeon.story"]


def test_a_frame_can_ask_for_its_turn():
    def rule_read(first, second):
        entries = f"""
phrase hushed
    be hushed
rule renban
    needs hushed
    on line
    {first}
rule nabner
    needs hushed
    on line
    {second}
"""
        reader = Reader(vocabulary.Vocabulary(vocabulary.files() | {"hush": entries}))
        (said,) = reader.read("Red lines are hushed.")
        return said.statements[0].name

    turns = [("", ""), ("tried last", ""), ("", "tried first")]
    assert [rule_read(*turn) for turn in turns] == ["renban", "nabner", "nabner"]
