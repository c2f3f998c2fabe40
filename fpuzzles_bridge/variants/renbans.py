"""Renban and nabner lines, which speak of their digits in any order."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import BOTH, Part, each_two, no_repeats
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import apply, compare
from fpuzzles_bridge.model.constraint import Constraint


class Renban(Constraint, frozen=True, tag="renban"):
    """The cells hold a run of consecutive digits, each once, in any order."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, what = tuple(dict.fromkeys(self.cells)), f"the renban from {self.cells[0]}"
        values = scope.values_in(cells)

        def fault(board: Board) -> str:
            known = [number for number in board.numbers(values) if isinstance(number, int)]
            span = f"{min(known)} and {max(known)} do not fit in a run of {len(cells)}"
            return f"{what} is not consecutive: {span}"

        yield no_repeats("renban-repeat", scope.value, cells, f"on {what}")
        yield Part(
            compare("<", apply("spread", values), len(cells)), "renban-gap", self.cells, fault
        )


class Nabner(Constraint, frozen=True, tag="nabner"):
    """No two of the cells, wherever they lie, hold equal or consecutive digits."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells = tuple(dict.fromkeys(self.cells))
        say = f"{BOTH} are equal or consecutive on a nabner line"
        yield each_two("nabner-too-close", scope.value, cells, abs(X - Y) > 1, say)
