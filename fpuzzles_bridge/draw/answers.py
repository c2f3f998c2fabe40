"""What is written into a grid: digits, pencil marks, layers, and the marks of broken rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from textwrap import wrap

from fpuzzles_bridge.draw.depths import Depth
from fpuzzles_bridge.draw.elements import Painted, area_data, painted
from fpuzzles_bridge.draw.lettering import lettering
from fpuzzles_bridge.draw.looks.pieces import INK, off
from fpuzzles_bridge.draw.looks.table import TERRAIN
from fpuzzles_bridge.draw.markup import Attributes, element, escaped, paint
from fpuzzles_bridge.model.filling import Filling, Layer, Violation
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Point
from fpuzzles_bridge.model.puzzle import Pencilling, Puzzle
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke

_PEN, _ALARM = "#1d6ae5", "#d11f2c"
# Where corner marks go, in turn, as steps down and right from the cell's centre.
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1), (-1, 0), (1, 0), (0, -1), (0, 1), (0, 0))
_WALK_COLOURS = ("#e8590c", "#2b9348", "#9c36b5", "#0c8599", "#d6336c", "#b08900", "#5c5f66")
_REGION_COLOURS = (*_WALK_COLOURS, "#1d6ae5", "#74b816", "#f59f00", "#12b886")
_SHADE_COLOURS = ("#40c05755", "#fab00555", "#be4bdb44", "#228be644")


def digits(puzzle: Puzzle, filling: Filling | None, wrong: set[Cell]) -> Iterator[Painted]:
    """Givens in black and other digits in blue, or red where `wrong`.

    The puzzle's own pencil marks stay in the cells that hold no digit. A digit that somebody
    left in the source is not drawn, as it may give the answer away.
    """
    givens = {given.cell: given.digit for given in puzzle.givens}
    written = filling.digits if filling else {}
    for cell, digit in (givens | written).items():
        if puzzle.grid.blanks and digit == 0 and cell not in givens:
            continue
        is_given = givens.get(cell) == digit
        colour = INK if is_given else _ALARM if cell in wrong else _PEN
        size = 49 if len(str(digit)) == 1 else 42
        text = "–" if puzzle.grid.blanks and digit == 0 else str(digit)
        markup = lettering(text, cell.centre, size, colour, more={"data-cell": str(cell)})
        yield Painted(Depth.GIVENS if is_given else Depth.ANSWER, markup, (cell.centre,))
    for marks in puzzle.pencillings:
        if marks.cell not in givens and marks.cell not in written:
            yield Painted(Depth.GIVENS, _pencil_marks(marks))


def _pencil_marks(marks: Pencilling) -> str:
    gap = " " if any(digit > 9 for digit in marks.centre) else ""
    text = gap.join(map(str, marks.centre))
    markup = lettering(text, marks.cell.centre, min(18, 100 / max(1, len(text))), _PEN)
    for digit, (down, right) in zip(marks.corner, _CORNERS, strict=False):
        markup += lettering(str(digit), off(marks.cell, 0.28 * down, 0.28 * right), 16, _PEN)
    return markup


def faults(violations: Sequence[Violation]) -> Iterator[Painted]:
    """One red wash over the cells at fault, and a border with the message around each set."""
    cells = tuple(cell for violation in violations for cell in violation.cells)
    if cells:
        wash = {"d": area_data(cells), **paint("fill", _ALARM, 0.16)}
        yield Painted(Depth.WALKS, element("path", wash))
    for violation in violations:
        border: Attributes = {
            "data-violation": violation.code,
            "d": area_data(violation.cells, 0.04),
            "fill": "none",
            "pointer-events": "all",
            "stroke": _ALARM,
            "stroke-width": 2.5,
        }
        message = element("title", {}, escaped(violation.message))
        yield Painted(Depth.WALKS, element("path", border, message))


def layers(named: Mapping[str, Layer], grid: Grid) -> Iterator[Painted]:
    """Each layer as one group that carries its name. Walks run side by side in their colours."""
    walks = [name for name, layer in named.items() if layer.form in ("path", "loop")]
    shade_colours = cycle(_SHADE_COLOURS)
    drawings: Iterable[Drawing]
    yield from _numbers({n: layer for n, layer in named.items() if layer.form == "numbers"}, grid)
    for name, layer in named.items():
        if layer.form == "numbers":
            continue
        if layer.form == "regions":
            yield from _regions(name, layer)
            continue
        if name in walks:
            depth, drawings = Depth.WALKS, _walk(layer, walks.index(name), len(walks))
        elif name in TERRAIN:
            depth, drawings = Depth.TERRAIN, [d for c in layer.cells for d in TERRAIN[name](c)]
        else:
            colour = next(shade_colours)
            depth, drawings = Depth.WALKS, [_square(cell, colour) for cell in layer.cells]
        parts = (painted(drawing).markup for drawing in drawings)
        group = {"data-layer": name, "opacity": 0.5 if name in walks else None}
        yield Painted(depth, element("g", group, element("title", {}, escaped(name)), *parts))


def _regions(name: str, layer: Layer) -> Iterator[Painted]:
    """A tint for each region, and its border."""
    regions: dict[int, Cells] = {}
    for cell, label in zip(layer.cells, layer.numbers, strict=True):
        if label is not None:
            regions[label] = (*regions.get(label, ()), cell)
    outlines = [area_data(cells) for cells in regions.values()]
    tints = (
        element("path", {"d": data, **paint("fill", colour, 0.14)})
        for data, colour in zip(outlines, cycle(_REGION_COLOURS))
    )
    border: Attributes = {"d": "".join(outlines), "fill": "none", "stroke": _PEN, "stroke-width": 4}
    title = element("title", {}, escaped(name))
    group = element("g", {"data-layer": name}, title, *tints, element("path", border))
    yield Painted(Depth.WALKS, group)


def _numbers(named: Mapping[str, Layer], grid: Grid) -> Iterator[Painted]:
    """Numbers on the grid go small into the cells' corners, and the others below the grid."""
    corners = iter(((1, 1), (1, -1), (-1, 1)))
    below = grid.rows + 1.2
    for (name, layer), colour in zip(named.items(), cycle(_WALK_COLOURS)):
        texts = ["?" if number is None else str(number) for number in layer.numbers]
        parts, caption = [], f"{name} = {' '.join(texts)}"
        if layer.cells and (corner := next(corners, None)):
            places = (off(cell, 0.34 * corner[0], 0.33 * corner[1]) for cell in layer.cells)
            parts = [lettering(x, at, 15, colour) for x, at in zip(texts, places, strict=True)]
            caption = name
        for line in wrap(caption, 7 * grid.columns):
            parts.append(lettering(line, Point(below, grid.columns / 2), 16, colour))
            below += 0.32
        group = element("g", {"data-layer": name}, element("title", {}, escaped(name)), *parts)
        yield Painted(Depth.ANSWER, group, (Point(below, 0),))


def _walk(layer: Layer, lane: int, lanes: int) -> Iterator[Drawing]:
    """A line through the cells. A path has a dot at its start, and a head at its end."""
    if not layer.cells:
        return
    colour = _WALK_COLOURS[lane % len(_WALK_COLOURS)]
    shift = 0.72 * (lane / (lanes - 1) - 0.5) if lanes > 1 else 0
    thickness = 12 if lanes == 1 else max(2.5, min(6, 30 / lanes))
    points = tuple(off(cell, shift, shift) for cell in layer.cells)
    if layer.form == "loop":
        yield Stroke(points + points[:1], colour, thickness)
        return
    size = 0.1 + thickness / 36
    yield Shape(points[0], size, size, rounded=True, fill=f"{colour}ff")
    yield Stroke(points, colour, thickness, head=0.16 if lanes > 1 else None)
    if lanes == 1:
        yield Shape(points[-1], size, size, rounded=True, fill=f"{colour}ff")


def _square(cell: Cell, colour: str) -> Shape:
    return Shape(cell.centre, 1, 1, fill=colour)
