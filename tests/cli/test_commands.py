"""The fixed interface: fields, verdicts and exit statuses."""

import json
import pickle
import signal
import subprocess
import sys

import pytest

import fpuzzles_bridge
from fpuzzles_bridge import solver
from fpuzzles_bridge.model.filling import Filling
from tests.cli.puzzles import GIVENS, OTHER_SOLUTION, SOLUTION, TWO_WAYS, digits, fpuzzles

ROWS = [digits(row) for row in SOLUTION.split()]
UNREAD = fpuzzles(ruleset="Normal sudoku rules apply. Wibbles frob.", solution=digits(SOLUTION))
PURPLE = {"lines": [["R1C3", "R2C3"]], "outlineC": "#F067F0", "width": 0.4}
EMPTY = "." * 81


def test_solve_proves_uniqueness(fpb):
    ran = fpb("solve", GIVENS, "--json")
    assert (ran.status, ran.err) == (0, "")
    expected = {"verdict": "yes", "complete": True, "status": "unique", "solution": ROWS}
    assert ran.json.items() >= (expected | {"layers": {}, "unread": []}).items()
    assert "│ 4 3 │ 2 1 │" in fpb("solve", GIVENS).out


def test_several_solutions_are_shown_with_their_differences(fpb):
    ran = fpb("solve", TWO_WAYS, "--count", 10, "--candidates", "--json")
    assert (ran.status, ran.json["status"], ran.json["count"]) == (1, "multiple", 2)
    assert ran.json["differences"] == ["r3c1", "r3c3", "r4c1", "r4c3"]
    assert ran.json["candidates"][2] == [[2, 4], [1], [2, 4], [3]]
    assert "differ in r3c1 r3c3 r4c1 r4c3" in fpb("solve", TWO_WAYS).out


def test_a_count_of_one_does_not_pass_for_a_proof(fpb):
    assert fpb("solve", TWO_WAYS, "--count", 1, "--json").json["status"] == "multiple"


def test_an_endless_count_ends_at_the_timeout_with_the_count_so_far(fpb):
    ran = fpb("solve", EMPTY, "--count", 1000000000, "--timeout", 1, "--json")
    assert (ran.status, ran.json["status"], ran.json["count_is_exact"]) == (3, "timeout", False)
    assert ran.json["count"] > 0


def test_an_impossible_cage_is_named(fpb):
    cages = [{"cells": ["R1C1", "R1C2"], "value": "18"}, {"cells": ["R5C5"], "value": "5"}]
    source = fpuzzles(" ".join(["." * 9] * 9), killercage=cages)
    ran = fpb("solve", source, "--json")
    assert (ran.status, ran.json["status"], ran.json["solution"]) == (1, "none", None)
    assert [clue["cells"] for clue in ran.json["clash"]["clues"]] == [["r1c1", "r1c2"]]
    assert "killer-cage total=18 r1c1 r1c2" in fpb("solve", source).out


@pytest.mark.parametrize(
    ("grid", "status", "word"),
    [(SOLUTION, 0, "solved"), (GIVENS, 0, "incomplete"), ("1234 3412 2143 4311", 1, "invalid")],
)
def test_check(fpb, grid, status, word):
    ran = fpb("check", GIVENS, grid, "--json")
    assert (ran.status, ran.json["status"]) == (status, word)
    assert bool(ran.json["violations"]) == (word == "invalid")


def test_check_accepts_a_solution_that_is_not_the_stored_one(fpb):
    ran = fpb("check", fpuzzles(TWO_WAYS, solution=digits(SOLUTION)), OTHER_SOLUTION)
    assert ran.status == 0
    assert "Solved" in ran.out
    assert "not the solution stored" in ran.err


def test_check_tells_wrong_cells_only_with_reveal(fpb):
    grid = "124. 34.. 2.4. ...1"
    assert fpb("check", GIVENS, grid, "--json").json["differences"] is None
    assert fpb("check", GIVENS, grid, "--reveal", "--json").json["differences"] == ["r1c3"]


