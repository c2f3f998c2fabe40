"""The layers of an answer: walks, shadings, regions and numbers, and the key to their colours."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import cycle
from textwrap import shorten, wrap

from fpuzzles_bridge.draw.answers import PEN
from fpuzzles_bridge.draw.depths import Depth
from fpuzzles_bridge.draw.elements import Painted, area_data, painted
from fpuzzles_bridge.draw.lettering import lettering
from fpuzzles_bridge.draw.looks.pieces import off
from fpuzzles_bridge.draw.looks.table import TERRAIN
from fpuzzles_bridge.draw.markup import Attributes, element, escaped, paint
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.filling import WALK_FORMS, Form, Layer
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Point
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke

COLOURS = (
    *("#e8590c", "#2b9348", "#9c36b5", "#15aabf", "#e0115f", "#c9a400"),
    *("#343a40", "#8b4513", "#82c91e", "#f783c5", "#364fc7", "#909aa5"),
)
"""For walks, regions and numbers, in turn."""
_TINTS = ("#40c05755", "#fab00555", "#be4bdb44", "#228be644")
_KEY_ENTRY_WIDTH, _LINE_HEIGHT = 3, 0.36
"""In cells."""


def colours_of(forms: Mapping[str, Form]) -> dict[str, str]:
    """The colour of each walk, and the tint of each shading that has no look of its own."""
    walks = sorted(name for name, form in forms.items() if form in WALK_FORMS)
    shadings = sorted(n for n, form in forms.items() if form == "shade" and n not in TERRAIN)
    return dict(zip(walks, cycle(COLOURS))) | dict(zip(shadings, cycle(_TINTS)))


def label_of(name: str, puzzle: Puzzle) -> str:
    """What people call a layer. A walk that belongs to a clue goes by that clue."""
    clue = _clue_of(name, puzzle)
    return f"{clue.value} at {puzzle.grid.side(clue.clue)}" if clue else name


def shaded(name: str, cell: Cell, tint: str | None) -> str:
    """The markup of one cell of a shading."""
    return _markup(
        TERRAIN[name](cell) if name in TERRAIN else [Shape(cell.centre, 1, 1, fill=tint)]
    )


def drawn(named: Mapping[str, Layer], puzzle: Puzzle, *, key: bool) -> Iterator[Painted]:
    """Each layer as one group that carries its name. Walks run side by side in their colours."""
    colours = colours_of({name: layer.form for name, layer in named.items()})
    walks = [name for name in colours if named[name].form in WALK_FORMS]
    below = puzzle.grid.rows + 1.3
    if key and len(colours) > 1:
        yield (listed := _key(colours, puzzle, below))
        below = listed.reach[-1].y + _LINE_HEIGHT
    numbers = {name: layer for name, layer in named.items() if layer.form == "numbers"}
    yield from _numbers(numbers, puzzle.grid, below)
    for name, layer in named.items():
        if layer.form == "regions":
            yield Painted(Depth.WALKS, _group(name, name, _regions(layer)))
        elif layer.form == "shade":
            cells = "".join(shaded(name, cell, colours.get(name)) for cell in layer.cells)
            depth = Depth.TERRAIN if name in TERRAIN else Depth.WALKS
            yield Painted(depth, _group(name, name, cells))
        elif name in walks:
            line = _markup(_walk(layer, colours[name], walks.index(name), len(walks)))
            clue = _clue_of(name, puzzle)
            ring = painted(_ring(clue.clue, colours[name])) if clue else Painted(Depth.WALKS, "")
            opacity = 0.5 if len(walks) == 1 else 0.85
            group = _group(name, label_of(name, puzzle), line + ring.markup, opacity)
            yield Painted(Depth.WALKS, group, ring.reach)


def _clue_of(name: str, puzzle: Puzzle) -> OutsideClue | None:
    outside = (rule for rule in puzzle.constraints if isinstance(rule, OutsideClue))
    return next((rule for rule in outside if name in rule.derived_layer_names), None)


def _markup(drawings: Iterable[Drawing]) -> str:
    return "".join(painted(drawing).markup for drawing in drawings)


def _group(name: str, label: str, markup: str, opacity: float | None = None) -> str:
    title = element("title", {}, escaped(label))
    return element("g", {"data-layer": name, "opacity": opacity}, title, markup)


def _key(colours: Mapping[str, str], puzzle: Puzzle, top: float) -> Painted:
    across, parts, place = max(1, puzzle.grid.columns // _KEY_ENTRY_WIDTH), [], Point(top, 0)
    for number, (name, colour) in enumerate(colours.items()):
        line, column = divmod(number, across)
        place = Point(top + line * _LINE_HEIGHT, column * puzzle.grid.columns / across)
        swatch = Shape(Point(place.y, place.x + 0.13), 0.22, 0.22, fill=colour.ljust(9, "f"))
        label = shorten(label_of(name, puzzle), 32, placeholder="…")
        words = lettering(label, Point(place.y, place.x + 0.32), 12, more={"text-anchor": "start"})
        parts += [painted(swatch).markup, words]
    group = element("g", {"data-key": "layers"}, *parts)
    return Painted(Depth.ANSWER, group, (Point(place.y + 0.1, 0),))


def _regions(layer: Layer) -> str:
    """A tint for each region, and its border."""
    regions: dict[int, Cells] = {}
    for cell, label in zip(layer.cells, layer.numbers, strict=True):
        if label is not None:
            regions[label] = (*regions.get(label, ()), cell)
    outlines = [area_data(cells) for cells in regions.values()]
    tints = (
        element("path", {"d": data, **paint("fill", colour, 0.14)})
        for data, colour in zip(outlines, cycle(COLOURS))
    )
    border: Attributes = {"d": "".join(outlines), "fill": "none", "stroke": PEN, "stroke-width": 4}
    return "".join(tints) + element("path", border)


def _numbers(named: Mapping[str, Layer], grid: Grid, below: float) -> Iterator[Painted]:
    """Numbers on the grid go small into the cells' corners, and the others below the grid."""
    corners = iter(((1, 1), (1, -1), (-1, 1)))
    for (name, layer), colour in zip(named.items(), cycle(COLOURS)):
        texts = ["?" if number is None else str(number) for number in layer.numbers]
        parts, caption = [], f"{name} = {' '.join(texts)}"
        if layer.cells and (corner := next(corners, None)):
            places = (off(cell, 0.34 * corner[0], 0.33 * corner[1]) for cell in layer.cells)
            parts = [lettering(x, at, 15, colour) for x, at in zip(texts, places, strict=True)]
            caption = name
        for line in wrap(caption, 7 * grid.columns):
            parts.append(lettering(line, Point(below, grid.columns / 2), 16, colour))
            below += _LINE_HEIGHT
        yield Painted(Depth.ANSWER, _group(name, name, "".join(parts)), (Point(below, 0),))


def _ring(clue: Cell, colour: str) -> Shape:
    return Shape(clue.centre, 0.8, 0.8, True, fill=f"{colour}22", border=colour, thickness=5)


def _walk(layer: Layer, colour: str, lane: int, lanes: int) -> Iterator[Drawing]:
    """A line through the cells. A path has a dot at its start, and a head at its end."""
    if not layer.cells:
        return
    shift = 0.76 * (lane / (lanes - 1) - 0.5) if lanes > 1 else 0
    thickness = 12 if lanes == 1 else max(2.5, min(6, 34 / lanes))
    points = tuple(off(cell, shift, shift) for cell in layer.cells)
    if layer.form == "loop":
        yield Stroke(points + points[:1], colour, thickness)
        return
    size = 0.1 + thickness / 36
    yield Shape(points[0], size, size, rounded=True, fill=f"{colour}ff")
    yield Stroke(points, colour, thickness, head=0.16 if lanes > 1 else None)
    if lanes == 1:
        yield Shape(points[-1], size, size, rounded=True, fill=f"{colour}ff")
