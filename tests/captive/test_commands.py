import io
import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fpuzzles_bridge import cli, formats
from fpuzzles_bridge.captive import picture, place

DOCS = Path(__file__).parents[2] / "docs/reference/captive.md"


@pytest.fixture
def run(capsys, monkeypatch):
    def run(command, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return cli.run(["captive", *command.split()]), capsys.readouterr().out

    return run


def test_the_example_in_the_docs(run):
    command, output = re.search(r"\$ fpb captive (.*)\n([^`]*)", DOCS.read_text("utf-8")).groups()
    assert run(command) == (0, output)


@pytest.mark.parametrize("flags", ["", "--json", "--v12"])
def test_check_reads_what_place_writes(run, flags):
    _, layout = run(f"place {flags}")
    status, output = run("check - --json", layout)
    answer = json.loads(output)
    assert (status, answer["verdict"], answer["violations"]) == (0, "yes", []), layout
    assert set(answer["walks"]) == {"clipboard", "cupboard", "gold"}


def test_a_fake_wall_needs_version_1_2(run):
    layout = "##v###\n#S.?E#\n######\ngold: 200\nswitch: single-lever"
    status, output = run("check -", layout)
    assert status == 1
    assert "fake-wall: the blocker at r2c4" in output
    status, output = run("check - --v12", layout)
    assert status == 0
    assert "stops nobody" in output


def test_place_on_a_map(run):
    status, output = run("place - --seed 1", "######\n#S...#\n######")
    assert (status, output.splitlines()[1]) == (0, "#*.DE#")
    status, output = run("place - --json", "#S.#")
    assert (status, json.loads(output)["verdict"]) == (1, "no")


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("check absent --json", "no-such-file"),
        ("check - --json", "bad-map"),
        ("place --to svg --json", "usage"),
        ("place --size 3 3 --json", "map-too-small"),
    ],
)
def test_bad_input_exits_2(run, command, code):
    status, output = run(command)
    assert (status, json.loads(output)["error"]["code"]) == (2, code)


def test_the_svg_shows_each_piece(run, tmp_path):
    assert run(f"place --seed 4 --size 9 15 -o {tmp_path / 'base.svg'}") == (0, "")
    texts = {text.strip() for text in ElementTree.parse(tmp_path / "base.svg").getroot().itertext()}
    assert {"S", "K", "<", "F", "E", "E 1149 gold at r7c7"} <= texts


def test_the_sudokupad_link_holds_the_same_picture(run):
    def looks(scene):
        return {(shape.centre, shape.fill.lower(), shape.text) for shape in scene.drawings}

    _, link = run("place --seed 4 --size 9 15 --to sudokupad")
    puzzle = formats.read(link)
    assert (puzzle.grid.rows, puzzle.grid.columns) == (9, 15)
    assert looks(puzzle.scene) == looks(picture.scene(place(seed=4, size=(9, 15))))
    assert "1149 gold" in puzzle.rules
