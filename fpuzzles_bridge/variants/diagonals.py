"""Diagonals on which no digit repeats."""

from typing import ClassVar

from fpuzzles_bridge.model.constraint import Constraint


class Diagonal(Constraint, frozen=True, tag="diagonal"):
    """No digit repeats on the diagonal, whose cells run from left to right."""

    fewest_cells: ClassVar[int] = 2
