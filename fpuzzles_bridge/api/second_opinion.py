"""The setter's stored answer as a second opinion, and on request the judge, of a partial reading.

What is said here names no cell and no digit, so it spoils nothing.
"""

from typing import Literal, NamedTuple

from fpuzzles_bridge.api.searching import Searcher, status_of
from fpuzzles_bridge.api.stored import differences, is_dismissed, stored_filling
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Puzzle

JudgedBy = Literal["rules", "stored"]

IRREGULAR = (
    "the setter's answer is no valid sudoku on the grid as we read it: "
    "an unread rule allows that, or the answer is wrong"
)
TOO_SLOW = "the rules understood were set aside, since they take long to solve"


class StoredAnswer(NamedTuple):
    """The stored digits and the givens, with the `flaw` that makes them useless where one does.

    An `irregular` answer breaks the grid's own rules, as the right one does in many variants.
    """

    filling: Filling | None = None
    flaw: str = ""
    irregular: bool = False


class Opinion(NamedTuple):
    """What the setter's answer says of a grid or a code, and whether that `settles` the verdict."""

    sentence: str = ""
    agrees: bool | None = None
    settles: bool = False


def setters_answer(puzzle: Puzzle) -> StoredAnswer:
    """Nothing for a complete reading, which needs no other judge."""
    return StoredAnswer() if puzzle.complete else stored_answer(puzzle)


def stored_answer(puzzle: Puzzle) -> StoredAnswer:
    if (stored := stored_filling(puzzle)) is None:
        return StoredAnswer(flaw="the puzzle stores none")
    if is_dismissed(puzzle):
        return StoredAnswer(flaw="the stored one is ignored")
    givens = Filling(puzzle.given_digits)
    if differences(stored, givens):
        return StoredAnswer(flaw="the stored one contradicts the givens")
    rows = set(stored.rows(puzzle.grid))
    adds_nothing = stored.digits.keys() <= givens.digits.keys() < set(puzzle.grid.cells)
    if adds_nothing or len(rows) == 1 or len(set(stored.digits.values())) == 1:
        return StoredAnswer(flaw="the stored one is only a placeholder")
    filling = Filling(givens.digits | stored.digits)
    return StoredAnswer(filling, irregular=bool(checking.violations(Puzzle(puzzle.grid), filling)))


def no_opinion(puzzle: Puzzle, answer: StoredAnswer, *, asked: bool) -> Opinion:
    """That a puzzle stores no answer is news only to somebody who `asked` for it."""
    if answer.flaw and (asked or puzzle.solution is not None):
        return Opinion(f"there is no setter's answer to compare with: {answer.flaw}")
    return Opinion()


def of_grid(puzzle: Puzzle, answer: Filling, own: Filling, searcher: Searcher) -> Opinion:
    """Agreement settles nothing while `own` holds something that the answer cannot vouch for."""
    if differences(own, answer):
        return Opinion("the grid differs from the setter's answer", agrees=False, settles=True)
    agrees = "the grid agrees with the setter's answer"
    if not answer.digits.keys() <= own.digits.keys():
        agrees += " so far"
    beyond = len(own.digits.keys() - answer.digits.keys())
    if beyond and not _follows(puzzle, answer, own, searcher):
        return Opinion(f"{agrees}, which lacks {beyond} of the cells that you filled", agrees=True)
    if own.layers:
        return Opinion(f"{agrees}, which has no layers to compare with yours", agrees=True)
    return Opinion(agrees, agrees=True, settles=True)


def _follows(puzzle: Puzzle, answer: Filling, own: Filling, searcher: Searcher) -> bool:
    """Whether the rules understood fill the answer's gaps in just one way, which is the user's."""
    outcome = searcher.search(puzzle, fixed=answer)
    return status_of(outcome) == "unique" and not differences(own, outcome.solutions[0])


def of_solution(puzzle: Puzzle, solution: Filling) -> str:
    """The good news that the one solution of the rules understood is the setter's, or else ""."""
    answer = setters_answer(puzzle).filling
    if answer is None or differences(solution, answer):
        return ""
    if (held := len(answer.digits)) < len(solution.digits):
        return f"the rules understood already give the {held} digits that the setter's answer holds"
    return "the rules understood already give exactly the setter's answer"
