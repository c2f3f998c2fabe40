"""The examples of every variant, for the tests of every layer."""

from fpuzzles_bridge.model.example import FOUR, Example, at
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.variants import MODULES

__all__ = ["EXAMPLES", "FOUR", "RING", "THREE", "Example", "at", "puzzle_of"]

EXAMPLES = [example for module in MODULES for example in getattr(module, "examples", list)()]
THREE = at("r1c2 r2c3 r3c4")
RING = at("r2c2 r2c3 r3c3 r3c2")


def puzzle_of(grid, *constraints, **fields):
    return Puzzle(grid, clues=tuple(map(Clue, constraints)), **fields)
