"""How clues outside the grid look. A frame or a colour tells one kind from another."""

from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks.parts import BLACK, label, ring, toward
from fpuzzles_bridge.draw.looks.table import Painter, add_look
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing, Stroke
from fpuzzles_bridge.variants.little_killers import LittleKiller
from fpuzzles_bridge.variants.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.sandwiches import Sandwich
from fpuzzles_bridge.variants.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.x_sums import XSum


def number(clue: OutsideClue, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A painter that writes the clue's bare value."""
    yield label(clue.clue.centre, clue.value, 32, colour)


def _little_killer(clue: LittleKiller, grid: Grid, colour: str) -> Iterator[Drawing]:
    place, first = clue.clue.centre, clue.cells[0].centre
    yield Stroke((toward(place, first, 0.424), toward(place, first, 0.679)), colour, 2, head=0.15)
    yield label(place, clue.value, 28, colour)


def _framed(*, rounded: bool) -> Painter[OutsideClue]:
    def framed(clue: OutsideClue, grid: Grid, colour: str) -> Iterator[Drawing]:
        frame = ring(clue.clue.centre, 0.75, colour, 1)
        yield replace(frame, rounded=rounded, text=str(clue.value), font_size=24)

    return framed


add_look(
    LittleKiller,
    "little killer",
    "a number outside, with a diagonal arrow",
    _little_killer,
    form="arrow",
    colour=BLACK,
    qualities=("outside",),
)
add_look(Sandwich, "sandwich", "a number outside", number, form="clue", colour=BLACK)
add_look(
    XSum,
    "X-sum",
    "a number outside, in a circle",
    _framed(rounded=True),
    form="clue",
    colour=BLACK,
)
add_look(
    Skyscraper,
    "skyscraper",
    "a number outside, in a square",
    _framed(rounded=False),
    form="clue",
    colour=BLACK,
)
add_look(
    NumberedRoom,
    "numbered room",
    "a blue number outside",
    number,
    form="clue",
    colour=("blue", "#2060D0"),
)
