"""The losses that change no rule and that no writer can see by itself."""

import json
from collections.abc import Iterator

from fpuzzles_bridge.formats.common import canvas
from fpuzzles_bridge.formats.export.losses import Loss, counted
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Puzzle

# SVG attributes that change how a drawing looks, and that only its own format writes back.
_STYLES = frozenset(
    (
        *("opacity", "fill-opacity", "stroke-opacity", "stroke-dasharray", "fill-rule"),
        *("roundedRadius", "rx", "ry", "textAnchor", "text-anchor"),
    )
)


def not_read_back(source: Puzzle, back: Puzzle, target: str) -> Iterator[Loss]:
    """What the source has and its copy, read anew, has not."""
    kept = {
        "title": source.title.split() == back.title.split(),
        "author": source.author.split() == back.author.split(),
        "solution code line": _code_line(source) in ("", _code_line(back)),
    }
    if (source.grid.rows, source.grid.columns) == (back.grid.rows, back.grid.columns):
        kept["stored solution"] = _solved(source).items() <= _solved(back).items()
        kept["fog"] = source.scene.lit is None or (
            back.scene.lit is not None and set(source.scene.lit) == set(back.scene.lit)
        )
    for part, is_kept in kept.items():
        if not is_kept:
            yield Loss("data", f"{target} does not keep the {part} as it was")


def _code_line(puzzle: Puzzle) -> str:
    return puzzle.reading.code_spec if puzzle.reading else ""


def _solved(puzzle: Puzzle) -> dict[Cell, int]:
    return Filling.of_rows(puzzle.solution or ()).digits


def restyled(puzzle: Puzzle, target: str) -> Iterator[Loss]:
    """The loss of dashes, fading and the like, for a copy in another format."""
    extras = (json.loads(drawing.extra or "{}") for drawing in puzzle.scene.drawings)
    if count := sum(not _STYLES.isdisjoint(extra) for extra in extras):
        styled = f"the dashes, fading or other styling of {counted(count, 'drawing')}"
        yield Loss("drawing", f"{target} leaves out {styled}")


def off_the_grid(puzzle: Puzzle, target: str, *, padded: bool) -> Iterator[Loss]:
    """The losses of what the model has no cell for. A copy that is `padded` has the padding."""
    if canvas.misfits(puzzle):
        yield Loss("data", "the stored solution does not fit the grid, so it is left out")
    outside, marks = canvas.padding(puzzle), canvas.answer(puzzle).marks
    blanks = (canvas.EMPTY, canvas.UNCHECKED)
    is_lit = puzzle.scene.lit is None or outside <= set(canvas.in_padding(puzzle, canvas.LIT))
    parts = {
        "pencil marks": bool(canvas.in_padding(puzzle, canvas.PENCILLED)),
        "stored solution": not padded and any(marks.get(c, ".") not in blanks for c in outside),
        "fog": not padded and not is_lit,
    }
    for part, is_lost in parts.items():
        if is_lost:
            yield Loss("data", f"{target} leaves out the {part} in the padding around the grid")
