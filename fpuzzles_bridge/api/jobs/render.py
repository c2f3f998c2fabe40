"""A puzzle as a picture."""

import io
import os
from pathlib import Path
from typing import IO, Any, Unpack

from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, loaded
from fpuzzles_bridge.api.inputs.own_grid import (
    GridInput,
    LayersInput,
    check_layers_have_a_grid,
    judge,
    read_answer,
)
from fpuzzles_bridge.api.processes.isolation import isolated
from fpuzzles_bridge.api.results import Json, Result, common, violations_of
from fpuzzles_bridge.api.searching import FINDINGS, VERDICTS, Searcher, status_of
from fpuzzles_bridge.draw.svg import picture
from fpuzzles_bridge.formats.sources.files import write_whole
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Violation


class Rendered(Result, frozen=True, kw_only=True):
    file: str | None
    violations: list[Json]
    svg: str | None
    violation_objects: tuple[Violation, ...] = ()

    not_in_json = ("puzzle", "svg", "violation_objects")


def render(
    source: Source,
    output: str | os.PathLike[str] | IO[Any] | None = None,
    *,
    solution: bool = False,
    grid: GridInput | None = None,
    layers: LayersInput | None = None,
    fog: bool = False,
    timeout: float | None = None,
    **how: Unpack[HowToRead],
) -> Rendered:
    """Draw the puzzle, and write it to `output`, a file that ends in .svg or .png.

    `output` may be an open file or a buffer. That gets SVG, unless its `name` ends in .png.
    `solution` adds the solution and its layers; `grid` adds a user's digits, with violations
    marked. `fog` hides what fog hides at the start. The picture is also the result's `svg`.

    >>> render("12.. 34.. 2.4. ...1").svg[:4]
    '<svg'
    """
    name = _name_of(output)
    if solution and grid is not None:
        raise InputError("usage", "draw either the solution or a grid of your own, not both")
    check_layers_have_a_grid(grid, layers)
    searcher = Searcher(timeout)
    puzzle = loaded(source, how, searcher)
    filling, remarks = None, []
    violations: list[Violation] = []
    if solution:
        outcome = searcher.search(puzzle)
        status = status_of(outcome)
        if not outcome.solutions:
            fields = common(puzzle, VERDICTS[status], [f"nothing was drawn: {FINDINGS[status]}"])
            return Rendered(**fields, file=None, violations=[], svg=None)
        filling = outcome.solutions[0]
        if status != "unique":
            remarks.append(f"the solution drawn is not proved unique: {FINDINGS[status]}")
        if not puzzle.complete:
            remarks.append("the solution drawn follows only the rules that were understood")
    elif grid is not None:
        filling = read_answer(puzzle, grid, layers)
        violations = judge(puzzle, filling, searcher).violations
    svg = picture(puzzle, filling=filling, violations=violations, fog=fog)
    if isinstance(output, str | os.PathLike):
        write_whole(output, _encoded(svg, name))
    elif output is not None:
        _write_to(output, _encoded(svg, name))
    return Rendered(
        **common(puzzle, "yes", remarks),
        file=name,
        violations=violations_of(violations),
        violation_objects=tuple(violations),
        svg=svg,
    )


def _name_of(output: str | os.PathLike[str] | IO[Any] | None) -> str | None:
    """The name of the file, if it has one. What cannot take a picture is refused."""
    if isinstance(output, str | os.PathLike):
        path = Path(output)
        if path.suffix.lower() not in (".svg", ".png"):
            raise InputError("bad-output", f"the picture's name must end in .svg or .png: {path}")
        return str(path)
    if output is not None and not hasattr(output, "write"):
        complaint = f"a picture goes to a path or an open file, not {type(output).__name__}"
        raise InputError("bad-output", complaint)
    name = getattr(output, "name", None)
    return os.fspath(name) if isinstance(name, str | os.PathLike) else None


def _encoded(svg: str, name: str | None) -> bytes:
    """The picture as PNG where the name ends so, and otherwise as SVG."""
    if name and name.lower().endswith(".png"):
        from fpuzzles_bridge.draw.png import rasterise

        return isolated(lambda: rasterise(svg))
    return svg.encode()


def _write_to(stream: IO[Any], data: bytes) -> None:
    """A text file gets bytes too, so that the picture is UTF-8 whatever the file's encoding."""
    try:
        if hasattr(stream, "buffer"):
            stream.flush()
            stream.buffer.write(data)
        else:
            stream.write(data.decode() if isinstance(stream, io.TextIOBase) else data)
    except (OSError, ValueError) as error:
        raise InputError("cannot-write", f"cannot write the picture: {error}") from None
