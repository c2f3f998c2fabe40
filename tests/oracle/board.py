"""The grid as a check sees it, and the register of checks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Pair, names

Faults = Iterator[tuple[Iterable[Cell], str]]
"""For each fault, its cells and a sentence that a solver understands."""


class Board(NamedTuple):
    grid: Grid
    digits: dict[Cell, int]
    layers: dict[str, Layer]

    def placed(self, cells: Iterable[Cell]) -> list[tuple[Cell, int]]:
        """Those of the cells that are filled, each with its digit."""
        return [(cell, self.digits[cell]) for cell in cells if cell in self.digits]

    def values(self, cells: Iterable[Cell]) -> list[int]:
        """The digits that the cells hold so far."""
        return [self.digits[cell] for cell in cells if cell in self.digits]

    def full(self, cells: Iterable[Cell]) -> bool:
        return all(cell in self.digits for cell in cells)

    def filled_pairs(self, pairs: Iterable[Pair]) -> Iterator[tuple[Cell, Cell, int, int]]:
        """Each pair with both cells filled, followed by their digits."""
        digits = self.digits
        return ((a, b, digits[a], digits[b]) for a, b in pairs if a in digits and b in digits)

    def least_sum(self, cells: Sequence[Cell]) -> int:
        """The sum of the cells, with the least digit in each empty one."""
        return sum(self.digits.get(cell, self.grid.digits[0]) for cell in cells)

    def written_sum(self, cells: Sequence[Cell]) -> str:
        """A sum for a message: "1 + 2 = 3", or "at least 3" where cells are empty."""
        if not self.full(cells):
            return f"at least {self.least_sum(cells)}"
        if len(cells) < 2:
            return str(self.least_sum(cells))
        return f"{' + '.join(map(str, self.values(cells)))} = {self.least_sum(cells)}"

    def misses(self, cells: Sequence[Cell], total: int) -> bool:
        """Whether the cells are full with another sum than `total`, or are already past it."""
        least = self.least_sum(cells)
        return least > total or (least < total and self.full(cells))

    def repeats(self, cells: Iterable[Cell], where: str) -> Faults:
        """A fault for each digit that stands in more than one of the cells."""
        holders: dict[int, list[Cell]] = {}
        for cell, digit in self.placed(dict.fromkeys(cells)):
            holders.setdefault(digit, []).append(cell)
        for digit, found in holders.items():
            if len(found) > 1:
                yield found, f"{digit} repeats {where}: {names(found)}"

    def unequal_sums(self, groups: Sequence[Cells], what: str) -> Faults:
        """A fault for the first group whose sum cannot be that of the first full group."""
        model = next((group for group in groups if self.full(group)), None)
        if model is None:
            return
        for group in groups:
            if self.misses(group, self.least_sum(model)):
                sums = [f"{names(each)} make {self.written_sum(each)}" for each in (model, group)]
                yield model + group, f"{what} has unequal sums: {sums[0]}, but {sums[1]}"
                return


Kind = TypeVar("Kind", bound=Constraint)
Check = Callable[[Kind, Board], Faults]

_CHECKS: dict[type[Constraint], list[tuple[str, Check[Any]]]] = {}


def checks(kind: type[Kind], code: str) -> Callable[[Check[Kind]], Check[Kind]]:
    """Register a function that finds one way in which a constraint of `kind` is broken."""

    def register(check: Check[Kind]) -> Check[Kind]:
        _CHECKS.setdefault(kind, []).append((code, check))
        return check

    return register


def checks_of(kind):
    """A kind's violation codes, each with its check."""
    return _CHECKS[kind]


def path_cells(board):
    """The cells of the path, or None where the user gave no path."""
    return set(board.layers["path"].cells) if "path" in board.layers else None
