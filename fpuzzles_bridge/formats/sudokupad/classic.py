"""SudokuPad's `scf`: a classic 9x9 grid, then letters for diagonals, windows, title and author."""

import re
import string

from fpuzzles_bridge.formats.common.draft import Draft
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import KING, Cell, Grid
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal

# A letter's number is a digit, plus ten for each of up to five empty cells that follow it.
_LETTERS = (string.digits + string.ascii_uppercase + string.ascii_lowercase)[:60]
_RUNS = string.ascii_uppercase + string.ascii_lowercase
_CELLS = 81
_OPTION = re.compile(r"([at])((?:[^*]|\*\*)*+)\*?|[^*]")
_WINDOW_CENTRES = (Cell(3, 3), Cell(3, 7), Cell(7, 3), Cell(7, 7))


def read(payload: str) -> Puzzle:
    """Read a payload. Text may follow it after a space."""
    draft = Draft(Grid.standard(9), "sudokupad")
    digits, rest = _digits(payload, len(draft.grid.cells))
    for cell, digit in zip(draft.grid.cells, digits, strict=False):
        if digit:
            draft.add_given(cell, digit)
    texts = {}
    for option in _OPTION.finditer(rest):
        if option[1]:
            texts[option[1]] = option[2].replace("**", "*")
        else:
            _variant(draft, option[0])
    return draft.finish(title=texts.get("t"), author=texts.get("a"), rules="", solution=None)


def respelt(name: str) -> str | None:
    """What follows `classic` in an old id, as an `scf` payload; None where it is a name.

    It is spelt like `scf` or, in the first ids, with a letter for each run of empty cells.
    """
    newer = sum(_LETTERS.find(letter) // 10 + 1 or _CELLS + 1 for letter in name)
    if newer == _CELLS:
        return name
    older = re.sub("[A-Za-z]", lambda run: "0" * _RUNS.index(run[0]), name)
    if len(older) == _CELLS:
        return older
    is_cut_short = newer < _CELLS and not re.search("[a-z]{5}", name)
    return name if is_cut_short else None


def _digits(payload: str, count: int) -> tuple[list[int], str]:
    digits: list[int] = []
    for place, letter in enumerate(payload):
        if letter not in _LETTERS:
            break
        blanks, digit = divmod(_LETTERS.index(letter), 10)
        digits += [digit] + [0] * blanks
        if len(digits) >= count:
            return digits, payload[place + 1 :]
    raise InputError("cut-short", f"the link is cut short: it has {len(digits)} of {count} cells")


def _variant(draft: Draft, letter: str) -> None:
    grid = draft.grid
    if letter == "x":
        draft.add_clues("x", [Diagonal(grid.diagonal(rising=up)) for up in (True, False)])
    elif letter == "w":
        windows = (sorted((cell, *grid.neighbours(cell, KING))) for cell in _WINDOW_CENTRES)
        draft.add_clues("w", [ExtraRegion(tuple(window)) for window in windows])
    else:
        draft.keep("scf", letter, f"the unknown variant {letter!r}")
