"""The steps of a solve, as results hold them."""

from collections.abc import Iterable

from fpuzzles_bridge.api.processes.isolation import isolated
from fpuzzles_bridge.api.results import Json, cell_names
from fpuzzles_bridge.hints.advice import Advice, Step, whole_solve
from fpuzzles_bridge.model.puzzle import Given, Puzzle

PARTIAL = "rests on the rules understood, and an unread rule may overturn it"


def solve_in_steps(puzzle: Puzzle, timeout: float | None) -> Advice:
    return isolated(lambda: whole_solve(puzzle, timeout=timeout))


def walk_remarks(puzzle: Puzzle, advice: Advice) -> list[str]:
    endings = {
        "timeout": "time ran out, so the steps stop short of the end",
        "open": "the steps end where nothing more holds in every solution",
    }
    return [endings.get(advice.ending, ""), "" if puzzle.complete else f"each step {PARTIAL}"]


def digits_json(digits: Iterable[Given]) -> list[Json]:
    return [{"cell": str(each.cell), "digit": each.digit} for each in digits]


def decided_json(step: Step) -> list[Json]:
    return [
        {"layer": fact.layer, "cells": cell_names(fact.cells), "value": fact.value}
        for fact in step.decided
    ]


def step_json(step: Step) -> Json:
    return {
        "technique": step.technique,
        "rank": int(step.rank),
        "where": step.where,
        "look_at": cell_names(step.look_at),
        "because": step.because,
        "placed": digits_json(step.placed),
        "removed": digits_json(step.removed),
        "decided": decided_json(step),
    }
