"""The cells on which the value of a term rests."""

from collections.abc import Sequence

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.model.geometry import Cell, Cells


def deciding_cells(term: t.Expr, board: Board) -> Cells:
    """The term's cells, without those of a branch that is not taken or that makes no difference."""
    cells: dict[Cell, None] = {}
    seen, stack = set(), [term]
    while stack:
        top = stack.pop()
        if isinstance(top, int) or top in seen:
            continue
        seen.add(top)
        if isinstance(top, t.Var) and isinstance(top.place, Cell):
            cells[top.place] = None
        elif isinstance(top, t.Holds) and top.constraint.involved:
            cells.update(dict.fromkeys(top.constraint.involved))
        else:
            stack += reversed(_deciding(top, board))
    return tuple(cells)


def _deciding(term: t.Term, board: Board) -> Sequence[t.Expr]:
    if isinstance(term, t.And | t.Or):
        settling = [each for each in term.truths if board.truth(each) is isinstance(term, t.Or)]
        return settling[:1] or term.truths
    if isinstance(term, t.If) and (condition := board.truth(term.condition)) is not None:
        return term.condition, term.then if condition else term.otherwise
    if isinstance(term, t.Element) and (index := board.known(term.index)) is not None:
        return term.index, *term.items[index : index + 1 if index >= 0 else 0]
    if isinstance(term, t.Holds):
        return [part.term for part in term.constraint.parts(board.scope) if part.code]
    return term.operands
