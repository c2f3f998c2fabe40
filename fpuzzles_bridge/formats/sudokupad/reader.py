"""SudokuPad's own JSON to a puzzle: the whole canvas and its drawings, with no interpretation."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.draft import Draft, in_box_order, letter_digit
from fpuzzles_bridge.formats.common.unknown_fields import hides_a_rule
from fpuzzles_bridge.formats.sudokupad import drawings
from fpuzzles_bridge.formats.sudokupad.metadata import Metadata, is_light
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.puzzle import Pencilling, Puzzle
from fpuzzles_bridge.model.scene import Drawing, Outline
from fpuzzles_bridge.model.validation import canvas, check_size

_READ_KEYS = {
    *("cells", "regions", "cages", "lines", "arrows", "overlays", "underlays"),
    *("metadata", "metaData", "global", "foglight"),
}
_HARMLESS_KEYS = frozenset(("id", "cellSize", "videos", "duration", "foglink"))
_MARKS = ("centremarks", "pencilMarks")
_HARMLESS_CELL_FIELDS = ("candidates", "given")


def read(data: Document) -> Puzzle:
    """The grid is the canvas, padding and all, and its digits run from 1 to its longer side."""
    table = _cell_table(data)
    rows, columns = next(reversed(table))
    regions, overlapping = _regions(data, table)
    digits = tuple(range(1, max(rows, columns) + 1))
    draft = Draft(Grid(rows, columns, digits, in_box_order(regions, rows, columns)), "sudokupad")
    metadata = Metadata(draft)
    data = _with_lights_named(data)
    for key, value in data.items():
        if key in _HARMLESS_KEYS:
            draft.keep(key, value)
        elif key == "settings":
            draft.keep(key, value, "a setting that may be a rule" * hides_a_rule(value))
        elif key == "triggereffect":
            metadata.triggers(value)
        elif key not in _READ_KEYS and not metadata.add(key, value, shown=False):
            draft.keep_unknown(key, value)
    _draw(draft, data, "underlays", partial(drawings.shape, under=True))
    _draw(draft, data, "arrows", partial(drawings.line, arrow=True))
    _draw(draft, data, "lines", drawings.line)
    draft.each("cages", data.get("cages"), partial(_cage, draft, metadata))
    draft.add_drawings([Outline(cells, style="box") for cells in overlapping])
    _draw(draft, data, "overlays", partial(drawings.shape, under=False))
    _cells(draft, {cell: entry for cell, entry in table.items() if entry})
    for rank, key in enumerate(("metaData", "metadata"), 2):
        draft.attempt(key, data.get(key), partial(metadata.update, key=key, rank=rank))
    draft.hints += (values.text(hint) for hint in values.items(data.get("global")) if hint)
    if data.get("foglight") is not None:
        draft.attempt("foglight", data["foglight"], lambda lit: draft.light(drawings.cells(lit)))
    return metadata.finish()


def _cell_table(data: Document) -> dict[Cell, Document]:
    rows = [values.items(row) for row in values.items(data.get("cells"))]
    if not rows:
        raise InputError("bad-grid", "the SudokuPad data has no cells")
    width = max(map(len, rows))
    check_size(len(rows), width)
    # SudokuPad fills up a short row, as it does here.
    listed = [
        entry if type(entry) is dict else {"value": entry or None}
        for row in rows
        for entry in row + [None] * (width - len(row))
    ]
    return dict(zip(canvas(len(rows), width), listed, strict=True))


def _regions(data: Document, table: dict[Cell, Document]) -> tuple[list[Cells], list[Cells]]:
    """The regions, and apart from them those that overlap another or leave the canvas."""
    listed = values.items(data.get("regions"))
    limits.DRAWINGS.check(len(listed))
    free = set(table)
    regions: list[Cells] = []
    others: list[Cells] = []
    distinct = {frozenset(cells): cells for cells in map(drawings.cells, listed) if cells}
    for cells in distinct.values():
        if free.issuperset(cells):
            regions.append(cells)
            free.difference_update(cells)
        else:
            others.append(cells)
    return regions, others


def _draw(
    draft: Draft, data: Document, key: str, convert: Callable[[Document], list[Drawing]]
) -> None:
    entries = [entry for entry in values.items(data.get(key)) if type(entry) is dict]
    limits.PATHS.check(sum(len(values.text(entry["d"])) for entry in entries if "d" in entry))
    fields = drawings.STROKE_FIELDS if key in ("arrows", "lines") else drawings.SHAPE_FIELDS

    def draw(entry: Document) -> None:
        draft.add_drawings(convert(entry))
        draft.doubt_fields(key, entry, fields)

    draft.each(key, data.get(key), draw)


def _cage(draft: Draft, metadata: Metadata, entry: Document) -> None:
    """SudokuPad draws a cage that has cells even where its value looks like a tag."""
    cells = drawings.cells(entry.get("cells"))
    seen = bool(cells) and not entry.get("hidden")
    is_drawn = seen and not is_light(entry.get("value"))
    if is_drawn or not metadata.take_cage("cages", entry, cells, seen=bool(cells), item=entry):
        draft.add_drawings(drawings.cage(entry))
    draft.doubt_fields("cages", entry, drawings.CAGE_FIELDS)


def _with_lights_named(data: Document) -> Document:
    """Some importers leave a cage of light with no value, and write FOGLIGHT over a cell of it."""
    overlays = values.items(data.get("overlays"))
    labels = [o for o in overlays if type(o) is dict and o.get("text") == "FOGLIGHT"]
    if not labels:
        return data
    cages = list(values.items(data.get("cages")))
    used = set()
    with suppress(InputError):  # The reading of that drawing meets the same fault, and lists it.
        places = {drawings.point(label.get("center")).cell: label for label in labels}
        for place, cage in enumerate(cages):
            cells = drawings.cells(cage.get("cells")) if type(cage) is dict else ()
            if cells and "value" not in cage and min(cells) in places:
                cages[place] = cage | {"value": "FOGLIGHT"}
                used.add(id(places[min(cells)]))
    return data | {"cages": cages, "overlays": [o for o in overlays if id(o) not in used]}


def _cells(draft: Draft, table: dict[Cell, Document]) -> None:
    """Letters are digits only where every one of them can be, and no 0 hints at another count."""
    shown = {cell: entry["value"] for cell, entry in table.items() if "value" in entry}
    marks = [value for value in shown.values() if not values.is_blank(value)]
    lettered = all(values.whole_or_none(mark) or letter_digit(mark, draft.grid) for mark in marks)
    for cell, value in shown.items():
        draft.add_given(cell, (lettered and letter_digit(value, draft.grid)) or value)
    for cell, entry in table.items():
        for name in sorted(entry.keys() - {"value"}):
            if entry[name] and (name not in _MARKS or _marks(entry[name]) is None):
                doubt = (
                    "" if name in _HARMLESS_CELL_FIELDS else f"the field {name[:40]!r} of {cell}"
                )
                draft.keep(f"cells.R{cell.row}C{cell.column}.{name}", entry[name], doubt)
        if any(map(entry.get, _MARKS)):
            centre, corner = (_marks(entry.get(name)) or () for name in _MARKS)
            draft.pencillings.append(Pencilling(cell, None, centre, corner))


def _marks(listed: object) -> tuple[int, ...] | None:
    """Pencil marks, or None where some are not digits."""
    try:
        return values.wholes(listed)
    except InputError:
        return None
