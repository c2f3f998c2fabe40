"""How the marks that say what does not hold look: the usual marks, in other colours."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.dots import digit_circle
from fpuzzles_bridge.draw.looks.parts import INK, middle
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.bases import Dot
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing, Shape
from fpuzzles_bridge.variants.denied_dots import AntiDifference, AntiPairSum, AntiRatio
from fpuzzles_bridge.variants.extremes import NoMaximum, NoMinimum
from fpuzzles_bridge.variants.quadruples import AntiQuadruple


def _dot(dot: Dot, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield Shape(middle(dot.cells), 0.3, 0.3, rounded=True, fill=colour, border=INK)


def _circle(circle: AntiQuadruple, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield digit_circle(circle.cells, circle.values, colour)


for kind, name, tint in (
    (AntiDifference, "denied difference", ("red", "#E03030")),
    (AntiRatio, "denied ratio", ("yellow", "#F5E020")),
    (AntiPairSum, "denied pair sum", ("blue", "#3070E0")),
):
    add_look(kind, name, f"a {tint[0]} dot on an edge", _dot, form="dot", colour=tint)
add_look(
    AntiQuadruple,
    "anti-quadruple",
    "a red circle of digits on a corner",
    _circle,
    form="circle",
    colour=("red", "#F26060"),
    qualities=("corner",),
)
add_look(NoMaximum, "all maximum cells given")
add_look(NoMinimum, "all minimum cells given")
