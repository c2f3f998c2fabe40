"""ISS's cells besides the grid's: variables, unknown regions, and the digits that houses lack.

They lie on one sheet, below the grid, so that an item on them is read as one on the grid is.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from fpuzzles_bridge.formats.iss.layout import LARGEST, Layout
from fpuzzles_bridge.formats.iss.syntax import (
    EXTRA_CELL,
    GIVEN,
    Item,
    cell_id,
    find_cell,
    number,
    refusal,
    stand_in,
)
from fpuzzles_bridge.logic.layers import Numbering, Regions
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Var, among, any_of, linear, negation
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.filling import REGIONS
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid

REGION_CELLS = "CC"
"""The prefix of the cells that hold each cell's region under chaos construction."""
_SIZE = re.compile(r"(?:([1-9]\d{0,3})x)?([1-9]\d{0,3})", re.ASCII)


class Sheet:
    """`groups` has the cells of each group by its prefix, and the grid's by "".

    `scope` is on the whole sheet, and has each cell's unknown for its digit.
    """

    def __init__(self, items: Sequence[Item], on: Layout) -> None:
        grid = self.grid = on.grid
        self.groups: dict[str, Cells] = {"": grid.cells}
        self.ids: dict[str, Cell] = {}
        self.unknowns: dict[Cell, Any] = {cell: Scope(grid).digit(cell) for cell in grid.cells}
        self.regions: Regions | None = None
        self._rows = grid.rows
        if any(found.name == "ChaosConstruction" for found in items):
            size = on.size or max(grid.rows, grid.columns)
            self.regions = Regions(REGIONS, tuple(range(1, len(grid.cells) // size + 1)), size)
            cells = self._add(REGION_CELLS, len(grid.cells), grid.columns)
            self.unknowns |= zip(cells, map(self.regions.number, grid.cells), strict=True)
        declared = {
            found.arguments[0]: found for found in items if found.name == "Var" and found.arguments
        }
        for prefix, found in declared.items():
            self._add_variables(prefix, *(*found.arguments[1:], "", "")[:2])
        if any(found.name == "Doppelganger" for found in items):
            self._add_doppelgangers(on)
        self.layout = Layout(Grid(self._rows, LARGEST, grid.digits, latin=False))
        self.scope = Scope(Grid(0, 0, grid.digits))
        self.scope.grid = self.layout.grid
        self.scope.digit = self.scope.value = self.unknown

    def _add(self, prefix: str, count: int, columns: int) -> Cells:
        limits.LAYER_PLACES.check(count + len(self.ids))
        top = self._rows + 2
        cells = tuple(Cell(top + n // columns, 1 + n % columns) for n in range(count))
        self.groups[prefix], self._rows = cells, cells[-1].row
        self.ids |= {prefix + (str(n) if count > 1 else ""): c for n, c in enumerate(cells, 1)}
        return cells

    def _add_variables(self, prefix: str, label: str, size: str) -> None:
        match, grid = _SIZE.fullmatch(size), self.grid
        count = int(match[1] or 1) * int(match[2]) if match else 1
        columns = int(match[2]) if match and match[1] else grid.columns
        if not re.fullmatch("[A-Z]{1,10}", prefix) or columns > LARGEST:
            raise refusal(
                f"the variables {prefix[:20]!r} need a capital name, and at most 16 columns"
            )
        cells = self._add(f"V{prefix}", count, columns)
        name = " ".join([f"V{prefix}", *re.findall(r"\w+", unquote(label), re.ASCII)])[:40].strip()
        is_on_grid = (count, columns) == (len(grid.cells), grid.columns)
        field = Numbering(name, grid.digits, *(() if is_on_grid else (count, min(count, columns))))
        places = grid.cells if is_on_grid else range(count)
        self.unknowns |= zip(cells, map(field, places), strict=True)

    def _add_doppelgangers(self, on: Layout) -> None:
        """Each of these cells holds the digit that a column, a row or a box lacks."""
        grid = self.grid
        columns = [grid.column(n + 1) for n in range(grid.columns)]
        rows = [grid.row(n + 1) for n in range(grid.rows)]
        box_width = len({cell.column for box in on.boxes[:1] for cell in box})
        groups = (
            ("DGR", columns, grid.columns),
            ("DGC", rows, grid.columns),
            ("DGB", on.boxes, box_width),
        )
        for prefix, houses, width in groups:
            cells = self._add(prefix, len(houses), width) if houses else ()
            for cell, house in zip(cells, houses, strict=True):
                held = [self.unknowns[each] for each in house]
                self.unknowns[cell] = linear(
                    (d, negation(any_of(among(x, [d]) for x in held))) for d in grid.digits[1:]
                )

    def narrow(self, items: Sequence[Item]) -> None:
        """Leave each group only the values that these givens allow to some of its cells."""
        allowed: dict[Cell | None, set[int]] = {}
        for given in (part for found in items if found.name == GIVEN for part in found.arguments):
            name, *digits = given.split("_")
            allowed.setdefault(self.ids.get(name), set(self.grid.digits)).intersection_update(
                map(number, digits)
            )
        for prefix, cells in self.groups.items():
            field = getattr(self.unknown(cells[0]), "field", None)
            values = set[int]().union(*(allowed.get(cell, self.grid.digits) for cell in cells))
            if prefix.startswith("V") and values and isinstance(field, Numbering):
                field = Numbering(field.name, tuple(sorted(values)), field.count, field.columns)
                self.unknowns |= {cell: Var(field, self.unknowns[cell].place) for cell in cells}

    def unknown(self, cell: Cell) -> Any:
        """A variable, or for a digit that is lacked, a term on the grid's."""
        if cell not in self.unknowns:
            raise refusal("a constraint reaches past its cells")
        return self.unknowns[cell]

    def find(self, name: str) -> Cell | None:
        """The cell of the sheet that an argument names, if it names one."""
        cell = find_cell(name)
        is_undeclared = name not in self.ids and EXTRA_CELL.fullmatch(name)
        if is_undeclared or (cell is not None and cell not in self.grid):
            raise refusal(f"{name[:20]!r} is no cell of this puzzle")
        return cell or self.ids.get(name)

    def cell(self, name: str) -> Cell:
        if (cell := self.find(name)) is None:
            raise refusal(f"{name[:20]!r} is no cell of this puzzle")
        return cell

    def placed(self, arguments: Sequence[str]) -> tuple[str, ...]:
        """The arguments, with each cell spelt as one of the sheet."""
        cells = map(self.find, arguments)
        return tuple(
            stand_in(cell) if cell else x for x, cell in zip(arguments, cells, strict=True)
        )

    def group_of(self, cell: Cell) -> Cells:
        return next(cells for cells in self.groups.values() if cells[0] <= cell <= cells[-1])

    def name_of(self, cell: Cell) -> str:
        return cell_id(cell) if cell in self.grid else self._names[cell]

    @cached_property
    def _names(self) -> dict[Cell, str]:
        return {cell: name for name, cell in self.ids.items()}
