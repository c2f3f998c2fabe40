"""Strokes to lines: pieces of one style that touch are one line, however it then branches."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from fpuzzles_bridge.draw.colours import Colour
from fpuzzles_bridge.draw.depths import depth_of
from fpuzzles_bridge.model.geometry import Cell, Cells, Pair, pair
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Stroke
from fpuzzles_bridge.rules.shapes.coats import is_opaque
from fpuzzles_bridge.rules.shapes.figure import WHITE, Figure, ink, same_paint
from fpuzzles_bridge.rules.shapes.places import Visit, grouped

Links = dict[Cell, list[Cell]]
_MOST_PIECES = 256
_LEAST_SHADES = 3


class Piece(NamedTuple):
    """A stroke that runs from cell to cell.

    It touches another where they share one of their `nodes`. Two lines that stop short in one
    cell, or run through it side by side, share none.
    """

    stroke: Stroke
    cells: Cells
    nodes: tuple[Hashable, ...]
    doubles: tuple[str, ...] = ()

    @classmethod
    def of(cls, stroke: Stroke, visits: Sequence[Visit]) -> "Piece":
        reach = max(stroke.thickness / PIXELS_PER_CELL / 2, 0.03)
        nodes = [
            v.cell if v.miss <= reach else (v.cell, round(v.point.y, 2), round(v.point.x, 2))
            for v in visits
        ]
        return cls(stroke, tuple([visit.cell for visit in visits]), tuple(nodes))

    @property
    def colour(self) -> Colour:
        return ink(self.stroke.colour) or WHITE

    @property
    def drawings(self) -> tuple[str, ...]:
        return (self.stroke.id, *self.doubles)

    @property
    def contacts(self) -> tuple[Hashable, ...]:
        """Its nodes, and its very ends: strokes that share one touch, wherever in a cell it is."""
        (y, x), (end_y, end_x) = self.stroke.points[0], self.stroke.points[-1]
        if y % 1 == x % 1 == end_y % 1 == end_x % 1 == 0.5:
            return self.nodes
        return (*self.nodes, f"{y:.2f} {x:.2f}", f"{end_y:.2f} {end_x:.2f}")

    def reversed(self) -> "Piece":
        stroke = structs.replace(self.stroke, points=self.stroke.points[::-1])
        return self._replace(stroke=stroke, cells=self.cells[::-1], nodes=self.nodes[::-1])


def lines(pieces: Sequence[Piece]) -> Iterator[Figure]:
    shown = list(_uncovered(pieces))
    fades = _fades(shown)
    styles = grouped(
        shown, lambda p: fades.get(p.stroke.id) or (p.colour, round(p.stroke.thickness))
    )
    whites = [piece for piece in pieces if piece.colour == WHITE]
    for same_style in styles.values():
        for net in _touching(same_style):
            yield _hollowed(_line(net), net[0].stroke, whites) if whites else _line(net)


def _fades(pieces: list[Piece]) -> dict[str, str]:
    """Single steps that follow each other through three close shades or more are one line.

    Each of their strokes has the id of the first.
    """
    steps = [piece for piece in pieces if len(piece.cells) == 2 and piece.colour != WHITE]
    if len(steps) < _LEAST_SHADES or len(steps) > _MOST_PIECES:
        return {}
    found: dict[str, str] = {}
    for same_pen in grouped(steps, lambda piece: piece.stroke.thickness).values():
        for net in _touching(same_pen):
            ends = grouped(((node, p) for p in net for node in p.nodes), lambda end: end[0])
            is_smooth = all(
                same_paint(at[0][1].colour, p.colour) for at in ends.values() for _, p in at
            )
            is_chain = all(len({frozenset(p.cells) for _, p in at}) <= 2 for at in ends.values())
            if is_smooth and is_chain and len({piece.colour for piece in net}) >= _LEAST_SHADES:
                found |= {piece.stroke.id: net[0].stroke.id for piece in net}
    return found


def _hollowed(line: Figure, shell: Stroke, whites: list[Piece]) -> Figure:
    """The line as a hollow one, if thinner white strokes run all along it."""
    thinner = [p for p in whites[:_MOST_PIECES] if p.stroke.thickness < shell.thickness - 0.5]
    steps = steps_of(line.pieces)
    cores = [
        piece
        for piece in thinner
        if depth_of(piece.stroke) >= depth_of(shell) and is_opaque(piece.stroke)
        if piece.cells[0] in line.cells and steps_of([piece.cells]) <= steps
    ]
    if line.faint or steps_of(core.cells for core in cores) != steps:
        return line
    ids = tuple(dict.fromkeys((*line.drawings, *(core.stroke.id for core in cores))))
    return structs.replace(line, drawings=ids, qualities=line.qualities - {"solid"} | {"hollow"})


def _uncovered(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """Of strokes along one way, a hidden one and a white core only double the one that shows."""
    for stack in grouped(pieces, lambda p: frozenset((p.nodes, p.nodes[::-1]))).values():
        if len(stack) == 1:
            yield stack[0]
            continue
        painted = sorted(stack, key=lambda piece: depth_of(piece.stroke))
        shown, hidden, cover = [], [], 0.0
        for piece in reversed(painted):
            if piece.colour == WHITE or piece.stroke.thickness <= cover:
                hidden.append(piece)
                continue
            shown.append(piece)
            if is_opaque(piece.stroke):
                cover = piece.stroke.thickness
        first, *rest = shown or [hidden.pop()]
        yield first._replace(doubles=tuple(piece.stroke.id for piece in hidden))
        yield from rest


def _touching(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    at: dict[Hashable, list[int]] = defaultdict(list)
    for index, piece in enumerate(pieces):
        for node in piece.contacts:
            at[node].append(index)
    done: set[int] = set()
    for first in range(len(pieces)):
        if first in done:
            continue
        done.add(first)
        net = [first]
        for index in net:
            for node in pieces[index].contacts:
                fresh = set(at.pop(node, ())) - done
                done |= fresh
                net += fresh
        yield [pieces[index] for index in sorted(net)]


def _line(net: list[Piece]) -> Figure:
    first = net[0]
    paths = tuple(piece.cells for piece in net)
    cells = tuple(dict.fromkeys(cell for path in paths for cell in path))
    qualities = {"dashed" if "dasharray" in first.stroke.extra else "solid"}
    if first.colour != WHITE:
        qualities.add("shaded")
    if len(steps_of(paths)) >= len(cells):
        qualities.add("closed")
    return Figure(
        "line",
        cells,
        tuple(id_ for piece in net for id_ in piece.drawings),
        tuple({piece.colour: None for piece in net}),
        first.stroke.thickness,
        qualities=frozenset(qualities),
        pieces=paths,
        faint=first.colour == WHITE,
        flaw="it is a tangle of too many strokes" if len(net) > _MOST_PIECES else "",
    )


def with_ends(line: Figure, marks: dict[Cell, list[Figure]]) -> Figure:
    """The line with the circles, diamonds or squares on it, where one stands at each end."""
    on_line = [mark for cell in line.cells for mark in marks.get(cell, ())]
    if len(on_line) < 2:
        return line
    ends = {cell for cell, others in links_of(line.pieces).items() if len(others) == 1}
    for form, same_form in grouped(on_line, lambda mark: mark.form).items():
        marked = {mark.cells[0] for mark in same_form}
        if len(marked) >= 2 and ends <= marked:
            qualities = line.qualities | {f"{form}-ends"}
            line = structs.replace(line, qualities=qualities, parts=(*line.parts, *same_form))
    return line


def steps_of(pieces: Iterable[Cells]) -> set[Pair]:
    return {pair(a, b) for piece in pieces for a, b in pairwise(piece)}


def links_of(pieces: Iterable[Cells]) -> Links:
    """Each cell's neighbours along the pieces, in the order drawn."""
    links: Links = defaultdict(list)
    for piece in pieces:
        for a, b in pairwise(piece):
            if b not in links[a]:
                links[a].append(b)
                links[b].append(a)
    return dict(links)


