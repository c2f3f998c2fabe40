"""Checks of value indexing."""

from fpuzzles_bridge.variants.lines.value_indexing import ValueIndexing
from tests.oracle.board import checks


@checks(ValueIndexing, "value-index-wrong")
def value_indexing(line, board):
    for pointer, steps in board.placed(line.cells[1:2]):
        if not 1 <= steps <= len(line.cells) - 2:
            yield (pointer,), f"{steps} at {pointer} points at no cell"
        elif len(set(board.values((line.cells[0], line.cells[1 + steps])))) > 1:
            yield line.cells, f"{steps} at {pointer} points at another digit"
