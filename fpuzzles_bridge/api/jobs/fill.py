"""A setter's script with the numbers of its open clues filled in."""

import os

from fpuzzles_bridge.api.inputs.as_text import script_text
from fpuzzles_bridge.api.inputs.loading import load
from fpuzzles_bridge.api.inputs.own_grid import GridInput, read_answer
from fpuzzles_bridge.api.jobs.show import constraint_json
from fpuzzles_bridge.api.results import Json, Result, common
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.script.open_clues import OpenScript


class Filled(Result, frozen=True, kw_only=True):
    """What `fill` returns. `output` is the script, and `filled` the clues that got a number."""

    output: str
    filled: list[Json]


def fill(
    script: str | os.PathLike[str], grid: GridInput | None = None, *, files: bool = True
) -> Filled:
    """Write into a script the number that each open clue has in the setter's grid.

    That is `grid`, or else the script's own `solution(...)`. A clue is open where its call lacks
    its `total`, `value` or `product`.

    >>> fill("sudoku(4); killer_cage(r1c1, r1c2)", "1234 3412 2143 4321").output
    'sudoku(4); killer_cage(r1c1, r1c2, total=3)'
    """
    text = script if _is_link(script) else script_text(script, files=files)
    if not isinstance(text, str) or _is_link(text):
        raise InputError("bad-script", "fill takes a script; convert a link with --to script first")
    draft = OpenScript(text)
    if grid is None and draft.solution is None:
        raise InputError("no-grid", "the numbers need a grid: give one, or write solution(...)")
    if grid is None:
        filling = Filling.of_rows(draft.solution or ())
    else:
        filling = read_answer(Puzzle(draft.grid), grid, None)
    if empty := [cell for cell in draft.grid.cells if cell not in filling.digits]:
        raise InputError("bad-grid", f"the numbers need a full grid, and {empty[0]} is empty")
    _require_kept(Puzzle(draft.grid), filling)
    output, clues = draft.filled(filling.digits)
    puzzle = load(f"{output}\n", files=False)
    _require_kept(puzzle, filling)
    remarks = [] if clues else ["the script has no open clue"]
    return Filled(
        **common(puzzle, "yes", remarks), output=output, filled=list(map(constraint_json, clues))
    )


def _is_link(text: object) -> bool:
    return isinstance(text, str) and text.lstrip().startswith(("http://", "https://"))


def _require_kept(puzzle: Puzzle, filling: Filling) -> None:
    if broken := checking.violations(puzzle, filling):
        raise InputError("bad-grid", f"the grid breaks the puzzle: {broken[0].message}")
