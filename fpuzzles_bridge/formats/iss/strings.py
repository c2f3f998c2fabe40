"""The strings that ISS takes besides its constraint text, each turned into that text."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from fpuzzles_bridge.formats.iss.syntax import Item, bare_text, comments, given, is_iss, item
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import DOWN, LEFT, RIGHT, UP, Cell, Cells, Grid, Vector

Items = list[Item] | None

_NINE = Grid.standard(9)
_POINTERS = {"<": LEFT, ">": RIGHT, "^": UP, "v": DOWN}
_POINTERS |= {"`": Vector(-1, -1), "'": Vector(-1, 1), ",": Vector(1, -1), ".": Vector(1, 1)}
_TOTALS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
_LETTERS = "ABCDEFGHIJKLMNOP"
_BLANKS = ".0_-*?xX"
_JIGSAW_SIDES = range(4, len(_LETTERS) + 1)
# The pencil marks of a 4x4 grid are as long as the givens of an 8x8 one.
_PENCILLED_SIDES = range(5, 10)


def constraint_text(text: str) -> str | None:
    """The same puzzle as constraint text, or None if the text has the look of no such string.

    >>> constraint_text("AAAB ACBB CCDB CDDD")
    '.Shape~4x4.NoBoxes.Jigsaw~AAABACBBCCDBCDDD'
    """
    body = bare_text(text)
    notes = "".join(f"\n# {comment}" for comment in comments(text))
    if body.startswith("..") and is_iss(whole := "." + body.lstrip(".")):
        return whole + notes
    for form in (_long_killer, _short_killer, _pencil_marks, _jigsaw, _layout):
        if (items := form(body)) is not None:
            return "".join(map(str, items)) + notes
    return None


def _refusal(form: str, complaint: str) -> InputError:
    return InputError("bad-grid", f"the {form} string cannot be read: {complaint}")


def _shape(side: int) -> Item:
    return item("Shape", f"{side}x{side}")


def _short_killer(body: str) -> Items:
    """A cell holds its cage's total as one character, or points at another cell of the cage."""
    arrows = sum(map(body.count, "<>^"))
    if arrows < _NINE.rows or not set(body) <= {*_POINTERS, *_TOTALS}:
        return None
    if len(body) != len(_NINE.cells):
        raise _refusal("killer", f"it has {len(body)} characters, not {len(_NINE.cells)}")
    marks = dict(zip(_NINE.cells, body, strict=True))
    cages = defaultdict(list)
    for cell in marks:
        cages[_head(cell, marks)].append(cell)
    return [item("Cage", _TOTALS.index(marks[head]), *cells) for head, cells in cages.items()]


def _head(cell: Cell, marks: dict[Cell, str]) -> Cell:
    """The cell with a total to which the arrows lead."""
    passed = set()
    while marks[cell] in _POINTERS:
        passed.add(cell)
        if (onward := cell.moved(_POINTERS[marks[cell]])) not in marks:
            raise _refusal("killer", f"{cell} points out of the grid")
        if onward in passed:
            raise _refusal("killer", f"the arrows at {cell} lead in a circle")
        cell = onward
    return cell


def _long_killer(body: str) -> Items:
    """A cell's number is 256 times its cage's total, plus the cage's own number."""
    if not body.startswith("3x3:"):
        return None
    if not (match := re.fullmatch(r"3x3:(d?):k:(.*)", body)):
        raise _refusal("killer", "it does not start with 3x3::k: or 3x3:d:k:")
    if not re.fullmatch(r"(?:[0-9]{1,5}:){81}", match[2]):
        raise _refusal("killer", "it does not have 81 numbers, each followed by a colon")
    cages = defaultdict(list)
    totals: dict[int, int] = {}
    for cell, written in zip(_NINE.cells, match[2].split(":"), strict=False):
        total, cage = divmod(int(written), 256)
        if total:
            cages[cage].append(cell)
            if (earlier := totals.setdefault(cage, total)) != total:
                raise _refusal("killer", f"the cage of {cell} has totals of {earlier} and {total}")
    diagonals = [item("Diagonal", 1), item("Diagonal", -1)] if match[1] else []
    return [_shape(9), *diagonals, *(item("Cage", totals[n], *cells) for n, cells in cages.items())]


def _pencil_marks(body: str) -> Items:
    """Each cell has a place for each digit, which holds that digit or a blank."""
    side = next((side for side in _PENCILLED_SIDES if side**3 == len(body)), None)
    if side is None or any(m not in f".0{n % side + 1}" for n, m in enumerate(body)):
        return None
    items = [_shape(side)]
    for place, cell in enumerate(_cells(side)):
        digits = [int(mark) for mark in body[place * side :][:side] if mark not in _BLANKS]
        if not digits:
            raise _refusal("pencil-mark", f"it leaves {cell} no digit")
        items.append(given(cell, digits))
    return items


def _jigsaw(body: str) -> Items:
    """Givens, and then a layout of the same length. Past 9x9 the givens are letters, A for 1."""
    givens, labels = body[: len(body) // 2], body[len(body) // 2 :]
    if len(givens) != len(labels) or (items := _layout(labels)) is None:
        return None
    side = math.isqrt(len(labels))
    digits = (_LETTERS if side > 9 else _TOTALS[1:])[:side]
    for cell, mark in zip(_cells(side), givens, strict=True):
        if mark in digits:
            items.append(given(cell, [digits.index(mark) + 1]))
        elif mark not in _BLANKS:
            wanted = f"{digits[0]} to {digits[-1]}"
            raise _refusal("jigsaw", f"{cell} holds {mark!r}, and not '.' or one of {wanted}")
    return items


def _layout(labels: str) -> Items:
    """Each label must stand next to itself somewhere, as no digit of a solution does."""
    side = math.isqrt(len(labels))
    if side not in _JIGSAW_SIDES or list(Counter(labels).values()) != [side] * side:
        return None
    if not (labels.isascii() and labels.isalnum() and _all_touch(labels, side)):
        return None
    return [_shape(side), item("NoBoxes"), item("Jigsaw", labels)]


def _all_touch(labels: Sequence[str], side: int) -> bool:
    at = dict(zip(_cells(side), labels, strict=True))
    return {at[a] for a, b in Grid(side, side, ()).pairs() if at[a] == at[b]} == set(labels)


def _cells(side: int) -> Cells:
    return Grid(side, side, ()).cells
