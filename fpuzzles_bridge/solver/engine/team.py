"""Engines that share one long search, each in a thread and on a core of its own."""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine.sat import Engine
from fpuzzles_bridge.solver.literals import Lit

WAKE_SECONDS = 0.05
"""How often the waiting thread looks up, which some systems need in order to see Ctrl-C."""

WARM_UP_CONFLICTS = 1000
"""One engine tries a new question alone for so long, and learns what is worth a split."""

Case = tuple[Lit, ...]


class Team:
    """One or two engines that hold the same formula.

    Each works on a case: the assumptions, and some more literals. The open cases cover every
    model. When an engine has closed its case, it takes half of the other's.
    """

    def __init__(self, engines: Sequence[Engine], clock: Clock) -> None:
        self.engines = engines
        self.core: set[Lit] = set()
        """After a no: literals among which are assumptions that already have no model."""
        self._clock = clock
        self._question: Case | None = None
        self._cases: dict[Engine, Case] = {}

    def solve(self, assumptions: Sequence[Lit]) -> Engine | None:
        """The engine that found a model, or None if there is none.

        The same question, asked again after more clauses, goes on from where it stopped.
        """
        if self._question != tuple(assumptions):
            self._question = tuple(assumptions)
            self._cases, self.core = {self.engines[0]: self._question}, set()
            first = self.engines[0]
            first.resume()
            answer = first.solve(assumptions, WARM_UP_CONFLICTS)
            if answer:
                return first
            if answer is not None:
                self._close(first)
        while self._cases:
            if len(self._cases) < len(self.engines):
                self._share()
            for engine, answer in self._work().items():
                if answer:
                    return engine
                self._close(engine)
        return None

    def _share(self) -> None:
        """Split the one open case on the variable that has been most in conflicts."""
        ((busy, case),) = self._cases.items()
        (idle,) = (engine for engine in self.engines if engine is not busy)
        taken = set(map(abs, case))
        if pivot := next((lit for lit in busy.busiest_variables() if lit not in taken), None):
            self._cases = {busy: (*case, -pivot), idle: (*case, pivot)}

    def _close(self, engine: Engine) -> None:
        self.core.update(engine.core())
        case = self._cases.pop(engine)
        for each in self.engines:
            each.add([[-lit for lit in case]])

    def _work(self) -> dict[Engine, bool]:
        """Run until one or more engines have an answer.

        Gluecard heeds an interrupt only at its next restart. When time runs out or Ctrl-C comes,
        nobody waits for that, so the team must not be used again.
        """
        for engine in self.engines:
            engine.resume()
        pool = ThreadPoolExecutor(len(self._cases))
        try:
            jobs = {each: pool.submit(each.attempt, case) for each, case in self._cases.items()}
            while not wait(jobs.values(), self._nap(), FIRST_COMPLETED).done:
                pass
        finally:
            for engine in self.engines:
                engine.interrupt()
            pool.shutdown(wait=False)
        return {each: answer for each, job in jobs.items() if (answer := job.result()) is not None}

    def _nap(self) -> float:
        self._clock.check()
        return min(WAKE_SECONDS, self._clock.left)
