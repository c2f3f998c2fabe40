"""How lines look. No two kinds share both a form and a colour's name."""

from collections.abc import Iterator, Mapping

from fpuzzles_bridge.draw.looks.parts import GREY, PAPER, centres, disc, middle, ring, toward
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.variants.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.entropy import EntropicLine
from fpuzzles_bridge.variants.modular import ModularLine
from fpuzzles_bridge.variants.palindromes import Palindrome
from fpuzzles_bridge.variants.parity import ParityLine
from fpuzzles_bridge.variants.region_sums import RegionSumLine
from fpuzzles_bridge.variants.renbans import Nabner, Renban
from fpuzzles_bridge.variants.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.sum_lines import SumLine
from fpuzzles_bridge.variants.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.whispers import CloseWhisper, Whisper
from fpuzzles_bridge.variants.zippers import ZipperLine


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


def _thermometer(line: Line, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield disc(line.cells[0].centre, 0.85, colour)
    yield Stroke(centres(line.cells), colour, 21)


def _between_ends(cells: Cells, colour: str, thickness: float) -> Stroke:
    """A line that stops at the rims of the marks on its two ends."""
    points = centres(cells)
    first, last = toward(points[0], points[1], 0.4), toward(points[-1], points[-2], 0.4)
    return Stroke((first, *points[1:-1], last), colour, thickness)


def _with_circles(line: Line, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield _between_ends(line.cells, colour, 4)
    for end in (line.cells[0], line.cells[-1]):
        yield ring(end.centre, 0.8, colour, 3)


def _with_diamonds(line: Line, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield Stroke(centres(line.cells), colour, 4)
    for end in (line.cells[0], line.cells[-1]):
        yield Shape(end.centre, 0.62, 0.62, fill=PAPER, border=colour, thickness=3, angle=45)


def _arrow(arrow: Arrow, grid: Grid, colour: str) -> Iterator[Drawing]:
    first = arrow.cells[0]
    root = min(arrow.bulb, key=lambda cell: sum(map(abs, cell.to(first))))
    start = toward(root.centre, first.centre, 0.4)
    yield Stroke((start, *centres(arrow.cells)), colour, 5, head=0.3)
    yield from _bulb(arrow.bulb, colour)


def _bulb(cells: tuple[Cell, ...], colour: str) -> Iterator[Drawing]:
    """A circle or a straight pill; a pill that bends is a white line on a wider one."""
    down, right = map(abs, min(cells).to(max(cells)))
    if len({cell.row for cell in cells}) == 1 or len({cell.column for cell in cells}) == 1:
        width, height = 0.83 + right, 0.83 + down
        glass = PAPER.lower()  # Spelt so, SudokuPad lets a line or a shade show through it.
        yield Shape(middle(cells), width, height, True, fill=glass, border=colour, thickness=5)
    else:
        yield Stroke(centres(cells), colour, 45)
        yield Stroke(centres(cells), PAPER, 35)


add_look(
    Thermometer,
    "thermometer",
    "a thick grey line with a bulb",
    _thermometer,
    form="thermometer",
    colour=GREY,
)
add_look(
    SlowThermometer,
    "slow thermometer",
    "a thick blue line with a bulb",
    _thermometer,
    form="thermometer",
    colour=("blue", "#9DBCF5"),
)
add_look(
    Arrow,
    "arrow",
    "a grey arrow from a circle or pill",
    _arrow,
    form="arrow",
    colour=("grey", "#A1A1A1"),
)
add_look(
    BetweenLine,
    "between line",
    "a thin grey line between two circles",
    _with_circles,
    form="line",
    colour=GREY,
    qualities=("circle-ends",),
)
add_look(
    DoubleArrow,
    "double arrow",
    "a thin pink line between two circles",
    _with_circles,
    form="line",
    colour=("pink", "#F58BB5"),
    qualities=("circle-ends",),
)
add_look(
    LockoutLine,
    "lockout line",
    "a thin blue line between two diamonds",
    _with_diamonds,
    form="line",
    colour=("blue", "#4A6FE0"),
    qualities=("diamond-ends",),
)

add_line(Palindrome, "palindrome", GREY, 16)
add_line(Renban, "renban line", ("purple", "#F067F0"), 12)
add_line(Whisper, "German whisper", ("green", "#67F067"), values={"difference": 5})
add_line(Whisper, "Dutch whisper", ("orange", "#FF9A00"), values={"difference": 4})
add_line(Whisper, "whisper line", ("green", "#2E9E4F"))
add_line(CloseWhisper, "close whisper", ("beige", "#DDCDA5"))
add_line(RegionSumLine, "region sum line", ("blue", "#2ECBFF"))
add_line(EntropicLine, "entropic line", ("peach", "#FFCCAA"))
add_line(ModularLine, "modular line", ("teal", "#2BA8A8"))
add_line(ParityLine, "parity line", ("red", "#FF6666"))
add_line(Nabner, "nabner line", ("yellow", "#F5DD29"), 12)
add_line(ZipperLine, "zipper line", ("lavender", "#CDB1EC"))
add_line(SameDifferenceLine, "same-difference line", ("turquoise", "#5FEAD0"))
add_line(SumLine, "sum line", ("brown", "#A9744A"))
add_line(SequenceLine, "sequence line", ("black", "#222222"), 3)
