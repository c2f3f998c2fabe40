"""A filling against a puzzle: each broken part, as violations."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Part, houses
from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.logic.terms import Holds, Var, subterms
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InternalError
from fpuzzles_bridge.model.filling import Filling, Violation
from fpuzzles_bridge.model.geometry import Cell, names
from fpuzzles_bridge.model.puzzle import Puzzle


def violations(puzzle: Puzzle, filling: Filling) -> list[Violation]:
    """Every way in which `filling` breaks the puzzle. An empty cell with a given holds it."""
    scope = scope_of(puzzle.grid, puzzle.constraints)
    board = Board(scope, Filling(puzzle.given_digits | filling.digits, filling.layers))
    found = [*_wrong_digits(puzzle, board), *_broken(_houses(puzzle.grid), board, "grid")]
    for constraint in puzzle.constraints:
        found += broken_parts(constraint, board)
    return list(dict.fromkeys(found))


def require_sound(puzzle: Puzzle, answer: Filling) -> None:
    """Raise `InternalError` for an answer of the solver's that breaks the puzzle."""
    if broken := violations(puzzle, answer):
        raise InternalError(f"the solver's answer fails the check: {broken[0].message}")


def broken_parts(constraint: Constraint, board: Board) -> Iterator[Violation]:
    return _broken(constraint.parts(board.scope), board, constraint.kind)


def broken_by(
    filling: Filling, constraints: Iterable[Constraint], puzzle: Puzzle
) -> list[Constraint]:
    """Those of the puzzle's constraints that `filling` breaks, whatever else it breaks."""
    board = Board(scope_of(puzzle.grid, puzzle.constraints), filling)
    return [constraint for constraint in constraints if board.truth(Holds(constraint)) is False]


def _wrong_digits(puzzle: Puzzle, board: Board) -> Iterator[Violation]:
    for cell, digit in board.digits.items():
        if digit not in board.grid.digits:
            message = f"{cell} holds {digit}, which is not a digit of this puzzle"
            yield Violation("digit-not-allowed", (cell,), message)
    for given in puzzle.givens:
        if (digit := board.digits[given.cell]) != given.digit:
            message = f"{given.cell} is given as {given.digit}, but holds {digit}"
            yield Violation("given-changed", (given.cell,), message)


_houses = lru_cache(maxsize=16)(houses)


def _broken(parts: Iterable[Part], board: Board, kind: str) -> Iterator[Violation]:
    for part in parts:
        if part.code and board.truth(part.term) is False:
            yield from list(_worded(part, board)) or [_unworded(part, kind)]


def _worded(part: Part, board: Board) -> Iterator[Violation]:
    said = part.say if isinstance(part.say, str) else part.say(board)
    for fault in [(part.cells, said)] if isinstance(said, str) else said:
        if isinstance(fault, Violation):
            yield fault
        elif fault[1]:
            yield Violation(part.code, tuple(fault[0]), fault[1])


def _unworded(part: Part, kind: str) -> Violation:
    """For a part that its bounds show to be broken, before the digits that its words need."""
    places = (term.place for term in subterms(part.term) if isinstance(term, Var))
    cells = part.cells or tuple(place for place in places if isinstance(place, Cell))
    return Violation(part.code, cells, f"no digits can keep the {kind} rule at {names(cells)}")
