"""f-puzzles JSON to a puzzle."""

import re
from collections import defaultdict
from functools import cache, partial

from msgspec import structs

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.draft import Draft, in_box_order
from fpuzzles_bridge.formats.common.unknown_fields import has_words
from fpuzzles_bridge.formats.fpuzzles import bare, cosmetics, doubles, entries
from fpuzzles_bridge.formats.fpuzzles.keys import DIAGONALS, KEYS, SWITCHES, XV
from fpuzzles_bridge.formats.sudokupad.metadata import Metadata, is_light
from fpuzzles_bridge.model.bases import Loopable
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import KING, Cell, Grid, Pair, box_shape, boxes, pair
from fpuzzles_bridge.model.puzzle import Clue, Pencilling, Puzzle
from fpuzzles_bridge.model.validation import canvas, check_size
from fpuzzles_bridge.variants.lines.entropy import EntropicLine
from fpuzzles_bridge.variants.lines.modular import ModularLine
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.dots import Ratio
from fpuzzles_bridge.variants.marks.extremes import Extreme
from fpuzzles_bridge.variants.marks.parity import Even, Odd
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoPairSum, NoRatio
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal

_TEXT_KEYS = {"title": "title", "author": "author", "ruleset": "rules", "solution": "solution"}
_READ_KEYS = {
    *(*KEYS, *SWITCHES, *DIAGONALS, *cosmetics.COSMETICS, *_TEXT_KEYS),
    *("size", "grid", "nonconsecutive", "negative", "fogofwar", "foglight", "metadata"),
}
_HARMLESS_KEYS = {
    *("highlightConflicts", "successMessage"),
    *("disabledlogic", "truecandidatesoptions"),
}
_PLAIN_CELL_FIELDS = {"value", "given", "region"}
_CELL_FIELDS = {
    *(*_PLAIN_CELL_FIELDS, "c", "cArray", "parity"),
    *("centerPencilMarks", "cornerPencilMarks", "givenPencilMarks"),
}
# The editor writes this in every cell of some puzzles.
_UNMARKED_CELL = {"givenPencilMarks": None}
# What a solver, not the setter, has put in a cell.
_HARMLESS_CELL_FIELDS = frozenset(("highlight", "highlightArray", "candidates"))
_PARITIES = {"odd": Odd, "even": Even}
_TRANSPARENT = r"(?i)#([0-9a-f]{3}0|[0-9a-f]{6}00)"
_standard_grid = cache(Grid.standard)


def read(data: Document) -> Puzzle:
    """Native and userscript keys become clues, and cosmetics drawings. The rest is kept."""
    table = _cell_table(data)
    draft = Draft(_grid(table), "fpuzzles")
    for cell, entry in table.items():
        if entry and entry != _UNMARKED_CELL:
            draft.attempt(f"grid.R{cell.row}C{cell.column}", entry, partial(_cell, draft, cell))
    metadata = Metadata(draft)
    _constraints(draft, data, metadata)
    for key in cosmetics.COSMETICS:
        if key in data:
            draft.each(key, data[key], partial(_cosmetic, draft, metadata, key))
    draft.clues = _close_loops(doubles.tie(draft.clues, draft.drawings))
    for key in ("fogofwar", "foglight"):
        if data.get(key):
            draft.attempt(key, data[key], partial(_fog, draft, key == "fogofwar"))
    draft.attempt("metadata", data.get("metadata"), metadata.update)
    for key, name in _TEXT_KEYS.items():
        metadata.add(name, data.get(key))
    for key, value in data.items():
        if key in _HARMLESS_KEYS:
            draft.keep(key, value)
        elif key == "rules":
            metadata.add(key, value, shown=False)
        elif key == "triggereffect":
            metadata.triggers(value)
        elif key not in _READ_KEYS:
            draft.keep_unknown(key, value)
    if metadata.has_rules:
        bare.list_marks(draft, data)
    return metadata.finish()


def _cell_table(data: Document) -> dict[Cell, Document]:
    rows = [values.items(row) for row in values.items(data.get("grid"))]
    if not rows:
        raise InputError("bad-grid", "the f-puzzles data has no grid")
    size = values.whole(data.get("size"), len(rows))
    check_size(size, size)
    if len(rows) != size:
        raise InputError("bad-grid", f"the size is {size}, but the grid has {len(rows)} rows")
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise InputError("bad-grid", f"row {number} has {len(row)} cells, not {size}")
    listed = [entry if type(entry) is dict else _bare_cell(entry) for row in rows for entry in row]
    return dict(zip(canvas(size, size), listed, strict=True))


