"""The examples in the README and the docs are true, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.cli import run

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
SETTING = DOCS / "setting.md"


def for_each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def typed(line, capsys):
    """What a shell would show for `fpb`, `cat` or `echo`, whose output may go to a file."""
    program, *words = shlex.split(line)
    arrow, file = words[-2:] if {">", ">>"} & {*words} else ("", "")
    words = words[:-2] if arrow else words
    if program == "fpb":
        run(words)
    else:
        print(Path(words[0]).read_text("utf-8").rstrip() if program == "cat" else words[0])
    out, err = capsys.readouterr()
    if not arrow:
        return out + err
    with open(file, "w" if arrow == ">" else "a", encoding="utf-8") as sink:
        sink.write(out)
    return err


def follow(page, capsys):
    examples = re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))[1:]
    assert examples
    for example in examples:
        line, _, shown = example.partition("\n")
        # A line of "..." stands for any lines, or for none.
        printed, wanted = typed(line, capsys), re.sub(r"(?m)^\.\.\.\n", "...", shown)
        assert doctest.OutputChecker().check_output(wanted, printed, doctest.ELLIPSIS), printed


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@for_each([page for page in PAGES if blocks(page, "console") and page != SETTING])
def test_commands_print_what_is_shown(page, capsys):
    follow(page, capsys)


def test_a_goblin_puzzle_goes_from_an_empty_script_to_a_link(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("draft.fpb").write_text(blocks(SETTING, "python")[0], "utf-8")
    follow(SETTING, capsys)
    solved = fpb.solve("link.txt")
    assert (solved.verdict, solved.matches_stored) == ("yes", True)
    assert [rule.kind for rule in solved.puzzle.constraints].count("goblin") == 2
    assert fpb.code("link.txt", "625413").correct


@for_each([page for page in PAGES if ">>> " in page.read_text("utf-8")])
def test_python_examples_run(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@for_each(PAGES)
def test_relative_links_lead_to_files_and_headings(page):
    links = re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_guide_to_adding_a_variant_shows_real_code():
    [shown] = blocks(DOCS / "contributing" / "variants.md", "python")
    assert shown in (ROOT / "fpuzzles_bridge/variants/wholegrid/flatmates.py").read_text("utf-8")