def trails(
    pieces: Sequence[Cells], stops: Collection[Cell] = (), *, straight_on: bool = False
) -> list[Cells] | None:
    """The pieces as the eye follows them: joined end to end, straight on where they cross.

    A trail ends at each of `stops`, and a loop ends in its first cell. The result is None where
    the lines fork, or where a stroke turns at a crossing, as the picture then leaves the way open.
    With `straight_on` the text has settled that, however the strokes were drawn.
    """
    links = links_of(pieces)
    forks = {cell for cell, others in links.items() if len(others) > 2 and cell not in stops}
    if any(not _is_crossing(cell, links[cell]) for cell in forks):
        return None
    for piece in pieces if forks and not straight_on else ():
        triples = zip(piece, piece[1:], piece[2:], strict=False)
        if any(b in forks and a.to(b) != b.to(c) for a, b, c in triples):
            return None
    ends = [cell for cell, others in links.items() if len(others) == 1 or cell in stops]
    left, found = steps_of(pieces), []
    for start in (*ends, *(cell for cell in links if cell not in forks), *sorted(forks)):
        for second in links[start]:
            trail = [start]
            onward: Cell | None = second
            while onward and pair(trail[-1], onward) in left:
                left.remove(pair(trail[-1], onward))
                trail.append(onward)
                onward = None if onward in stops else _onward(trail[-2], onward, links[onward])
            if len(trail) > 1:
                found.append(tuple(trail))
    return found


def _is_crossing(cell: Cell, others: list[Cell]) -> bool:
    return all(cell.moved(other.to(cell)) in others for other in others)


def _onward(last: Cell, cell: Cell, others: list[Cell]) -> Cell | None:
    if len(others) > 2:
        return cell.moved(last.to(cell))
    return next((other for other in others if other != last), None)
