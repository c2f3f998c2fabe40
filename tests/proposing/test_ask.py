"""A command's script is untrusted: all that is not confirmed ends as undecided."""

import json
import os
import shlex
import sys
import time

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge import solver
from fpuzzles_bridge.api.proposing.asking import ROUNDS
from fpuzzles_bridge.cli import run
from tests.proposing.puzzles import HEADCOUNT, ROWS, SCRIPT, SOLUTION, storing

WEAK = 'explain("s2", "d1")\nrequire(digit(c) < 6 for c in circles())\n'
WRONG = SCRIPT.replace('"king"', '"orthogonal"')
DISMISSING = 'ignore("s2", "d1")\n'
NO_LAYER_FITS = SCRIPT + 's = shading("s")\nrequire(s[r1c1] != s[r1c2], s[r1c1] == s[r1c2])\n'


class Model:
    """A command that gives its replies in turn, and keeps its questions."""

    def __init__(self, folder, *replies):
        self._log = folder / "questions"
        self._log.touch()
        program = (
            "import json, sys\n"
            "with open(sys.argv[1], 'a+') as log:\n"
            "    print(json.dumps(sys.stdin.buffer.read().decode()), file=log)\n"
            "    log.seek(0)\n"
            "    print(sys.argv[2:][min(len(log.readlines()), len(sys.argv[2:])) - 1])"
        )
        self.command = [sys.executable, "-S", "-c", program, str(self._log), *replies]

    @property
    def questions(self):
        return list(map(json.loads, self._log.read_text().splitlines()))

    @property
    def complaints(self):
        return [each.rpartition("# What is wrong")[2] for each in self.questions[1:]]


def python(program):
    return [sys.executable, "-S", "-c", program]


def test_a_script_amid_chat_is_confirmed_and_shown_for_what_it_is(tmp_path, capsys):
    model = Model(tmp_path, f"Certainly!\n```python\n{SCRIPT}```\nAnything else?")
    assert run(["solve", str(HEADCOUNT), "--ask", shlex.join(model.command), "--json"]) == 0
    solved = json.loads(capsys.readouterr().out)
    assert (solved["script"], solved["read_by"], solved["solution"]) == (SCRIPT, "ask", SOLUTION)
    assert model.questions == [fpb.brief(HEADCOUNT).brief]


@pytest.mark.parametrize(
    ("first", "complaint"),
    [
        ("I would rather not.", "holds no script"),
        ("require(digti(r1c1) > 1)", "line 1, column 9: the name digti is not known"),
        ("require(digit(r1c1) < digit(r1c2))", "Still unread:\n- s2: Each circle"),
        (WEAK, "have several solutions"),
        (WRONG, "It breaks the rule on line 3 of the script"),
    ],
    ids=["prose", "error", "unread", "several", "wrong"],
)
def test_a_complaint_leads_to_a_mended_script(tmp_path, first, complaint):
    model = Model(tmp_path, first, SCRIPT)
    assert fpb.solve(HEADCOUNT, ask=model.command).verdict == "yes"
    assert complaint in model.complaints[0]


def test_a_wrong_script_ends_as_undecided_and_is_not_applied(tmp_path):
    model = Model(tmp_path, WRONG)
    solved = fpb.solve(HEADCOUNT, ask=model.command)
    assert (solved.verdict, solved.read_by, solved.script) == ("undecided", "grammar", WRONG)
    assert solved.unread == fpb.show(HEADCOUNT).unread
    assert len(model.questions) == ROUNDS


def test_a_weak_script_does_not_condemn_the_puzzle(tmp_path):
    solved = fpb.solve(HEADCOUNT, ask=Model(tmp_path, DISMISSING).command)
    assert (solved.verdict, solved.status) == ("undecided", "multiple")
    assert [item["id"] for item in solved.unread] == ["s2", "d1"]


def test_rules_are_not_confirmed_until_layers_are_found_to_fit(tmp_path, monkeypatch):
    search = solver.search

    def slow_on_fixed_digits(puzzle, **how):
        return search(puzzle, **how | ({"timeout": 0} if how["fixed"] else {}))

    monkeypatch.setattr(solver, "search", slow_on_fixed_digits)
    model = Model(tmp_path, NO_LAYER_FITS)
    assert not fpb.load(HEADCOUNT, ask=model.command).complete
    assert "were not solved in time" in model.complaints[0]


def test_a_complaint_names_the_clash_unless_memory_runs_out(tmp_path, monkeypatch):
    model = Model(tmp_path, NO_LAYER_FITS, "", "", "", NO_LAYER_FITS)
    assert not fpb.load(HEADCOUNT, ask=model.command).complete
    assert "These cannot all hold: the rule on line 5 of the script." in model.complaints[0]

    def starved(*_, **__):
        raise MemoryError

    monkeypatch.setattr(solver, "clash", starved)
    assert not fpb.load(HEADCOUNT, ask=model.command).complete
    assert "No layers fit it.\n" in model.complaints[-1]


