"""The cells on which the value of a term rests."""

from collections.abc import Sequence

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.evaluation.walks import pieces
from fpuzzles_bridge.logic.layers import Connected, Flood, Flooded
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
        if isinstance(top, t.Var):
            places = top.place if type(top.place) is tuple else (top.place,)
            cells.update((place, None) for place in places if isinstance(place, Cell))
        elif isinstance(top, Connected) and board.truth(top) is False:
            cells.update((cell, None) for cell in stranded(top, board) if cell in board.grid)
        elif isinstance(top, Flood | Flooded):
            reached = board.survey.flooded(top if isinstance(top, Flood) else top.flood)[0]
            own = sorted(reached) if isinstance(top, Flood) else [top.cell]
            cells.update((cell, None) for cell in own if cell in board.grid)
        elif isinstance(top, t.Holds) and top.constraint.involved:
            cells.update(dict.fromkeys(top.constraint.involved))
        else:
            stack += reversed(_deciding(top, board))
    return tuple(cells)


def stranded(term: Connected, board: Board) -> list[Cell]:
    """The members that cannot be joined to the largest group of them."""
    members = dict(zip(term.cells, map(board.truth, term.members), strict=True))
    room = pieces((cell for cell in members if members[cell] is not False), moves=term.moves)
    groups = sorted(([cell for cell in piece if members[cell]] for piece in room), key=len)
    return sorted(cell for group in groups[:-1] for cell in group)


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
