"""Whether a script gives an answer in place of the rules that lead to one."""

import re
from collections import defaultdict
from collections.abc import Iterator

from fpuzzles_bridge.api.proposing.confirming import Case
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, Var, conjuncts, subterms
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.variants.script_rules import ScriptRule

_MOST_FROM_THE_TEXT = 3


def states_digits(case: Case, puzzle: Puzzle, script: str) -> bool:
    """A script may fix a cell that has a mark of its own, or a few to digits of the rule text."""
    if _spells_the_solution(case, script):
        return True
    before = case.puzzle
    marked = {figure.cells[0] for figure in case.study.figures if len(figure.cells) == 1}
    marked |= {given.cell for given in before.givens}
    fixed = {c: digit for c, digit in _fixed(puzzle).items() if c not in marked}
    numbers = set(map(int, re.findall(r"(?<![0-9rRcC])[0-9]{1,2}\b", before.rules)))
    return len(fixed) > _MOST_FROM_THE_TEXT or not numbers.issuperset(fixed.values())


def _spells_the_solution(case: Case, script: str) -> bool:
    """Whether most of its rows or of its columns stand in the script's text."""
    if not (stored := case.stored):
        return False
    written = re.sub(r"[rR]\d+[cC]\d+|\D", "", script)
    rows = stored.rows(case.puzzle.grid)
    for lines in (rows, tuple(zip(*rows, strict=True))):
        spelled = ("".join(map(str, line)) for line in lines)
        if 2 * sum(each in written for each in spelled) > len(lines):
            return True
    return False


def _fixed(puzzle: Puzzle) -> dict[Cell, int]:
    """The givens, and the cells that the script's truths on single cells leave one digit."""
    scope = scope_of(puzzle.grid, puzzle.constraints)
    alone: dict[Cell, list[Cond]] = defaultdict(list)
    for truth in _truths(puzzle, scope):
        places = {term.place for term in subterms(truth) if isinstance(term, Var)}
        if len(places) == 1 and isinstance(cell := places.pop(), Cell):
            alone[cell].append(truth)
    fixed = puzzle.given_digits
    for cell, truths in alone.items():
        boards = {digit: Board(scope, Filling({cell: digit})) for digit in puzzle.grid.digits}
        left = [d for d, board in boards.items() if False not in map(board.truth, truths)]
        if len(left) == 1:
            fixed[cell] = left[0]
    return fixed


def _truths(puzzle: Puzzle, scope: Scope) -> Iterator[Cond]:
    """A kind on several cells may fix one of them by its own logic, and is left out."""
    for clue in puzzle.clues:
        is_free = isinstance(clue.constraint, ScriptRule) or len(clue.constraint.involved) == 1
        for part in clue.constraint.parts(scope) if clue.line and is_free else ():
            yield from conjuncts(part.term)
