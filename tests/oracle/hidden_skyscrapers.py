"""Checks of hidden skyscrapers."""

from itertools import takewhile

from fpuzzles_bridge.variants.outside.hidden_skyscrapers import HiddenSkyscraper
from tests.oracle.board import checks


@checks(HiddenSkyscraper, "hidden-skyscraper-wrong")
def first_hidden(clue, board):
    heights = board.values(takewhile(board.digits.__contains__, clue.cells))
    hidden = [h for i, h in enumerate(heights) if any(before >= h for before in heights[:i])]
    if hidden[:1] != [clue.value] and (hidden or board.full(clue.cells)):
        yield clue.cells, f"the first hidden skyscraper is not {clue.value}"
