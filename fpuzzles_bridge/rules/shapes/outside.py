"""Clues outside the grid, with their arrows and frames, and diagonals drawn across it."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import product, starmap

from msgspec import Struct, structs

from fpuzzles_bridge.model.geometry import DIAGONAL, Cell, Cells, Grid, Point, Vector, block
from fpuzzles_bridge.model.scene import Shape, Stroke
from fpuzzles_bridge.rules.shapes.figure import BLACK, WHITE, Figure, ink, is_neutral
from fpuzzles_bridge.rules.shapes.glyphs import ARROWS
from fpuzzles_bridge.rules.shapes.labels import UNSEEN_TEXT
from fpuzzles_bridge.rules.shapes.marks import Label, outline_of
from fpuzzles_bridge.rules.shapes.places import grouped, heading, nearest_cell, turned

_LEAST_FRAME = 0.35
_OUTSIDE = frozenset({"outside"})


class Pointer(Struct, frozen=True):
    """An arrow outside the grid, drawn or written."""

    id: str
    centre: Point
    step: Vector | None
    heads: tuple[str, ...] = ()


def is_outside(point: Point, grid: Grid) -> bool:
    return not (-0.05 < point.y < grid.rows + 0.05 and -0.05 < point.x < grid.columns + 0.05)


def pointer(stroke: Stroke, grid: Grid) -> Pointer | None:
    """A short arrow that starts outside the grid."""
    start, end = stroke.points[0], stroke.points[-1]
    if stroke.head is None or start.cell in grid or math.dist(start, end) > 1.5:
        return None
    return Pointer(stroke.id, start, heading(start, end))


def plain_pointers(strokes: list[Stroke], grid: Grid) -> Iterator[Pointer]:
    """Short slanting strokes outside that lead to the grid, each with any barbs at its tip."""
    outer = [s for s in strokes if not s.head and any(is_outside(p, grid) for p in s.points)]
    for near in grouped(outer, lambda stroke: _nearest_corner(stroke, grid)).values():
        shaft = max(near, key=lambda stroke: math.dist(*(stroke.points * 2)[:2]))
        start, end = sorted((shaft.points * 2)[:2], key=lambda point: -_gap(point, grid))
        barbs = [stroke for stroke in near if stroke is not shaft]
        rest = [*shaft.points[2:], *(point for barb in barbs for point in barb.points)]
        length, step = math.dist(start, end), heading(start, end)
        is_small = 0.15 < length < 1 and all(math.dist(p, end) < length for p in rest)
        if is_small and step in DIAGONAL and _gap(start, grid) > _gap(end, grid) + 0.1:
            yield Pointer(shaft.id, start, step, tuple(barb.id for barb in barbs))


def _nearest_corner(stroke: Stroke, grid: Grid) -> tuple[int, int]:
    y, x = min(stroke.points, key=lambda point: _gap(point, grid))
    return round(y), round(x)


def _gap(point: Point, grid: Grid) -> float:
    """How far a point lies outside the grid."""
    return max(-point.y, point.y - grid.rows, -point.x, point.x - grid.columns)


def diagonals(stroke: Stroke, grid: Grid) -> list[Figure]:
    """The diagonal that a stroke draws, or the two that it joins by a side of the frame."""
    if whole := _diagonal(stroke, grid):
        return [whole]
    corners = set(product((0, grid.rows), (0, grid.columns)))
    if len(stroke.points) != 4 or set(stroke.points) != corners:
        return []
    halves = (structs.replace(stroke, points=stroke.points[n : n + 2]) for n in (0, 2))
    return [found for half in halves if (found := _diagonal(half, grid))]


def _diagonal(stroke: Stroke, grid: Grid) -> Figure | None:
    """A straight stroke through cell corners, from one side of the grid to another."""
    start, end = sorted((stroke.points[0], stroke.points[-1]), key=lambda point: point.x)
    step = heading(start, end)
    if step is None or step not in DIAGONAL or stroke.head:
        return None
    if any(abs(part - round(part)) > 0.15 for part in (*start, *end)):
        return None
    if any(abs(_track(point, step) - round(_track(start, step))) > 0.15 for point in stroke.points):
        return None
    cells = _crossed(round(_track(start, step)), step, grid)
    if len(cells) < 2 or round(end.x - start.x) != len(cells):
        return None
    if math.dist(start, cells[0].centre) > 0.95:
        return None
    colours = (ink(stroke.colour) or BLACK,)
    return Figure("diagonal", cells, (stroke.id,), colours, stroke.thickness, pieces=(cells,))


def _track(point: Point, step: Vector) -> float:
    """A number that is the same all along a diagonal, and whole where it meets cell centres."""
    return point.y - point.x if step.down == step.right else point.y + point.x


def _crossed(track: int, step: Vector, grid: Grid) -> Cells:
    """The cells on a diagonal, in the order in which the step meets them."""
    columns = range(grid.columns)[:: step.right]
    slope = step.down * step.right
    cells = (Point(track + slope * (x + 0.5), x + 0.5).cell for x in columns)
    return tuple(cell for cell in cells if cell in grid)


def clues(
    labels: Iterable[Label], pointers: list[Pointer], frames: Iterable[Shape], grid: Grid
) -> Iterator[Figure]:
    """The figures that texts, arrows and shapes outside the grid make between them."""
    texts: dict[Cell, list[Label]] = defaultdict(list)
    for label in labels:
        glyphs = [glyph for glyph in label.text if glyph in ARROWS]
        for glyph in glyphs:
            pointers.append(Pointer(label.id, label.centre, turned(ARROWS[glyph], label.angle)))
        if text := "".join(glyph for glyph in label.text if glyph not in ARROWS).strip():
            texts[label.centre.cell].append(label._replace(text=text))
    framed = grouped(frames, lambda shape: shape.centre.cell)
    straight: dict[Cell, list[str]] = defaultdict(list)
    for arrow in pointers:
        cell = arrow.centre.cell
        if arrow.step and arrow.step == grid.inward(cell) and cell in texts:
            straight[cell].append(arrow.id)
        else:
            yield _pointed(arrow, texts, grid)
    for cell, stack in texts.items():
        if own := {label.id for label in stack}:
            near = framed.pop(cell, [])
            framed[cell] = [s for s in near if s.id not in own and not _can_frame(s)]
            frames_here = [s for s in near if s.id in own or _can_frame(s)]
            yield _clue(cell, stack, frames_here, straight.pop(cell, []), grid)
    yield from _bare([shape for stack in framed.values() for shape in stack], texts.keys(), grid)
    for cell, ids in straight.items():
        yield Figure("other", (nearest_cell(cell.centre, grid),), tuple(ids))


def _can_frame(shape: Shape) -> bool:
    return min(shape.width, shape.height) >= _LEAST_FRAME


def _bare(shapes: list[Shape], written: Collection[Cell], grid: Grid) -> Iterator[Figure]:
    """Grey tiles are padding where they single out no row or column: all along a side, or none."""
    tiles = {shape: _tiled(shape, grid) for shape in shapes if _is_tile(shape)}
    bare = _ring(grid).difference(written, *tiles.values()) if tiles else ()
    bare_sides = set(map(grid.inward, bare)) - {None}
    for shape in shapes:
        colour = ink(shape.fill) or ink(shape.border)
        place = (nearest_cell(shape.centre, grid),)
        if colour and shape not in tiles:
            yield Figure("other", place, (shape.id,), (colour,))
        elif colour and any(c in grid or grid.inward(c) in bare_sides for c in tiles[shape]):
            yield Figure("other", place, (shape.id,), flaw="it marks only some rows or columns")
        elif colour:
            yield Figure("board", (), (shape.id,), faint=True)


def _is_tile(shape: Shape) -> bool:
    colour = ink(shape.fill) or ink(shape.border)
    is_large = not shape.rounded and min(shape.width, shape.height) >= 0.95
    return is_large and colour is not None and is_neutral(colour)


def _ring(grid: Grid) -> set[Cell]:
    """The cells of the grid's size that lie around it."""
    return set(block(range(grid.rows + 2), range(grid.columns + 2))).difference(grid.cells)


