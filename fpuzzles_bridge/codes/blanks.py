"""The cells that stay empty, in a grid that somebody typed or stored."""

from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Puzzle


def with_blanks(puzzle: Puzzle, filling: Filling) -> Filling:
    """The filling with a 0 in each cell that is empty for good, where the puzzle has blanks.

    Such a cell looks like one not yet filled. It is told apart by a row, column or box that has
    all its digits, or in a grid that writes no 0, by the grid being a solution as it stands.
    """
    grid = puzzle.grid
    if not grid.blanks:
        return filling
    digits = puzzle.given_digits | filling.digits
    whole = Filling(dict.fromkeys(grid.cells, 0) | digits, filling.layers)
    may_be_whole = puzzle.complete and 0 not in filling.digits.values()
    if may_be_whole and not checking.violations(puzzle, Filling(whole.digits)):
        return whole
    full = (unit for unit in grid.units.values() if {*map(digits.get, unit)} >= {*grid.digits[1:]})
    return Filling({cell: 0 for unit in full for cell in unit} | digits, filling.layers)
