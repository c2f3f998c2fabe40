"""How the rarer lines look."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.lines import add_line
from fpuzzles_bridge.draw.looks.parts import centres
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.variants.indexing import IndexLine
from fpuzzles_bridge.variants.modular import UnimodularLine
from fpuzzles_bridge.variants.step_lines import NonConsecutiveLine, StepLine


def _from_diamond(line: IndexLine, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield Stroke(centres(line.cells), colour, 8)
    yield Shape(line.cells[0].centre, 0.55, 0.55, fill=colour, angle=45)


add_line(NonConsecutiveLine, "non-consecutive line", ("gold", "#C9A227"))
add_line(StepLine, "step line", ("magenta", "#E800C8"))
add_line(UnimodularLine, "unimodular line", ("violet", "#7247EA"))
add_look(
    IndexLine,
    "index line",
    "a cyan line from a diamond",
    _from_diamond,
    form="line",
    colour=("cyan", "#00E5FF"),
)