def _tiled(shape: Shape, grid: Grid) -> list[Cell]:
    """The cells under a tile, in the grid and next to it."""
    (y, x), down, right = shape.centre, shape.height / 2, shape.width / 2
    if shape.angle % 180:
        down, right = right, down
    rows = [row for row in range(grid.rows + 2) if abs(row - 0.5 - y) < down]
    columns = [column for column in range(grid.columns + 2) if abs(column - 0.5 - x) < right]
    return list(starmap(Cell, product(rows, columns)))


def _pointed(arrow: Pointer, texts: dict[Cell, list[Label]], grid: Grid) -> Figure:
    """A diagonal clue. It takes the nearest text of its cell out of `texts`."""
    drawn = (arrow.id, *arrow.heads)
    stray = Figure("other", (nearest_cell(arrow.centre, grid),), drawn)
    if arrow.step is None or arrow.step not in DIAGONAL:
        return stray
    track = _track(arrow.centre, arrow.step)
    cells = _crossed(round(track), arrow.step, grid)
    if not cells or abs(track - round(track)) > 0.4:
        return stray
    place = cells[0].moved(arrow.step.reversed())
    if math.dist(place.centre, arrow.centre) > 0.8:
        return stray
    stack = texts.get(place, [])
    if not stack:
        return Figure("pointer", cells, drawn, qualities=_OUTSIDE, place=place)
    label = min(stack[:4], key=lambda text: math.dist(text.centre, arrow.centre))
    stack.remove(label)
    ids = tuple(dict.fromkeys((label.id, *drawn)))
    flaw = UNSEEN_TEXT if label.colour == WHITE else ""
    clue = Figure("pointer", cells, ids, (label.colour,), qualities=_OUTSIDE, place=place)
    return structs.replace(clue, text=label.text, flaw=flaw)


def _is_between_lanes(point: Point, inward: Vector) -> bool:
    across = point.x if inward.down else point.y
    return abs(across - round(across)) < 0.1


def _clue(
    cell: Cell, labels: list[Label], frames: list[Shape], arrows: list[str], grid: Grid
) -> Figure:
    ids = dict.fromkeys((*(t.id for t in labels), *(shape.id for shape in frames), *arrows))
    text = " ".join(dict.fromkeys(label.text for label in labels))
    inks = [(ink(s.fill), ink(s.border)) for s in frames]
    colours = (labels[0].colour, *(colour for pens in inks for colour in pens if colour))
    step = grid.inward(cell)
    if step is None or any(_is_between_lanes(label.centre, step) for label in labels):
        return Figure("text", (nearest_cell(cell.centre, grid),), tuple(ids), colours, text=text)
    outlines = {
        outline_of(s) or "square" for s, pens in zip(frames, inks, strict=True) if any(pens)
    }
    cells, qualities = grid.ray(cell, step), _OUTSIDE | outlines
    is_unseen = any(label.colour == WHITE for label in labels) and not any(f for f, _ in inks)
    clue = Figure("clue", cells, tuple(ids), colours, text=text, qualities=qualities, place=cell)
    return structs.replace(clue, flaw=UNSEEN_TEXT) if is_unseen else clue
