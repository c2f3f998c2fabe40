"""X-sums."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import framed_number
from fpuzzles_bridge.draw.looks.pieces import BLACK
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part, written_sum
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of, among, equal, implies, total
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.rules.binding.binders.outside_rules import bind_clue
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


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

        if scope.in_one_house(cells):
            yield Part(among(values[0], [n for n in lengths if self._can_open(n, scope.values)]))
        sums = (
            implies(among(values[0], (n,)), equal(total(values[1:n]), self.value - n))
            for n in lengths
        )
        yield Part(all_of((among(values[0], lengths), *sums)), "x-sum-wrong", cells, faults)

    def _can_open(self, length: int, values: tuple[int, ...]) -> bool:
        """Whether so many different values, one of which is their number, might make the sum."""
        others, more = [value for value in values if value != length], max(length - 1, 0)
        return sum(others[:more]) <= self.value - length <= sum(others[::-1][:more])


add_look(
    XSum,
    "X-sum",
    "a number outside, in a circle",
    framed_number(rounded=True),
    form="clue",
    colour=BLACK,
)


add_wordings(
    __name__,
    r"""
name x-sum
    called x sum
    means x-sum on outside clue

rule x-sum
    means (is clue (= (sum (first (letter _) it))))
    awaits x-is-first
    on outside clue, outside circle, outside square
rule x-sum
    means (is clue (= (sum (first (number (first 1 it)) it))))
    on outside clue, outside circle, outside square
say x-sum: A circled clue outside the grid gives the sum of the first X digits in that row or column, where X is the first digit.
phrase x-is-first
    x/n (be | equal) (first/closest [of this] digit/cell | digit in first/closest cell | digit closest/adjacent to clue)
aside first-is-x
    needs x-is-first
    allows view
    on anywhere
    after x-sum numbered-room
""",  # noqa: E501
)


bind_clue(XSum)


def examples() -> list[Example]:
    return [Example(XSum(FOUR.row(2)[::-1], Cell(2, 5), 6), "2413", {"x-sum-wrong": "23.."})]
