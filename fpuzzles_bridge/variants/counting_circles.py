"""Counting circles."""

from collections.abc import Iterator
from functools import partial

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, equal, implies, linear, total
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, names


class CountingCircles(Constraint, frozen=True, tag="counting-circles"):
    """A digit in one of the cells is the number of the cells that hold that digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        circles = tuple(dict.fromkeys(self.cells))
        used = []
        for digit in scope.grid.digits:
            places = [scope.holds(cell, digit) for cell in circles]
            is_used, count = any_of(places), total(places)
            used.append((digit, is_used))
            say = partial(_miscounted, circles, digit)
            yield Part(implies(is_used, equal(count, digit)), "circle-count", circles, say)
        yield Part(equal(linear(used), len(circles)))


def _miscounted(circles: Cells, digit: int, board: Board) -> Faults:
    holders = [cell for cell, found in board.placed(circles) if found == digit]
    yield holders, f"{digit} is in {len(holders)} of the circles, not {digit}: {names(holders)}"
