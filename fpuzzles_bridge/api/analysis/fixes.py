"""Givens that would make a puzzle with several solutions unique."""

from collections import Counter
from typing import NamedTuple

from fpuzzles_bridge.api.searching import Searcher, status_of
from fpuzzles_bridge.api.stored import stored_filling
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Given, Puzzle

MOST_FIXES = 5
SETS_TRIED = 3
"""How many sets of givens are sought, where no one given is enough."""

Digits = dict[Cell, int]


class Fixes(NamedTuple):
    """With `to_stored`, each leads to the solution that the puzzle stores."""

    found: list[list[Given]]
    to_stored: bool
    timed_out: bool


def fixes_for(puzzle: Puzzle, solution: Filling, searcher: Searcher) -> Fixes:
    """Single givens if there are any, and else sets of which no given can go."""
    hunt, to_stored = _Hunt(puzzle, searcher), False
    try:
        stored = stored_filling(puzzle)
        if stored and len(stored.digits) == len(puzzle.grid.cells):
            to_stored = bool(hunt.solutions(stored.digits))
        aim = stored.digits if stored and to_stored else solution.digits
        options = [(cell, digit) for cell in puzzle.grid.cells for digit in puzzle.grid.digits]
        hunt.singles(list(aim.items()) if to_stored else options)
        for turn in range(0 if hunt.found else SETS_TRIED):
            hunt.several(aim, turn)
    except TimeoutError:
        return Fixes(hunt.found, to_stored, True)
    return Fixes(sorted(hunt.found, key=len), to_stored, False)


class _Hunt:
    """Each solution that it meets is kept, since a digit that two of them share fixes nothing."""

    def __init__(self, puzzle: Puzzle, searcher: Searcher) -> None:
        self._puzzle, self._searcher = puzzle, searcher
        self._met: set[frozenset[tuple[Cell, int]]] = set()
        self._times: Counter[tuple[Cell, int]] = Counter()
        self.found: list[list[Given]] = []

    def solutions(self, givens: Digits) -> list[Digits]:
        """Up to two."""
        outcome = self._searcher.search(self._puzzle, fixed=Filling(givens))
        if status_of(outcome) == "timeout":
            raise TimeoutError
        for each in outcome.solutions:
            if (digits := frozenset(each.digits.items())) not in self._met:
                self._met.add(digits)
                self._times.update(digits)
        return [each.digits for each in outcome.solutions]

    def _keep(self, givens: Digits) -> None:
        if (fix := [Given(*each) for each in sorted(givens.items())]) not in self.found:
            self.found.append(fix)

    def singles(self, options: list[tuple[Cell, int]]) -> None:
        given = {each.cell for each in self._puzzle.givens}
        for cell, digit in options:
            is_hopeful = cell not in given and self._times[cell, digit] < 2
            if is_hopeful and len(self.solutions({cell: digit})) == 1:
                self._keep({cell: digit})
            if len(self.found) == MOST_FIXES:
                return

    def several(self, aim: Digits, turn: int) -> None:
        """Give the rarest digits of a solution until it is the only one. Turns start apart."""
        givens: Digits = {}
        while rival := next((each for each in self.solutions(givens) if each != aim), None):
            differing = [cell for cell in aim if rival[cell] != aim[cell]]
            differing.sort(key=lambda cell: self._times[cell, aim[cell]])
            cell = differing[0 if givens else turn % len(differing)]
            givens[cell] = aim[cell]
        for cell in list(givens):
            fewer = {other: digit for other, digit in givens.items() if other != cell}
            givens = fewer if len(self.solutions(fewer)) == 1 else givens
        self._keep(givens)
