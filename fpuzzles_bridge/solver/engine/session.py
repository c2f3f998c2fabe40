"""One problem in a running engine, to which questions are put one after another."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.solver.engine.encoding import encode, prune
from fpuzzles_bridge.solver.engine.implied import is_mostly_caged
from fpuzzles_bridge.solver.engine.sat import GLUECARD, MINICARD, Engine
from fpuzzles_bridge.solver.literals import Clause, Lit
from fpuzzles_bridge.solver.problem import Model, Problem

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.engine.team import Team

QUICK_CONFLICTS = 1000
"""A question that takes more on the quick formula is a hard one."""
MORE_LEARNT = 20_000
"""The proof of a hard killer uses its learnt clauses again and again, so it must keep many."""


class Session:
    """It starts on a formula that is quick to write, and moves to a thorough one when it must.

    With `parallel`, two engines then share the search. Every method may raise `OutOfTime`.
    """

    def __init__(self, problem: Problem, *, parallel: bool = False) -> None:
        self.problem = problem
        self.masks = prune(problem)
        self._parallel = parallel
        self._engines = [Engine(encode(problem, self.masks, thorough=False))]
        self._team: Team | None = None
        self._added: list[Clause] = []
        self._core: Collection[Lit] = ()

    def add(self, clause: Clause) -> None:
        """Add a clause, of the problem's own literals, for all later questions."""
        for engine in self._engines:
            engine.add([clause])
        if not self._team:
            self._added.append(clause)

    def solve(self, assumptions: Sequence[Lit] = ()) -> Model | None:
        """A model in which the assumptions and all lazy rules hold, or None if there is none."""
        while engine := self._decide(assumptions):
            model = read_model(self.problem, engine.model())
            if not (cuts := cuts_for(self.problem, model)):
                return model
            for cut in cuts:
                self.add(cut)
        return None

    def core(self, assumptions: Sequence[Lit]) -> list[Lit] | None:
        """Some of the assumptions that have no model, in their order; None if all have one."""
        if self.solve(assumptions) is not None:
            return None
        core = set(self._core)
        return [lit for lit in assumptions if lit in core]

    def digit_lits(self, model: Model) -> list[Lit]:
        """The literals of the model's digits, in the cells that have a choice."""
        cells = zip(_held(self.problem, model.values), self.masks, strict=True)
        return [lit for lit, mask in cells if mask & (mask - 1)]

    def filling(self, model: Model) -> Filling:
        layers = {name: coding.decode(model) for name, coding in self.problem.layers.items()}
        return Filling(model.digits, layers)

    def _decide(self, assumptions: Sequence[Lit]) -> Engine | None:
        """An engine that holds a model of the clauses so far, or None if there is none."""
        if not self._team:
            (engine,) = self._engines
            answer = engine.solve(assumptions, QUICK_CONFLICTS)
            if answer is not None:
                self._core = () if answer else engine.core()
                return engine if answer else None
            self._team = self._gather_team()
        winner = self._team.solve(assumptions)
        self._core = self._team.core
        return winner

    def _gather_team(self) -> "Team":
        from fpuzzles_bridge.solver.engine.team import Team  # threads take a while to import

        formula = encode(self.problem, self.masks, thorough=True)
        formula.add(self._added)
        formula.gauge.check(formula.top, engines=2 + self._parallel)  # The first is still held.
        # Minicard is the faster among many counts, and where the digits are the only variables.
        caged = is_mostly_caged(self.problem)
        name = MINICARD if caged or formula.top < formula.first.stop else GLUECARD
        self._engines = [Engine(formula, name) for _ in range(2 if self._parallel else 1)]
        for engine in self._engines:
            engine.prefer(formula.set_variables)
            if caged:
                engine.make_room(MORE_LEARNT)
        return Team(self._engines, self.problem.clock)


def read_model(problem: Problem, values: list[Lit]) -> Model:
    grid = problem.grid
    cells = zip(grid.cells, problem.first, _held(problem, values), strict=True)
    return Model({cell: grid.digits[lit - first] for cell, first, lit in cells}, values)


def cuts_for(problem: Problem, model: Model) -> list[Clause]:
    """Clauses of the lazy rules that the model breaks."""
    cuts: list[Clause] = []
    for refiners in problem.refiners:
        cuts = cuts or [
            (*clause, *unless)
            for refiner, unless in refiners
            if not any(lit in model for lit in unless)
            for clause in refiner(model)
        ]
    return cuts


def _held(problem: Problem, values: Sequence[Lit]) -> Iterable[Lit]:
    """The one true literal of each cell."""
    first = problem.first
    return filter((0).__lt__, values[first.start - 1 : first.stop - 1])
