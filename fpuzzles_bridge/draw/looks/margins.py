"""How the outside clues that list digits or speak of the nearest cells look."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.outside import number
from fpuzzles_bridge.draw.looks.parts import label
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.variants.frame_sums import FrameSum
from fpuzzles_bridge.variants.outside_digits import DigitList, NextToDigit, OutsideDigits


def _listed(clue: DigitList, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield label(clue.clue.centre, " ".join(map(str, clue.values)), 20, colour)


add_look(
    OutsideDigits,
    "outside digits",
    "orange digits outside",
    _listed,
    form="clue",
    colour=("orange", "#F08000"),
)
add_look(
    NextToDigit,
    "next to nine",
    "red digits outside",
    _listed,
    form="clue",
    colour=("red", "#D02020"),
)
add_look(
    FrameSum,
    "frame sum",
    "a purple number outside",
    number,
    form="clue",
    colour=("purple", "#8030C0"),
)