@pytest.mark.parametrize(
    "arguments", [["show"], ["solve"], ["check", SOLUTION], ["code", "--spec", "Row 1"]]
)
def test_an_unread_sentence_leaves_every_verdict_undecided_until_ignored(fpb, arguments):
    command, *rest = arguments
    ran = fpb(command, UNREAD, *rest, "--json")
    assert (ran.status, ran.json["verdict"], ran.json["complete"]) == (3, "undecided", False)
    assert [(item["id"], item["text"]) for item in ran.json["unread"]] == [("s2", "Wibbles frob.")]
    assert command == "show" or ran.json["matches_stored"] is True
    assert "partial" in "".join(fpb(command, UNREAD, *rest)[1:])
    ignored = fpb(command, UNREAD, *rest, "--ignore", "s2", "--json")
    assert ignored.status == 0
    assert any("s2" in assumption for assumption in ignored.json["assumptions"])


def test_rules_come_from_a_flag_or_a_file(fpb, tmp_path):
    (file := tmp_path / "rules.txt").write_text("Normal sudoku rules apply.", encoding="utf-16")
    assert fpb("solve", UNREAD, "--rules", file).status == 0
    assert fpb("solve", UNREAD, "--rules", "Normal sudoku rules apply.").status == 0


def test_a_stored_solution_that_breaks_an_inference_makes_the_result_partial(fpb):
    source = fpuzzles(line=[PURPLE], ruleset="Purple lines are renban.", solution=digits(SOLUTION))
    ran = fpb("solve", source, "--json")
    assert (ran.status, [item["kind"] for item in ran.json["unread"]]) == (3, ["conflict"])
    assert fpb("show", source, "--ignore", "stored").status == 0


def test_a_wrong_stored_solution_is_remarked_on_and_not_used(fpb):
    ran = fpb("solve", fpuzzles(solution=digits(OTHER_SOLUTION)), "--json")
    assert (ran.status, ran.json["solution"], ran.json["matches_stored"]) == (0, ROWS, False)


def test_code_is_worked_out_or_checked_without_spoiling(fpb):
    assert fpb("code", GIVENS, "--spec", "Row 3", "--json").json["code"] == "2143"
    assert fpb("code", GIVENS, "2, 1 4 3", "--spec", "Row 3").status == 0
    wrong = fpb("code", GIVENS, "3412", "--spec", "Row 3", "--json")
    assert (wrong.status, wrong.json["correct"], wrong.json["code"]) == (1, False, None)
    assert "2143" not in wrong.out
    assert "reversed" not in wrong.out
    assert "reversed" in fpb("code", GIVENS, "3412", "--spec", "Row 3", "--reveal").out


def test_code_takes_its_instruction_from_the_rule_text(fpb):
    source = fpuzzles(ruleset="Normal sudoku rules apply.\nSolution code: Column 2 upwards")
    ran = fpb("code", source)
    assert (ran.status, ran.out) == (0, "Read as: column 2 from r4c2 to r1c2\n3142\n")


def test_code_is_undecided_only_where_solutions_differ_in_it(fpb):
    assert fpb("code", TWO_WAYS, "--spec", "Row 1", "--json").json["code"] == "1234"
    ran = fpb("code", TWO_WAYS, "--spec", "Row 3", "--json")
    assert (ran.status, ran.json["code"]) == (3, None)


def test_code_from_the_users_own_grid(fpb):
    ran = fpb("code", TWO_WAYS, "--spec", "Row 3", "--grid", OTHER_SOLUTION, "--json")
    assert (ran.status, ran.json["code"]) == (0, "4123")
    assert fpb("code", GIVENS, "--spec", "Row 3", "--grid", OTHER_SOLUTION).status == 1
    assert "r3c2 r3c4" in fpb("code", GIVENS, "--spec", "Row 3", "--grid", GIVENS).err


def test_convert_embeds_only_a_proved_solution(fpb):
    def convert(source, flag):
        return fpb("convert", source, "--to", "fpuzzles", "--data", flag)

    assert convert(GIVENS, "--with-solution").json["solution"] == digits(SOLUTION)
    assert "solution" not in convert(UNREAD, "--no-solution").json
    assert convert(TWO_WAYS, "--with-solution")[:2] == (1, "")
    assert convert(UNREAD, "--with-solution")[:2] == (3, "")


