"""What is written into a grid: digits, pencil marks, and the marks of broken rules."""

from collections.abc import Iterator, Sequence

from fpuzzles_bridge.draw.depths import Depth
from fpuzzles_bridge.draw.elements import Painted, area_data
from fpuzzles_bridge.draw.lettering import lettering
from fpuzzles_bridge.draw.looks.pieces import INK, off
from fpuzzles_bridge.draw.markup import Attributes, element, escaped, paint
from fpuzzles_bridge.model.filling import Filling, Violation
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Pencilling, Puzzle

PEN, _ALARM = "#1d6ae5", "#d11f2c"
# Where corner marks go, in turn, as steps down and right from the cell's centre.
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1), (-1, 0), (1, 0), (0, -1), (0, 1), (0, 0))


def digits(puzzle: Puzzle, filling: Filling | None, wrong: set[Cell]) -> Iterator[Painted]:
    """Givens in black and other digits in blue, or red where `wrong`.

    The puzzle's own pencil marks stay in the cells that hold no digit. A digit that somebody
    left in the source is not drawn, as it may give the answer away.
    """
    givens = puzzle.given_digits
    written = filling.digits if filling else {}
    for cell, digit in (givens | written).items():
        if puzzle.grid.blanks and digit == 0 and cell not in givens:
            continue
        is_given = givens.get(cell) == digit
        colour = INK if is_given else _ALARM if cell in wrong else PEN
        size = 49 if len(str(digit)) == 1 else 42
        text = "–" if puzzle.grid.blanks and digit == 0 else str(digit)
        markup = lettering(text, cell.centre, size, colour, more={"data-cell": str(cell)})
        yield Painted(Depth.GIVENS if is_given else Depth.ANSWER, markup, (cell.centre,))
    for marks in puzzle.pencillings:
        if marks.cell not in givens and marks.cell not in written:
            yield Painted(Depth.GIVENS, _pencil_marks(marks))


def _pencil_marks(marks: Pencilling) -> str:
    gap = " " if any(digit > 9 for digit in marks.centre) else ""
    text = gap.join(map(str, marks.centre))
    markup = lettering(text, marks.cell.centre, min(18, 100 / max(1, len(text))), PEN)
    for digit, (down, right) in zip(marks.corner, _CORNERS, strict=False):
        markup += lettering(str(digit), off(marks.cell, 0.28 * down, 0.28 * right), 16, PEN)
    return markup


def faults(violations: Sequence[Violation]) -> Iterator[Painted]:
    """One red wash over the cells at fault, and a border with the message around each set."""
    cells = tuple(cell for violation in violations for cell in violation.cells)
    if cells:
        wash = {"d": area_data(cells), **paint("fill", _ALARM, 0.16)}
        yield Painted(Depth.WALKS, element("path", wash))
    for violation in violations:
        border: Attributes = {
            "data-violation": violation.code,
            "d": area_data(violation.cells, 0.04),
            "fill": "none",
            "pointer-events": "all",
            "stroke": _ALARM,
            "stroke-width": 2.5,
        }
        message = element("title", {}, escaped(violation.message))
        yield Painted(Depth.WALKS, element("path", border, message))
