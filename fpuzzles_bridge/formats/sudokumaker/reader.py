"""SudokuMaker's JSON to a puzzle. Custom constraints hold JavaScript, which is never run."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import draw
from fpuzzles_bridge.draw.looks.pieces import centres, shaded
from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.draft import Draft, in_box_order
from fpuzzles_bridge.formats.common.unknown_fields import hides_a_rule, may_be_rule
from fpuzzles_bridge.formats.sudokumaker import cosmetics, negatives, places, provided
from fpuzzles_bridge.formats.sudokumaker.meanings import MEANINGS, bare_marks, by_start, records
from fpuzzles_bridge.formats.sudokumaker.types import (
    JOINED_WHERE_THEY_TOUCH,
    ORIGIN,
    Type,
    colour_of,
)
from fpuzzles_bridge.formats.sudokupad.metadata import Metadata
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.puzzle import Clue, Pencilling, Puzzle
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.model.validation import check_size, validate
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion

CONSTRAINTS, CELL_COLOURS = "constraints", "cells.colors"

_READ_KEYS = {
    *("name", "author", "comment", "cells", CONSTRAINTS, "export"),
    *("type", "size", "width", "height", "minDigit", "maxDigit"),
}
_KNOWN_FIELDS = {
    *("type", "name", "disabled", "solverIgnored", "style", "regions", "cells", "groups", "lines"),
    *("clues", "value", "edge", "corner", "digits", "outerCell", "diagonal", "cages", "negative"),
    *("thermometers", "slow", "minDifference", "singleRegionTotals", "params", "symbols"),
    *("bulbsWithArrows", "bulbCells", "arrows", *negatives.OVERRIDES.values()),
}
_CELL_FIELDS = ("value", "given", "candidates", "cornerPencilMarks", "colors")
_SYMBOL_FIELDS = ("type", "text", "size", "width", "height", "length", "headSize", "strokeWidth")
_MARK_COLOURS = (
    *("#ec6688", "#f6ab76", "#fde967", "#d3f284", "#7dcb88", "#81e1f7", "#8197e4"),
    *("#b569cc", "#f376ed", "#d1d1d1", "#a0a0a0", "#606060", "#e900a7", "#ff9207"),
)
_LINE_PIXELS = 9.6
_TYPES = {kind.value: kind for kind in Type}


def read_sudokumaker(document: Document) -> Puzzle:
    """Each constraint that has a colour comes with drawings in it, for the text to speak of."""
    version = values.text(document.get("formatVersion"))
    if not re.fullmatch(r"1\.\d+\.\d+", version):
        raise InputError(
            "newer-version", f"SudokuMaker's format {version[:20]!r} is not one we know"
        )
    data = values.record(document.get("puzzle") or document.get("sudoku"))
    if not data:
        raise InputError("bad-grid", "the SudokuMaker data has no puzzle")
    entries = records(data, CONSTRAINTS)
    limits.CONSTRAINTS.check(len(entries))
    entries = list(map(provided.as_native, entries))
    if version == "1.0.0":
        entries = list(map(_without_empty_clues, entries))
    active = [(_type_of(entry), entry) for entry in entries if not entry.get("disabled")]
    draft = Draft(_grid(data, active), ORIGIN)
    export = dict(values.record(values.record(data.get("export")).get("sudokuPad")))
    solution = _cells(draft, records(data, "cells"), bool(export.get("showColorMarks")))
    well_formed: list[tuple[Type, Document]] = []
    metadata = Metadata(draft)
    metadata.add("rules", data.get("comment"))
    for entry in entries:
        draft.each(CONSTRAINTS, [entry], partial(_entry, draft, metadata, well_formed))
    for kind, rule in negatives.negatives(well_formed, draft.grid):
        draft.add_clues(kind.key, [rule])
    stated = values.record(export.pop("solution", None))
    _other_fields(draft, document, data, export)
    solution = stated.get("value") if stated.get("type") == "string" else solution
    texts = {"title": data.get("name"), "author": data.get("author"), "solution": solution}
    for name, text in texts.items():
        metadata.add(name, text)
    return validate(metadata.finish())


def _other_fields(draft: Draft, document: Document, data: Document, export: Document) -> None:
    """Keep what was not read, in the puzzle or around it."""
    for key, value in data.items():
        if key == "messages":
            draft.keep(key, value)
        elif key not in _READ_KEYS:
            draft.keep_unknown(key, value)
    for key, value in document.items():
        if key != "formatVersion" and value is not data and may_be_rule(key, value):
            draft.keep_unknown(key, value)
    settings = values.record(data.get("export")) | {"sudokuPad": export}
    if hides_a_rule(settings):
        draft.keep("export", settings, "an export setting that may be a rule")


def _type_of(entry: Document) -> Type | None:
    number = values.whole_or_none(entry.get("type"))
    return None if number is None else _TYPES.get(number)


def _without_empty_clues(entry: Document) -> Document:
    """The first format wrote 0 for an outside clue with no value."""
    if _type_of(entry) in (Type.LITTLE_KILLERS, Type.X_SUMS, Type.SKYSCRAPERS, Type.NUMBERED_ROOMS):
        return entry | {"clues": [clue for clue in records(entry, "clues") if clue.get("value")]}
    return entry


def _grid(data: Document, active: list[tuple[Type | None, Document]]) -> Grid:
    """A custom grid has the digits 1 to 9 unless told, and rows and columns only if it says so."""
    form = data.get("type") or "sudoku"
    if form == "sudoku":
        rows = columns = most = values.whole(data.get("size") or 9)
        least = 1
    elif form == "custom":
        rows, columns, most = (
            values.whole(data.get(k) or 9) for k in ("height", "width", "maxDigit")
        )
        least = values.whole(data.get("minDigit"), 1)
    else:
        raise values.bad(form, "a known type of SudokuMaker puzzle")
    check_size(rows, columns)
    if not 0 <= least <= most <= limits.SIDE.most:
        raise InputError("bad-grid", f"the digits cannot run from {least} to {most}")
    enforced = [(kind, entry) for kind, entry in active if not entry.get("solverIgnored")]
    latin = form == "sudoku" or any(kind is Type.ROWS_AND_COLUMNS for kind, _ in enforced)
    grid = Grid(rows, columns, tuple(range(least, most + 1)), (), latin)
    layouts = (entry for kind, entry in active if kind is Type.REGIONS)
    with suppress(InputError):  # `_entry` meets the same fault, and lists the entry as unread.
        grid = replace(grid, regions=_regions(next(layouts, {}), grid))
    return grid


def _regions(entry: Document, grid: Grid) -> tuple[Cells, ...]:
    """A size that has no boxes gets its rows as regions, which are none."""
    numbers = values.wholes(entry.get("regions"))
    if numbers and len(numbers) != len(grid.cells):
        raise values.bad(entry["regions"], "a region for each cell")
    regions: dict[int, Cells] = defaultdict(tuple)
    for cell, number in zip(grid.cells, numbers, strict=False):
        if number >= 0:
            regions[number] += (cell,)
    found = [regions[number] for number in sorted(regions)]
    if grid.latin and found == [grid.row(number) for number in range(1, grid.rows + 1)]:
        return ()
    return in_box_order(found, grid.rows, grid.columns)


def _cells(draft: Draft, listed: list[Document], colours_shown: bool) -> list[object] | None:
    """Take the givens and marks. Where every cell has a digit, return them as the solution."""
    table = dict(zip(draft.grid.cells, listed, strict=False))
    if any(listed[len(table) :]):
        draft.keep("cells", [], f"cells past the {len(table)} that the grid has")
    digits = {cell: values.whole_or_none(entry.get("value")) for cell, entry in table.items()}
    digits = {cell: d for cell, d in digits.items() if d or (d == 0 and d in draft.grid.digits)}
    is_solved = len(digits) == len(draft.grid.cells)
    for cell, entry in table.items():
        given = values.flag(entry.get("given"))
        if given and cell in digits:
            draft.add_given(cell, digits[cell])
        elif given and values.whole_or_none(entry.get("value")) is None:
            draft.add_given(cell, entry.get("value"))
        draft.doubt_fields("cells", entry, _CELL_FIELDS)
        centre, corner = (_bits(entry.get(k)) for k in ("candidates", "cornerPencilMarks"))
        marks = Pencilling(cell, None if given or is_solved else digits.get(cell), centre, corner)
        if marks != Pencilling(cell):
            draft.pencillings.append(marks)
        if colours_shown:
            draft.add_drawings(list(_mark_colour(cell, entry.get("colors"))))
    if not colours_shown and any(entry.get("colors") for entry in table.values()):
        draft.keep(CELL_COLOURS, [entry.get("colors") for entry in table.values()])
    return list(digits.values()) if is_solved else None


def _bits(mask: object) -> tuple[int, ...]:
    bits = max(values.whole(mask, 0), 0)
    return tuple(place for place in range(bits.bit_length()) if bits >> place & 1)


def _mark_colour(cell: Cell, mask: object) -> Iterator[Drawing]:
    """The first of a cell's colours is the one that players are shown."""
    for number in [number for number in _bits(mask) if 0 < number <= len(_MARK_COLOURS)][:1]:
        yield Shape(cell.centre, 1, 1, fill=_MARK_COLOURS[number - 1], under=True)


