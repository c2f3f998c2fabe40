"""Many small questions on one problem, each of which is dropped if it proves hard."""

from collections.abc import Sequence

from fpuzzles_bridge.solver.engine.encoding import encode, prune
from fpuzzles_bridge.solver.engine.sat import CONFLICTS_AT_ONCE, Engine
from fpuzzles_bridge.solver.engine.session import cuts_for, read_model
from fpuzzles_bridge.solver.literals import Lit
from fpuzzles_bridge.solver.problem import Problem

CONFLICTS_A_CUT = 10
"""What a model that breaks a lazy rule takes of the budget."""


class Trials:
    """The budget counts conflicts and not seconds, so the answers are the same on every run."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.engine = Engine(encode(problem, prune(problem), thorough=False))
        self._is_lazy = any(problem.refiners)

    def ask(self, assumptions: Sequence[Lit], conflicts: int) -> bool | None:
        """Whether there is a model; None if the budget ends first. `engine` has it, or the core."""
        problem, engine = self.problem, self.engine
        while conflicts > 0:
            problem.clock.check()
            answer = engine.attempt(assumptions, min(conflicts, CONFLICTS_AT_ONCE))
            if answer is None:
                conflicts -= CONFLICTS_AT_ONCE
                continue
            is_open = answer and self._is_lazy
            if not (cuts := is_open and cuts_for(problem, read_model(problem, engine.model()))):
                return answer
            engine.add(cuts)
            conflicts -= CONFLICTS_A_CUT
        return None
