"""A dungeon whose digits, terrain and tour are all given, the tour in walking order."""

from itertools import pairwise

from fpuzzles_bridge.model.geometry import DOWN, ORTHOGONAL
from fpuzzles_bridge.variants.dungeon import Dungeon
from tests.oracle.board import checks


def clauses(dungeon, board):
    digits, tour = board.digits, board.layers["path"].cells
    ladders, ground = (set(board.layers[name].cells) for name in ("ladder", "ground"))
    chests = {*dungeon.cells, *(cell for cell in digits if digits[cell] in dungeon.chest_digits)}
    free = set(digits) - chests - set(dungeon.bare)
    may_climb = {cell for cell in free if digits[cell] in dungeon.ladder_digits}
    may_bear = {cell for cell in free if digits[cell] in dungeon.ground_digits}
    on_ground = {c for c in digits if c.row == board.grid.rows or c.moved(DOWN) in ground}
    standing = on_ground | {cell for cell in digits if cell.moved(DOWN) in ladders}

    yield ladders <= may_climb and ground <= may_bear and not ladders & ground
    yield not dungeon.terrain_required or may_climb | may_bear == ladders | ground
    yield ladders <= standing and (dungeon.floating_ground or ground <= on_ground)
    yield len(set(tour)) == len(tour) >= 4 and chests <= set(tour) <= standing - ground
    for a, b in pairwise((*tour, tour[0])):
        yield a.to(b) in ORTHOGONAL
        if a.column == b.column:
            yield max(a, b) in ladders
        else:
            yield dungeon.sideways_steps or not {a, b} <= ladders


@checks(Dungeon, "dungeon")
def whole(dungeon, board):
    is_given = board.layers.keys() >= {"path", "ladder", "ground"} and board.full(board.grid.cells)
    if is_given and not all(clauses(dungeon, board)):
        yield (), "it is no dungeon"
