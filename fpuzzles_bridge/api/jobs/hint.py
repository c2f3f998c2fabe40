"""A hint for a solver who is stuck."""

import os
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Unpack

from msgspec.structs import replace

from fpuzzles_bridge.api.analysis.steps import PARTIAL, decided_json, digits_json
from fpuzzles_bridge.api.inputs.as_text import rows_text
from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, loaded
from fpuzzles_bridge.api.inputs.own_grid import LayersInput, read_answer
from fpuzzles_bridge.api.processes.isolation import isolated
from fpuzzles_bridge.api.results import Json, Result, Verdict, cell_names, judged
from fpuzzles_bridge.api.searching import Searcher
from fpuzzles_bridge.formats.sources.files import read_text
from fpuzzles_bridge.formats.typed.layers import is_listed
from fpuzzles_bridge.formats.typed.pencil_marks import read_marked
from fpuzzles_bridge.hints.advice import Ending, Mistake, Step, next_hint
from fpuzzles_bridge.hints.entries import Work
from fpuzzles_bridge.hints.words import capital, listed
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Given, Puzzle

MarkedGrid = str | os.PathLike[str] | Sequence[Sequence[int | Collection[int] | None]]
"""As the grid of `check`, where a cell may hold pencil marks: "(123)", or a list of digits."""

_LONG = 10
_VERDICTS: dict[Ending, Verdict] = {"mistake": "no", "none": "no", "timeout": "undecided"}


class Hinted(Result, frozen=True, kw_only=True):
    """What `hint` returns. Nothing in it says more than its `level` allows."""

    status: Ending
    on_track: bool | None
    level: int
    where: str
    look_at: list[str]
    because: str
    placed: list[Json]
    removed: list[Json]
    decided: list[Json]


def hint(
    source: Source,
    grid: MarkedGrid | None = None,
    *,
    level: int = 1,
    layers: LayersInput | None = None,
    timeout: float | None = None,
    **how: Unpack[HowToRead],
) -> Hinted:
    """Say whether a grid can still be finished, and lead to the easiest next step or the mistake.

    Level 1 says where to look, 2 why, and 3 what follows. `grid` and `layers` are the user's work
    so far. The hint goes on up to something that they can record: a digit, a pencil mark to rub
    out, or a cell of one of their layers.

    >>> hint("12.. 34.. 2.4. ...1").where
    'column 1'
    >>> hint("12.. 34.. 2.4. ...1", level=3).placed
    [{'cell': 'r4c1', 'digit': 4}]
    """
    if type(level) is not int or not 1 <= level <= 3:
        raise InputError("bad-level", f"the level is 1, 2 or 3, not {level!r:.40}")
    searcher = Searcher(timeout)
    puzzle = loaded(source, how, searcher)
    work = _work(puzzle, grid, layers or {})
    advice = isolated(lambda: next_hint(puzzle, work, timeout=searcher.left))
    remarks = [] if puzzle.complete else [f"this hint {PARTIAL}"]
    if len(advice.steps) > _LONG:
        remarks.append("this takes many steps; give pencil marks to get them one at a time")
    hinted = Hinted(
        **judged(puzzle, _VERDICTS.get(advice.ending, "yes"), remarks),
        status=advice.ending,
        on_track=advice.on_track,
        level=level,
        where="",
        look_at=[],
        because="",
        placed=[],
        removed=[],
        decided=[],
    )
    if advice.steps:
        return _with_steps(hinted, advice.steps)
    if advice.mistakes and level > 1:
        return _with_mistakes(hinted, advice.mistakes)
    return hinted


def _work(puzzle: Puzzle, grid: MarkedGrid | None, typed: LayersInput) -> Work:
    digits, marks = ({}, {}) if grid is None else read_marked(_grid_text(grid), puzzle.grid)
    blank = [[None] * puzzle.grid.columns] * puzzle.grid.rows
    layers = dict(read_answer(puzzle, blank, typed).layers) if typed else {}
    lists = [n for n in typed if n in layers and layers[n].form == "shade" and _is_list(typed[n])]
    for name in lists:
        layers[name] = layers[name].as_part(puzzle.grid)
    return Work(Filling(digits, layers), marks, lists)


def _is_list(layer: object) -> bool:
    return is_listed(" ".join(map(str, layer)) if _is_several(layer) else str(layer))  # type: ignore[call-overload]


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _grid_text(grid: Any) -> str:
    if isinstance(grid, str | os.PathLike):
        return grid if isinstance(grid, str) else read_text(os.fspath(grid))
    rows = grid if isinstance(grid, Sequence) and all(map(_is_several, grid)) else ()
    if not any(_is_several(cell) for row in rows for cell in row):
        return rows_text(grid)

    def written(cell: Any) -> str:
        if _is_several(cell):
            return f"({'/'.join(rows_text([mark]) for mark in cell)})"
        return rows_text([cell])

    return "\n".join(" ".join(map(written, row)) for row in rows)


def _with_steps(hinted: Hinted, steps: Sequence[Step]) -> Hinted:
    first, last, level = steps[0], steps[-1], hinted.level
    lines = (f"[{x.technique}] {x.because if level == 3 else x.nudge}" for x in steps)
    shown = steps if level == 3 else ()
    return replace(
        hinted,
        where=", and then ".join(dict.fromkeys((first.where, last.where))),
        look_at=cell_names(sorted({*first.look_at, *last.look_at})),
        because="\n".join(lines) if level > 1 else "",
        placed=digits_json(each for step in shown for each in step.placed),
        removed=digits_json(each for step in shown for each in step.removed),
        decided=[fact for step in shown for fact in decided_json(step)],
    )


def _with_mistakes(hinted: Hinted, mistakes: Sequence[Mistake]) -> Hinted:
    cells = sorted({cell for mistake in mistakes for cell in mistake.cells})
    areas = dict(_area(cell, hinted.puzzle.grid) for cell in cells)
    count = "one mistake" if len(mistakes) == 1 else f"{len(mistakes)} mistakes"
    wrong = [Given(x.cells[0], x.digit) for x in mistakes if x.digit is not None]
    if hinted.level == 2:
        where, cells = listed(areas), sorted({cell for area in areas.values() for cell in area})
        because = f"Your work has {count}, in {where or 'a layer'}."
    else:
        where = listed(cells)
        because = "\n".join(f"{capital(mistake.message)}." for mistake in mistakes)
    removed = digits_json(wrong) if hinted.level == 3 else []
    return replace(hinted, where=where, look_at=cell_names(cells), because=because, removed=removed)


def _area(cell: Cell, grid: Grid) -> tuple[str, Sequence[Cell]]:
    if box := grid.box_of.get(cell):
        return f"box {box}", grid.regions[box - 1]
    return f"row {cell.row}", grid.row(cell.row)
