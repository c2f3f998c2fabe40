"""What a puzzle is."""

from typing import Any, Unpack

from msgspec import structs

from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, load
from fpuzzles_bridge.api.results import Json, Result, cell_names, judged, rows_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling, LayerPlan
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Clue


class Shown(Result, frozen=True, kw_only=True):
    """What `show` returns."""

    title: str
    author: str
    rules: str
    format: str
    rows: int
    columns: int
    digits: list[int]
    regions: list[list[str]]
    givens: list[list[int | None]]
    sentences: list[Json]
    constraints: list[Json]
    has_solution: bool

    @property
    def constraint_objects(self) -> tuple[Constraint, ...]:
        """The items of `constraints`, in the same order, each of a class in `kinds`."""
        return self.puzzle.constraints


def show(source: Source, *, timeout: float | None = None, **how: Unpack[HowToRead]) -> Shown:
    """The grid, the rules, each constraint with its evidence, and what was not understood.

    `timeout` bounds `guess` and `ask`.

    >>> shown = show("12.. 34.. ..1. ...3", rules="Normal sudoku rules apply. Anti-king.")
    >>> shown.verdict, [(rule["kind"], rule["sentences"]) for rule in shown.constraints]
    ('yes', [('anti-king', ['s2'])])
    """
    puzzle = load(source, timeout=timeout, **how)
    return Shown(
        **judged(puzzle, "yes"),
        title=puzzle.title,
        author=puzzle.author,
        rules=puzzle.rules,
        format=puzzle.origin,
        rows=puzzle.grid.rows,
        columns=puzzle.grid.columns,
        digits=list(puzzle.grid.digits),
        regions=[cell_names(region) for region in puzzle.grid.regions],
        givens=rows_of(Filling(puzzle.given_digits), puzzle),
        sentences=[structs.asdict(each) for each in puzzle.sentences],
        constraints=[_with_evidence(clue) for clue in puzzle.clues if not clue.overruled],
        has_solution=puzzle.solution is not None,
    )


def constraint_json(constraint: Constraint) -> Json:
    """A constraint's kind, all its cells, and its other fields under `values`."""
    fields = structs.asdict(constraint)
    return {
        "kind": constraint.kind,
        "cells": cell_names(constraint.involved),
        "values": {name: _plain(value) for name, value in fields.items() if name != "cells"},
    }


def _with_evidence(clue: Clue) -> Json:
    return constraint_json(clue.constraint) | {
        "key": clue.key or None,
        "sentences": list(clue.sentences),
        "drawings": list(clue.drawings),
    }


def _plain(value: object) -> Any:
    if isinstance(value, Cell):
        return str(value)
    if isinstance(value, Constraint):
        return constraint_json(value)
    if isinstance(value, LayerPlan):
        return {name: _plain(field) for name, field in structs.asdict(value).items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
