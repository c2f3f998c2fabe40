"""The drawings by which a script shows a rule that has no look of its own."""

from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.looks import draw
from fpuzzles_bridge.draw.looks.pieces import GREY, INK, PAPER, centres, label, middle, ring
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Cells, Grid, Point, Vector
from fpuzzles_bridge.model.scene import Drawing, Outline, Shape, Stroke
from fpuzzles_bridge.rules.shapes.figure import BLACK, Figure, seen
from fpuzzles_bridge.script.language import mistake
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal

DRAWABLE = {
    "line": GREY[1],
    "thermometer": GREY[1],
    "arrow": "#A1A1A1",
    "diagonal": "#34BBE6",
    "cage": INK,
    "cell": GREY[1],
    "circle": PAPER,
    "square": PAPER,
    "diamond": PAPER,
    "pill": PAPER,
    "text": INK,
    "dot": PAPER,
    "letter": INK,
    "inequality": INK,
    "corner": PAPER,
    "clue": INK,
    "pointer": INK,
}
"""Each form of figure that a script can draw, with its usual colour."""

ONE_A_CELL = ("cell", "circle", "square", "diamond", "text", "clue", "pointer")
_TEXTLESS = ("line", "thermometer", "arrow", "diagonal", "cell", "inequality")
_NEEDING_TEXT = ("text", "letter", "clue")

_PAINTS = {
    "red": "#FF6666",
    "orange": "#FF9A00",
    "yellow": "#F5DD29",
    "gold": "#E6B422",
    "green": "#4CD964",
    "teal": "#1A9999",
    "turquoise": "#40E0D0",
    "cyan": "#11EEFF",
    "blue": "#4C9AFF",
    "purple": "#B040E0",
    "lavender": "#CDB4F0",
    "violet": "#9040F0",
    "magenta": "#FF10E0",
    "pink": "#FF90C8",
    "peach": "#FFCCAA",
    "brown": "#8B5A2B",
    "beige": "#E3D3B0",
    "grey": GREY[1],
    "black": INK,
    "white": PAPER,
}


def paint(colour: str) -> str:
    """A colour's name or hex code, as a hex code. Nothing else of CSS gets into a drawing.

    >>> paint("gray"), paint("#0f0")
    ('#CFCFCF', '#00ff00')
    """
    if css := _PAINTS.get(colour.strip().lower().replace("gray", "grey")):
        return css
    if colour.startswith("#") and (found := colours.parse(colour)):
        return found.on_white().hex
    known = ", ".join(_PAINTS)
    raise mistake(f'{colour[:40]!r} is no colour: give a code such as "#80C0FF", or one of {known}')


def drawn(
    form: str, cells: Cells, grid: Grid, colour: str, text: str, direction: Vector | None
) -> tuple[Figure, list[Drawing]]:
    """A figure, and its drawings without their ids. An outside clue's cell is its place."""
    css = colour or DRAWABLE[form]
    if text and form in _TEXTLESS:
        raise mistake("this form has no text; draw a text on it")
    if not text and form in _NEEDING_TEXT:
        raise mistake('this form needs its text, such as text="12"')
    if (direction is None) == (form == "pointer"):
        raise mistake('a diagonal clue, and nothing else, takes a direction such as "down-right"')
    _check_place(form, cells, grid, direction)
    figure = Figure(form, tuple(dict.fromkeys(cells)), (), (seen(css) or BLACK,), text=text)
    if form in ("clue", "pointer"):
        inward = grid.ray(cells[0], direction or grid.inward(cells[0]) or Vector(0, 1))
        figure = replace(figure, cells=inward, place=cells[0])
    elif form == "arrow":
        figure = replace(figure, pieces=(cells[1:],), parts=(Figure("circle", cells[:1]),))
    elif form == "thermometer":
        figure = replace(figure, pieces=(cells,), parts=(Figure("circle", cells[:1]),))
    elif form in ("line", "diagonal"):
        figure = replace(figure, pieces=(cells,))
    return figure, list(_drawings(figure, cells, grid, css))


def _check_place(form: str, cells: Cells, grid: Grid, direction: Vector | None) -> None:
    first = cells[0]
    if form in ("clue", "pointer"):
        step = direction or grid.inward(first)
        if first in grid or step is None or first.moved(step) not in grid:
            raise mistake(f"a clue stands just outside the grid and faces it, and {first} does not")
    elif outside := [cell for cell in cells if cell not in grid]:
        raise mistake(f"{outside[0]} is outside the {grid.rows}x{grid.columns} grid")
    elif form in ("dot", "letter", "inequality"):
        if len(cells) != 2 or first.to(cells[1]) not in ORTHOGONAL:
            raise mistake("a mark on an edge takes the two cells that share the edge")
    elif form == "corner" and tuple(sorted(cells)) not in grid.squares():
        raise mistake("a corner clue takes the four cells around the corner")
    elif form in ("line", "thermometer", "arrow", "diagonal", "pill") and len(set(cells)) < 2:
        raise mistake("this form needs two cells or more")


def _drawings(figure: Figure, cells: Cells, grid: Grid, css: str) -> Iterator[Drawing]:
    form, text, centre = figure.form, figure.text, middle(cells)
    if form == "line":
        yield Stroke(centres(cells), css, 10)
    elif form == "thermometer":
        yield from draw(Thermometer(cells), grid, css)
    elif form == "arrow":
        yield from draw(Arrow(cells[1:], cells[:1]), grid, css)
    elif form == "diagonal":
        yield from draw(Diagonal(cells), grid, css)
    elif form == "inequality":
        yield from draw(GreaterThan(cells), grid, css)
    elif form == "cage":
        pen = None if css == INK else css
        yield Outline(tuple(sorted(figure.cells)), text, pen, pen)
    elif form == "cell":
        yield Shape(centre, 1, 1, fill=css, under=True)
    elif form == "pointer":
        yield from _pointer(figure.cells, cells[0], text, grid, css)
    elif form in _NEEDING_TEXT:
        yield label(centre, text, 21 if form == "letter" else 32, css)
    else:
        yield _mark(form, cells, centre, text, css)


def _pointer(cells: Cells, place: Cell, text: str, grid: Grid, css: str) -> Iterator[Drawing]:
    for drawing in draw(LittleKiller(cells, place), grid, css):
        if not isinstance(drawing, Shape):
            yield drawing
        elif text:
            yield replace(drawing, text=text)


def _mark(form: str, cells: Cells, centre: Point, text: str, css: str) -> Shape:
    """A white one has a black rim. One in a cell lets the digit show."""
    size = {"dot": 0.3, "corner": 0.6, "diamond": 0.6}.get(form, 0.8)
    shape = replace(ring(centre, size, INK), fill=css, text=text)
    if text:
        is_dark = colours.name(css) == "black"
        font = {"dot": None, "corner": 14}.get(form, 24)
        shape = replace(shape, font_size=font, text_colour=PAPER if is_dark else None)
    if form in ("dot", "corner"):
        return shape
    if css != PAPER:
        shape = replace(shape, border=css, under=not text)
    if form == "pill":
        down, right = map(abs, min(cells).to(max(cells)))
        if (down and right) or len(cells) != down + right + 1:
            raise mistake("a pill takes cells that follow each other in a row or a column")
        return replace(shape, width=size + right, height=size + down)
    return replace(shape, rounded=form == "circle", angle=45 * (form == "diamond"))
