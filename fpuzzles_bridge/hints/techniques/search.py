"""The last resort: what only a search of the whole puzzle shows."""

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.referee import Referee
from fpuzzles_bridge.hints.slots import Masks, Options


class Searched(Deduction):
    rank = Rank.SEARCH

    def __init__(self, board: SlotBoard, slot: int, mask: int) -> None:
        self._board, self._slot, self.removes = board, slot, {slot: mask}

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return {}

    def tell(self, position: Position, wanted: Options) -> Telling:
        name = words.names(self._board, [self._slot])
        nudge = f"No short argument was found. Try each option for {name} to the end."
        result = words.outcome(self._board, wanted, position.masks)
        body = f"No short argument was found, but a search of the whole puzzle shows that {result}."
        return Telling("search", name, [self._slot], nudge, body, wanted)


def by_search(board: SlotBoard, referee: Referee, masks: Masks) -> list[Deduction]:
    """Settle the slot with the fewest options of those that have one value in every solution."""
    for slot in sorted(referee.suspects(masks), key=lambda slot: masks[slot].bit_count()):
        if gone := referee.false_values(slot):
            return [Searched(board, slot, gone)]
    return []
