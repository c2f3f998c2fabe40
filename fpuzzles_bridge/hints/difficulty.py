"""How hard a solve is."""

from typing import NamedTuple

from fpuzzles_bridge.hints.advice import Advice, Step
from fpuzzles_bridge.hints.deduction import Rank

HALFWAY = 10
"""So many steps of the hardest rank add a half to it."""

_GRADES = {
    Rank.CLUE: "easy",
    Rank.FISH: "medium",
    Rank.SHORT_CHAIN: "hard",
    Rank.LONG_CHAIN: "very hard",
    Rank.SEARCH: "extreme",
}
"""Each grade, by the hardest rank that it allows."""


class Difficulty(NamedTuple):
    """Of a solve that is not finished, the `score` is a lower bound."""

    score: float
    grade: str
    hardest: Step | None


def difficulty_of(solve: Advice) -> Difficulty:
    """The rank of the hardest step, and a fraction that grows with the steps of that rank."""
    hardest = max(solve.steps, key=lambda step: (step.rank, len(step.because)), default=None)
    rank = hardest.rank if hardest else Rank.SINGLE
    if solve.ending == "timeout":
        rank = max(rank, solve.reached)
    count = sum(step.rank == rank for step in solve.steps)
    grade = next(name for most, name in _GRADES.items() if rank <= most)
    return Difficulty(round(rank + count / (count + HALFWAY), 2), grade, hardest)
