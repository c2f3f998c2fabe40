"""Doppelganger: in each house, a 0 stands in for the digit that the house lacks."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import (
    Cond,
    all_of,
    any_of,
    compare,
    equal,
    implies,
    negation,
    total,
)
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.example import Example
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings

Lacks = dict[str, dict[int, Cond]]
"""For each house by its name, the truth that it lacks each digit but 0."""


class Doppelganger(GridRule, frozen=True, tag="doppelganger"):
    """Each row, column and box holds a 0. No two rows, columns or boxes lack the same digit.

    Nor do any two of the row, the column and the box that meet in a 0.
    """

    def parts(self, scope: Scope) -> Iterator[Part]:
        self.require(not (scope.regions or scope.grid.blanks), "needs known boxes, and no blanks")
        houses, digits = scope.grid.houses, [digit for digit in scope.grid.digits if digit]
        lacks: Lacks = {}
        for name, cells in houses.items():
            has = {digit: any_of(scope.holds(c, digit) for c in cells) for digit in (0, *digits)}
            yield Part(has[0], "zero-missing", cells, f"{name} has no 0")
            lacks[name] = {digit: negation(has[digit]) for digit in digits}
            yield Part(equal(total(lacks[name].values()), len(digits) + 1 - len(cells)))
        for sort in ("row", "column", "box"):
            yield from _of_one_sort(scope, [n for n in houses if n.startswith(sort)], lacks)
        for cell in scope.grid.cells:
            for a, b in combinations((name for name in houses if cell in houses[name]), 2):
                apart = (negation(all_of((lacks[a][d], lacks[b][d]))) for d in digits)
                say = f"{a} and {b} meet in the 0 at {cell}, and lack the same digit"
                rule = implies(scope.holds(cell, 0), all_of(apart))
                yield Part(rule, "zero-lacks-twice", (cell,), say)


def _of_one_sort(scope: Scope, names: Sequence[str], lacks: Lacks) -> Iterator[Part]:
    houses, digits = scope.grid.houses, [digit for digit in scope.grid.digits if digit]
    gaps = sum(len(digits) + 1 - len(houses[name]) for name in names)

    def faults(digit: int, board: Board) -> Faults:
        lacking = [name for name in names if board.truth(lacks[name][digit])]
        cells = (cell for name in lacking for cell in houses[name])
        yield cells, f"{' and '.join(lacking)} lack the same digit, {digit}"

    for digit in digits if names else ():
        lacking = total(lacks[name][digit] for name in names)
        yield Part(compare("<=", lacking, 1), "lacked-twice", (), partial(faults, digit))
        if gaps == len(digits):
            yield Part(any_of(lacks[name][digit] for name in names))


add_look(Doppelganger, "doppelganger")


add_wordings(
    __name__,
    r"""
part each-has-zero
    each row , column [,] and box have 0
part lacks-differ
    no 2 row , [no 2] column [,] or/and [no 2] box lack/miss same digit
part zero-lacks-three
    row , column [,] and box of each 0 lack/miss [3] different digit
phrase doppelganger
    <each-has-zero> , <lacks-differ> [,] and <zero-lacks-three>
rule doppelganger
    needs doppelganger
    on nothing
say doppelganger: Each row, column and box contains a 0, no two rows, no two columns and no two boxes lack the same digit, and the row, column and box of each 0 lack different digits.
""",  # noqa: E501
)


@binds(Doppelganger)
def _bind_doppelganger(rule: Rule) -> None:
    grid = rule.grid
    suits = grid.rows == grid.columns and grid.digits == tuple(range(grid.rows + 1))
    require(suits, "the grid is not a square with the digits from 0 to its size")
    rule.add(Doppelganger())


def examples() -> list[Example]:
    """No full 3x3 grid keeps the rule, but a 4x4 one has too many fillings to try them all."""
    grid = Grid(3, 3, (0, 1, 2, 3))
    breaks = {
        "zero-missing": "123......",
        "lacked-twice": "012120...",
        "zero-lacks-twice": "0122..1..",
    }
    return [Example(Doppelganger(), "0123..1..", breaks, grid.cells, grid)]
