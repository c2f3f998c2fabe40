"""X-sums."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part, written_sum
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of, among, equal, implies, total
from fpuzzles_bridge.model.bases import OutsideClue


class XSum(OutsideClue, frozen=True, tag="x-sum"):
    """The first X digits sum to the clue, where X is the first digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, values = self.cells, scope.values_in(self.cells)
        lengths = [length for length in scope.values if 0 <= length <= len(cells)]

        def faults(board: Board) -> Faults:
            what = f"the X-sum at {scope.grid.side(self.clue)}"
            if (length := board.known(values[0])) in lengths:
                made = written_sum(board, cells[:length], self.value)
                yield cells[:length] or cells[:1], f"{what} is {made}, not {self.value}"
            elif length is not None:
                yield cells[:1], f"{what} starts with {length}, but has only {len(cells)} cells"

        if any(set(cells) <= set(house) for house in scope.grid.houses.values()):
            yield Part(among(values[0], [n for n in lengths if self._can_open(n, scope.values)]))
        sums = (
            implies(among(values[0], (n,)), equal(total(values[1:n]), self.value - n))
            for n in lengths
        )
        yield Part(all_of((among(values[0], lengths), *sums)), "x-sum-wrong", cells, faults)

    def _can_open(self, length: int, values: tuple[int, ...]) -> bool:
        """Whether so many different values, one of which is their number, might make the sum."""
        others, more = [value for value in values if value != length], max(length - 1, 0)
        if len(set(self.cells)) < len(self.cells):
            return True
        return sum(others[:more]) <= self.value - length <= sum(others[::-1][:more])
