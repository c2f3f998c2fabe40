"""Sandwich sums."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import number
from fpuzzles_bridge.draw.looks.pieces import BLACK
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part, written_sum
from fpuzzles_bridge.logic.patterns import Covers, Enclosed
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among, equal
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.rules.binding.binders.outside_rules import numbered_clue
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.variants.bounded_sums import bound_of, bounded_sum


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
        crusts = self.crusts or (grid.digits[grid.blanks], grid.digits[-1])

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


add_look(Sandwich, "sandwich", "a number outside", number, form="clue", colour=BLACK)


add_wordings(
    __name__,
    r"""
name sandwich
    called sandwich
    means sandwich on outside clue
rule sandwich crusts
    means (is clue (= (sum (between (crusts *crusts) it))))
    means (is (sum (between (crusts *crusts) it)) (= clue))
    means (is clue (= (sum (between extremes it))))
    on outside clue, outside circle, outside square
say sandwich crusts=no: {marks} gives the sum of the digits between the smallest and the greatest digit in that row or column.
say sandwich: {marks} gives the sum of the digits between {crusts} in that row or column.
""",  # noqa: E501
)


@binds_each(Sandwich, "clue")
def _bind_sandwich(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    crusts, digits = rule.values.get("crusts"), rule.grid.digits
    if crusts:
        require(set(crusts) <= set(digits), "the grid lacks a digit that the rule names")
        crusts = None if set(crusts) == {digits[0], digits[-1]} else tuple(crusts)
    if bound_of(figure):
        ends = crusts or (digits[0], digits[-1])
        return bounded_sum(("between", ("crusts", *ends), "it"), figure, rule)
    return numbered_clue(Sandwich, figure, rule, crusts=crusts)


def examples() -> list[Example]:
    return [
        Example(Sandwich(FOUR.row(2), Cell(2, 0), 3), "2431", {"sandwich-sum": ".41."}),
        Example(Sandwich(FOUR.row(2), Cell(2, 0), 0, (1, 2)), "3214", {"sandwich-sum": "2314"}),
    ]
