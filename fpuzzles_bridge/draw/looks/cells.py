"""How the marks in single cells look."""

from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks.parts import BLACK, GREY, INK, WHITE, disc, ring, shaded, toward
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.geometry import Grid, Point
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.variants.candidates import Candidates
from fpuzzles_bridge.variants.counting_circles import CountingCircles
from fpuzzles_bridge.variants.extremes import Extreme, Maximum, Minimum
from fpuzzles_bridge.variants.indexing import Indexer
from fpuzzles_bridge.variants.parity import Even, Odd


def _odd(mark: Odd, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield disc(mark.cell.centre, 0.7, colour)


def _even(mark: Even, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield replace(disc(mark.cell.centre, 0.7, colour), rounded=False)


def _candidates(mark: Candidates, grid: Grid, colour: str) -> Iterator[Drawing]:
    text = (" " if grid.digits[-1] > 9 else "").join(map(str, mark.digits))
    size = min(16, 90 // max(1, len(text)))
    yield Shape(mark.cell.centre, text=text, text_colour=colour, font_size=max(size, 6))


def _extreme(mark: Extreme, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A grey cell with a chevron at each side that counts, pointing at the smaller digit."""
    yield from shaded(mark, grid, colour)
    tip, wings = (0.39, 0.44) if isinstance(mark, Minimum) else (0.44, 0.39)
    centre = mark.cell.centre
    for other in mark.others:
        step, base = mark.cell.to(other), toward(centre, other.centre, wings)
        left, right = (
            toward(base, Point(base.y + side.down, base.x + side.right), 0.1)
            for side in (step.turned_left(), step.turned_right())
        )
        yield Stroke((left, toward(centre, other.centre, tip), right), INK, 1)


def _circles(circles: CountingCircles, grid: Grid, colour: str) -> Iterator[Drawing]:
    return (replace(ring(cell.centre, 0.8, INK), fill=colour) for cell in circles.cells)


add_look(Odd, "odd cell", "a grey circle", _odd, form="circle", colour=GREY)
add_look(Even, "even cell", "a grey square", _even, form="square", colour=GREY)
add_look(
    Candidates,
    "candidates",
    "small digits in a cell",
    _candidates,
    form="cell",
    colour=BLACK,
    qualities=("numbered",),
)
for kind, name, heading in (
    (Minimum, "minimum cell", "inward"),
    (Maximum, "maximum cell", "outward"),
):
    add_look(
        kind,
        name,
        f"a grey cell with small arrows that point {heading}",
        _extreme,
        form="cell",
        colour=("grey", "#CCCCCC"),
        qualities=(heading,),
    )
for axis, tint in (
    ("column", ("red", "#F28C8C")),
    ("row", ("green", "#7CC77C")),
    ("box", ("blue", "#8CA6F2")),
):
    add_look(
        Indexer,
        f"{axis} indexer",
        f"a {tint[0]} cell",
        shaded,
        form="cell",
        colour=tint,
        values={"axis": axis},
    )
add_look(
    CountingCircles,
    "counting circles",
    "white circles in cells",
    _circles,
    form="circle",
    colour=WHITE,
)
