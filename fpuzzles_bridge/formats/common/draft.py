"""A puzzle while a reader puts it together."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from msgspec import structs

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.unknown_fields import may_be_rule, telling_fields
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError, LimitError
from fpuzzles_bridge.model.filling import Rows
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, box_shape, boxes
from fpuzzles_bridge.model.puzzle import Clue, Foreign, Given, Pencilling, Puzzle
from fpuzzles_bridge.model.scene import Drawing, Scene, Shape
from fpuzzles_bridge.model.validation import is_drawable, require_inside

Understand = Callable[[Puzzle], Puzzle]
"""Reads a puzzle's rule text and drawings. The caller brings it, as `formats` knows no wording."""
NO_RULES = "No rules provided for this puzzle. Please check the related video or website for rules."


class Draft:
    """Collects a puzzle's parts, numbers them, and keeps what could not be read."""

    def __init__(self, grid: Grid, origin: str) -> None:
        self.grid = grid
        self.origin = origin
        self.givens: list[Given] = []
        self.pencillings: list[Pencilling] = []
        self.clues: list[Clue] = []
        self.drawings: list[Drawing] = []
        self.foreign: list[Foreign] = []
        self.hints: list[str] = []
        self.lit: set[Cell] | None = None
        self._unread = 0
        self._carried = 0
        self._lamps = 0
        self._doubted: set[str] = set()

    def add_clues(self, key: str, constraints: Sequence[Constraint], data: str = "") -> None:
        """Add all of the constraints or, where one leaves the grid, none."""
        for constraint in constraints:
            require_inside(constraint.involved, self.grid, "it")
        self.clues += [Clue(constraint, key, data=data) for constraint in constraints]
        limits.CONSTRAINTS.check(len(self.clues))

    def add_drawings(self, drawings: Sequence[Drawing]) -> None:
        """Add all of the drawings or, where one has no sane place, none."""
        limits.DRAWINGS.check(len(self.drawings) + len(drawings))
        for drawing in drawings:  # The strokes of one entry each carry its other fields.
            self._carried += len(drawing.extra)
        limits.UNPACKED.check(self._carried)
        if not all(map(is_drawable, drawings)):
            raise InputError("bad-drawing", "its place or size is far beyond the grid")
        for drawing in drawings:
            self.drawings.append(structs.replace(drawing, id=f"d{len(self.drawings) + 1}"))

    def add_given(self, cell: Cell, value: object) -> None:
        """A given that is no number is text on the cell, which only the rules can explain."""
        digit = values.whole_or_none(value)
        if digit is not None:
            self.givens.append(Given(cell, digit))
        elif not values.is_blank(value):
            self.add_drawings([Shape(cell.centre, text=values.text(value), font_size=44)])

    def light(self, cells: Iterable[Cell]) -> None:
        """Put the puzzle under fog, with these cells among those that are clear."""
        clear = list(cells)
        self._lamps += len(clear)
        limits.POINTS.check(self._lamps)
        self.lit = self.lit or set()
        self.lit.update(cell for cell in clear if cell in self.grid)

    def keep(self, key: str, value: object, doubt: str = "") -> None:
        """Keep a field to be written back. With a `doubt` to describe it, it counts as unread."""
        limits.DRAWINGS.check(len(self.foreign) + 1)
        self._unread += bool(doubt)
        name = f"k{self._unread}" if doubt else ""
        self.foreign.append(Foreign(key, values.dump(value), name, doubt))

    def keep_read(
        self, key: str, value: object, what: str, constraints: Sequence[Constraint] | None
    ) -> None:
        """Keep a field under an id, with the constraints that it gives; with None, as unread."""
        self.keep(key, value, what)
        if constraints is not None:
            field = self.foreign[-1] = structs.replace(self.foreign[-1], is_read=True)
            self.add_clues(key, constraints, data=field.id)

    def keep_unknown(self, key: str, value: object) -> None:
        """Keep a field that we do not know, as unread where it may be a rule."""
        name = key.rpartition(".")[2]
        doubt = f"the unknown field {name[:40]!r}" if may_be_rule(name, value) else ""
        self.keep(key, value, doubt)

    def doubt_fields(self, key: str, entry: Document, read: Collection[str]) -> None:
        """List, once for each list `key`, a drawing's field that may be a rule or change its look.

        The field stays with its drawing, so there is nothing more to write back.
        """
        for name in telling_fields(entry, read):
            doubt = f"the field {name[:40]!r} on an item of {key[:40]!r}"
            if doubt not in self._doubted:
                self._doubted.add(doubt)
                self.keep(key, [], doubt)

    def attempt(self, key: str, value: object, read: Callable[[Any], None]) -> None:
        """Call `read` on a field, or keep the field as unread if it is malformed."""
        try:
            read(value)
        except InputError as error:
            self._keep_malformed(key, value, error)

    def each(self, key: str, entries: object, read: Callable[[Document], None]) -> None:
        """Call `read` on each object in a list, and keep those that are malformed as unread."""
        for entry in values.items(entries):
            if not values.is_blank(entry):
                try:
                    read(values.record(entry))
                except InputError as error:
                    self._keep_malformed(key, [entry], error)

    def _keep_malformed(self, key: str, value: object, error: InputError) -> None:
        if isinstance(error, LimitError):
            raise error
        self.keep(key, value, f"an item of {key[:40]!r} that cannot be read ({error.message})")

    def finish(self, *, title: object, author: object, rules: object, solution: object) -> Puzzle:
        lit = None if self.lit is None else tuple(sorted(self.lit))
        return Puzzle(
            self.grid,
            givens=tuple(self.givens),
            pencillings=tuple(self.pencillings),
            clues=tuple(self.clues),
            scene=Scene(tuple(self.drawings), tuple(dict.fromkeys(self.hints)), lit),
            rules=values.text(rules).replace(NO_RULES, ""),
            title=values.text(title),
            author=values.text(author),
            solution=stored_solution(solution, self.grid),
            origin=self.origin,
            foreign=tuple(self.foreign),
        )


