"""A user's own grid and layers, read and judged."""

import os
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fpuzzles_bridge.api.objects import rows_text
from fpuzzles_bridge.api.searching import Searcher, free_layers
from fpuzzles_bridge.formats.files import read_text
from fpuzzles_bridge.formats.grids import read_digits
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling, Layer, Violation
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Puzzle

GridInput = str | os.PathLike[str] | Sequence[Sequence[int | None]]
"""Typed digits, the path of a file that holds them, or rows with None for an empty cell."""
LayersInput = Mapping[str, str | Sequence[str]]
"""Each layer's cells by name, as a list or as one text such as "r1c1 r1c2"."""


def check_layers_have_a_grid(grid: GridInput | None, layers: LayersInput | None) -> None:
    if layers and grid is None:
        raise InputError("bad-layer", "a layer goes with a grid of your own; give --grid too")


def read_answer(puzzle: Puzzle, grid: GridInput, layers: LayersInput | None) -> Filling:
    if isinstance(grid, os.PathLike):
        grid = read_text(os.fspath(grid))
    elif not isinstance(grid, str):
        grid = rows_text(grid)
    return Filling(
        read_digits(grid, puzzle.grid),
        {name: _layer(puzzle, name, cells) for name, cells in (layers or {}).items()},
    )


def _layer(puzzle: Puzzle, name: str, typed: str | Sequence[str]) -> Layer:
    derived = [each for rule in puzzle.constraints for each in rule.derived_layer_names]
    known = dict.fromkeys(free_layers(puzzle) + derived)
    if name not in known:
        has = f"it has: {', '.join(known)}" if known else "it has none"
        raise InputError("bad-layer", f"this puzzle has no layer {name!r}; {has}")
    text = typed if isinstance(typed, str) else " ".join(typed)
    words = re.findall(r"(?i)r\d+c\d+|[^\s,;>→\-\[\]\"']+", text)
    cells = tuple(map(Cell.parse, words))
    if outside := [cell for cell in cells if cell not in puzzle.grid]:
        raise InputError("bad-layer", f"the layer {name} names {outside[0]}, outside the grid")
    return Layer("shade", cells)


class Judgement(NamedTuple):
    """`fitted` is a full grid's solution with all its layers, where the solver was asked."""

    violations: list[Violation]
    fitted: Filling | None = None
    timed_out: bool = False


def is_full(puzzle: Puzzle, filling: Filling) -> bool:
    return len(filling.digits) == len(puzzle.grid.cells)


def judge(puzzle: Puzzle, filling: Filling, searcher: Searcher) -> Judgement:
    """The violations; for a full grid, also whether the missing layers can be found."""
    violations = checking.violations(puzzle, filling)
    layered = any(rule.layer_names or rule.derived_layer_names for rule in puzzle.constraints)
    if violations or not layered or not is_full(puzzle, filling):
        return Judgement(violations)
    outcome = searcher.search(puzzle, 1, fixed=filling)
    if outcome.solutions:
        return Judgement([], outcome.solutions[0])
    if outcome.timed_out:
        return Judgement([], timed_out=True)
    missing = " or ".join(name for name in free_layers(puzzle) if name not in filling.layers)
    given = " and layers" if filling.layers else ""
    message = f"no {missing} can be found that fits these digits{given}"
    return Judgement([Violation("no-layer-fits", (), message)])
