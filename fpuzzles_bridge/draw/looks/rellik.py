"""How Rellik cages and lines look."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.cages import cage
from fpuzzles_bridge.draw.looks.parts import centres
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.geometry import Grid, Point
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.variants.rellik import RellikCage, RellikLine, RellikRun


def _cage(rule: RellikCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(rule.cells, rule.value, colour, not rule.repeats)


def _line(rule: RellikLine, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A value that is printed stands in the top left corner of the line's first cell."""
    yield Stroke(centres(rule.cells), colour, 10)
    if isinstance(rule.value, int):
        y, x = rule.cells[0].centre
        yield Shape(Point(y - 0.3, x - 0.3), text=str(rule.value), font_size=14)


add_look(
    RellikCage,
    "Rellik cage",
    "a purple cage with the barred sum in the corner",
    _cage,
    form="cage",
    colour=("purple", "#8030B0"),
)
add_look(RellikLine, "Rellik line", "a pink line", _line, form="line", colour=("pink", "#FF9EC8"))
add_look(RellikRun, "Rellik run of the path")
