"""A user's grid against the puzzle."""

from typing import Literal, Unpack

from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, loaded
from fpuzzles_bridge.api.inputs.own_grid import (
    GridInput,
    Judgement,
    LayersInput,
    is_full,
    judge,
    read_answer,
)
from fpuzzles_bridge.api.results import (
    Json,
    Result,
    Verdict,
    cell_names,
    common,
    judged,
    violations_of,
)
from fpuzzles_bridge.api.searching import Glance, Searcher, status_of
from fpuzzles_bridge.api.second_opinion import (
    IRREGULAR,
    JudgedBy,
    Opinion,
    no_opinion,
    of_grid,
    setters_answer,
)
from fpuzzles_bridge.api.stored import differences, matches_stored
from fpuzzles_bridge.model.filling import Filling, Violation
from fpuzzles_bridge.model.puzzle import Puzzle

Status = Literal["solved", "incomplete", "invalid"]


class Checked(Result, frozen=True, kw_only=True):
    """What `check` returns. `violation_objects` are the items of `violations`."""

    judged_by: JudgedBy
    status: Status
    violations: list[Json]
    empty_cells: int
    matches_stored: bool | None
    differences: list[str] | None
    filling: Filling
    violation_objects: tuple[Violation, ...]

    not_in_json = ("puzzle", "filling", "violation_objects")


def check(
    source: Source,
    grid: GridInput,
    *,
    layers: LayersInput | None = None,
    reveal: bool = False,
    trust_stored: bool = False,
    timeout: float | None = None,
    **how: Unpack[HowToRead],
) -> Checked:
    """Check a full or partial grid, and name each broken rule with its cells.

    A partial grid is invalid only when it already breaks a rule. `layers` are the user's own
    path or terrain; any that fit will do for those left out. `reveal` also lists the cells that
    differ from the solution. With `trust_stored`, the setter's stored solution decides the verdict
    where the reading is partial.

    >>> checked = check("12.. 34.. 2.4. ...1", "1234 3411 2.4. ...1")
    >>> checked.status, checked.violations[0]["message"]
    ('invalid', '1 repeats in row 2: r2c3 r2c4')
    """
    searcher = Searcher(timeout)
    puzzle = loaded(source, how, searcher)
    filling = read_answer(puzzle, grid, layers)
    answer = setters_answer(puzzle)
    opinion = no_opinion(puzzle, answer, asked=trust_stored)
    if answer.filling or opinion.sentence:
        searcher = Glance(searcher)
    if answer.filling:
        opinion = of_grid(puzzle, answer.filling, filling, searcher)
    judgement = judge(puzzle, filling, searcher)
    is_done = is_full(puzzle, filling) and not judgement.unfinished
    status, verdict = _by_rules(judgement, full=is_done)
    remarks = [opinion.sentence, IRREGULAR * answer.irregular]
    if not judgement.violations:
        remarks += (f"the layer {name} is not finished" for name in judgement.unfinished)
    # An answer that breaks the grid's own rules cannot condemn a grid that keeps every rule.
    doubtful = answer.irregular and status == "solved" and not opinion.agrees
    trusted = trust_stored and opinion.settles and not doubtful
    if trusted:
        status, verdict = _by_opinion(opinion, full=is_full(puzzle, filling))
    elif judgement.timed_out:
        remarks.append("time ran out before a layer that fits the digits was found or ruled out")
    matches = opinion.agrees
    # Of a partial grid that we can judge ourselves, this would only be a spoiler.
    if puzzle.complete and (is_full(puzzle, filling) or reveal):
        matches = matches_stored(puzzle, filling)
        if matches is False and status != "invalid":
            remarks.append("this is not the solution stored in the puzzle")
    solution = (
        (_proved(puzzle, searcher) if puzzle.complete else answer.filling) if reveal else None
    )
    if reveal and solution is None:
        remarks.append("there is no one known solution to compare with")
    return Checked(
        **(common if trusted else judged)(puzzle, verdict, remarks),
        lead=opinion.sentence,
        judged_by="stored" if trusted else "rules",
        status=status,
        violations=violations_of(judgement.violations),
        empty_cells=len(puzzle.grid.cells) - len(filling.digits),
        matches_stored=matches,
        differences=cell_names(differences(filling, solution)) if solution else None,
        filling=filling,
        violation_objects=tuple(judgement.violations),
    )


def _by_rules(judgement: Judgement, *, full: bool) -> tuple[Status, Verdict]:
    if judgement.violations:
        return "invalid", "no"
    if judgement.timed_out:
        return "incomplete", "undecided"
    return "solved" if full else "incomplete", "yes"


def _by_opinion(opinion: Opinion, *, full: bool) -> tuple[Status, Verdict]:
    return ("solved" if full else "incomplete", "yes") if opinion.agrees else ("invalid", "no")


def _proved(puzzle: Puzzle, searcher: Searcher) -> Filling | None:
    outcome = searcher.search(puzzle)
    return outcome.solutions[0] if status_of(outcome) == "unique" else None
