"""What a rule may ask of a puzzle."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from fpuzzles_bridge.logic.terms import Expr, Field, In, Term, Truth, Var
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Grid, Pair, Vector

DIGIT = "digit"


class Scope:
    """A grid with its unknowns.

    Repeats and givens speak of `digit(cell)`, and arithmetic of `value(cell)`, which is one of the
    rising `values`. Nothing in a puzzle sets the two apart yet.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.digit: Callable[[Cell], Var] = _digits(grid).__getitem__
        self.value: Callable[[Cell], Term] = self.digit
        self.values = grid.digits
        self.shared: dict[tuple[object, ...], Expr] = {}
        """The terms that saved rules have in common."""
        self.bulk = 0
        """About how many clauses those take."""
        self._holds: dict[tuple[Cell, int], Truth] = {}

    def holds(self, cell: Cell, digit: int) -> Truth:
        """The cell holds the digit."""
        if (found := self._holds.get((cell, digit))) is None:
            found = self._holds[cell, digit] = In(self.digit(cell), frozenset((digit,)))
        return found

    def digits_in(self, cells: Iterable[Cell]) -> tuple[Var, ...]:
        return tuple(map(self.digit, cells))

    def values_in(self, cells: Iterable[Cell]) -> tuple[Term, ...]:
        return tuple(map(self.value, cells))

    def in_one_house(self, cells: Sequence[Cell]) -> bool:
        """Whether the cells are all different and share a house, so that no digit can repeat."""
        different = frozenset(cells)
        return len(different) == len(cells) and any(map(different.issubset, self._houses))

    @cached_property
    def _houses(self) -> list[frozenset[Cell]]:
        return [frozenset(house) for house in self.grid.houses.values()]

    def pairs(self, moves: Iterable[Vector] = ORTHOGONAL) -> tuple[Pair, ...]:
        """Each two cells that lie one of the moves apart, once, in reading order."""
        return _pairs(self.grid.rows, self.grid.columns, tuple(moves))


@lru_cache(maxsize=16)
def _digits(grid: Grid) -> dict[Cell, Var]:
    field = Field(DIGIT, grid.digits)
    return {cell: Var(field, cell) for cell in grid.cells}


@lru_cache(maxsize=64)
def _pairs(rows: int, columns: int, moves: tuple[Vector, ...]) -> tuple[Pair, ...]:
    return tuple(Grid(rows, columns, ()).pairs(moves))