def test_no_question_depends_on_a_stored_digit(tmp_path):
    """A script that asks after a cell hears only that it is broken."""
    probe = DISMISSING + "require(digit(r1c1) > 2)\n"
    model = Model(tmp_path, probe, WEAK, "solution('1' * 36)\n" + DISMISSING)
    fpb.solve(HEADCOUNT, ask=model.command)
    assert not any(row in question for row in ROWS for question in model.questions)
    assert "r1c1" not in model.complaints[0]
    assert "stored" not in model.complaints[2]


@pytest.mark.parametrize(
    "copy",
    [
        f"givens{ROWS}",
        "require(digit(r1c1) == 1, digit(r1c2) == 6, digit(r2c1) == 5, digit(r1c4) in (3,))",
        "require(digit(r1c1) != d for d in digits if d > 1)",
        f"require(sum(digit(c) == {SOLUTION}[c.row - 1][c.column - 1] for c in cells) == 36)",
    ],
    ids=["givens", "equal", "unequal", "table"],
)
def test_a_copy_of_the_answer_is_refused(tmp_path, copy):
    model = Model(tmp_path, DISMISSING + copy)
    assert fpb.solve(HEADCOUNT, ask=model.command).verdict == "undecided"
    assert "state digits that the puzzle does not give" in model.complaints[0]


def test_a_kind_that_fixes_a_cell_is_no_copy(tmp_path):
    model = Model(tmp_path, SCRIPT + "x_sum(r0c1, value=1)")
    assert fpb.solve(HEADCOUNT, ask=model.command).verdict == "yes"


def test_with_no_stored_solution_the_answer_is_shown_and_stays_undecided(tmp_path):
    model = Model(tmp_path, WRONG.replace("==", "> 9 +"), SCRIPT + f"solution{ROWS}")
    solved = fpb.solve(storing(None), ask=model.command)
    assert (solved.verdict, solved.status, solved.solution) == ("undecided", "unique", SOLUTION)
    assert solved.matches_stored is None
    assert "have no solution" in model.complaints[0]


def test_a_confirmed_script_is_paid_for_once(tmp_path):
    model = Model(tmp_path, SCRIPT)
    answers = fpb.batch([HEADCOUNT, HEADCOUNT], jobs=1, ask=model.command)
    assert [answer["verdict"] for answer in answers] == ["yes", "yes"]
    assert len(model.questions) == 1


def test_a_kept_script_is_confirmed_anew(tmp_path):
    model = Model(tmp_path, SCRIPT)
    assert fpb.load(HEADCOUNT, ask=model.command).complete
    other = next(s.rows for s in fpb.solutions(HEADCOUNT, partial=True) if s.rows != SOLUTION)
    assert not fpb.load(storing(other), ask=model.command).complete


def test_nothing_is_asked_where_the_grammar_or_a_guess_will_do(tmp_path):
    model = Model(tmp_path, SCRIPT)
    assert fpb.solve("12.. 34.. 2.4. ...1", ask=model.command).read_by == "grammar"
    assert fpb.solve(HEADCOUNT, guess=True, ask=model.command).read_by == "guess"
    assert model.questions == []


@pytest.mark.parametrize("command", ["no-such-program-here --fast", "", "llm 'open", os.devnull])
def test_a_command_that_cannot_start_is_bad_input(command, capsys):
    assert run(["solve", str(HEADCOUNT), "--ask", command, "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["error"]["code"] == "bad-command"


@pytest.mark.parametrize(
    ("program", "remark"),
    [
        ("import sys; sys.exit('no key is set')", "failed with the status 1: no key is set"),
        ("while True: print('x' * 9999)", "printed more than 1,000,000 bytes"),
        ("import sys; sys.stdout.buffer.write(bytes(range(128, 256)))", "holds no script"),
    ],
    ids=["fails", "floods", "garbles"],
)
def test_a_command_that_gives_no_reply_ends_as_undecided(program, remark):
    solved = fpb.solve(HEADCOUNT, ask=python(program))
    assert solved.verdict == "undecided"
    assert remark in " ".join(solved.remarks)


@pytest.mark.skipif(not os.path.isdir("/proc"), reason="it looks processes up in /proc")
def test_a_command_that_hangs_is_ended_with_its_children(tmp_path):
    note = tmp_path / "pid"
    solved = fpb.solve(HEADCOUNT, ask=["sh", "-c", f"sleep 600 & echo $! >{note}; wait"], timeout=1)
    assert solved.verdict == "undecided"
    assert "gave no reply within" in " ".join(solved.remarks)
    child, deadline = note.read_text().strip(), time.monotonic() + 30
    while is_running(child) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_running(child)


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as stat:
            return stat.read().split()[2] != "Z"
    except OSError:
        return False


def test_no_shell_reads_the_command(tmp_path):
    made = tmp_path / "made"
    command = f"{shlex.join(python('pass'))} ; touch {made} $(touch {made})"
    assert fpb.solve(HEADCOUNT, ask=command).verdict == "undecided"
    assert not made.exists()


def test_the_page_takes_no_command():
    from fpuzzles_bridge.web.jobs import JOBS

    assert not any("ask" in job.__struct_fields__ for job in JOBS.values())
