"""Minimum and maximum cells, and the rules that all of them are marked."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import apply
from fpuzzles_bridge.model.bases import CellRule, GridRule
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid


class Extreme(CellRule, frozen=True):
    """`others` are as a rule the orthogonal neighbours that lack the same mark."""

    others: Cells = ()


class Minimum(Extreme, frozen=True, tag="minimum"):
    """The digit is less than each digit in `others`."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs = [(self.cell, other) for other in self.others]
        say = "{x} in the minimum cell {a} is not less than {y} at {b}"
        yield each_pair("not-minimum", scope.value, pairs, X < Y, say)


class Maximum(Extreme, frozen=True, tag="maximum"):
    """The digit is greater than each digit in `others`."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs = [(self.cell, other) for other in self.others]
        say = "{x} in the maximum cell {a} is not greater than {y} at {b}"
        yield each_pair("not-maximum", scope.value, pairs, X > Y, say)


class NoExtreme(GridRule, frozen=True):
    """A rule on each cell and its orthogonal neighbours, but for the `exempt` cells."""

    exempt: Cells = ()

    def surroundings(self, grid: Grid) -> dict[Cell, Cells]:
        return {cell: grid.neighbours(cell) for cell in grid.cells if cell not in self.exempt}


class NoMaximum(NoExtreme, frozen=True, tag="no-maximum"):
    """No unmarked digit is greater than all its orthogonal neighbours."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell, others in self.surroundings(scope.grid).items():
            is_matched = scope.value(cell) <= apply("max", scope.values_in(others))
            say = f"{cell} has no mark, but is greater than all its neighbours"
            yield Part(is_matched, "unmarked-maximum", (cell, *others), say)


class NoMinimum(NoExtreme, frozen=True, tag="no-minimum"):
    """No unmarked digit is less than all its orthogonal neighbours."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell, others in self.surroundings(scope.grid).items():
            is_matched = scope.value(cell) >= apply("min", scope.values_in(others))
            say = f"{cell} has no mark, but is less than all its neighbours"
            yield Part(is_matched, "unmarked-minimum", (cell, *others), say)
