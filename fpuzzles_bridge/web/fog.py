"""A check of a grid under fog, which names nothing that the fog still hides."""

from collections.abc import Set

from fpuzzles_bridge.api.results import Json, violations_of
from fpuzzles_bridge.formats.fog import lit_by
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.model.filling import Filling, Layer, Violation
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.web.views import fog_view


def under_fog(puzzle: Puzzle, typed: Filling) -> Json:
    """What the player sees after typing these digits: the picture, and the rules they break."""
    lit = lit_by(puzzle, typed.digits)
    return fog_view(puzzle, lit) | {"violations": violations_of(_in_view(puzzle, typed, lit))}


def _in_view(puzzle: Puzzle, typed: Filling, lit: Set[Cell]) -> list[Violation]:
    """The grid's own rules hold everywhere. A clue, or the lack of one, shows only when all lit."""
    givens = tuple(given for given in puzzle.givens if given.cell in lit)
    found = checking.violations(Puzzle(puzzle.grid, givens), typed)
    digits = {given.cell: given.digit for given in givens} | typed.digits
    layers = {name: _as_part(layer, puzzle) for name, layer in typed.layers.items()}
    board = Board(scope_of(puzzle.grid, puzzle.constraints), Filling(digits, layers))
    for rule in puzzle.constraints:
        if lit >= set(rule.involved):
            found += (each for each in checking.broken_parts(rule, board) if lit >= set(each.cells))
    return list(dict.fromkeys(found))


def _as_part(layer: Layer, puzzle: Puzzle) -> Layer:
    """Under fog a shading or a line may always go on, unless it has closed."""
    is_open = layer.form == "shade" and len(set(layer.cells)) == len(layer.cells)
    return layer.as_part(puzzle.grid) if is_open else layer