def test_strict_conversion_refuses_a_loss(fpb):
    loose, strict = (fpb("convert", UNREAD, "--to", "iss", *flag) for flag in ([], ["--strict"]))
    assert (loose.status, strict.status, strict.out) == (0, 1, "")
    assert "lost:" in loose.err


def test_render_writes_by_the_files_ending(fpb, tmp_path):
    for name, opening in (("a.svg", b"<svg"), ("a.png", b"\x89PNG")):
        assert fpb("render", UNREAD, "-o", tmp_path / name, "--solution").status == 0
        assert (tmp_path / name).read_bytes().startswith(opening)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["solve"], "usage"),
        (["solve", GIVENS, "--wibble"], "usage"),
        (["solve", GIVENS, "--option", "wibble"], "usage"),
        (["solve", GIVENS, "--timeout", "-1"], "usage"),
        (["solve", "missing.json"], "no-such-file"),
        (["check", "-", "-"], "usage"),
        (["check", GIVENS, SOLUTION, "--layer", "path=r1c1"], "bad-layer"),
        (["code", GIVENS], "no-spec"),
        (["code", GIVENS, "--spec", "the sum of row 1"], "bad-spec"),
        (["render", GIVENS, "-o", "picture.gif"], "bad-output"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(fpb, arguments, code):
    ran = fpb(*arguments, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, code)
    assert ran.err.startswith("error: ")


def test_a_solver_answer_that_fails_the_check_never_reaches_the_user(fpb, monkeypatch):
    wrong = solver.Outcome((Filling.of_rows(((1,) * 4,) * 4),), 1, True, False)
    monkeypatch.setattr(solver, "search", lambda *_, **__: wrong)
    assert fpb("solve", GIVENS)[:2] == (70, "")


def test_text_from_a_puzzle_stays_text_in_the_terminal(fpb):
    title = "\x1b]0;x\x07\x9b[red]\u202e\ud800"
    source = fpuzzles(title=title, ruleset=title)
    for command in ("show", "solve"):
        text = "".join(fpb(command, source)[1:])
        assert "[red]" in text
        assert not set(text) & set("\x1b\x07\x9b\u202e\ud800")


def test_puzzles_results_and_errors_can_be_pickled():
    puzzle = fpuzzles_bridge.load(UNREAD)
    for value in (puzzle, fpuzzles_bridge.solve(puzzle), fpuzzles_bridge.check(puzzle, ROWS)):
        assert pickle.loads(pickle.dumps(value)) == value
    assert pickle.loads(pickle.dumps(fpuzzles_bridge.InputError("a", "b"))).code == "a"


def test_every_exported_name_is_there():
    assert all(getattr(fpuzzles_bridge, name) for name in fpuzzles_bridge.__all__)


def test_the_module_runs_and_reads_stdin():
    command = [sys.executable, "-m", "fpuzzles_bridge", "solve", "-", "--json"]
    done = subprocess.run(command, input=GIVENS.encode("utf-16"), capture_output=True, check=True)
    assert json.loads(done.stdout)["solution"] == ROWS


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_stops_a_solve():
    script = (
        "import signal, sys; from fpuzzles_bridge import cli, solve; "
        "signal.signal(signal.SIGINT, signal.default_int_handler); print(flush=True); "
        f"sys.exit(cli.run(['solve', '{EMPTY}', '--count', '1000000000']))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as process:
        try:
            process.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.5)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30) == (b"", b"")
        finally:
            process.kill()
    assert process.returncode == 130


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("11.. .... .... ....", "These clues clash, and no smaller set does:"),
        (fpuzzles(killercage=[{"cells": ["R1C3"], "value": "9"}]), "This clue cannot hold:"),
    ],
)
def test_a_clash_is_told_in_a_sentence(fpb, source, sentence):
    assert sentence in fpb("solve", source).out.splitlines()
