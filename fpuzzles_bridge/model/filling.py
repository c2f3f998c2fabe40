"""What a solver puts into a grid, and what can be wrong with it."""

import re
from typing import Literal

from msgspec import Struct

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Moves

Rows = tuple[tuple[int | None, ...], ...]
Form = Literal["path", "loop", "shade", "regions", "numbers"]
WALK_FORMS: tuple[Form, ...] = ("path", "loop")

REGIONS = "regions"
"""The name of the layer of regions that are to be found."""


class LayerPlan(Struct, frozen=True, omit_defaults=True):
    """What a puzzle says of a layer: its name and form, and what that form needs.

    Numbers are each one of the rising `values`. They stand in the cells of the grid, or with a
    `count`, apart from it in rows of so many `columns`. A path or loop takes `moves`, and a path
    may have known `ends`.
    """

    name: str
    form: Form = "shade"
    values: tuple[int, ...] = ()
    count: int = 0
    columns: int = 0
    moves: Moves = "orthogonal"
    ends: Cells = ()
    may_touch: bool = True

    def __post_init__(self) -> None:
        if not _NAME.fullmatch(self.name) or _RESERVED.fullmatch(self.name):
            is_kept = self.name == REGIONS and self.form == "regions"
            self._require(
                is_kept, "needs a name of up to 40 letters, digits and spaces, of its own"
            )
        self._require(self.form != "regions" or self.name == REGIONS, "cannot be regions")
        if self.form == "numbers":
            self._require(list(self.values) == sorted(set(self.values)), "needs rising values")
            self._require(bool(self.values), "needs one value or more")
            limits.LAYER_VALUES.check(len(self.values))
            limits.LAYER_PLACES.check(self.count)
            self._require(0 <= self.columns <= self.count, "has more columns than places")

    def _require(self, holds: bool, complaint: str) -> None:
        if not holds:
            raise InputError("bad-constraint", f"the layer {self.name[:40]!r} {complaint}")


_NAME = re.compile(r"\w(?:[\w -]{0,38}\w)?")
_RESERVED = re.compile(r"digit|value|slot|regions|region \d+")


def is_helper(name: str) -> bool:
    """Whether a layer only serves to state a rule, and so is no part of the answer."""
    return name.startswith("_")


class Layer(Struct, frozen=True):
    """A part of an answer besides its digits. A path or loop lists its cells in walking order.

    Of the `open` cells it is not yet known whether they are in it. Regions and numbers have one of
    `numbers` for each place, in reading order, and None where that is open.
    """

    form: Form
    cells: Cells
    open: Cells = ()
    numbers: tuple[int | None, ...] = ()

    @property
    def is_whole(self) -> bool:
        return not self.open and None not in self.numbers

    def as_part(self, grid: Grid) -> "Layer":
        """The layer with these cells in it, and every other cell open."""
        rest = tuple(cell for cell in grid.cells if cell not in self.cells)
        return Layer(self.form, self.cells, rest, self.numbers)


class Filling(Struct, frozen=True):
    """A full or partial answer. An empty cell is absent from `digits`; `layers` go by name."""

    digits: dict[Cell, int]
    layers: dict[str, Layer] = {}

    @classmethod
    def of_rows(cls, rows: Rows) -> "Filling":
        return cls(
            {
                Cell(r, c): digit
                for r, row in enumerate(rows, 1)
                for c, digit in enumerate(row, 1)
                if digit is not None
            }
        )

    def rows(self, grid: Grid) -> Rows:
        return tuple(tuple(map(self.digits.get, grid.row(r))) for r in range(1, grid.rows + 1))


def shown_layers(filling: Filling | None) -> dict[str, Layer]:
    """The layers that are a part of the answer."""
    layers = filling.layers if filling else {}
    return {name: layer for name, layer in layers.items() if not is_helper(name)}


class Violation(Struct, frozen=True):
    """A broken rule: a `code` for programs, the cells at fault, and a sentence for people."""

    code: str
    cells: Cells
    message: str
