"""A puzzle to f-puzzles JSON: native and userscript keys, and cosmetics for the rest."""

from collections.abc import Iterator

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.formats.common import lz
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.export.foreign_fields import filled, restore_foreign
from fpuzzles_bridge.formats.export.losses import Loss
from fpuzzles_bridge.formats.export.staging import Native, Stage, Target, paint_losses, shading
from fpuzzles_bridge.formats.export.translucency import made_translucent
from fpuzzles_bridge.formats.fpuzzles import natives, painting, reader
from fpuzzles_bridge.formats.fpuzzles.keys import KEYS
from fpuzzles_bridge.model.geometry import Cell, Grid, box_shape, boxes
from fpuzzles_bridge.model.puzzle import Margin
from fpuzzles_bridge.model.scene import Drawing, Shape
from fpuzzles_bridge.variants.marks.candidates import Candidates

_NAME = "f-puzzles"


def _document(staged: Stage) -> tuple[Document, list[Loss]]:
    puzzle, grid = staged.puzzle, staged.puzzle.grid
    cells = _cells(staged)
    keys, _ = natives.fields([native.clue.constraint for native in staged.natives], grid)
    solution = staged.answer.on(grid)
    document: Document = {
        "size": grid.rows,
        **filled({"title": puzzle.title, "author": puzzle.author, "ruleset": puzzle.rules}),
        "grid": [[cells[cell] for cell in grid.row(row)] for row in range(1, grid.rows + 1)],
        **keys,
        **filled({"solution": solution, "foglight": natives.names(puzzle.scene.lit or ())}),
    }
    if puzzle.scene.lit == ():
        document["negative"] = [*document.get("negative", ()), "foglight"]
    losses = _paint(staged, document, cells)
    if staged.own and puzzle.scene.hints:
        document["metadata"] = dict.fromkeys(puzzle.scene.hints, True)
    restore_foreign(puzzle.foreign if staged.own else (), document, cells)
    if puzzle.margin != Margin() and not staged.own:
        losses.append(Loss("rule", f"{_NAME} has only square grids, so empty cells were added"))
    return document, losses


def _cells(staged: Stage) -> dict[Cell, Document]:
    puzzle, grid = staged.puzzle, staged.puzzle.grid
    cells: dict[Cell, Document] = {cell: {} for cell in grid.cells}
    for marks in puzzle.pencillings:
        pencilled = {"centerPencilMarks": marks.centre, "cornerPencilMarks": marks.corner}
        cells[marks.cell] |= filled({"value": marks.digit, **pencilled})
    for given in puzzle.givens:
        cells[given.cell] |= {"value": given.digit, "given": True}
    for native in staged.natives:
        if isinstance(mark := native.clue.constraint, Candidates):
            before = cells[mark.cell].get("givenPencilMarks", mark.digits)
            cells[mark.cell]["givenPencilMarks"] = [d for d in before if d in mark.digits]
    if grid.regions != Grid.standard(grid.rows).regions:
        for usual, box in enumerate(boxes(grid.rows, grid.rows, *box_shape(grid.rows))):
            for cell in box:
                region = grid.box_of[cell] - 1 if cell in grid.box_of else None
                cells[cell] |= {} if region == usual else {"region": region}
    return cells


def _paint(staged: Stage, document: Document, cells: dict[Cell, Document]) -> list[Loss]:
    """Add the cosmetics. Drawings that none of them shows as they were are losses."""
    drawings, doubles, inexact, dark = list(staged.drawings), {}, [], 0
    for native in staged.natives:
        for part in _besides_the_key(native, staged):
            if isinstance(part, painting.Cosmetic):
                doubles[str(part)] = part
            else:
                drawings.append(part)
    for double in doubles.values():
        document.setdefault(double.key, []).append(double.entry)
    covering = staged._replace(drawings=drawings).covering()
    for drawing in dict.fromkeys(drawings):
        if _shade(drawing, cells, staged.own):
            continue
        shown: Drawing | None = drawing
        if isinstance(drawing, Shape) and (drawing in covering or shading(drawing)):
            shown = made_translucent(drawing)
            dark += shown is None
        found = painting.cosmetic(shown or drawing, own=staged.own)
        if found:
            document.setdefault(found.key, []).append(found.entry)
        if not found or not found.exact:
            inexact.append(drawing)
    return list(paint_losses(staged, inexact, dark, _NAME))


def _shade(drawing: Drawing, cells: dict[Cell, Document], own: bool) -> bool:
    """Make a drawing its cell's colour, if it is one. Players are shown only a cell's first."""
    if not (found := shading(drawing)) or found[0] not in cells:
        return False
    entry, colour = cells[found[0]], found[1]
    if entry.setdefault("c", colour) != colour and own:
        entry.setdefault("cArray", [entry["c"]]).append(colour)
    return own or entry["c"] == colour


def _besides_the_key(native: Native, staged: Stage) -> Iterator[painting.Cosmetic | Drawing]:
    """A userscript's key needs its doubles. Any key keeps a colour that the text may name."""
    constraint, grid = native.clue.constraint, staged.puzzle.grid
    key, _ = natives.entry_of(constraint, grid) or ("", None)
    if staged.own and native.clue.key and native.clue.drawings:
        yield from (drawing for drawing in native.drawings if drawing.id)
    elif key and KEYS[key].doubles:
        yield from painting.doubles(key, constraint, grid, native.colour)
    elif _is_named_otherwise(native, staged.puzzle.rules):
        fitting = (d for d in native.drawings if painting.cosmetic(d, own=staged.own))
        yield from fitting


def _is_named_otherwise(native: Native, rules: str) -> bool:
    """Whether the text may call a clue by a colour that f-puzzles would not give it."""
    usual = look_of(native.clue.constraint).word
    if not native.colour or colours.name(native.colour) in (usual, "grey", "black"):
        return False
    named = (word for word in colours.WORDS if word in rules.lower())
    return any(colours.fit(native.colour, word) >= colours.GOOD_FIT for word in named)


def _to_square(grid: Grid) -> Margin:
    side = max(grid.rows, grid.columns)
    return Margin(bottom=side - grid.rows, right=side - grid.columns)


TARGET = Target(
    name=_NAME,
    origin="fpuzzles",
    holds=lambda constraints, grid: natives.fields(constraints, grid)[1],
    has_grid=lambda grid: (
        grid.latin and grid.rows == grid.columns and grid.digits == Grid.standard(grid.rows).digits
    ),
    document=_document,
    read=reader.read,
    link=lambda data: "https://www.f-puzzles.com/?load=" + lz.pack(data),
    padding=_to_square,
    drops=painting.drops,
)
