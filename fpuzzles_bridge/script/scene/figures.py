"""A puzzle's figures as lists of cells, in an order that never misleads."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec.structs import replace

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid, Pair, Vector, pair
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.rules.binding.matching.natives import all_figures
from fpuzzles_bridge.rules.shapes.cell_arrows import step_of
from fpuzzles_bridge.rules.shapes.figure import FIGURE_NOUNS, Figure, bulbs_of, drawings_of, seen
from fpuzzles_bridge.rules.shapes.glyphs import ARROWS
from fpuzzles_bridge.rules.shapes.lines import steps_of, trails
from fpuzzles_bridge.rules.shapes.places import heading, turned
from fpuzzles_bridge.rules.understanding import Study

FORM_NAMES = {form: form for form in FIGURE_NOUNS if form != "cell-arrow"} | {
    "cell": "shade",
    "letter": "edge-label",
    "corner": "corner-clue",
    "clue": "outside-clue",
    "pointer": "diagonal-clue",
    "hidden": "hidden-cage",
}
"""What a script calls each form of figure."""

_TOUCHING = "touching-lines"
_ALONG = ("line", "thermometer", "arrow", "diagonal")
_AREAS = ("cage", "region", "hidden")
_IN_A_CELL = ("cell", "circle", "square", "diamond")


@dataclass(eq=False)
class ListedFigure:
    """A figure, or one of the lines that cross in it, which are `kin`.

    `cells` holds each cell once. `pieces` are a line's strokes, of which a closed one ends in its
    first cell. `disorder` says why the line is not one walk through `cells`, and `assumption` what
    we chose in taking it.
    """

    source: Figure
    cells: Cells
    pieces: tuple[Cells, ...] = ()
    closed: bool = False
    disorder: str = ""
    direction: Vector | None = None
    assumption: str = ""
    kin: Sequence["ListedFigure"] = field(default=(), repr=False)

    @property
    def form(self) -> str:
        if self.source.form == "cell-arrow":
            return "text" if self.source.text else "other"
        return FORM_NAMES[self.source.form]

    @property
    def name(self) -> str:
        """How a message calls it: "the line at r1c1"."""
        place = self.source.place or (self.cells[0] if self.cells else None)
        return f"the {FIGURE_NOUNS[self.source.form]}{f' at {place}' if place else ''}"

    @property
    def is_line(self) -> bool:
        return self.source.form in _ALONG

    @property
    def bulb(self) -> Cells:
        if self.source.form == "thermometer" and self.source.native:
            return self.cells[:1]
        parts = self.source.parts if self.source.form in ("thermometer", "arrow") else ()
        return tuple(dict.fromkeys(cell for part in parts for cell in part.cells))

    @property
    def shaft(self) -> Cells:
        if self.source.form == "arrow" and self.source.pieces:
            return self.source.pieces[0]
        return tuple(cell for cell in self.cells if cell not in self.bulb)

    @property
    def steps(self) -> list[Pair]:
        """Each drawn step, once."""
        drawn: dict[Pair, Pair] = {}
        for piece in self.pieces:
            for step in pairwise(piece):
                drawn.setdefault(pair(*step), step)
        return list(drawn.values())


def listed_figures(study: Study, options: Mapping[str, str]) -> list[ListedFigure]:
    """All that a script can take.

    A bulb is a part of its figure, and no circle of its own. A text of several arrows is one text.
    """
    drawings = {drawing.id: drawing for drawing in study.puzzle.scene.drawings}
    bulbs = set(bulbs_of(study.figures))
    figures = dict.fromkeys((*(f for f in study.figures if f not in bulbs), *study.unexplained))
    once = {f.drawings if f.form == "cell-arrow" and f.text else f: f for f in figures}
    return [
        each
        for figure in once.values()
        if figure.form in FIGURE_NOUNS
        for each in listed(figure, drawings, options.get(_TOUCHING, ""))
    ]


def listed(
    figure: Figure, drawings: Mapping[str, Drawing], touching: str = ""
) -> Sequence[ListedFigure]:
    found = list(_split(figure, touching))
    for each in found:
        each.kin, each.direction = found, _direction(each, drawings)
        if figure.flaw and not each.assumption:
            each.assumption = f"the script takes {each.name}, though {figure.flaw}"
    return found


def _split(figure: Figure, touching: str) -> Iterator[ListedFigure]:
    cells = tuple(dict.fromkeys(figure.cells))
    if figure.form == "line":
        yield from _lines(figure, touching)
    elif figure.form == "thermometer" and figure.flaw:
        yield _between_bulbs(figure)
    elif figure.form == "arrow" and figure.parts and figure.parts[0].cells[1:]:
        yield ListedFigure(figure, cells, figure.pieces, disorder="has a bulb of several cells")
    elif figure.form == "arrow":
        bulb = figure.parts[0].cells if figure.parts else ()
        yield _walk(figure, (bulb + figure.pieces[0] if figure.pieces else figure.cells,))
    elif figure.form in _ALONG:
        yield _walk(figure, figure.pieces or (cells,))
    elif figure.form in _IN_A_CELL and figure.native:
        yield from (ListedFigure(figure, (cell,)) for cell in cells)
    elif figure.form == "inequality" and figure.flaw:
        yield ListedFigure(figure, cells, disorder="points at neither of its cells")
    else:
        yield ListedFigure(figure, tuple(sorted(cells)) if figure.form in _AREAS else cells)


def _lines(figure: Figure, touching: str) -> Iterator[ListedFigure]:
    """Strokes are joined end to end. They are separate lines where they plainly cross."""
    pieces = tuple(piece for piece in figure.pieces if piece[1:])
    if not pieces:
        yield ListedFigure(figure, figure.cells, (figure.cells,))
        return
    if touching == "separate" or figure.native or not pieces[1:]:
        yield from (_walk(figure, (piece,)) for piece in pieces)
        return
    followed = None if figure.flaw else trails(pieces)
    is_whole = followed and steps_of(followed) == steps_of(pieces)
    if followed and is_whole and (touching != "joined" or not followed[1:]):
        found = [_walk(figure, (trail,)) for trail in followed]
        how = "cross are separate lines" if followed[1:] else "meet end to end are one line"
    else:
        found, how = [_walk(figure, pieces)], "fork or meet are one line"
    for each in found:
        each.assumption = (
            f"to the script, strokes of one style that {how} (see --option {_TOUCHING})"
        )
    yield from found


def _between_bulbs(figure: Figure) -> ListedFigure:
    """A thermometer in doubt is still a line from end to end where it has a bulb at each."""
    bulbs = {part.cells[0] for part in figure.parts}
    [trail, *others] = trails(figure.pieces) or [()]
    if trail and not others and {trail[0], trail[-1]} <= bulbs:
        return _walk(figure, (trail,))
    cells = tuple(dict.fromkeys(figure.cells))
    return ListedFigure(figure, cells, figure.pieces, disorder="runs in no clear direction")


def _walk(figure: Figure, pieces: tuple[Cells, ...]) -> ListedFigure:
    cells = tuple(dict.fromkeys(cell for piece in pieces for cell in piece))
    if pieces[1:]:
        return ListedFigure(figure, cells, pieces, disorder="forks")
    if pieces[0] == cells:
        return ListedFigure(figure, cells, pieces)
    if pieces[0] == cells + cells[:1] and len(cells) > 2:
        return ListedFigure(figure, cells, pieces, closed=True)
    return ListedFigure(figure, cells, pieces, disorder="comes back to a cell")


def _direction(figure: ListedFigure, drawings: Mapping[str, Drawing]) -> Vector | None:
    """The way in which a clue outside, a sign or an arrow of any sort points."""
    source, cells = figure.source, figure.cells
    if source.place:
        return source.place.to(cells[0])
    if source.form == "cell-arrow" and not source.text:
        return step_of(source)
    if source.form in ("arrow", "inequality", "diagonal") and cells[1:]:
        *_, last, tip = figure.pieces[0] if figure.pieces and figure.pieces[0][1:] else cells
        return None if source.form == "inequality" and figure.disorder else last.to(tip)
    ways = {_pointing(drawings[id_]) for id_ in source.drawings if id_ in drawings} - {None}
    return ways.pop() if len(ways) == 1 and not figure.is_line else None


def _pointing(drawing: Drawing) -> Vector | None:
    if isinstance(drawing, Stroke) and drawing.head is not None and drawing.points[1:]:
        return heading(*drawing.points[-2:])
    if isinstance(drawing, Shape) and drawing.text.strip() in ARROWS:
        return turned(ARROWS[drawing.text.strip()], drawing.angle)
    return None


def look_figures(clues: Iterable[tuple[Constraint, str]], grid: Grid) -> Iterator[Figure]:
    """The figures that the looks of some rules make, each in the colour beside its rule."""
    by_colour: dict[str, list[Clue]] = defaultdict(list)
    for rule, colour in clues:
        by_colour[colour].append(Clue(rule))
    everything = tuple(clue for some in by_colour.values() for clue in some)
    found = (
        all_figures(Puzzle(grid, clues=everything), grid, thermometers=True) if everything else []
    )
    usual = {figure.native: figure for figure in found}
    for colour, some in by_colour.items():
        paint = seen(colour)
        for figure in filter(None, (usual.get(clue.constraint) for clue in some)):
            yield replace(figure, colours=(paint,) if paint else figure.colours)


def shown_by(figures: Iterable[Figure]) -> tuple[str, ...]:
    """The ids of the figures' drawings, with those of their bulbs."""
    wholes = ((f, *(f.parts if f.form != "line" else ())) for f in figures)
    return drawings_of(part for whole in wholes for part in whole)


def figures_behind(study: Study) -> dict[str, list[Figure]]:
    """The figures of each unread drawing item, by its id."""
    groups: dict[str, list[Figure]] = defaultdict(list)
    items = [
        (item.unread, set(item.drawings), set(item.unread.cells))
        for item in study.items
        if item.unread.kind == "drawing"
    ]
    for figure in study.unexplained:
        for unread, drawings, cells in items:
            is_within = drawings.issuperset(figure.drawings) and cells.issuperset(figure.cells)
            if is_within and FIGURE_NOUNS[figure.form] in unread.text:
                groups[unread.id].append(figure)
    return dict(groups)
