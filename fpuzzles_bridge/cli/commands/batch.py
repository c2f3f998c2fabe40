"""The `batch` command. What it needs is imported when it runs, as `--help` loads this file."""

import os
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Annotated

import typer

import fpuzzles_bridge as fpb
from fpuzzles_bridge.api.inputs.loading import HowToRead
from fpuzzles_bridge.api.processes import memory
from fpuzzles_bridge.api.results import Json
from fpuzzles_bridge.cli.commands.arguments import Output, with_reading_flags
from fpuzzles_bridge.cli.terminal.output import is_watched, warn
from fpuzzles_bridge.cli.terminal.streams import print_data
from fpuzzles_bridge.formats.sources.files import stdin
from fpuzzles_bridge.model.errors import InputError

SMALL_STACK = 2**19
"""Enough for the two threads that wait on each worker. The usual size is 16 times that."""


@with_reading_flags
def batch(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A list of links, JSONL or CSV, or - for stdin.")
    ],
    output: Output = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Keep the answers in --output, and add the rest.")
    ] = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Write CSV, as an --output named *.csv does.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Write one JSON object a line, the default.")
    ] = False,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The links' column, by name or number.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", metavar="N", min=1, help="Default: all cores.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="The limit for each puzzle.")
    ] = 60,
    *,
    how: HowToRead,
) -> int:
    """Solve many sources on all cores, and write one line for each, in order."""
    from fpuzzles_bridge.api.batching import journal
    from fpuzzles_bridge.formats.sources.lists import read_list
    from fpuzzles_bridge.formats.sources.streams import open_stream

    if memory.is_limited():
        threading.stack_size(SMALL_STACK)
    output = None if output == "-" else output
    _check_flags(file, output, resume=resume, both_forms=as_csv and as_json)
    if isinstance(script := how.get("script"), str):
        from fpuzzles_bridge.script.language.parsing import ScriptText

        ScriptText(script).parse()  # One error is enough, in place of one for each line.
    as_csv = as_csv or (not as_json and (output or "").lower().endswith(".csv"))
    form = journal.CSV if as_csv else journal.JSON_LINES
    tally: Counter[str] = Counter()
    with ExitStack() as stack:
        entries = read_list(stack.enter_context(open_stream(file)), column)
        target = stack.enter_context(journal.opened(output, resume=resume)) if output else None
        if target and resume:
            tally["kept from before"], entries = journal.catch_up(target, form, entries)
        answers = fpb.batch(entries, jobs=jobs, timeout=timeout, **how)
        stack.enter_context(closing(answers))
        advance = stack.enter_context(_progress(file, column, tally.total()))

        def write(line: bytes) -> None:
            if line and target is None and sys.stdout.isatty():
                print_data(line.decode())
            else:
                stream = target or sys.stdout.buffer
                stream.write(line)
                stream.flush()

        if not (target and resume and target.tell()):
            write(form.header)
        for answer in answers:
            write(form.line(answer))
            tally[_outcome(answer)] += 1
            advance()
    counts = ", ".join(f"{count:,} {outcome}" for outcome, count in (+tally).most_common())
    warn(f"{tally.total():,} answered: {counts or 'the list holds no source'}", colour=None)
    return 0


def _check_flags(file: str, output: str | None, *, resume: bool, both_forms: bool) -> None:
    if resume and not output:
        raise InputError("usage", "--resume needs the --output file of the run to continue")
    if both_forms:
        raise InputError("usage", "--csv and --json exclude each other")
    if output and os.path.isfile(output) and (file == "-" or os.path.exists(file)):
        listed = os.fstat(stdin().fileno()) if file == "-" else os.stat(file)
        if os.path.samestat(listed, os.stat(output)):
            raise InputError("usage", "--output names the list itself")


def _outcome(answer: Json) -> str:
    if "error" in answer:
        return "failed"
    if answer["status"] != "timeout" and not answer["complete"]:
        return "partly understood"
    return str(answer["status"])


@contextmanager
def _progress(file: str, column: str | None, done: int) -> Iterator[Callable[[], None]]:
    """A bar where stderr is a terminal. Only a file can be counted beforehand."""
    if not is_watched():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from fpuzzles_bridge.formats.sources.lists import read_list
    from fpuzzles_bridge.formats.sources.streams import open_stream

    total = None
    if file != "-" and os.path.isfile(file):
        with open_stream(file) as stream:
            total = sum(1 for _ in read_list(stream, column))
    with Progress(
        *("Solving", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()),
        console=Console(stderr=True, soft_wrap=True),
        redirect_stdout=sys.stdout.isatty(),
        transient=True,
    ) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda: bar.advance(task)
