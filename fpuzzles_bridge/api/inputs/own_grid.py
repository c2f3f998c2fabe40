"""A user's own grid and layers, read and judged."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from fpuzzles_bridge.api.inputs.as_text import rows_text
from fpuzzles_bridge.api.searching import Searcher, free_layers, has_layers
from fpuzzles_bridge.formats.sources.files import read_text
from fpuzzles_bridge.formats.typed.grids import read_digits
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.logic.puzzle_scope import plans_of, shown_plans
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import REGIONS, Filling, Layer, Violation
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Puzzle

GridInput = str | os.PathLike[str] | Sequence[Sequence[int | None]]
"""Typed digits, the path of a file that holds them, or rows with None for an empty cell."""
LayersInput = Mapping[str, str | int | Sequence[Any]]
"""Each layer by name: its cells as a list or a text such as "r1c1 r1c2", a picture, or numbers."""

NO_FIT = "no-layer-fits"
MOST_AS_WHOLE = 5
"""A layer that is wrong either way is judged as a part if, as a whole, it has more violations."""


def check_layers_have_a_grid(grid: GridInput | None, layers: LayersInput | None) -> None:
    if layers and grid is None:
        raise InputError("bad-layer", "a layer goes with a grid of your own; give --grid too")


def read_answer(puzzle: Puzzle, grid: GridInput, layers: LayersInput | None) -> Filling:
    if isinstance(grid, os.PathLike):
        grid = read_text(os.fspath(grid))
    elif not isinstance(grid, str):
        grid = rows_text(grid)
    digits = read_digits(grid, puzzle.grid)
    return Filling(digits, _layers(puzzle, layers) if layers else {})


def _layers(puzzle: Puzzle, typed: LayersInput) -> dict[str, Layer]:
    from fpuzzles_bridge.formats.typed.layers import listed_cells, read_layer, regions_of

    plans = shown_plans(puzzle)
    layers, regions = {}, []
    for name, value in typed.items():
        if REGIONS in plans and REGIONS not in typed and re.fullmatch(r"region \d+", name):
            regions.append(listed_cells(_text(value), name, puzzle.grid))
        elif name in plans:
            layers[name] = read_layer(_text(value), plans[name], puzzle.grid)
        else:
            has = f"it has: {', '.join(plans)}" if plans else "it has none"
            raise InputError("bad-layer", f"this puzzle has no layer {name!r}; {has}")
    return layers | ({REGIONS: regions_of(regions, puzzle.grid)} if regions else {})


def _text(value: object, depth: int = 2) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str | Cell) and depth:
        return " ".join(_text(item, depth - 1) for item in value)
    return "?" if value is None else str(value)


class Judgement(NamedTuple):
    """`fitted` is a full grid's solution with all its layers, where the solver was asked.

    `unfinished` names the layers that are right only as a part.
    """

    violations: list[Violation]
    fitted: Filling | None = None
    timed_out: bool = False
    unfinished: Sequence[str] = ()


def is_full(puzzle: Puzzle, filling: Filling) -> bool:
    return len(filling.digits) == len(puzzle.grid.cells)


def judge(puzzle: Puzzle, filling: Filling, searcher: Searcher) -> Judgement:
    """The violations; for a full grid, also whether the missing layers can be found.

    A list of cells is taken for a whole layer. Where that breaks a rule, it may be a part of one.
    """
    whole = _judged(puzzle, filling, searcher)
    parts = {
        name: layer.as_part(puzzle.grid)
        for name, layer in filling.layers.items()
        if whole.violations and _may_be_a_part(puzzle, name, layer)
    }
    if not parts:
        return whole
    part = _judged(puzzle, Filling(filling.digits, filling.layers | parts), searcher)
    if not part.violations:
        # Of several layers, only those that fail as a whole are unfinished.
        fitted = part.fitted.layers if part.fitted else {}
        done = [
            n for n in parts if n in fitted and len(fitted[n].cells) == len(set(parts[n].cells))
        ]
        return part._replace(unfinished=[n for n in part.unfinished if n not in done] or [*parts])
    is_plainer = part.violations[0].code != NO_FIT and len(part.violations) < len(whole.violations)
    return part if is_plainer and len(whole.violations) > MOST_AS_WHOLE else whole


def _may_be_a_part(puzzle: Puzzle, name: str, layer: Layer) -> bool:
    """A walk is whole once it is closed, or has both its ends."""
    if layer.form != "shade" or not layer.is_whole:
        return False
    plan, cells = plans_of(puzzle.constraints).get(name), layer.cells
    has_ends = (
        plan is not None and len(plan.ends) == 2 and {*cells[:1], *cells[-1:]} == {*plan.ends}
    )
    return not has_ends and len(set(cells)) == len(cells)


def _judged(puzzle: Puzzle, filling: Filling, searcher: Searcher) -> Judgement:
    violations = checking.violations(puzzle, filling)
    unfinished = [name for name, layer in filling.layers.items() if not layer.is_whole]
    if violations or not has_layers(puzzle) or not is_full(puzzle, filling):
        return Judgement(violations, unfinished=unfinished)
    outcome = searcher.search(puzzle, 1, fixed=filling)
    if outcome.solutions:
        return Judgement([], outcome.solutions[0], unfinished=unfinished)
    if outcome.timed_out:
        return Judgement([], timed_out=True)
    missing = [name for name in free_layers(puzzle) if name not in filling.layers] + unfinished
    given = " and layers" if filling.layers else ""
    what = " or ".join(missing) or "layer"
    return Judgement(
        [Violation(NO_FIT, (), f"no {what} can be found that fits these digits{given}")]
    )
