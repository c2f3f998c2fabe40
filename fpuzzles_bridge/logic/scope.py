"""What a rule may ask of a puzzle."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

from fpuzzles_bridge.logic.layers import Regions
from fpuzzles_bridge.logic.terms import Cond, Expr, Field, In, Term, Truth, Var, equal, total
from fpuzzles_bridge.model.filling import LayerPlan
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Grid, Pair, Vector

DIGIT = "digit"


class Digits(Field, frozen=True):
    """The digit of each cell. With `blanks`, 0 stands for none."""

    blanks: bool = False


class Scope:
    """A grid with its unknowns. `puzzle_scope.scope_of` adds what a puzzle's constraints declare.

    Repeats and givens speak of `digit(cell)`, and arithmetic of `value(cell)`, which is one of the
    rising `values`. `regions` are those to be found, and then stand for the grid's own in each
    rule that speaks of boxes.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.digit: Callable[[Cell], Var] = _digits(grid).__getitem__
        self.value: Callable[[Cell], Term] = self.digit
        self.values = grid.digits
        self.changed: dict[Cell, Term] = {}
        """The value of each cell where that is not its digit."""
        self.regions: Regions | None = None
        self.plans: dict[str, LayerPlan] = {}
        self.shared: dict[tuple[object, ...], Expr] = {}
        """The terms that saved rules have in common."""
        self.bulk = 0
        """About how many clauses those take."""
        self._holds: dict[tuple[Cell, int], Truth] = {}

    @property
    def is_plain(self) -> bool:
        """Whether each rule means what it does on the bare grid."""
        return not self.changed and self.regions is None

    def change(self, cell: Cell, value: Expr) -> None:
        """Give the cell another value."""
        self.changed[cell] = value if isinstance(value, Term) else 0 * self.digit(cell) + value  # type: ignore[assignment]
        self.value = lambda at: self.changed[at] if at in self.changed else self.digit(at)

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
        """Whether the cells are all different and share a house, so that no value can repeat."""
        different = frozenset(cells)
        is_set = len(different) == len(cells) and different.isdisjoint(self.changed)
        return is_set and any(map(different.issubset, self._houses))

    @cached_property
    def _houses(self) -> list[frozenset[Cell]]:
        return [frozenset(house) for house in self.grid.houses.values()]

    def pairs(self, moves: Iterable[Vector] = ORTHOGONAL) -> tuple[Pair, ...]:
        """Each two cells that lie one of the moves apart, once, in reading order."""
        return _pairs(self.grid.rows, self.grid.columns, tuple(moves))

    def box_number(self, cell: Cell) -> Expr:
        """0 for a cell in no box. Unknown regions go by the order of their first cells."""
        return self.regions.number(cell) if self.regions else self.grid.box_of.get(cell, 0)

    def together(self, a: Cell, b: Cell) -> Cond:
        """The two cells are in one box, or both in none."""
        if self.regions:
            return self.regions.together(a, b)
        return equal(self.box_number(a), self.box_number(b))

    def place_in_box(self, cell: Cell) -> Expr:
        """The cell's place in its box, in reading order from 1."""
        if (key := ("place", cell)) not in self.shared:
            earlier = (other for other in self.grid.cells if other <= cell)
            self.shared[key] = total(self.together(cell, other) for other in earlier)
        return self.shared[key]

    def boxes(self) -> Iterator[tuple[str, Mapping[Cell, Cond]]]:
        """Each box by name, with the truth that a cell is in it. Unknown ones come many times."""
        cells = self.grid.cells
        for cell in cells if self.regions else ():
            yield f"the region of {cell}", {other: self.together(cell, other) for other in cells}
        for number, box in enumerate(() if self.regions else self.grid.regions, 1):
            yield f"box {number}", dict.fromkeys(box, True)


@lru_cache(maxsize=16)
def _digits(grid: Grid) -> dict[Cell, Var]:
    field = Digits(DIGIT, grid.digits, grid.blanks)
    return {cell: Var(field, cell) for cell in grid.cells}


@lru_cache(maxsize=64)
def _pairs(rows: int, columns: int, moves: tuple[Vector, ...]) -> tuple[Pair, ...]:
    return tuple(Grid(rows, columns, ()).pairs(moves))
