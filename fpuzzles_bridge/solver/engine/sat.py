"""The SAT engines: PySAT's Minicard and Gluecard, which take "at most k of these" as it stands.

This calls PySAT's extension module itself, since `pysat.solvers` takes longer to import than
most puzzles take to solve.
"""

import sys
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

import pysolvers

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit

MINICARD, GLUECARD = "minicard", "gluecard41"
CLAUSES_AT_ONCE = 8192
CONFLICTS_AT_ONCE = 500
CLOSING_SECONDS, CLOSING_CONFLICTS = 0.3, 50
"""So close to the time limit, a slice has only so many conflicts."""
NO_LIMIT = -1
HEAD_START = 1e5
"""The activity of a preferred variable. Conflicts outweigh it after about 200 of them."""


class Engine:
    """An incremental solver: it keeps what it has learnt from one question to the next."""

    def __init__(self, formula: Formula, name: str = MINICARD) -> None:
        self._name = name
        self._handle = handle = self._function("new")()
        self._clock = formula.clock
        self._variables = range(1, formula.top + 1)
        self._spare = formula.top + 1, formula.top + 2
        self.add([(formula.top, -formula.top)])
        for start in range(0, len(formula.clauses), CLAUSES_AT_ONCE):
            self._clock.check()
            self.add(formula.clauses[start : start + CLAUSES_AT_ONCE])
        add_limit = self._function("add_am")
        for lits, most in formula.limits:
            add_limit(handle, lits, most)

    def __del__(self) -> None:
        self._call("del")

    def add(self, clauses: Iterable[Clause]) -> None:
        deque(map(self._function("add_cl"), repeat(self._handle), clauses), maxlen=0)

    def make_room(self, learnt: int) -> None:
        """Let Minicard keep so many more learnt clauses.

        At the start of each attempt it allows one for every three clauses of the formula, and
        has no setting for that. So it gets clauses that no search ever looks at.
        """
        self.add(repeat([-spare for spare in self._spare], 3 * learnt))

    def prefer(self, variables: Iterable[Lit]) -> None:
        """Guess at these variables first, until conflicts have pointed to others."""
        self._call("setacts", dict.fromkeys(variables, HEAD_START))

    def solve(self, assumptions: Sequence[Lit], conflicts: int = sys.maxsize) -> bool | None:
        """As `attempt`, but in slices, between which the time limit and Ctrl-C take hold."""
        while conflicts > 0:
            self._clock.check()
            share = CONFLICTS_AT_ONCE if self._clock.left > CLOSING_SECONDS else CLOSING_CONFLICTS
            if (answer := self.attempt(assumptions, share)) is not None:
                return answer
            conflicts -= share
        return None

    def attempt(self, assumptions: Sequence[Lit], conflicts: int = NO_LIMIT) -> bool | None:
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

    def busiest_variables(self) -> list[Lit]:
        """All variables, those of the most recent conflicts first."""
        activity = self._call("getacts", list(self._variables))
        return sorted(self._variables, key=lambda variable: -activity[variable - 1])

    def _function(self, verb: str) -> Any:
        return getattr(pysolvers, f"{self._name}_{verb}")

    def _call(self, verb: str, *arguments: object) -> Any:
        return self._function(verb)(self._handle, *arguments)
