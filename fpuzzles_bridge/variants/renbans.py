"""Renban and nabner lines, which speak of their digits in any order."""

from fpuzzles_bridge.model.constraint import Constraint


class Renban(Constraint, frozen=True, tag="renban"):
    """The cells hold a run of consecutive digits, each once, in any order."""


class Nabner(Constraint, frozen=True, tag="nabner"):
    """No two of the cells, wherever they lie, hold equal or consecutive digits."""
