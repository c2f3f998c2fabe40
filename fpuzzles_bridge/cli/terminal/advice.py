"""Hints, steps and the setter's report, as a person reads them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fpuzzles_bridge.api.results import Json
from fpuzzles_bridge.cli.terminal import reports
from fpuzzles_bridge.cli.terminal.output import say, warn
from fpuzzles_bridge.cli.terminal.reports import (
    constraint_text,
    print_clash,
    print_heading,
    print_notes,
    print_verdict,
)
from fpuzzles_bridge.cli.terminal.streams import print_data

if TYPE_CHECKING:
    from fpuzzles_bridge.api.jobs.fill import Filled
    from fpuzzles_bridge.api.jobs.hint import Hinted
    from fpuzzles_bridge.api.jobs.review import Reviewed
    from fpuzzles_bridge.api.jobs.solve import Solved

_HINTS = {
    "step": "On track: this can still be finished.",
    "solved": "Solved: nothing is left to find.",
    "open": "On track, but several solutions remain, and they agree on nothing more.",
    "mistake": "This can no longer be finished: there is a mistake.",
    "none": "The puzzle itself has no solution.",
    "timeout": "Time ran out before it was known whether this can be finished.",
}
_REVIEWS = {
    "unique": "The solution is unique.",
    "multiple": "Several solutions.",
    "none": "No solution.",
    "timeout": "Time ran out.",
}


def hinted(result: Hinted) -> None:
    is_late = result.status == "timeout" and result.on_track
    print_verdict(
        result,
        "On track, but time ran out before a step was found." if is_late else _HINTS[result.status],
    )
    if result.where and result.status == "step":
        say(f"Look at {result.where}.")
    for line in result.because.splitlines():
        say(line)
    if result.level < 3 and result.status in ("step", "mistake"):
        say("The next --level says more.")
    print_notes(result, warn)


def stepped(result: Solved) -> None:
    steps = result.steps or ()
    for number, step in enumerate(steps, 1):
        say(f"{number:>{len(str(len(steps)))}}. {_step(step)}")
    reports.solved(result)


def _step(step: Json) -> str:
    return f"[{step['technique']}] {step['because']}"


def reviewed(result: Reviewed) -> None:
    print_heading(result.puzzle)
    if result.redundant:
        _clues("Each of these can go:", result.redundant)
    elif result.status == "unique" and not result.unproved:
        say("Every given and clue is needed.")
    if result.redundant[1:]:
        _clues("These can go together:", result.redundant_together)
    if result.unproved:
        _clues("Unproved, for lack of time:", result.unproved)
    if difficulty := result.difficulty:
        score = f"{difficulty['grade']} ({difficulty['score']:.2f})"
        length = f"{score}, in {difficulty['steps']} steps"
        say(f"Difficulty: {length if difficulty['finished'] else f'at least {score}'}.", bold=True)
        if difficulty["hardest"]:
            say(f"The hardest step{'' if difficulty['finished'] else ' so far'}:")
            say(f"  {_step(difficulty['hardest'])}")
    if result.fixes:
        say("Each of these lines makes it unique:", bold=True)
    for fix in result.fixes:
        say("  " + "; ".join(f"given({x['cell']}, {x['digit']})" for x in fix["givens"]))
    if result.clash:
        print_clash(result.clash)
    print_verdict(result, _REVIEWS[result.status])
    print_notes(result, warn)


def _clues(heading: str, clues: Sequence[Json]) -> None:
    say(heading, bold=True)
    givens = [f"{x['cells'][0]}={x['values']['digit']}" for x in clues if x["kind"] == "given"]
    if givens:
        say(f"  given {' '.join(givens)}")
    for clue in (clue for clue in clues if clue["kind"] != "given"):
        say(f"  {constraint_text(clue)}")


def filled(result: Filled) -> None:
    print_data(result.output.removesuffix("\n"))
    print_notes(result, warn)
