"""The memory that a formula will take, reckoned while it is written.

The reckoning goes by counts alone, so a puzzle is refused on every machine or on none.
"""

from collections.abc import Sequence

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.solver.literals import Clause

LITERAL_BYTES, CLAUSE_BYTES, VARIABLE_BYTES = 24, 96, 192
"""What each takes in Python and in one engine together, fitted to the peaks of large formulas."""
ENGINE_SHARE = 0.35
"""Each further engine adds so much of that."""
MOVE_BYTES = 160
"""An automaton's moves are all held before any is written. The next one reuses that room."""
FEW = 20_000
"""A formula with no more clauses and moves is not worth the counting."""


class Gauge:
    """Watches a list of clauses that only grows."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self._clauses = clauses
        self._counted = self._literals = self._moves = 0

    def check(self, variables: int, *, engines: int = 1, moves: int = 0) -> None:
        """Raise `LimitError` if the clauses so far, with all these, would take too much."""
        count = len(self._clauses)
        if moves > self._moves:
            self._moves = moves
        if count + moves > FEW:
            self._literals += sum(map(len, self._clauses[self._counted :]))
            self._counted = count
            size = self._literals * LITERAL_BYTES + count * CLAUSE_BYTES
            size += variables * VARIABLE_BYTES
            size += int(size * ENGINE_SHARE * (engines - 1)) + self._moves * MOVE_BYTES
            limits.FORMULA.check(size // 10**6)
