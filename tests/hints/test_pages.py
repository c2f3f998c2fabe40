"""The pages on hints and on setting do what they show."""

import doctest
import re
import shlex
from pathlib import Path

import fpuzzles_bridge as fpb
from fpuzzles_bridge.cli import run

ROOT = Path(__file__).resolve().parents[2]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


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
        printed, wanted = typed(line, capsys), re.sub(r"(?m)^\.\.\.\n", "...", shown)
        assert doctest.OutputChecker().check_output(wanted, printed, doctest.ELLIPSIS), printed


def test_the_hints_are_those_shown(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    follow("hints.md", capsys)


def test_a_goblin_puzzle_goes_from_an_empty_script_to_a_link(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("draft.fpb").write_text(blocks("setting.md", "python")[0], "utf-8")
    follow("setting.md", capsys)
    solved = fpb.solve("link.txt")
    assert (solved.verdict, solved.matches_stored) == ("yes", True)
    assert [rule.kind for rule in solved.puzzle.constraints].count("goblin") == 2
    assert fpb.code("link.txt", "625413").correct
