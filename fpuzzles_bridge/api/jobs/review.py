"""The setter's report."""

from typing import Unpack

from fpuzzles_bridge.api.analysis.fixes import fixes_for
from fpuzzles_bridge.api.analysis.spare_clues import Spare, spare_clues
from fpuzzles_bridge.api.analysis.steps import digits_json, solve_in_steps, step_json
from fpuzzles_bridge.api.inputs.loading import HowToRead, Source
from fpuzzles_bridge.api.jobs.solve import clue_json, solve
from fpuzzles_bridge.api.results import Json, Result, judged
from fpuzzles_bridge.api.searching import VERDICTS, Searcher, Status
from fpuzzles_bridge.hints.advice import Advice
from fpuzzles_bridge.hints.difficulty import difficulty_of


class Reviewed(Result, frozen=True, kw_only=True):
    """What `review` returns."""

    status: Status
    redundant: list[Json]
    redundant_together: list[Json]
    unproved: list[Json]
    difficulty: Json | None
    fixes: list[Json]
    clash: Json | None


def review(source: Source, *, timeout: float | None = None, **how: Unpack[HowToRead]) -> Reviewed:
    """Tell a setter what can go and how hard it is, what would make it unique, or what clashes.

    Where time runs out, the verdict is undecided, and `remarks` say what is unproved.

    >>> reviewed = review("12.. 34.. 2.4. ...1")
    >>> reviewed.difficulty["grade"], reviewed.redundant[0]["cells"]
    ('easy', ['r1c1'])
    >>> review("12.. 34.. 2.4. ....").fixes[0]
    {'givens': [{'cell': 'r2c3', 'digit': 2}]}
    """
    searcher = Searcher(timeout)
    solved = solve(source, timeout=timeout, **how)
    puzzle, spare, difficulty, fixes = solved.puzzle, Spare([], [], [], True), None, []
    remarks = [remark for remark in solved.remarks if remark != solved.lead]
    short: list[str] = []
    if solved.status == "unique":
        half = Searcher(searcher.left and searcher.left / 2)
        spare = spare_clues(puzzle, half, layers_unique=bool(solved.layers_unique))
        advice = solve_in_steps(puzzle, searcher.left)
        difficulty = _difficulty(advice)
        remarks += ["the digits are unique, and the layers are not"] * (
            solved.layers_unique is False
        )
        short += ["each unproved clue was tried without it"] * bool(spare.unproved)
        short += ["the set that can go together was made as large as it can be"] * (
            not spare.is_full
        )
        short += ["the last step, so the difficulty may be higher"] * (advice.ending == "timeout")
    elif solved.status == "multiple":
        found = fixes_for(puzzle, solved.fillings[0], searcher)
        fixes = [{"givens": digits_json(fix)} for fix in found.found]
        remarks += ["each fix leads to the stored solution"] * (found.to_stored and bool(fixes))
        short += ["the search for fixes ended"] * found.timed_out
    elif solved.status == "timeout":
        short.append("it was known how many solutions there are")
    elif solved.clash is None:
        remarks.append("no clash was found in the time")
    verdict = "undecided" if short and solved.status == "unique" else VERDICTS[solved.status]
    return Reviewed(
        **judged(puzzle, verdict, [*remarks, *(f"time ran out before {what}" for what in short)]),
        status=solved.status,
        redundant=list(map(clue_json, spare.each)),
        redundant_together=list(map(clue_json, spare.together)),
        unproved=list(map(clue_json, spare.unproved)),
        difficulty=difficulty,
        fixes=fixes,
        clash=solved.clash,
    )


def _difficulty(advice: Advice) -> Json:
    score, grade, hardest = difficulty_of(advice)
    return {
        "score": score,
        "grade": grade,
        "hardest": step_json(hardest) if hardest else None,
        "steps": len(advice.steps),
        "finished": advice.ending != "timeout",
    }
