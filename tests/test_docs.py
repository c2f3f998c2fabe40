"""The examples in the README and the docs are true, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from fpuzzles_bridge.cli import run

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands():
    for block in blocks(README, "console"):
        for example in block.split("$ fpb ")[1:]:
            command, _, shown = example.partition("\n")
            yield pytest.param(shlex.split(command), shown, id=command[:40])


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize(("arguments", "shown"), list(commands()))
def test_a_readme_command_prints_what_is_shown(arguments, shown, capsys):
    run(arguments)
    printed = "".join(capsys.readouterr())
    # A line of "..." stands for any lines, or for none.
    wanted = re.sub(r"(?m)^\.\.\.\n", "...", shown)
    assert doctest.OutputChecker().check_output(wanted, printed, doctest.ELLIPSIS), printed


@every_page
def test_python_examples_run(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@every_page
def test_links_lead_to_files(page):
    targets = re.findall(r'(?:\]\(|src=")([\w./-]+)[)"#]', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_guide_to_adding_a_variant_shows_two_real_files_whole():
    files = ["fpuzzles_bridge/variants/flatmates.py", "tests/oracle/flatmates.py"]
    shown = blocks(ROOT / "docs" / "extending.md", "python")
    assert shown == [(ROOT / file).read_text("utf-8") for file in files]
