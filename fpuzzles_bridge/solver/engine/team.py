"""A long search, split into cases that one engine works through, or two in a thread each."""

from collections.abc import Callable, Sequence
from threading import Condition, Thread
from time import sleep

from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine.sat import Engine
from fpuzzles_bridge.solver.literals import Clause, Lit

CASE_CONFLICTS = 1000
"""A case that is still open after so many conflicts may be split."""
SHARING_CONFLICTS = 200
"""The same, while the other engine has nothing to do."""
HEAD_START_SECONDS = 0.001
"""Making the second engine holds the interpreter for 8 ms, so the first gets going before."""
WAKE_SECONDS = 0.05
"""How often a waiting thread looks up, which some systems need in order to see Ctrl-C."""

Case = tuple[Lit, ...]
"""The assumptions of a question, and some more literals."""


class _Member:
    """An engine, with clauses that it has yet to take and open cases. It works on the last case."""

    def __init__(self) -> None:
        self.engine: Engine | None = None
        self.clauses: list[Clause] = []
        self.cases: list[Case] = []


class Team:
    """The open cases of its members cover every model. One that has none takes another's first.

    An `eager` team splits every case that proves hard. Another splits only for an idle member.
    """

    def __init__(
        self, new_engine: Callable[[], Engine], clock: Clock, *, size: int, eager: bool
    ) -> None:
        self.core: set[Lit] = set()
        """After a no: literals among which are assumptions that already have no model."""
        self._new_engine, self._clock, self._is_eager = new_engine, clock, eager
        self._members = [_Member() for _ in range(size)]
        self._members[0].engine = new_engine()  # Any other is made while this one searches.
        self._question: Case | None = None
        self._changed = Condition()
        self._is_over = False
        self._winner: Engine | None = None
        self._error: BaseException | None = None

    def add(self, clauses: Sequence[Clause]) -> None:
        with self._changed:
            for member in self._members:
                member.clauses += clauses

    def solve(self, assumptions: Sequence[Lit]) -> Engine | None:
        """The engine that found a model, or None if there is none. No thread outlives the call.

        The same question, asked again after more clauses, goes on from where it stopped.
        """
        first, *others = self._members
        if self._question != tuple(assumptions):
            self._question, self.core = tuple(assumptions), set()
            for member in self._members:
                member.cases = [self._question] if member is first else []
        self._is_over, self._winner, self._error = False, None, None
        threads = [Thread(target=self._help, args=(member,)) for member in others]
        try:
            for thread in threads:
                thread.start()
            self._work(first)
        finally:
            self._end()
            for thread in filter(Thread.is_alive, threads):
                thread.join()
        if self._error and not self._winner:
            raise self._error
        return self._winner

    def _help(self, member: _Member) -> None:
        try:
            if not member.engine:
                sleep(HEAD_START_SECONDS)
            self._work(member)
        except BaseException as error:
            self._error = error
            self._end()

    def _end(self) -> None:
        with self._changed:
            self._is_over = True
            for member in self._members:
                if member.engine:
                    member.engine.interrupt()
            self._changed.notify_all()

    def _work(self, member: _Member) -> None:
        engine = member.engine = member.engine or self._new_engine()
        while (case := self._next_case(member, engine)) is not None:
            answer = engine.solve(case, SHARING_CONFLICTS if self._has_idle() else CASE_CONFLICTS)
            if answer:
                self._winner = engine
                self._end()
            elif answer is not None:
                self._close(member, engine.core())
            elif not self._is_over and (self._is_eager or self._has_idle()):
                self._split(member, case, engine.pivot(case))

    def _has_idle(self) -> bool:
        return not all(member.cases for member in self._members)

    def _next_case(self, member: _Member, engine: Engine) -> Case | None:
        """Wait for a case, and ready the engine. None once there is a model, or no open case."""
        with self._changed:
            while True:
                engine.add(member.clauses)
                member.clauses.clear()
                most = max((other.cases for other in self._members), key=len)
                if self._is_over or not most:
                    return None
                if not member.cases and len(most) > 1:
                    member.cases.append(most.pop(0))
                if member.cases:
                    engine.resume()
                    return member.cases[-1]
                self._clock.check()
                self._changed.wait(WAKE_SECONDS)

    def _close(self, member: _Member, core: list[Lit]) -> None:
        with self._changed:
            member.cases.pop()
            self.core.update(core)
            self.add([[-lit for lit in core]])
            self._changed.notify_all()

    def _split(self, member: _Member, case: Case, pivot: Lit | None) -> None:
        if pivot:
            with self._changed:
                member.cases[-1:] = (*case, -pivot), (*case, pivot)
                self._changed.notify_all()
