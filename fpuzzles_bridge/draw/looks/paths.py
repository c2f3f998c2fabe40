"""How the rules on a path look. The solver draws the path, so most have only their text."""

from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks.parts import BLACK, ring
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.variants.paths import (
    OffPath,
    OnePiecePerBox,
    OnPath,
    Path,
    PathCount,
    PathInEveryBox,
    PathInEverySquare,
)


def circled(constraint: Constraint, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A painter that puts an open circle in each cell."""
    return (replace(ring(cell.centre, 0.8, colour), fill=None) for cell in constraint.cells)


add_look(Path, "path", values={"closed": False})
add_look(Path, "loop", values={"closed": True})
add_look(OnPath, "cells on the path")
add_look(OffPath, "cells off the path")
add_look(PathCount, "path count", "an open circle", circled, form="circle", colour=BLACK)
add_look(PathInEverySquare, "path in every 2x2 square")
add_look(PathInEveryBox, "path in every box")
add_look(OnePiecePerBox, "one piece of path in a box")
