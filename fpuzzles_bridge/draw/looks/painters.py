"""The painters that several variants share."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import Painter, add_look
from fpuzzles_bridge.draw.looks.pieces import INK, centres, label, ring, toward
from fpuzzles_bridge.model.bases import Line, OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Outline, Stroke


def add_line(
    kind: type[Constraint],
    name: str,
    colour: tuple[str, str],
    thickness: float = 10,
    values: Mapping[str, object] | None = None,
) -> None:
    """Enter the look of a plain line, which only its colour tells from the others."""

    def line(constraint: Constraint, grid: Grid, css: str) -> Iterator[Drawing]:
        cells = constraint.cells
        closed = len(cells) == 1 or getattr(constraint, "closed", False)
        yield Stroke(centres(cells + cells[:1] if closed else cells), css, thickness)

    article = "an" if colour[0][0] in "aeiou" else "a"
    description = f"{article} {colour[0]} line"
    add_look(kind, name, description, line, form="line", colour=colour, values=values)


def _between_ends(cells: Cells, colour: str, thickness: float) -> Stroke:
    """A line that stops at the rims of the marks on its two ends."""
    points = centres(cells)
    first, last = toward(points[0], points[1], 0.4), toward(points[-1], points[-2], 0.4)
    return Stroke((first, *points[1:-1], last), colour, thickness)


def between_circles(line: Line, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A painter of a thin line with a circle at each end."""
    yield _between_ends(line.cells, colour, 4)
    for end in (line.cells[0], line.cells[-1]):
        yield ring(end.centre, 0.8, colour, 3)


def cage(
    cells: Cells, text: object, colour: str, unique: bool | None = None, total: int | None = None
) -> Outline:
    """A dashed outline. Its cells are sorted, as some players label whichever comes first."""
    css = None if colour == INK else colour
    shown = "" if text is None else str(text)
    return Outline(tuple(sorted(cells)), shown, css, css, unique=unique, total=total)


def circled(constraint: Constraint, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A painter that puts an open circle in each cell."""
    return (replace(ring(cell.centre, 0.8, colour), fill=None) for cell in constraint.cells)


def number(clue: OutsideClue, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A painter that writes the clue's bare value."""
    yield label(clue.clue.centre, clue.value, 32, colour)


def framed_number(*, rounded: bool) -> Painter[OutsideClue]:
    """A painter that writes the clue's value in a circle or a square."""

    def framed(clue: OutsideClue, grid: Grid, colour: str) -> Iterator[Drawing]:
        frame = ring(clue.clue.centre, 0.75, colour, 1)
        yield replace(frame, rounded=rounded, text=str(clue.value), font_size=24)

    return framed
