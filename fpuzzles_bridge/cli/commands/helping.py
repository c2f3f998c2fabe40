"""The commands that help a solver or a setter. Each returns its exit status."""

from typing import Annotated

import typer

import fpuzzles_bridge as fpb
from fpuzzles_bridge.api.inputs.loading import HowToRead
from fpuzzles_bridge.cli.commands.arguments import (
    AsJson,
    Layers,
    Source,
    Timeout,
    assignments,
    require_one_stdin,
    source_of,
    text_or_file,
    with_reading_flags,
)
from fpuzzles_bridge.cli.terminal import advice
from fpuzzles_bridge.cli.terminal.output import spinner
from fpuzzles_bridge.cli.terminal.reports import finish
from fpuzzles_bridge.cli.terminal.streams import print_data


@with_reading_flags
def hint(
    source: Source,
    grid: Annotated[
        str | None,
        typer.Argument(metavar="[GRID]", help="Your digits and (pencil marks), a file, or -."),
    ] = None,
    level: Annotated[
        int, typer.Option(metavar="1..3", help="1: where to look; 2: why; 3: what follows.")
    ] = 1,
    layers: Layers = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
    *,
    how: HowToRead,
) -> int:
    """Say whether your grid can still be finished, and lead to the next step or the mistake."""
    text, digits = source_of(source), grid and text_or_file(grid)
    own = assignments("--layer", layers)
    with spinner("Thinking"):
        result = fpb.hint(text, digits, level=level, layers=own, timeout=timeout, **how)
    return finish(result, advice.hinted, as_json)


@with_reading_flags
def review(
    source: Source, timeout: Timeout = None, as_json: AsJson = False, *, how: HowToRead
) -> int:
    """Tell a setter which clues can go and how hard it is, or what would make it unique."""
    text = source_of(source)
    with spinner("Reviewing"):
        result = fpb.review(text, timeout=timeout, **how)
    return finish(result, advice.reviewed, as_json)


@with_reading_flags
def brief(source: Source, as_json: AsJson = False, *, how: HowToRead) -> int:
    """Print all that a person or a language model needs to write the missing script."""
    return finish(fpb.brief(source_of(source), **how), lambda x: print_data(x.brief), as_json)


def fill(
    script: Annotated[str, typer.Argument(metavar="SCRIPT", help="A whole puzzle, a file, or -.")],
    grid: Annotated[
        str | None,
        typer.Argument(metavar="[GRID]", help="The full grid, if the script has no solution()."),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Print a script with the numbers of its open clues filled in from your grid."""
    require_one_stdin(script, grid)
    result = fpb.fill(source_of(script), grid and text_or_file(grid), files=script != "-")
    return finish(result, advice.filled, as_json)
