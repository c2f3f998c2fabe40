"""A code that somebody typed, against the right one."""

import re
import unicodedata
from collections.abc import Iterable

from fpuzzles_bridge.codes.instruction import Instruction
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell


def tidy(typed: str, signs: str = "") -> str:
    """A typed code as we write it. The letters A to G stand for 10 to 16, in either case.

    `signs` are the marks that the instruction asks for, which stand for themselves.

    >>> tidy(" 12, 3 b "), tidy("1g-s", "G-")
    ('12311', '1G-S')
    """
    text = unicodedata.normalize("NFKC", typed).upper()
    text = re.sub(r"[\s,;.|/\-\ufeff\u200b]", lambda gap: gap[0] * (gap[0] in signs), text)
    if not re.fullmatch(rf"[0-9A-Z{re.escape(signs)}]+", text):
        raise InputError("bad-code", "a code holds digits, with spaces or commas if you like")
    return re.sub("[A-G]", lambda it: it[0] if it[0] in signs else str(int(it[0], 17)), text)


def _joined(parts: Iterable[Iterable[str]]) -> str:
    return "".join(digit for part in parts for digit in part)


def hints(typed: str, instruction: Instruction, filling: Filling, *, reveal: bool) -> list[str]:
    """What is wrong with a wrong code. Without `reveal`, nothing that gives the right one away."""
    parts = instruction.stretches(filling)
    right = _joined(parts)
    if len(typed) != len(right):
        # The length of a path is part of the answer.
        secret = (instruction.needs_layers or instruction.grid.blanks) and not reveal
        expected = "" if secret else f", not {len(right)}"
        return [f"the code has the wrong length: {len(typed)} digits{expected}"]
    if not reveal:
        return []
    mirrored = {Cell(cell.column, cell.row): digit for cell, digit in filling.digits.items()}
    slips = {
        _joined(parts[::-1]): "the code has its parts in the wrong order",
        _joined(part[::-1] for part in parts): "each part of the code is reversed",
        _joined(part[::-1] for part in parts[::-1]): "the code is reversed",
    }
    if mirrored.keys() == filling.digits.keys() and not (
        instruction.needs_layers or instruction.marks or instruction.grid.blanks
    ):
        slips[instruction.code(Filling(mirrored))] = "the code swaps rows with columns"
    return [slips[typed]] if typed in slips else []
