"""One problem in a running engine, to which questions are put one after another."""

import gc
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from operator import sub
from typing import TYPE_CHECKING

from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.solver.engine.encoding import encode, prune
from fpuzzles_bridge.solver.engine.sat import GLUECARD, MINICARD, Engine
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit
from fpuzzles_bridge.solver.problem import Model, Problem

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.engine.team import Team

QUICK_CONFLICTS = 1500
"""A question that takes more on the quick formula is a hard one. A killer gets a quarter."""


class Session:
    """It starts on a formula that is quick to write, and moves to a thorough one when it must.

    With `parallel`, two engines then share the search. Every method may raise `OutOfTime`.
    """

    def __init__(self, problem: Problem, *, parallel: bool = False) -> None:
        self.problem = problem
        self._masks = prune(problem)
        self._parallel = parallel
        self._is_killer = problem.is_mostly_caged()
        formula = encode(problem, self._masks, thorough=False)
        self._searcher: Engine | Team = _engine(problem, formula, MINICARD)
        self._added: list[Clause] = []
        self._core: Collection[Lit] = ()

    def add(self, clause: Clause) -> None:
        """Add a clause, of the problem's own literals, for all later questions."""
        self._searcher.add([clause])
        if isinstance(self._searcher, Engine):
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
        cells = zip(_held(self.problem, model.values), self._masks, strict=True)
        return [lit for lit, mask in cells if mask & (mask - 1)]

    def filling(self, model: Model) -> Filling:
        layers = {name: coding.decode(model) for name, coding in self.problem.layers.items()}
        return Filling(model.digits, layers)

    def _decide(self, assumptions: Sequence[Lit]) -> Engine | None:
        """An engine that holds a model of the clauses so far, or None if there is none."""
        if isinstance(engine := self._searcher, Engine):
            conflicts = QUICK_CONFLICTS // 4 if self._is_killer else QUICK_CONFLICTS
            if (answer := engine.solve(assumptions, conflicts)) is not None:
                self._core = () if answer else engine.core()
                return engine if answer else None
            with _collector_paused():
                self._searcher = self._gather_team()
        assert not isinstance(self._searcher, Engine)
        winner = self._searcher.solve(assumptions)
        self._core = self._searcher.core
        return winner

    def _gather_team(self) -> "Team":
        from fpuzzles_bridge.solver.engine.implied import thorough_formula
        from fpuzzles_bridge.solver.engine.team import Team

        problem = self.problem
        formula = thorough_formula(problem)
        formula.add(self._added)
        formula.gauge.check(formula.top, engines=2 + self._parallel)  # The first is still held.
        # Where the variables are digits and sets of digits, Minicard on small cases is the faster.
        has_no_others = formula.top < formula.first.stop + len(formula.set_variables)
        name = MINICARD if has_no_others or self._is_killer else GLUECARD

        def new_engine() -> Engine:
            engine = _engine(problem, formula, name)
            engine.prefer(formula.set_variables)
            return engine

        size = 2 if self._parallel else 1
        return Team(new_engine, problem.clock, size=size, eager=name == MINICARD)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Clauses hold no cycles, but making so many sets off full collections of 20 ms and more."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _engine(problem: Problem, formula: Formula, name: str) -> Engine:
    engine = Engine(formula, name)
    if problem.top < problem.first.stop:  # Among layers and other unknowns it does not pay.
        engine.try_true(range(problem.first.start, formula.top + 1))
    return engine


def read_model(problem: Problem, values: list[Lit]) -> Model:
    grid = problem.grid
    digits = map(grid.digits.__getitem__, map(sub, _held(problem, values), problem.first))
    return Model(dict(zip(grid.cells, digits, strict=True)), values)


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


def _held(problem: Problem, values: Sequence[Lit]) -> list[Lit]:
    """The one true literal of each cell."""
    first = problem.first
    return [lit for lit in values[first.start - 1 : first.stop - 1] if lit > 0]
