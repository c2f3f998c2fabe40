"""The plain JSON commands, which run without typer."""

import re
import subprocess
import sys

import pytest

from tests.cli.puzzles import GIVENS, TWO_WAYS, fpuzzles

SOURCES = [
    GIVENS,
    TWO_WAYS,
    "11.. .... .... ....",
    fpuzzles(ruleset="Wibbles frob."),
    "nonsense",
    "",
]


@pytest.mark.parametrize("command", ["solve", "show"])
@pytest.mark.parametrize("source", SOURCES)
def test_it_does_what_the_parsed_command_does(fpb, command, source):
    def outcome(*words):
        status, out, err = fpb(command, *words)
        return status, re.sub(r'"seconds": [^,]+', "", out), err

    assert outcome("--json", source) == outcome(source, "--json") == outcome("--json", "--", source)


@pytest.mark.parametrize("other", ["--json", "--offline", "--nonsense"])
def test_a_flag_is_no_source(fpb, other):
    assert fpb("solve", "--json", other).json["error"]["code"] == "usage"


def test_it_loads_no_typer_and_runs_exit_handlers():
    script = """if True:
        import atexit, sys
        from fpuzzles_bridge import cli
        run = cli.run
        def watched(arguments):
            atexit.register(lambda: print("typer" in sys.modules, end=""))
            return run(arguments)
        cli.run = watched
        cli.main()
    """
    command = [sys.executable, "-c", script, "solve", "--json", TWO_WAYS]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stdout.splitlines()[1:]) == (1, [b"False"])
