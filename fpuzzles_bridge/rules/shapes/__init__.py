"""From a scene to figures: the lines, marks, cages and clues that a solver sees on the grid.

Every drawing that has ink ends up in a figure. One that cannot be placed on the grid gets the form
"other", which no rule takes. `masks` tells what white paint does.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cached_property

from fpuzzles_bridge.draw.colours import is_unknown
from fpuzzles_bridge.draw.depths import depth_of
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Outline, Shape, Stroke
from fpuzzles_bridge.rules.shapes import (
    arrowheads,
    bulbs,
    cages,
    cell_arrows,
    chevrons,
    joints,
    labels,
    lines,
    marks,
    outside,
    polygons,
)
from fpuzzles_bridge.rules.shapes.board_lines import board
from fpuzzles_bridge.rules.shapes.coats import is_measurable, opacity_of
from fpuzzles_bridge.rules.shapes.figure import Figure, drawings_of, ink, seen
from fpuzzles_bridge.rules.shapes.places import around, nearest_cell, visits

_IN_CELLS = ("circle", "square", "diamond", "pill")
_LEAST_LOOP, _LEAST_LOOP_PEN = 0.5, 5
_CROWD = 6  # The most marks in a cell that can be part of a line. This keeps the time linear.


def find_figures(
    drawings: Iterable[Drawing], grid: Grid, *, thermometers: bool = True
) -> list[Figure]:
    """The figures in some drawings.

    Without `thermometers`, a circle at the end of a line stays a circle: where the rules speak of
    no thermometer, it is more likely an odd digit.
    """
    painted = sorted(filter(opacity_of, drawings), key=depth_of)
    if not painted:
        return []
    sorter, rulings = _Sorter(painted, grid), board(painted, grid)
    for drawing in painted:
        if not is_measurable(drawing):
            sorter.figures.append(Figure("other", (), (drawing.id,)))
        elif any(map(is_unknown, _paints(drawing))):
            flaw = "its colour is not one that we can read"
            sorter.figures.append(Figure("other", _cells(drawing, grid), (drawing.id,), flaw=flaw))
        elif drawing.id in rulings:
            sorter.figures.append(rulings[drawing.id])
        elif isinstance(drawing, Outline):
            sorter.figures += cages.figures_of(drawing, grid)
        elif isinstance(drawing, Shape):
            sorter.add_shape(drawing)
        elif (mark := polygons.as_mark(drawing)) and not sorter.is_loop(drawing, mark):
            sorter.add_shape(mark)
        else:
            sorter.add_stroke(polygons.as_arrow(drawing) or drawing)
    return sorter.assembled(thermometers=thermometers)


def _paints(drawing: Drawing) -> tuple[str | None, ...]:
    """The colours that a drawing uses."""
    if isinstance(drawing, Stroke):
        return drawing.colour, drawing.fill
    lettering = drawing.text_colour if drawing.text.strip() else None
    if isinstance(drawing, Outline):
        return () if drawing.hidden else (drawing.colour, lettering)
    return drawing.fill, drawing.border, lettering


def _cells(drawing: Drawing, grid: Grid) -> Cells:
    if isinstance(drawing, Outline):
        points = tuple(cell.centre for cell in drawing.cells)
    else:
        points = drawing.points if isinstance(drawing, Stroke) else (drawing.centre,)
    return tuple(dict.fromkeys(nearest_cell(point, grid) for point in points))


class _Sorter:
    """Sorts drawings into heaps by what they can be part of, and then puts the parts together."""

    def __init__(self, drawings: list[Drawing], grid: Grid) -> None:
        self.drawings, self.grid = drawings, grid
        self.figures: list[Figure] = []
        self.marks: list[Figure] = []
        self.labels: list[marks.Label] = []
        self.loose: list[Stroke] = []
        self.plain: list[lines.Piece] = []
        self.headed: list[lines.Piece] = []
        self.outer_labels: list[marks.Label] = []
        self.outer_shapes: list[Shape] = []
        self.pointers: list[outside.Pointer] = []

    @cached_property
    def _line_styles(self) -> set[Hashable]:
        strokes = (d for d in self.drawings if isinstance(d, Stroke) and is_measurable(d))
        plain = (s for s in strokes if not (s.head or s.fill or polygons.as_mark(s)))
        return {joints.style_of(s) for s in plain if s.points[1:] and (visits(s.points) or [])[1:]}

    def is_loop(self, stroke: Stroke, mark: Shape) -> bool:
        """Whether a ring round a corner is a line through four cells, like others in its pen."""
        is_ring = not seen(stroke.fill) and len(around(mark.centre)) == 4
        is_bold = stroke.thickness >= _LEAST_LOOP_PEN and mark.width >= _LEAST_LOOP
        return is_ring and is_bold and joints.style_of(stroke) in self._line_styles

    def add_stroke(self, stroke: Stroke) -> None:
        grid, is_drawn = self.grid, stroke.thickness > 0 and seen(stroke.colour)
        colour = ink(stroke.fill) or (ink(stroke.colour) if is_drawn else None)
        if (not colour and not is_drawn) or len(stroke.points) < 2:
            return
        is_line = not ink(stroke.fill)
        is_near = all(0 < y < grid.rows and 0 < x < grid.columns for y, x in stroke.points)
        way = visits(polygons.from_bulb(stroke)) if is_line and is_near else None
        if colour and is_line and (whole := outside.diagonals(stroke, grid)):
            self.figures += whole
        elif (sign := chevrons.across_edge(stroke, grid)) and ink(stroke.colour):
            self.figures.append(sign)
        elif way and len(way) > 1 and (colour or stroke.head is None):
            (self.plain if stroke.head is None else self.headed).append(lines.Piece.of(stroke, way))
        elif not colour:
            return
        elif arrow := outside.pointer(stroke, grid):
            self.pointers.append(arrow)
        else:
            self.loose.append(stroke)

    def add_shape(self, shape: Shape) -> None:
        body, label = marks.split(shape)
        is_outer = outside.is_outside(label.centre if label else shape.centre, self.grid)
        if label:
            (self.outer_labels if is_outer else self.labels).append(label)
        if body and is_outer:
            self.outer_shapes.append(body)
        elif body:
            self.marks += marks.marks_of(body, self.grid)

    def _sort_loose(self) -> list[chevrons.Chevron]:
        """Strokes that run through no cells are heads, cages, small arrows, chevrons or unknown."""
        mended = list(joints.mended(self.loose, self.plain, self.grid)) if self.loose else []
        pieces, used = arrowheads.with_heads(self.plain + mended, self.loose)
        self.plain = [piece for piece in pieces if piece.stroke.head is None]
        self.headed += [piece for piece in pieces if piece.stroke.head is not None]
        if not self.loose:
            return []
        used.update(piece.stroke.id for piece in mended)
        outlined = list(polygons.outlined_cages(self.loose, self.grid))
        used.update(drawings_of(outlined))
        self.figures += outlined
        for arrow in outside.plain_pointers(self.loose, self.grid):
            self.pointers.append(arrow)
            used.update((arrow.id, *arrow.heads))
        small = list(cell_arrows.drawn([s for s in self.loose if s.id not in used], self.grid))
        used.update(drawings_of(small))
        self.figures += small
        found = []
        for stroke in (stroke for stroke in self.loose if stroke.id not in used):
            if sign := chevrons.chevron(stroke, self.grid):
                found.append(sign)
            else:
                self.figures.append(Figure("other", _cells(stroke, self.grid), (stroke.id,)))
        return found

    def assembled(self, *, thermometers: bool) -> list[Figure]:
        grid, signs = self.grid, self._sort_loose()
        figures = self.figures + marks.inset_shading(list(marks.unstacked(self.marks)))
        figures = labels.labelled(figures, self.labels, grid)
        figures = chevrons.with_chevrons(figures, signs, grid)
        in_cells: dict[Cell, list[Figure]] = defaultdict(list)
        for figure in figures:
            for cell in figure.cells if figure.form in _IN_CELLS else ():
                if len(in_cells[cell]) < _CROWD:
                    in_cells[cell].append(figure)
        arrows = list(bulbs.arrows(self.headed, self.plain, in_cells))
        stems = {id_ for arrow in arrows for id_ in arrow.drawings}
        found = list(lines.lines([piece for piece in self.plain if piece.stroke.id not in stems]))
        if thermometers:
            found = bulbs.thermometers(found, in_cells)
        found = [lines.with_ends(f, in_cells) if f.form == "line" else f for f in found]
        clues = outside.clues(self.outer_labels, self.pointers, self.outer_shapes, grid)
        return [*figures, *found, *arrows, *clues]
