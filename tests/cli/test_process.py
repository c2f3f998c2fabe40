"""A real process whose memory, disk, streams or user give out."""

import json
import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest

import fpuzzles_bridge
from fpuzzles_bridge import solver
from fpuzzles_bridge.api.processes import isolation, memory
from fpuzzles_bridge.model.errors import InputError, InternalError
from tests.cli.puzzles import GIVENS, SOLUTION, fpuzzles

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit and /dev/full")

TITLE = "数独 ≥ Łódź"
TITLED = fpuzzles(title=TITLE, ruleset="Normal sudoku rules apply.")


def shell(script, *arguments, **variables):
    """Run a line of sh in which "$@" is our command."""
    command = ["sh", "-c", script, "sh", sys.executable, "-m", "fpuzzles_bridge", *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | variables, timeout=120)


@pytest.fixture(scope="module")
def goblins(tmp_path_factory):
    """A file with a puzzle whose formula takes gigabytes. An `or` bars a shortlist of walks."""
    rule = "require(goblin(r{0}c0, value=90) or goblin(r0c{0}, value=90))"
    puzzle = fpuzzles_bridge.load("\n".join(["sudoku(16)", *map(rule.format, range(1, 17))]))
    file = tmp_path_factory.mktemp("memory") / "goblins.json"
    file.write_text(fpuzzles_bridge.convert(puzzle, "json").output, "utf-8")
    return str(file)


@pytest.mark.parametrize(
    "arguments",
    [["solve"], ["check", "." * 256, "--reveal"], ["code", "--spec", "Row 1"]],
    ids=lambda arguments: arguments[0],
)
def test_lack_of_memory_is_undecided(goblins, arguments):
    command, *rest = arguments
    done = shell('ulimit -v 150000; exec "$@"', command, goblins, *rest, "--json")
    assert (done.returncode, done.stderr.decode()) == (3, f"error: {memory.MESSAGE}\n")
    assert json.loads(done.stdout)["error"]["code"] == "out-of-memory"


def test_lack_of_memory_costs_a_batch_only_its_line(goblins, tmp_path):
    (listed := tmp_path / "list").write_text(f"{goblins}\n{GIVENS}\n")
    done = shell('ulimit -v 200000; exec "$@"', "batch", str(listed), "-j1")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["error"]["code"], second["verdict"]) == ("out-of-memory", "yes")


def test_the_sat_librarys_own_lack_of_memory_is_a_memory_error():
    script = """if True:
        import resource
        from fpuzzles_bridge.api.processes.isolation import isolated
        from fpuzzles_bridge.solver.clock import Clock
        from fpuzzles_bridge.solver.engine.sat import Engine
        from fpuzzles_bridge.solver.formula import Formula
        resource.setrlimit(resource.RLIMIT_AS, (2**27, 2**27))
        try:
            isolated(lambda: Engine(Formula((0,), [], 10**8, Clock(None), thorough=False)))
        except MemoryError:
            print("survived")
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.stdout, done.stderr) == (b"survived\n", b"")


def test_work_that_creeps_up_to_the_limit_ends_while_there_is_room():
    script = """if True:
        import mmap, resource, time
        from fpuzzles_bridge.api.processes.isolation import isolated
        resource.setrlimit(resource.RLIMIT_AS, (2**26, 2**26))
        def creep():
            held = []
            try:
                while True:
                    held.append(mmap.mmap(-1, 2**20))
                    time.sleep(0.01)
            except OSError:
                return "reached the limit"
        try:
            print(isolated(creep))
        except MemoryError:
            print("ended")
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert done.stdout == b"ended\n"


def fail(error):
    raise error


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    ("work", "error"),
    [
        (partial(fail, MemoryError()), MemoryError),
        (partial(fail, RuntimeError("can't start new thread")), MemoryError),
        (partial(signal.raise_signal, signal.SIGKILL), MemoryError),
        (partial(signal.raise_signal, signal.SIGTERM), InternalError),
        (partial(fail, InputError("a", "b")), InputError),
        (partial(fail, KeyError()), KeyError),
    ],
)
def test_isolated_work_fails_by_its_cause(monkeypatch, work, error):
    monkeypatch.setattr(memory, "is_limited", lambda: True)
    with pytest.raises(error):
        isolation.isolated(work)


def test_a_limit_that_is_not_reached_changes_no_answer(tmp_path):
    def answer(script, *arguments):
        return json.loads(shell(script, *arguments, "--json").stdout) | {"seconds": 0}

    for arguments in (
        ("solve", GIVENS, "--candidates"),
        ("solve", "11.. .... .... ...."),
        ("render", GIVENS, "-o", str(tmp_path / "a.png")),
    ):
        assert answer('ulimit -v 2000000; exec "$@"', *arguments) == answer('"$@"', *arguments)


