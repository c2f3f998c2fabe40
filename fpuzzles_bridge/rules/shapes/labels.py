"""Text within the grid: it belongs to a mark or a cage, or is a sign on an edge."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from fpuzzles_bridge.model.geometry import DOWN, Cell, Cells, Grid, Point, Vector
from fpuzzles_bridge.rules.shapes import cell_arrows
from fpuzzles_bridge.rules.shapes.figure import WHITE, Figure
from fpuzzles_bridge.rules.shapes.glyphs import INEQUALITIES
from fpuzzles_bridge.rules.shapes.marks import Label
from fpuzzles_bridge.rules.shapes.places import around, nearest_cell, turned

UNSEEN_TEXT = "it is white, so it may not be meant to be seen"
_HOSTS = ("corner", "dot", "circle", "square", "diamond")


def labelled(figures: list[Figure], labels: Iterable[Label], grid: Grid) -> list[Figure]:
    """The figures with their text, and a figure for each text that stands alone."""
    own = {id_: figure for figure in figures if figure.form != "cell" for id_ in figure.drawings}
    hosts = {figure.cells: figure for figure in figures if figure.form in _HOSTS}
    cages: dict[Cell, list[Figure]] = defaultdict(list)
    for cage in figures:
        if cage.form == "cage" and not cage.text:
            for cell in {min(cage.cells), min(cage.cells, key=lambda c: (c.column, c.row))}:
                cages[cell].append(cage)
    texts: dict[Figure, list[Label]] = defaultdict(list)
    alone = []
    for label in labels:
        host = own.get(label.id) or _host(label.centre, hosts) or _cage(label.centre, cages)
        if host:
            texts[host].append(label)
        else:
            text = _standing_alone(label, grid)
            alone += (text.form == "text" and cell_arrows.written(text, label.angle)) or [text]
    return [_with_text(f, texts[f]) if f in texts else f for f in figures] + alone


def _host(point: Point, hosts: dict[Cells, Figure]) -> Figure | None:
    corner = hosts.get(around(Point(round(point.y), round(point.x))))
    if corner and max(abs(part - round(part)) for part in point) <= min(0.3, corner.size / 2):
        return corner
    return hosts.get(around(point))


def _cage(point: Point, cages: dict[Cell, list[Figure]]) -> Figure | None:
    """The one cage without a total in whose top left corner the point lies."""
    found = cages.get(point.cell, ())
    return found[0] if len(found) == 1 and max(point.y % 1, point.x % 1) < 0.42 else None


def _with_text(figure: Figure, labels: list[Label]) -> Figure:
    ids = dict.fromkeys((*figure.drawings, *(label.id for label in labels)))
    text = " ".join(text for _, text in dict.fromkeys((t.centre, t.text) for t in labels))
    if figure.form == "dot" and (figure.faint or text in INEQUALITIES):
        return structs.replace(_on_edge(labels[0], figure.cells), drawings=tuple(ids))
    is_unseen = "shaded" not in figure.qualities and any(t.colour == WHITE for t in labels)
    flaw = figure.flaw or (UNSEEN_TEXT if is_unseen else "")
    return structs.replace(figure, text=text, drawings=tuple(ids), faint=False, flaw=flaw)


def _standing_alone(label: Label, grid: Grid) -> Figure:
    cells = around(label.centre)
    is_placed = bool(cells) and all(cell in grid for cell in cells)
    if is_placed and len(cells) == 2:
        return _on_edge(label, cells)
    form = "corner" if is_placed and len(cells) == 4 else "text"
    return Figure(
        form,
        cells if is_placed else (nearest_cell(label.centre, grid),),
        (label.id,),
        (label.colour,),
        text=label.text,
        qualities=frozenset({"corner"} if form == "corner" else ()),
        faint=label.colour == WHITE and not label.text.isalnum(),
    )


def _on_edge(label: Label, cells: Cells) -> Figure:
    edge = frozenset({"edge"})
    letter = Figure("letter", cells, (label.id,), (label.colour,), text=label.text, qualities=edge)
    if label.colour == WHITE:
        return structs.replace(letter, flaw=UNSEEN_TEXT)
    tip = INEQUALITIES.get(label.text)
    if label.text in ("v", "V") and label.angle % 360:
        tip = DOWN
    return inequality(letter, turned(tip, label.angle)) if tip else letter


def inequality(sign: Figure, tip: Vector | None) -> Figure:
    """A sign on an edge as an inequality whose tip points that way."""
    first, second = sign.cells
    cells = (second, first) if second.to(first) == tip else (first, second)
    flaw = "" if cells[0].to(cells[1]) == tip else "it points at neither of its cells"
    return structs.replace(sign, form="inequality", cells=cells, text="", flaw=flaw)