def _bare_cell(value: object) -> Document:
    """Scripts write a cell as null, or as just its given."""
    return {} if not value or value in ("0", ".") else {"value": value, "given": True}


def _grid(table: dict[Cell, Document]) -> Grid:
    size = next(reversed(table)).row
    plain = _standard_grid(size)
    if not any("region" in entry for entry in filter(None, table.values())):
        return plain
    regions = defaultdict(list)
    for default, box in enumerate(boxes(size, size, *box_shape(size))):
        for cell in box:
            region = table[cell].get("region", default)
            if region is not None:
                regions[values.whole(region, default)].append(cell)
    found = [tuple(sorted(regions[number])) for number in sorted(regions)]
    if set(found) == {plain.row(number) for number in range(1, size + 1)}:
        found = []
    return structs.replace(plain, regions=in_box_order(found, size, size))


def _cell(draft: Draft, cell: Cell, entry: Document) -> None:
    value = entry.get("value")
    given = values.flag(entry.get("given"))
    if given:
        draft.add_given(cell, value)
    elif has_words(value):
        raise values.bad(value, "a digit")
    if entry.keys() <= _PLAIN_CELL_FIELDS and (given or not value):
        return
    digit = None if given else values.whole_or_none(value) or None
    centre = values.wholes(entry.get("centerPencilMarks"))
    corner = values.wholes(entry.get("cornerPencilMarks"))
    if digit or centre or corner:
        draft.pencillings.append(Pencilling(cell, digit, centre, corner))
    if "c" in entry or "cArray" in entry:
        draft.add_drawings(cosmetics.shading(cell, entry))
    candidates = values.wholes(entry.get("givenPencilMarks"))
    if candidates and not (given and value):
        draft.add_clues("givenPencilMarks", [Candidates((cell,), candidates)])
    # The first f-puzzles links held odd and even in the cell.
    if parity := values.text(entry.get("parity")).lower():
        if parity not in _PARITIES:
            raise values.bad(parity, "odd or even")
        draft.add_clues(parity, [_PARITIES[parity]((cell,))])
    for name in sorted(entry.keys() - _CELL_FIELDS):
        matters = entry[name] and name not in _HARMLESS_CELL_FIELDS
        doubt = f"the unknown field {name[:40]!r} of {cell}" if matters else ""
        draft.keep(f"grid.R{cell.row}C{cell.column}.{name}", entry[name], doubt)


def _constraints(draft: Draft, data: Document, metadata: Metadata) -> None:
    for key in (*DIAGONALS, *SWITCHES):
        if key in data:
            draft.attempt(key, data[key], partial(_switch, draft, key))
    for key in KEYS:
        if key in data:
            draft.each(key, data[key], partial(_entry, draft, metadata, key))
    _compare_extremes(draft)
    draft.attempt("nonconsecutive", data.get("nonconsecutive"), partial(_nonconsecutive, draft))
    for name in dict.fromkeys(map(values.text, values.items(data.get("negative")))):
        _negative(draft, name)


def _switch(draft: Draft, key: str, value: object) -> None:
    if not values.flag(value):
        return
    if key in DIAGONALS:
        draft.add_clues(key, [Diagonal(draft.grid.diagonal(rising=DIAGONALS[key]))])
    else:
        draft.add_clues(key, [SWITCHES[key]()])


def _entry(draft: Draft, metadata: Metadata, key: str, entry: Document) -> None:
    value = entry.get("value")
    if key == "killercage" and is_light(value):
        metadata.take_cage(key, entry, entries.place(entry), seen=True, item=entry)
    elif key == "killercage" and _is_label(value) and entries.place(entry):
        draft.doubt_fields(key, entry, cosmetics.fields("cage"))
        draft.add_drawings(cosmetics.cage(entry, unique=True))
    elif found := entries.constraints(key, entry, draft.grid):
        draft.add_clues(key, found)
    else:
        draft.keep(key, [entry])


def _is_label(value: object) -> bool:
    return not values.is_blank(value) and (values.whole_or_none(value) or 0) < 1