def _entry(
    draft: Draft, metadata: Metadata, well_formed: list[tuple[Type, Document]], entry: Document
) -> None:
    kind, grid = _type_of(entry), draft.grid
    if entry.get("disabled"):
        is_doubt = kind is Type.GIVENS and bool(draft.givens)
        draft.keep(CONSTRAINTS, [entry], "givens that are switched off" * is_doubt)
    elif kind in (Type.FOG_LIGHTS, Type.FOG_TRIGGERS):
        is_doubt = hides_a_rule(entry | {"name": None})
        if is_doubt or kind is Type.FOG_TRIGGERS:
            draft.keep(CONSTRAINTS, [entry], "fog with a field that may be a rule" * is_doubt)
        lights = entry.get("lightCells", entry.get("cells"))  # Our earlier links have "cells".
        draft.light(places.cells(lights, grid) if kind is Type.FOG_LIGHTS else ())
    elif kind is None or kind is Type.CUSTOM:
        draft.keep(CONSTRAINTS, [entry], _description(entry))
    else:
        _check_fields(draft, entry)
        if kind is Type.COSMETIC_CAGES:
            entry = entry | {"cages": list(_drawn_cages(draft, metadata, entry))}
        if kind in cosmetics.READERS:
            draft.add_drawings(list(cosmetics.READERS[kind](entry, grid)))
        elif kind in MEANINGS:
            _constraints(draft, kind, entry)
            if metadata.has_rules and (bare := bare_marks(kind, entry)):
                draft.keep(CONSTRAINTS, [], bare)
            well_formed += [(kind, entry)] * (not entry.get("solverIgnored"))
        elif entry.get("solverIgnored") and kind is not Type.GIVENS:
            raise InputError("bad-constraint", "it is shown, but SudokuMaker does not enforce it")
        elif kind is Type.REGIONS and _regions(entry, grid) != grid.regions:
            raise InputError("bad-constraint", "it is a second set of regions")


