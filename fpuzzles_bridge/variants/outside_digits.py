"""Clues outside the grid that list digits."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_of, includes
from fpuzzles_bridge.logic.patterns import Covers
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, implies
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, names


class DigitList(Constraint, frozen=True):
    """`clue` is where the digits `values` are written, and `cells` run inward from it."""

    clue: Cell = Cell(0, 0)
    values: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(0 < len(self.values) == len(set(self.values)), "needs different digits")


class OutsideDigits(DigitList, frozen=True, tag="outside-digits"):
    """Each listed digit is among the cells, which are the first few of a row or column."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"{names(self.cells)} lack"
        yield includes("outside-digit-missing", scope.digit, self.cells, each_of(self.values), what)


class NextToDigit(DigitList, frozen=True, tag="next-to-digit"):
    """`digit` is in the line, and the listed digits are all those that stand next to it."""

    digit: int = 9

    def parts(self, scope: Scope) -> Iterator[Part]:
        places = [scope.holds(cell, self.digit) for cell in self.cells]
        say = f"the line at {scope.grid.side(self.clue)} has no {self.digit}"
        yield Part(any_of(places), "next-to-wrong", self.cells, say)
        listed = " and ".join(map(str, self.values))
        groups = tuple(frozenset((value,)) for value in self.values)
        for place, cell in enumerate(self.cells):
            beside = [other for n, other in enumerate(self.cells) if abs(n - place) == 1]
            fits = len(beside) == len(groups) and Covers(scope.digits_in(beside), groups)
            say = f"the {self.digit} at {cell} must have just {listed} next to it"
            yield Part(implies(places[place], fits), "next-to-wrong", (cell, *beside), say)
