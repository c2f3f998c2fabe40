"""Lines that start in a bulb: thermometers and arrows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile

from msgspec import structs

from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.rules.shapes.figure import Figure, alike
from fpuzzles_bridge.rules.shapes.lines import Piece, links_of, steps_of, trails
from fpuzzles_bridge.rules.shapes.places import grouped

_LEAST_BULB = 0.4
_LARGE_BULB = 0.6
_MOST_ARMS = 64
_TUBE = 18  # From this thickness up, a line is seldom anything but a thermometer.


def thermometers(lines: Sequence[Figure], marks: dict[Cell, list[Figure]]) -> list[Figure]:
    """The lines, each as a thermometer where it has bulbs.

    A circle is no bulb if others just like it stand apart from any line, as odd digits do.
    """
    on_line = {
        line: [mark for cell in line.cells for mark in marks.get(cell, ()) if _is_bulb(mark, line)]
        for line in lines
    }
    attached = {bulb for bulbs in on_line.values() for bulb in bulbs}
    loose = {_look(mark) for stack in marks.values() for mark in stack if mark not in attached}
    for line, bulbs in on_line.items():
        solid = [bulb for bulb in bulbs if "shaded" in bulb.qualities]
        own = [bulb for bulb in solid or bulbs if _look(bulb) not in loose]
        on_line[line] = own or (solid if line.size >= _TUBE else [])
    for bulb, owners in _owners(on_line).items():
        exact = [line for line in owners if line.colour == bulb.colour] or owners
        thickest = max(line.size for line in exact)
        for line in owners:
            if line not in exact or line.size < thickest:
                on_line[line].remove(bulb)
    return [thermometer(line, bulbs) if bulbs else line for line, bulbs in on_line.items()]


def _look(mark: Figure) -> object:
    """Its style, and any rim in another hue."""
    return mark.style, *(rim for rim in mark.colours[1:] if not alike(rim, mark.colour))


def _is_bulb(mark: Figure, line: Figure) -> bool:
    """On a thin line, a hollow circle or a spot in the middle is more likely something else."""
    if mark.form != "circle" or mark.size < _LEAST_BULB or mark.text or mark.faint:
        return False
    is_solid = "shaded" in mark.qualities
    is_at_end = any(mark.cells[0] in (piece[0], piece[-1]) for piece in line.pieces[:_MOST_ARMS])
    is_likely = line.size >= _TUBE if not is_solid else is_at_end or mark.size >= _LARGE_BULB
    return is_likely and alike(mark.colours[0 if is_solid else -1], line.colour)


def _owners(on_line: dict[Figure, list[Figure]]) -> dict[Figure, list[Figure]]:
    owners = defaultdict(list)
    for line, bulbs in on_line.items():
        for bulb in bulbs:
            owners[bulb].append(line)
    return owners


def thermometer(line: Figure, bulbs: list[Figure]) -> Figure:
    """The line as it runs from those bulbs."""
    starts = {bulb.cells[0] for bulb in bulbs}
    if len({bulb.style for bulb in bulbs}) > 1 and len(starts) < len(bulbs):
        return structs.replace(line, form="thermometer", flaw="its bulb has another circle on it")
    arms = (
        _from_bulbs(line.pieces, starts)
        or _branches(line, starts)
        or _from_bulbs(trails(line.pieces, starts) or (), starts, either_end=False)
    )
    flaw = line.flaw if arms else "it is not clear which way it runs"
    pieces = tuple(arms or line.pieces)
    is_hollow = "hollow" in bulbs[0].qualities
    qualities = line.qualities - {"solid"} | {"hollow"} if is_hollow else line.qualities
    return structs.replace(
        line, form="thermometer", qualities=qualities, pieces=pieces, parts=tuple(bulbs), flaw=flaw
    )


def _from_bulbs(
    pieces: Sequence[Cells], bulbs: set[Cell], *, either_end: bool = True
) -> list[Cells] | None:
    """The pieces, each from its bulb, where every piece has one and every bulb has a piece."""
    arms = [piece if piece[0] in bulbs else piece[::-1] for piece in pieces]
    if {arm[0] for arm in arms} != bulbs or any(len(set(arm)) < len(arm) for arm in arms):
        return None
    return arms if either_end or not any(arm[-1] in bulbs for arm in arms) else None


def _branches(line: Figure, bulbs: Collection[Cell]) -> list[Cells] | None:
    """The ways from a tree's only bulb to each of its tips."""
    if len(bulbs) != 1 or len(steps_of(line.pieces)) >= len(line.cells):
        return None
    links = links_of(line.pieces)
    ways: list[Cells] = [tuple(bulbs)]
    for way in ways:
        ways += [(*way, cell) for cell in links[way[-1]] if cell not in way[-2:]]
    return [way for way in ways[1:] if len(links[way[-1]]) == 1]