def in_box_order(regions: Sequence[Cells], rows: int, columns: int) -> tuple[Cells, ...]:
    """Number regular boxes in reading order, as solvers do. Other regions keep their order."""
    ordered = tuple(sorted(tuple(sorted(region)) for region in regions))
    shape = box_shape(len(ordered[0])) if ordered else (1, 1)
    regular = any(ordered == boxes(rows, columns, *sides) for sides in (shape, shape[::-1]))
    return ordered if regular else tuple(regions)


def letter_digit(letter: object, grid: Grid) -> int | None:
    """What a letter stands for where the boxes need more than nine digits: A is 10."""
    if not (isinstance(letter, str) and len(letter) == 1 and letter.isascii() and letter.isalpha()):
        return None
    digit = int(letter, 36)
    fills_boxes = {len(region) for region in grid.regions} == {len(grid.digits)}
    return digit if fills_boxes and digit in grid.digits else None


def stored_marks(stored: object, count: int) -> list[str]:
    """A stored solution's mark for each of `count` cells. Text of another length stays whole."""
    if isinstance(stored, list):
        rows = (row if isinstance(row, list) else [row] for row in stored)
        return [str(m) if type(m) is int else values.text(m).strip() for row in rows for m in row]
    text = values.text(stored)[: 20 * count]
    spellings = (text.split(","), text.split(), list(text), list("".join(text.split())))
    return [mark.strip() for mark in next((s for s in spellings if len(s) == count), [text])]


def stored_solution(stored: object, grid: Grid) -> Rows | None:
    """A solution stored as text, a flat list or rows. A placeholder leaves its cell None.

    Zeros are placeholders too where a row has several. A solution of another size is no use.
    """
    marks = stored_marks(stored, len(grid.cells))
    if len(marks) != len(grid.cells):
        return None
    meaning = {mark: letter_digit(mark, grid) or values.whole_or_none(mark) for mark in set(marks)}
    digits = [meaning[mark] for mark in marks]
    rows = [digits[start : start + grid.columns] for start in range(0, len(digits), grid.columns)]
    if any(row.count(0) > 1 for row in rows):
        rows = [[digit or None for digit in row] for row in rows]
    return tuple(map(tuple, rows)) if any(map(any, rows)) else None
