"""The SAT engines: PySAT's Minicard and Gluecard, which take "at most k of these" as it stands.

This calls PySAT's private extension module, so pyproject.toml pins the version. The public
`pysat.solvers` takes 25 ms more to import, which is an eighth of a whole `fpb solve`.
"""

import sys
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import filterfalse, repeat
from typing import Any

import pysolvers

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit

MINICARD, GLUECARD = "minicard", "gluecard41"
CLAUSES_AT_ONCE = 8192
CONFLICTS_AT_ONCE = 500
CLOSING_SECONDS, CLOSING_CONFLICTS = 0.3, 50
"""So close to the time limit, a slice has only so many conflicts."""
PIVOTS_TRIED = 30
HEAD_START = 1e5
"""The activity of a preferred variable. Conflicts outweigh it after about 200 of them."""


class Engine:
    """An incremental solver: it keeps what it has learnt from one question to the next."""

    def __init__(self, formula: Formula, name: str = MINICARD) -> None:
        self._name = name
        self._handle = handle = self._function("new")()
        self._clock = formula.clock
        self._top = formula.top
        add_limit = self._function("add_am")
        self.add([(formula.top, -formula.top)])
        add_limit(handle, formula.struck, 0)
        for start in range(0, len(formula.clauses), CLAUSES_AT_ONCE):
            self._clock.check()
            self.add(formula.clauses[start : start + CLAUSES_AT_ONCE])
        for lits, most in formula.limits:
            add_limit(handle, lits, most)

    def __del__(self) -> None:
        self._call("del")

    def add(self, clauses: Iterable[Clause]) -> None:
        deque(map(self._function("add_cl"), repeat(self._handle), clauses), maxlen=0)

    def prefer(self, variables: Iterable[Lit]) -> None:
        """Guess at these variables first, until conflicts have pointed to others."""
        self._call("setacts", dict.fromkeys(variables, HEAD_START))

    def try_true(self, variables: Iterable[Lit]) -> None:
        """Let the first guess at each of these be true. A small puzzle then takes 5% less time."""
        self._call("setphases", variables)

    def solve(self, assumptions: Sequence[Lit], conflicts: int = sys.maxsize) -> bool | None:
        """As `attempt`, but in slices, between which the time limit and Ctrl-C take hold."""
        while conflicts > 0:
            self._clock.check()
            is_closing = self._clock.left < CLOSING_SECONDS
            share = min(conflicts, CLOSING_CONFLICTS if is_closing else CONFLICTS_AT_ONCE)
            if (answer := self.attempt(assumptions, share)) is not None:
                return answer
            conflicts -= share
        return None

    def attempt(self, assumptions: Sequence[Lit], conflicts: int) -> bool | None:
        """Whether there is a model; None after so many conflicts, or when interrupted.

        Other threads run meanwhile. Ctrl-C is left to Python, so it waits for the attempt to end.
        """
        take_signals, let_threads_run = False, True
        self._call("cbudget", conflicts)
        answer: bool | None = self._call("solve_lim", assumptions, take_signals, let_threads_run)
        return answer

    def propagate(self, assumptions: Sequence[Lit]) -> list[Lit] | None:
        """What follows with no search, but for what needs no assumption; None at a conflict."""
        save_phases, take_signals = 0, False
        holds, implied = self._call("propagate", assumptions, save_phases, take_signals)
        return implied if holds else None

    def interrupt(self) -> None:
        """From any thread, end the current attempt and all further ones until `resume`."""
        self._call("interrupt")

    def resume(self) -> None:
        self._call("clearint")

    def model(self) -> list[Lit]:
        """After a yes: for each variable in order, its literal that is true."""
        return self._call("model") or []

    def core(self) -> list[Lit]:
        """After a no: some of the assumptions that already have no model."""
        return self._call("core") or []

    def pivot(self, assumptions: Sequence[Lit]) -> Lit | None:
        """A variable on which to split the search; None if the assumptions leave none open.

        Of those most in recent conflicts, it is the one that settles most whichever way it goes.
        """
        settled = set(map(abs, (*assumptions, *(self.propagate(assumptions) or ()))))
        variables = list(filterfalse(settled.__contains__, range(1, self._top + 1)))
        activities = self._call("getacts", variables)
        busiest = sorted(zip(activities, variables, strict=True), reverse=True)[:PIVOTS_TRIED]

        def reach(variable: Lit) -> int:
            self._clock.check()
            sides = (self.propagate((*assumptions, lit)) for lit in (variable, -variable))
            return min(len(side or ()) for side in sides)

        return max((variable for _, variable in busiest), key=reach, default=None)

    def _function(self, verb: str) -> Any:
        return getattr(pysolvers, f"{self._name}_{verb}")

    def _call(self, verb: str, *arguments: object) -> Any:
        return self._function(verb)(self._handle, *arguments)
