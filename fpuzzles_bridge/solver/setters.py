"""Questions that a setter asks: what is still open, and which clues cannot stand together."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct

from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Given, Puzzle
from fpuzzles_bridge.solver.clock import Clock, OutOfTime
from fpuzzles_bridge.solver.compiler import Compiler
from fpuzzles_bridge.solver.engine.sat import Engine
from fpuzzles_bridge.solver.engine.session import Session
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit
from fpuzzles_bridge.solver.lowering import lower, lower_clue
from fpuzzles_bridge.solver.problem import Problem


class Candidates(Struct, frozen=True):
    """The digits that each cell takes in some solution, and solutions that show them all."""

    digits: dict[Cell, tuple[int, ...]]
    witnesses: tuple[Filling, ...]


def candidates(
    puzzle: Puzzle, *, timeout: float | None = None, parallel: bool = True
) -> Candidates | None:
    """Every candidate that is true in some solution; None if time runs out."""
    grid, witnesses = puzzle.grid, []
    unseen = {(cell, digit) for cell in grid.cells for digit in grid.digits}
    try:
        session = Session(lower(puzzle, Clock(timeout)), parallel=parallel)
        while (model := session.solve()) is not None:
            witnesses.append(session.filling(model))
            unseen.difference_update(model.digits.items())
            session.add([session.problem.holds(cell, digit) for cell, digit in unseen])
    except OutOfTime:
        return None
    seen = {cell: tuple(d for d in grid.digits if (cell, d) not in unseen) for cell in grid.cells}
    return Candidates(seen, tuple(witnesses))


class Clash(Struct, frozen=True):
    """Clues that have no solution even with all others gone; none, if the bare grid has none.

    `irreducible` says that each one was proved to be needed, and `smallest` that no fewer clues
    of the puzzle clash. They are false where time ran out before the proof.
    """

    clues: tuple[Given | Constraint, ...]
    irreducible: bool
    smallest: bool


def clash(puzzle: Puzzle, *, timeout: float | None = 1.0) -> Clash | None:
    """The fewest clues that were found to clash in the time; None if none were."""
    problem = Problem(puzzle.grid, Clock(timeout))
    clues: list[Given | Constraint] = [*puzzle.givens, *puzzle.constraints]
    switches = {problem.boolean(): clue for clue in clues}
    hunt = _Hunt(list(switches))
    with suppress(OutOfTime):
        compiler = Compiler(problem, scope_of(puzzle.grid, puzzle.constraints))
        for switch, clue in switches.items():
            with problem.only_if(switch):
                lower_clue(clue, compiler)
        hunt.run(Session(problem))
    if hunt.best is None:
        return None
    return Clash(tuple(switches[lit] for lit in sorted(hunt.best)), hunt.irreducible, hunt.smallest)


class _Hunt:
    """The search for a clash among clues that each have a switch. Time may end it at any point."""

    def __init__(self, switches: list[Lit]) -> None:
        self.switches = switches
        self.best: list[Lit] | None = None
        self.irreducible = self.smallest = False

    def run(self, session: Session) -> None:
        if (core := session.core(self.switches)) is None:
            return
        self.best = core
        for switch in core:
            if switch in self.best:
                smaller = session.core([other for other in self.best if other != switch])
                self.best = self.best if smaller is None else smaller
        self.irreducible = True
        self.best = self._fewer_than(len(self.best), session) or self.best
        self.smallest = True

    def _fewer_than(self, bound: int, session: Session) -> list[Lit] | None:
        """A smallest clash, if it has fewer clues than `bound`.

        A repair is a set of clues without which there is a solution. Every clash has a clue of
        every repair, so only the sets that meet all repairs found so far are worth a try.
        """
        repairs: list[Clause] = []
        for size in range(1, bound):
            chooser = self._chooser(repairs, size, session.problem.clock)
            while chooser.solve(()):
                values = set(chooser.model())
                chosen = [switch for switch in self.switches if switch in values]
                if session.solve(chosen) is None:
                    return chosen
                repairs.append(self._repair(chosen, session))
                chooser.add(repairs[-1:])
        return None

    def _chooser(self, repairs: Iterable[Clause], size: int, clock: Clock) -> Engine:
        """An engine whose models are the sets of at most `size` switches that meet each repair."""
        formula = Formula((0,), [], max(self.switches), clock, thorough=False)
        formula.add(repairs)
        formula.limits.append((self.switches, size))
        return Engine(formula)

    def _repair(self, kept: Sequence[Lit], session: Session) -> list[Lit]:
        """A repair with no clue of `kept`, which have a solution."""
        rest = [switch for switch in self.switches if switch not in kept]
        repair = []
        while core := session.core([*kept, *rest]):
            repair.append(max(set(core).difference(kept)))
            rest.remove(repair[-1])
        return repair
