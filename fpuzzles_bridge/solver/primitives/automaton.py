"""A machine that reads the digits of some cells in order."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import TRUE, Clause, Lit, ranks
from fpuzzles_bridge.solver.primitives import Primitive

State = TypeVar("State", bound=Hashable)

Moves = dict[State, dict[Lit, State]]
"""For each state before a cell, the state to which each of the cell's candidates leads."""


class Automaton(Primitive, Generic[State]):
    """From one of `starts`, the digits lead to a state that `accepts`. A step to None fails."""

    def __init__(
        self,
        cells: tuple[int, ...],
        starts: Iterable[State],
        step: Callable[[State, int], State | None],
        accepts: Callable[[State], bool],
    ) -> None:
        self.cells = cells
        self.starts = tuple(starts)
        self.step = step
        self.accepts = accepts

    def encode(self, formula: Formula) -> None:
        tables, ends = self._unroll(formula)
        after = dict.fromkeys(filter(self.accepts, ends), TRUE)
        for cell, moves in zip(reversed(self.cells), reversed(tables), strict=True):
            formula.clock.check()
            after = _encode_moves(formula, formula.lits(cell), moves, after)
        formula.add([tuple(after.values())])

    def _unroll(self, formula: Formula) -> tuple[list[Moves[State]], Iterable[State]]:
        """The moves that can be made at each cell, and the states in which they can end."""
        tables: list[Moves[State]] = []
        states, held = dict.fromkeys(self.starts), 0
        for cell in self.cells:
            first = formula.first[cell]
            options = [(first + r, formula.digits[r]) for r in ranks(formula.masks[cell])]
            held += len(states) * len(options)
            formula.gauge.check(formula.top, moves=held)
            moves: Moves[State] = {}
            for state in states:
                formula.clock.check()
                steps = ((lit, self.step(state, digit)) for lit, digit in options)
                moves[state] = {lit: target for lit, target in steps if target is not None}
            tables.append(moves)
            states = {target: None for targets in moves.values() for target in targets.values()}
        return tables, states


def _encode_moves(
    formula: Formula, lits: list[Lit], moves: Moves[State], after: dict[State, Lit]
) -> dict[State, Lit]:
    """Give a literal to each state that can still succeed, and tie it to those `after` the cell.

    States that have the same future share a literal.
    """
    futures: dict[tuple[tuple[Lit, Lit], ...], Lit] = {}
    before: dict[State, Lit] = {}
    for state, targets in moves.items():
        future = tuple((lit, after[target]) for lit, target in targets.items() if target in after)
        if future:
            if future not in futures:
                (futures[future],) = formula.booleans(1)
            before[state] = futures[future]
    clauses: list[Clause] = []
    users: dict[Lit, list[Lit]] = {lit: [] for lit in lits}
    sources: dict[Lit, dict[Lit, Lit]] = {}
    for future, source in futures.items():
        if len(future) < len(lits):
            clauses.append((-source, *(lit for lit, _ in future)))
        for lit, target in future:
            users[lit].append(source)
            if target != TRUE:
                clauses.append((-source, -lit, target))
                sources.setdefault(target, {})[source] = lit
    clauses += [(-lit, *found) for lit, found in users.items() if len(found) < len(futures)]
    clauses += [(-target, *found) for target, found in sources.items()]
    formula.add(clauses)
    return before