def _compare_extremes(draft: Draft) -> None:
    """A minimum or maximum cell is compared with the neighbours that lack the same mark."""
    extremes = {
        n: clue for n, clue in enumerate(draft.clues) if isinstance(clue.constraint, Extreme)
    }
    marked = {(clue.key, clue.constraint.cells[0]) for clue in extremes.values()}
    for n, clue in extremes.items():
        near = draft.grid.neighbours(clue.constraint.cells[0])
        others = tuple(cell for cell in near if (clue.key, cell) not in marked)
        draft.clues[n] = structs.replace(
            clue, constraint=structs.replace(clue.constraint, others=others)
        )


def _close_loops(clues: list[Clue]) -> list[Clue]:
    """The editor cannot close a line, so setters join its ends with a second one of two cells.

    Players see one loop. For a renban the two lines would ask more, and for a region sum less.
    """
    loopable = (Renban, RegionSumLine, EntropicLine, ModularLine)
    open_lines = {
        n: (clue.key, pair(line.cells[0], line.cells[-1]))
        for n, clue in enumerate(clues)
        if isinstance(line := clue.constraint, loopable) and not getattr(line, "closed", False)
    }
    if not open_lines:
        return clues
    joints = {ends: n for n, ends in open_lines.items() if len(clues[n].constraint.cells) == 2}
    joined = dict(enumerate(clues))
    for n, ends in open_lines.items():
        line = clues[n].constraint
        if len(line.cells) > 3 and ends in joints:
            loop = structs.replace(line, closed=True) if isinstance(line, Loopable) else line
            drawings = clues[n].drawings + joined.pop(joints.pop(ends)).drawings
            joined[n] = structs.replace(clues[n], constraint=loop, drawings=drawings)
    return list(joined.values())


def _marked_pairs(draft: Draft, *keys: str) -> tuple[Pair, ...]:
    return tuple(sorted({pair(*clue.constraint.cells) for clue in draft.clues if clue.key in keys}))


def _nonconsecutive(draft: Draft, value: object) -> None:
    if values.flag(value):
        exempt = _marked_pairs(draft, "difference", "ratio")
        draft.add_clues("nonconsecutive", [NoDifference(exempt=exempt)])


def _negative(draft: Draft, name: str) -> None:
    """The negative of `ratio` bars each ratio that some dot shows, or 2 where there is no dot."""
    key = name.strip().lower()
    if key == "ratio":
        shown = [clue.constraint for clue in draft.clues]
        ratios = sorted({dot.value for dot in shown if isinstance(dot, Ratio)}) or [2]
        exempt = _marked_pairs(draft, "difference", "ratio")
        draft.add_clues("negative", [NoRatio(exempt=exempt, value=n) for n in ratios])
    elif key == "xv":
        exempt = _marked_pairs(draft, "xv")
        draft.add_clues("negative", [NoPairSum(exempt=exempt, value=n) for n in XV.values()])
    elif key == "foglight":
        draft.light(())
    elif key:
        draft.keep("negative", [name], f"the unknown negative constraint {name[:40]!r}")


def _cosmetic(draft: Draft, metadata: Metadata, key: str, entry: Document) -> None:
    """A cage may be no drawing, but a way to smuggle fog or metadata into SudokuPad."""
    value, place = entry.get("value"), entries.place(entry)
    draft.doubt_fields(key, entry, cosmetics.fields(key))
    if key == "cage" and value == "FOW":
        _fog(draft, True, entry.get("cells"))
    elif key == "cage" and metadata.take_cage(key, entry, place, seen=_is_seen(entry), item=entry):
        return
    elif drawings := cosmetics.COSMETICS[key](entry):
        draft.add_drawings(drawings)
    else:
        draft.keep(key, [entry], f"a {key} with no place: {value!r:.200}" * has_words(value))


def _is_seen(cage: Document) -> bool:
    colours = (values.text(cage.get(name)) for name in ("fontC", "outlineC"))
    return bool(cage.get("cells")) and not all(re.fullmatch(_TRANSPARENT, c) for c in colours)


def _fog(draft: Draft, lamps: bool, names: object) -> None:
    """A lamp also lights the eight cells around it."""
    lit = values.cells(names)
    draft.light(lit)
    if lamps:
        draft.light(near for cell in set(lit) for near in draft.grid.neighbours(cell, KING))