def _drawn_cages(draft: Draft, metadata: Metadata, entry: Document) -> Iterator[Document]:
    """The others are there for SudokuPad, which takes them for fog or metadata."""
    for cage in records(entry, "cages"):
        cells = places.cells(cage.get("cells"), draft.grid)
        alone = entry | {"cages": [cage]}
        if not metadata.take_cage(CONSTRAINTS, cage, cells, seen=bool(cells), item=alone):
            yield cage


def _description(entry: Document) -> str:
    if _type_of(entry) is None:
        return f"a constraint of the unknown type {values.dump(entry.get('type'))[:20]}"
    name = entry.get("name") or values.record(entry.get("definition")).get("name")
    return f"the custom constraint {values.text(name)[:60]!r}, whose code is never run"


def _check_fields(draft: Draft, entry: Document) -> None:
    """A field that we do not know may change the rule."""
    for params in records(entry, "params"):
        draft.doubt_fields(CONSTRAINTS, params, _SYMBOL_FIELDS)
    if hides_a_rule(entry.get("style")):
        draft.keep(CONSTRAINTS, [], "a style with a field that may be a rule")
    inner = (r for field in ("clues", "cages", "bulbsWithArrows") for r in records(entry, field))
    for part in (entry, *inner):
        for field in part.keys() - _KNOWN_FIELDS:
            if part[field]:
                raise InputError("bad-constraint", f"it has the unknown field {field[:40]!r}")


def _constraints(draft: Draft, kind: Type, entry: Document) -> None:
    """An entry that SudokuMaker's solver ignores is there for its look, so it is only drawn."""
    rules = list(MEANINGS[kind](entry, draft.grid))
    limits.CONSTRAINTS.check(len(draft.clues) + len(rules))
    bars, only_shown = negatives.barred(kind, entry), entry.get("solverIgnored")
    if only_shown and (bars or not all(rule.involved for rule in rules)):
        raise InputError("bad-constraint", "SudokuMaker does not enforce it")
    if not rules and not bars:
        draft.keep(CONSTRAINTS, [entry])
    colour, names = colour_of(entry), {}
    branches = by_start(entry, draft.grid) if kind in JOINED_WHERE_THEY_TOUCH else {}
    for rule in rules:
        look = _look(rule, colour, branches, draft.grid) if colour or only_shown else ()
        for drawing in look:
            if drawing not in names:
                draft.add_drawings([drawing])
                names[drawing] = draft.drawings[-1].id
        if not only_shown:
            draft.clues.append(Clue(rule, kind.key, drawings=tuple(names[d] for d in look)))


def _look(
    rule: Constraint, colour: str, branches: dict[Cell, list[Cells]], grid: Grid
) -> tuple[Drawing, ...]:
    """A line that may branch is drawn as the entry draws it."""
    if branches:
        lines = (line for cell in rule.involved for line in branches.get(cell, ()))
        return tuple(Stroke(centres(line), colour or "#000000", _LINE_PIXELS) for line in lines)
    if isinstance(rule, ExtraRegion) and colour:
        return tuple(shaded(rule, grid, colour))
    return draw(rule, grid, colour)
