"""Solving, with the proof of uniqueness and the setters' tools."""

from typing import Unpack

from fpuzzles_bridge import solver
from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, loaded
from fpuzzles_bridge.api.jobs.show import constraint_json
from fpuzzles_bridge.api.results import (
    Json,
    Result,
    cell_names,
    judged,
    layers_of,
    numbers_of,
    rows_of,
)
from fpuzzles_bridge.api.searching import VERDICTS, Searcher, Status, free_layers, status_of
from fpuzzles_bridge.api.second_opinion import of_solution
from fpuzzles_bridge.api.stored import differences, doubted, matches_stored, stored_filling
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Given, Puzzle


class Solved(Result, frozen=True, kw_only=True):
    """What `solve` returns. `clash_objects` are the clues of `clash`, if there is one."""

    status: Status
    solution: list[list[int | None]] | None
    layers: dict[str, list[str]]
    seconds: float
    count: int
    count_is_exact: bool
    other_solution: list[list[int | None]] | None
    differences: list[str]
    layers_unique: bool | None
    other_layers: dict[str, list[str]]
    matches_stored: bool | None
    candidates: list[list[list[int]]] | None
    clash: Json | None
    numbers: dict[str, list[int | None]]
    other_numbers: dict[str, list[int | None]]
    steps: list[Json] | None
    fillings: tuple[Filling, ...]
    clash_objects: tuple[Given | Constraint, ...]

    not_in_json = ("puzzle", "fillings", "clash_objects")


def solve(
    source: Source,
    *,
    timeout: float | None = None,
    count: int = 2,
    candidates: bool = False,
    steps: bool = False,
    parallel: bool = True,
    **how: Unpack[HowToRead],
) -> Solved:
    """Solve, and prove that the solution is the only one.

    Solutions are counted up to `count`, and never fewer than two are sought. `candidates` also
    finds the digits that each cell takes in some solution, and `steps` a solve that a person can
    follow. With `parallel`, a hard puzzle may take a second core. `status` speaks only of the rules
    understood, so test `verdict`.

    >>> solved = solve("12.. 34.. 2.4. ...1")
    >>> solved.verdict, solved.status, solved.solution[0]
    ('yes', 'unique', [1, 2, 3, 4])
    """
    if count < 1:
        raise InputError("bad-count", f"the count must be at least 1, not {count}")
    searcher = Searcher(timeout, parallel=parallel)
    puzzle = loaded(source, how, searcher)
    outcome = searcher.search(puzzle, max(count, 2))
    status = status_of(outcome)
    first, second = (*outcome.solutions, None, None)[:2]
    matches = matches_stored(puzzle, first) if first and status == "unique" else None
    remarks = ["the solution differs from the one stored in the puzzle"] * (matches is False)
    lead = of_solution(puzzle, first) if first and matches else ""
    if matches is False or status == "none":
        puzzle = _doubt_layers(puzzle, searcher)
    wanted = candidates and status != "timeout"
    possible = _candidates(puzzle, searcher) if wanted else None
    if candidates and possible is None:
        status = "timeout"
    # A clash is sought for a second, or for as long as the proof took.
    clash = searcher.clash(puzzle, max(1.0, searcher.elapsed)) if status == "none" else None
    verdict, walk = VERDICTS[status], None
    if steps and status in ("unique", "multiple"):
        from fpuzzles_bridge.api.analysis.steps import solve_in_steps, step_json, walk_remarks

        advice = solve_in_steps(puzzle, searcher.left)
        walk = list(map(step_json, advice.steps))
        remarks += walk_remarks(puzzle, advice)
        verdict = "undecided" if advice.ending == "timeout" and verdict == "yes" else verdict
    return Solved(
        **judged(puzzle, verdict, [lead, *remarks]),
        lead=lead,
        status=status,
        solution=rows_of(first, puzzle) if first else None,
        layers=layers_of(first),
        seconds=round(searcher.elapsed, 6),
        count=outcome.count,
        count_is_exact=outcome.exhausted,
        other_solution=rows_of(second, puzzle) if second else None,
        differences=cell_names(differences(first, second)) if first and second else [],
        layers_unique=outcome.layers_unique,
        other_layers=layers_of(outcome.other_layers),
        numbers=numbers_of(first),
        other_numbers=numbers_of(outcome.other_layers),
        matches_stored=matches,
        candidates=possible,
        clash=_clash_json(clash) if clash else None,
        steps=walk or ([] if steps else None),
        fillings=outcome.solutions,
        clash_objects=tuple(clash.clues) if clash else (),
    )


def _doubt_layers(puzzle: Puzzle, searcher: Searcher) -> Puzzle:
    """Only the solver can tell whether the stored digits leave room for a path."""
    stored, names = stored_filling(puzzle), free_layers(puzzle)
    if stored and names and status_of(searcher.search(puzzle, 1, fixed=stored)) == "none":
        what = "the path" if names[0] == "path" else f"the rules: no layer {names[0]} fits it"
        return doubted(puzzle, what)
    return puzzle


def _candidates(puzzle: Puzzle, searcher: Searcher) -> list[list[list[int]]] | None:
    """Each cell's digits over all solutions, by rows; None if time runs out."""
    if (found := searcher.candidates(puzzle)) is None:
        return None
    rows = (puzzle.grid.row(number) for number in range(1, puzzle.grid.rows + 1))
    return [[list(found[cell]) for cell in row] for row in rows]


def clue_json(clue: Given | Constraint) -> Json:
    if isinstance(clue, Given):
        return {"kind": "given", "cells": [str(clue.cell)], "values": {"digit": clue.digit}}
    return constraint_json(clue)


def _clash_json(found: solver.Clash) -> Json:
    clues = list(map(clue_json, found.clues))
    return {"smallest": found.smallest, "irreducible": found.irreducible, "clues": clues}
