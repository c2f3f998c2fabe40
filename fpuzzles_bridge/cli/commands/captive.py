"""The `captive` commands. The sub-package is imported when one of them runs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fpuzzles_bridge.api.results import Json, cell_names, violations_of
from fpuzzles_bridge.cli import EXIT_STATUS
from fpuzzles_bridge.cli.commands.arguments import AsJson, Output, source_of
from fpuzzles_bridge.cli.terminal.output import print_json, say, warn
from fpuzzles_bridge.cli.terminal.streams import print_data
from fpuzzles_bridge.formats.sources.files import read_text_if_file, write_whole
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import names

if TYPE_CHECKING:
    from fpuzzles_bridge.captive.base import Layout

FORMATS = ("text", "json", "svg", "sudokupad")
NO_ROOM = (
    "no puzzle fits: it needs a dead end at least three steps from the start, and a wall for "
    "the cupboard on the way there"
)

app = typer.Typer(help="Place and check the switch puzzles of the game Captive.")

V12 = Annotated[bool, typer.Option("--v12", help="Follow version 1.2, with its fake wall.")]


@app.command()
def place(
    map_file: Annotated[
        str | None, typer.Argument(metavar="[MAP]", help="A text map, or -. Default: a new maze.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The same seed gives the same base.")
    ] = None,
    size: Annotated[
        tuple[int, int] | None, typer.Option(metavar="ROWS COLUMNS", help="Default: 15 15.")
    ] = None,
    v12: V12 = False,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=", ".join(FORMATS))] = "",
    output: Output = None,
    as_json: AsJson = False,
) -> int:
    """Place an encounter, gold, a blocker, a cupboard and a clipboard in a base."""
    import secrets

    from fpuzzles_bridge import captive

    to = _format(to, output, as_json)
    if map_file and size:
        raise InputError("usage", "--size is for a new maze: a map has its own")
    base = _read(map_file).base if map_file else None
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    layout = captive.place(base, seed=seed, size=size or captive.USUAL_SIZE, v12=v12)
    if layout is None:
        if to == "json":
            print_json(_answer("no", remarks=[NO_ROOM]))
        warn(NO_ROOM, colour="red")
        return EXIT_STATUS["no"]
    if output in (None, "-"):
        print_data(_written(layout, to))
    else:
        write_whole(output, f"{_written(layout, to)}\n".encode())
    return EXIT_STATUS["yes"]


@app.command()
def check(
    layout_file: Annotated[
        str, typer.Argument(metavar="LAYOUT", help="A file of text or JSON, or - for stdin.")
    ],
    v12: V12 = False,
    as_json: AsJson = False,
) -> int:
    """Name each rule that a layout breaks, and walk from the start to each piece."""
    from msgspec.structs import replace

    from fpuzzles_bridge import captive

    layout = _read(layout_file)
    report = captive.check(replace(layout, v12=layout.v12 or v12))
    verdict = "no" if report.violations else "yes"
    if as_json:
        fields = {
            "status": "invalid" if report.violations else "valid",
            "violations": violations_of(report.violations),
            "walks": {name: cell_names(walk) for name, walk in report.walks.items()},
        }
        print_json(_answer(verdict, remarks=report.remarks, **fields))
        return EXIT_STATUS[verdict]
    for name, walk in report.walks.items():
        say(f"To the {name}, with the blocker {'open' if name == 'gold' else 'shut'}:", bold=True)
        say(f"  {names(walk)}")
    for violation in report.violations:
        say(f"{violation.code}: {violation.message}", colour="red")
    for remark in report.remarks:
        say(f"Note: {remark}.")
    if not report.violations:
        say("Valid: every rule holds, and each way to the gold passes the blocker.", colour="green")
    return EXIT_STATUS[verdict]


def _format(to: str, output: str | None, as_json: bool) -> str:
    """The format asked for, or else the one that the file's name implies."""
    implied = Path(output or "").suffix.lower().removeprefix(".")
    to = to.lower() or ("json" if as_json else implied if implied in FORMATS else "text")
    if to not in FORMATS:
        raise InputError("usage", f"--to takes one of {', '.join(FORMATS)}, not {to!r}")
    if as_json and to != "json":
        raise InputError("usage", f"--json and --to {to} exclude each other")
    return to


def _read(argument: str) -> Layout:
    from fpuzzles_bridge import captive

    is_text = argument == "-" or "\n" in argument
    text = source_of(argument) if is_text else read_text_if_file(argument)
    if text is None:
        raise InputError("no-such-file", f"there is no file {argument[:200]!r}")
    return captive.read(text)


def _answer(verdict: str, **fields: object) -> Json:
    return {"verdict": verdict, "complete": True, "unread": [], "assumptions": [], **fields}


def _written(layout: Layout, to: str) -> str:
    import json

    from fpuzzles_bridge.captive import notation, picture

    if to == "text":
        return notation.to_text(layout)
    if to == "json":
        return json.dumps(_answer("yes", **notation.to_json(layout)))
    grid, title = layout.base.grid, f"Captive base, seed {layout.seed}"
    if to == "svg":
        from fpuzzles_bridge.draw.svg import scene_picture

        scene = picture.scene(layout, with_legend=True)
        return scene_picture(scene, grid.rows, grid.columns, title=title).rstrip()
    from fpuzzles_bridge.formats.writing import write
    from fpuzzles_bridge.model.puzzle import Puzzle

    legend = "\n".join(notation.legend(layout))
    puzzle = Puzzle(grid, scene=picture.scene(layout), rules=legend, title=title)
    return write(puzzle, "sudokupad", describe=lambda constraints, grid: []).text
