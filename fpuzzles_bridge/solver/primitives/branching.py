"""An automaton that may be in several states at once, on any numbers that have literals."""

from collections.abc import Hashable, Mapping, Sequence

from fpuzzles_bridge.logic.patterns import Machine
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import TRUE, Clause, Lit
from fpuzzles_bridge.solver.primitives import Primitive

Moves = dict[Hashable, list[tuple[Lit, Sequence[Hashable]]]]
"""For each state before a number, the states to which each of its literals leads."""
Future = tuple[tuple[Lit, tuple[Lit, ...]], ...]


class Branching(Primitive):
    """Some run of the machine accepts. `options` has the literal of each value of each number.

    The true states are those of one such run.
    """

    def __init__(self, machine: Machine, options: Sequence[Mapping[int, Lit]]) -> None:
        self.machine, self.options = machine, options

    def encode(self, formula: Formula) -> None:
        machine, tables = self.machine, []
        states, held = dict.fromkeys(machine.starts()), 0
        for options in self.options:
            formula.clock.check()
            left = [(value, lit) for value, lit in options.items() if formula.may_hold(lit)]
            held += len(states) * len(left)
            formula.gauge.check(formula.top, moves=held)
            moves: Moves = {
                state: [(lit, to) for value, lit in left if (to := machine.targets(state, value))]
                for state in states
            }
            tables.append(([lit for _, lit in left], moves))
            states = {to: None for row in moves.values() for _, targets in row for to in targets}
        after = dict.fromkeys(filter(machine.accepts, states), TRUE)
        for lits, moves in reversed(tables):
            formula.clock.check()
            after = _encode_moves(formula, lits, moves, after)
        formula.add([tuple(dict.fromkeys(after.values()))])


def _encode_moves(
    formula: Formula, lits: list[Lit], moves: Moves, after: dict[Hashable, Lit]
) -> dict[Hashable, Lit]:
    """Give a literal to each state that can still succeed. Those with one future share it."""
    alike: dict[Future, list[Hashable]] = {}
    for state, row in moves.items():
        onward = [(lit, {after[to] for to in targets if to in after}) for lit, targets in row]
        if future := tuple([(lit, tuple(sorted(targets))) for lit, targets in onward if targets]):
            alike.setdefault(future, []).append(state)
    own = formula.booleans(len(alike)) if len(alike) > 1 else [TRUE] * len(alike)
    clauses: list[Clause] = []
    users: dict[Lit, list[Lit]] = {lit: [] for lit in lits}
    sources: dict[Lit, dict[Lit, None]] = {}
    causes: dict[Lit, dict[Lit, None]] = {}
    for future, source in zip(alike, own, strict=True):
        if len(future) < len(lits):
            clauses.append((-source, *[lit for lit, _ in future]))
        for lit, targets in future:
            users[lit].append(source)
            if targets != (TRUE,):
                clauses.append((-source, -lit, *targets))
                for target in targets:
                    sources.setdefault(target, {})[source] = None
                    causes.setdefault(target, {})[lit] = None
    clauses += [(-lit, *found) for lit, found in users.items() if len(found) < len(alike)]
    clauses += [(-target, *found) for target, found in sources.items() if len(found) < len(alike)]
    clauses += [(-target, *found) for target, found in causes.items() if len(found) < len(lits)]
    formula.add(clauses)
    return {state: lit for states, lit in zip(alike.values(), own, strict=True) for state in states}
