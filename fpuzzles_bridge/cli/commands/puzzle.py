"""The commands on one puzzle, and `serve`. Each returns its exit status."""

from functools import partial
from typing import Annotated

import typer

import fpuzzles_bridge as fpb
from fpuzzles_bridge.api.inputs.loading import HowToRead
from fpuzzles_bridge.cli.commands.arguments import (
    AsJson,
    Layers,
    OwnGrid,
    Reveal,
    Source,
    Timeout,
    TrustStored,
    assignments,
    source_of,
    text_or_file,
    with_reading_flags,
)
from fpuzzles_bridge.cli.terminal import reports
from fpuzzles_bridge.cli.terminal.output import spinner
from fpuzzles_bridge.cli.terminal.reports import finish
from fpuzzles_bridge.model.errors import InputError


@with_reading_flags
def show(
    source: Source,
    figures: Annotated[
        bool, typer.Option("--figures", help="List each figure as a script sees it.")
    ] = False,
    timeout: Timeout = None,
    as_json: AsJson = False,
    *,
    how: HowToRead,
) -> int:
    """Say what the puzzle is, where each constraint came from, and what was not understood."""
    with spinner("Reading"):
        result = fpb.show(source_of(source), timeout=timeout, **how)
        listed = None
        if figures:
            from fpuzzles_bridge.script.figure_list import figure_list

            listed = figure_list(result.puzzle, ignore=how["ignore"], options=how["options"])
    more = {"figures": listed} if figures else {}
    return finish(result, partial(reports.shown, figures=listed), as_json, **more)


@with_reading_flags
def solve(
    source: Source,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="Count up to N solutions.")] = 2,
    candidates: Annotated[
        bool, typer.Option("--candidates", help="Show each cell's digits over all solutions.")
    ] = False,
    steps: Annotated[
        bool, typer.Option("--steps", help="Show a solve in steps that a person can follow.")
    ] = False,
    timeout: Timeout = None,
    as_json: AsJson = False,
    *,
    how: HowToRead,
) -> int:
    """Solve, and prove that the solution is the only one."""
    text = source_of(source)
    with spinner("Solving"):
        result = fpb.solve(
            text, timeout=timeout, count=count, candidates=candidates, steps=steps, **how
        )
    if steps:
        from fpuzzles_bridge.cli.terminal.advice import stepped

        return finish(result, stepped, as_json)
    return finish(result, reports.solved, as_json)


@with_reading_flags
def check(
    source: Source,
    grid: Annotated[str, typer.Argument(metavar="GRID", help="The digits, a file, or -.")],
    layers: Layers = None,
    reveal: Reveal = False,
    trust_stored: TrustStored = False,
    timeout: Timeout = None,
    as_json: AsJson = False,
    *,
    how: HowToRead,
) -> int:
    """Check a full or partial grid, and name each broken rule."""
    text, digits, own = source_of(source), text_or_file(grid), assignments("--layer", layers)
    with spinner("Checking"):
        result = fpb.check(
            text,
            digits,
            layers=own,
            reveal=reveal,
            trust_stored=trust_stored,
            timeout=timeout,
            **how,
        )
    return finish(result, partial(reports.checked, trusting=trust_stored), as_json)


@with_reading_flags
def code(
    source: Source,
    code: Annotated[str | None, typer.Argument(metavar="[CODE]", help="A code to check.")] = None,
    spec: Annotated[
        str | None, typer.Option(metavar="TEXT", help='The instruction: "Columns 3 and 4".')
    ] = None,
    grid: OwnGrid = None,
    layers: Layers = None,
    reveal: Reveal = False,
    trust_stored: TrustStored = False,
    timeout: Timeout = None,
    as_json: AsJson = False,
    *,
    how: HowToRead,
) -> int:
    """Work out the solution code, or check one."""
    text, digits = source_of(source), grid and text_or_file(grid)
    own = assignments("--layer", layers)
    with spinner("Solving"):
        result = fpb.code(
            text,
            code,
            spec=spec,
            grid=digits,
            layers=own,
            reveal=reveal,
            trust_stored=trust_stored,
            timeout=timeout,
            **how,
        )
    return finish(
        result, partial(reports.coded, trusting=trust_stored, typed=code is not None), as_json
    )


@with_reading_flags
def convert(
    source: Source,
    to: Annotated[
        str,
        typer.Option(
            metavar="FORMAT", help="fpuzzles, sudokupad, sudokumaker, iss, text, json or script."
        ),
    ],
    data: Annotated[bool, typer.Option("--data", help="Print the data, not a link.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Refuse to lose anything.")] = False,
    with_solution: Annotated[
        bool, typer.Option("--with-solution", help="Solve, and embed the answer.")
    ] = False,
    no_solution: Annotated[
        bool, typer.Option("--no-solution", help="Remove a stored answer.")
    ] = False,
    timeout: Timeout = None,
    as_json: AsJson = False,
    *,
    how: HowToRead,
) -> int:
    """Write another format, and list what that format cannot hold."""
    if with_solution and no_solution:
        raise InputError("usage", "--with-solution and --no-solution exclude each other")
    text, solution = source_of(source), with_solution if with_solution or no_solution else None
    with spinner("Converting"):
        result = fpb.convert(
            text, to, data=data, strict=strict, solution=solution, timeout=timeout, **how
        )
    return finish(result, reports.converted, as_json)


@with_reading_flags
def render(
    source: Source,
    output: Annotated[
        str, typer.Option("-o", "--output", metavar="FILE", help="A .svg or .png file, or -.")
    ],
    solution: Annotated[
        bool,
        typer.Option("--solution", "--with-solution", help="Add the solution and its layers."),
    ] = False,
    grid: OwnGrid = None,
    layers: Layers = None,
    fog: Annotated[bool, typer.Option("--fog", help="Hide what fog hides at first.")] = False,
    timeout: Timeout = None,
    as_json: AsJson = False,
    *,
    how: HowToRead,
) -> int:
    """Draw the puzzle, as SVG or PNG."""
    if output == "-" and as_json:
        raise InputError("usage", "the picture and the JSON cannot both go to stdout")
    text, digits = source_of(source), grid and text_or_file(grid)
    file, own = None if output == "-" else output, assignments("--layer", layers)
    with spinner("Drawing"):
        result = fpb.render(
            text, file, solution=solution, grid=digits, layers=own, fog=fog, timeout=timeout, **how
        )
    return finish(result, reports.rendered, as_json)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="The limit for each job.")
    ] = 30,
    offline: Annotated[
        bool, typer.Option("--offline", help="Take short links from the cache only.")
    ] = False,
) -> int:
    """Do the same jobs on a local web page."""
    fpb.serve(host=host, port=port, timeout=timeout, offline=offline)
    return 0