def arrows(
    headed: Sequence[Piece], plain: Sequence[Piece], marks: dict[Cell, list[Figure]]
) -> Iterator[Figure]:
    """One figure for each stroke with a head. Its only piece is the shaft, without the bulb.

    A stroke that starts on another arrow, or on a plain stroke of the same style, is a branch,
    and its shaft starts with the stem.
    """
    styles = {_style(piece) for piece in headed}
    stems = [*headed, *(piece for piece in plain if _style(piece) in styles)]
    ways: dict[tuple[Cell, object], dict[tuple[Figure, Cells], str]] = defaultdict(dict)
    for stem in stems:
        for cells in (stem.cells,) if stem.stroke.head else (stem.cells, stem.cells[::-1]):
            if bulb := _bulb(marks.get(cells[0], ()), stem):
                shaft = _shaft(cells, bulb)
                for length, cell in enumerate(shaft[: len(shaft) - bool(stem.stroke.head)], 1):
                    if len(known := ways[cell, _style(stem)]) < 2:
                        known.setdefault((bulb, shaft[:length]), stem.stroke.id)
    for piece in headed:
        arrow = Figure(
            "arrow", piece.cells, piece.drawings, (piece.colour,), piece.stroke.thickness
        )
        bulb = _bulb(marks.get(piece.cells[0], ()), piece)
        stem_ways = ways.get((piece.cells[0], _style(piece)), {})
        if bulb:
            yield _arrow(arrow, bulb, _shaft(piece.cells, bulb))
        elif len(stem_ways) == 1:
            [((bulb, start), stem_id)] = stem_ways.items()
            branch = structs.replace(arrow, drawings=(*arrow.drawings, stem_id))
            yield _arrow(branch, bulb, start + piece.cells[1:])
        else:
            yield structs.replace(arrow, flaw="it is not clear from which circle it comes")


def _style(piece: Piece) -> object:
    return piece.colour, round(piece.stroke.thickness)


def _bulb(marks: Sequence[Figure], piece: Piece) -> Figure | None:
    """The likeliest bulb in a cell: one outlined in the arrow's colour, else a hollow one."""
    bulbs = [m for m in marks if m.form in ("circle", "pill") and m.size >= _LEAST_BULB]
    ranks = grouped(
        bulbs, lambda m: (alike(m.colours[-1], piece.colour), "hollow" in m.qualities, not m.faint)
    )
    best = ranks[max(ranks)] if ranks else []
    return best[0] if len({bulb.cells for bulb in best}) == 1 else None


def _shaft(cells: Cells, bulb: Figure) -> Cells:
    return tuple(dropwhile(bulb.cells.__contains__, cells))


def _arrow(arrow: Figure, bulb: Figure, shaft: Cells) -> Figure:
    flaw = "its bulb has text in it" if bulb.text else "" if shaft else "it has no shaft"
    cells = bulb.cells + shaft
    return structs.replace(arrow, cells=cells, pieces=(shaft,), parts=(bulb,), flaw=flaw)