def test_a_proof_of_no_solution_outlasts_the_search_for_its_clash(monkeypatch):
    monkeypatch.setattr(solver, "clash", lambda *_, **__: fail(MemoryError()))
    solved = fpuzzles_bridge.solve("11.. .... .... ....")
    assert (solved.status, solved.clash) == ("none", None)


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", GIVENS],
        ["check", GIVENS, SOLUTION, "--json"],
        ["convert", GIVENS, "--to", "json"],
        ["render", GIVENS, "-o", "-"],
        ["batch", "-", "-j1"],
        ["batch", "-", "-j1", "-o", "/dev/full"],
        ["captive", "place"],
        ["--help"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_full_disk_is_named(arguments):
    done = shell(f'echo "{GIVENS}" | "$@" >/dev/full', *arguments)
    assert done.returncode == 2
    assert done.stderr.startswith(b"error: cannot write")
    assert done.stderr.endswith(b": No space left on device\n")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_is_no_success(tmp_path, unbuffered):
    script = f'ulimit -f 1; exec "$@" >{tmp_path}/a.svg'
    done = shell(script, "render", GIVENS, "-o", "-", PYTHONUNBUFFERED=unbuffered)
    assert done.returncode == 2
    assert done.stderr == b"error: cannot write the output: File too large\n"


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_a_broken_stderr_changes_no_verdict(redirection):
    script = f'"$@" {redirection}'
    assert shell(script, "solve", fpuzzles(ruleset="Wibbles frob.")).returncode == 3
    refused = shell(script, "solve", "nonsense")
    assert (refused.returncode, refused.stdout) == (2, b"")


@pytest.mark.parametrize(("redirection", "source"), [(">&-", GIVENS), ("<&-", "-")])
def test_a_closed_stream_is_named(redirection, source):
    done = shell(f'"$@" {redirection}', "solve", source)
    assert done.returncode == 2
    assert done.stderr.endswith(b"is closed\n")


@pytest.mark.parametrize(
    "interrupt",
    [
        "signal.raise_signal(signal.SIGINT)",
        "type('Dying', (), {'__del__': lambda _: signal.raise_signal(signal.SIGINT)})()",
        "type('A', (), {'b': type('', (), {'__set_name__': lambda *_: signal.raise_signal(2)})()})",
    ],
    ids=["plainly", "in a finaliser", "wrapped"],
)
@pytest.mark.parametrize("module", ["typing", "typer", "msgspec", "pysolvers"])
def test_ctrl_c_during_an_import_exits_130(module, interrupt):
    script = f"""if True:
        import signal, sys
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.modules.pop("typing", None)
        def hook(event, details):
            if event == "import" and details[0] == {module!r}:
                {interrupt}
        sys.addaudithook(hook)
        from fpuzzles_bridge.cli import main
        main()
    """
    command = [sys.executable, "-c", script, "solve", GIVENS, "--count", "2"]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize(("source", "status"), [(GIVENS, 0), ("." * 16, 1), ("no puzzle", 2)])
def test_a_plain_solve_prints_what_the_parsed_one_does(source, status, flags):
    def run(*more):
        command = [sys.executable, "-m", "fpuzzles_bridge", "solve", source, *flags, *more]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, re.sub(r"\d+\.\d+(e-\d+)?", "", done.stdout), done.stderr

    plain = run()
    assert plain == run("--count", "2")
    assert plain[0] == status


@pytest.mark.parametrize(
    ("encoding", "arguments"),
    [
        *(
            ("cp1252", ["convert", TITLED, "--to", to, "--data"])
            for to in ("fpuzzles", "sudokupad", "sudokumaker", "text", "json")
        ),
        ("cp1252", ["render", TITLED, "-o", "-"]),
        ("ascii", ["batch", "-", "-j1", "--csv"]),
        ("utf-16", ["batch", "-", "-j1"]),
        ("utf-16", ["show", TITLED, "--json"]),
    ],
)
def test_data_is_utf8_in_every_locale(encoding, arguments):
    listed = json.dumps({"title": TITLE, "link": GIVENS})
    done = shell(f"printf '%s\\n' '{listed}' | \"$@\"", *arguments, PYTHONIOENCODING=encoding)
    text = done.stdout.decode()
    assert TITLE in (repr(json.loads(text)) if text.startswith("{") else text)


def test_json_data_keeps_what_would_steer_a_terminal_as_escapes(fpb):
    title = "\u202bשלום\u202c\x9b"
    ran = fpb("convert", fpuzzles(title=title), "--to", "fpuzzles", "--data")
    assert ran.json["title"] == title
    assert not set(ran.out) & set("\u202b\u202c\x9b")
