"""Which rules of a puzzle leave it no solution."""

from msgspec.structs import replace

from fpuzzles_bridge import solver
from fpuzzles_bridge.api.isolation import isolated
from fpuzzles_bridge.api.searching import Searcher
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Clue, Given, Puzzle


def clashing(puzzle: Puzzle, digits: Filling | None, searcher: Searcher) -> list[Clue]:
    """Clues that cannot all hold with the givens, or with `digits`; none if time runs out."""
    if digits:
        puzzle = replace(puzzle, givens=tuple(Given(*each) for each in digits.digits.items()))
    found = isolated(lambda: solver.clash(puzzle, timeout=searcher.left))
    rules = set(found.clues) if found else set()
    return [clue for clue in puzzle.clues if clue.constraint in rules]
