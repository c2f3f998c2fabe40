"""Sandwich sums."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part, written_sum
from fpuzzles_bridge.logic.patterns import Covers, Enclosed
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among, equal
from fpuzzles_bridge.model.bases import OutsideClue


class Sandwich(OutsideClue, frozen=True, tag="sandwich"):
    """Each crust is in the line once, and the digits between them sum to the clue.

    The crusts are the grid's least and greatest digit, unless `crusts` names two others.
    """

    crusts: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(not self.crusts or len(set(self.crusts)) == 2, "needs two different crusts")

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, grid = self.cells, scope.grid
        crusts = self.crusts or (grid.digits[0], grid.digits[-1])

        def faults(board: Board) -> Faults:
            what = f"the sandwich at {grid.side(self.clue)}"
            places = [n for n, cell in enumerate(cells) if board.digits.get(cell) in crusts]
            if sorted(board.digits[cells[n]] for n in places) == sorted(crusts):
                whole = cells[places[0] : places[1] + 1]
                made = written_sum(board, whole[1:-1], self.value)
                yield whole, f"{what} sums to {made}, not {self.value}"
            elif len(places) > 1 or len(board.placed(cells)) == len(cells):
                yield cells, f"{what} needs exactly one {crusts[0]} and one {crusts[1]}"

        digits = scope.digits_in(cells)
        filling = Enclosed(scope.values_in(cells), tuple(among(d, crusts) for d in digits))
        has_both = Covers(digits, tuple(frozenset((crust,)) for crust in crusts))
        yield Part(has_both & equal(filling, self.value), "sandwich-sum", cells, faults)
