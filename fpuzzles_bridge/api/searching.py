"""The one way to the solver, so that each of its answers passes the evaluator first."""

import math
import time
from collections.abc import Generator, Iterable
from typing import Literal

from fpuzzles_bridge import solver
from fpuzzles_bridge.api.processes.isolation import isolated
from fpuzzles_bridge.api.results import Verdict
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.errors import InputError, LimitError
from fpuzzles_bridge.model.filling import Filling, is_helper
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Puzzle

Status = Literal["unique", "multiple", "none", "timeout"]
VERDICTS: dict[Status, Verdict] = {
    "unique": "yes",
    "multiple": "no",
    "none": "no",
    "timeout": "undecided",
}
FINDINGS: dict[Status, str] = {
    "unique": "the puzzle has exactly one solution",
    "multiple": "the puzzle has several solutions",
    "none": "the puzzle has no solution",
    "timeout": "time ran out",
}
GLANCE_SECONDS = 2.0


def check_timeout(timeout: float | None) -> None:
    if timeout is not None and (math.isnan(timeout) or timeout < 0):
        raise InputError("bad-timeout", f"a timeout is a number of seconds, not {timeout}")


class Searcher:
    """The searches of one job, which share one time limit. The clock starts on creation."""

    def __init__(self, timeout: float | None, *, parallel: bool = True) -> None:
        check_timeout(timeout)
        self._start = time.perf_counter()
        self._timeout = None if timeout == math.inf else timeout
        self.parallel = parallel

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self._start

    @property
    def left(self) -> float | None:
        return None if self._timeout is None else max(0.0, self._timeout - self.elapsed)

    def search(
        self,
        puzzle: Puzzle,
        limit: int = 2,
        *,
        fixed: Filling | None = None,
        unlike: Iterable[Filling] = (),
    ) -> solver.Outcome:
        outcome = isolated(
            lambda: solver.search(
                puzzle,
                limit=limit,
                timeout=self.left,
                fixed=fixed,
                unlike=unlike,
                keep=2,
                parallel=self.parallel,
            )
        )
        for filling in filter(None, (*outcome.solutions, outcome.other_layers)):
            checking.require_sound(puzzle, filling)
        return outcome

    def candidates(self, puzzle: Puzzle) -> dict[Cell, tuple[int, ...]] | None:
        """Each cell's digits over all solutions; None if time runs out."""
        found = isolated(
            lambda: solver.candidates(puzzle, timeout=self.left, parallel=self.parallel)
        )
        for witness in found.witnesses if found else ():
            checking.require_sound(puzzle, witness)
        return found.digits if found else None

    def clash(self, puzzle: Puzzle, seconds: float) -> solver.Clash | None:
        """Clues that leave the puzzle no solution; None if time or memory runs out first."""
        left = self.left
        timeout = seconds if left is None else min(seconds, left)
        try:
            return isolated(lambda: solver.clash(puzzle, timeout=timeout))
        except (MemoryError, LimitError):
            return None

    def every_solution(self, puzzle: Puzzle) -> Generator[Filling, None, None]:
        """Each solution in turn. Raises `TimeoutError` where time runs out before the last."""
        from fpuzzles_bridge.api.processes.streaming import streamed

        found = streamed(lambda: solver.every_solution(puzzle, timeout=self.left))
        try:
            for filling in found:
                checking.require_sound(puzzle, filling)
                yield filling
        finally:
            found.close()


class Glance(Searcher):
    """Searches that the reply does not depend on, so they neither hold it up nor make it fail."""

    def __init__(self, searcher: Searcher) -> None:
        left = searcher.left
        super().__init__(GLANCE_SECONDS if left is None else min(left, GLANCE_SECONDS))

    def search(
        self,
        puzzle: Puzzle,
        limit: int = 2,
        *,
        fixed: Filling | None = None,
        unlike: Iterable[Filling] = (),
    ) -> solver.Outcome:
        try:
            return super().search(puzzle, limit, fixed=fixed, unlike=unlike)
        except (MemoryError, LimitError):
            return solver.Outcome((), 0, exhausted=False, timed_out=True)


def status_of(outcome: solver.Outcome) -> Status:
    if outcome.timed_out:
        return "timeout"
    return "none" if outcome.count == 0 else "unique" if outcome.count == 1 else "multiple"


def has_layers(puzzle: Puzzle) -> bool:
    return any(rule.layer_names or rule.derived_layer_names for rule in puzzle.constraints)


def free_layers(puzzle: Puzzle) -> list[str]:
    """The names of the layers that do not follow from the digits."""
    names = dict.fromkeys(name for rule in puzzle.constraints for name in rule.layer_names)
    return [name for name in names if not is_helper(name)]
