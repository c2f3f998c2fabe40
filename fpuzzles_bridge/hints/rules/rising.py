"""Digits that rise along some cells, as on a thermometer."""

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.rules.ways import WaysRule
from fpuzzles_bridge.hints.slots import Masks, Options, is_single, merge, still_open
from fpuzzles_bridge.solver.literals import Mask


def rises(table: tuple[Mask, ...]) -> bool:
    """Whether a relation is "less than" or "at most"."""
    every = (1 << len(table)) - 1
    return all(mask | 1 << rank == every >> rank << rank for rank, mask in enumerate(table))


class RisingRule(WaysRule):
    """It argues from the lowest and the highest way to fill its slots, which rise in order."""

    def _extreme(self, masks: Masks, *, high: bool) -> dict[int, Mask]:
        """The least or the greatest digit of each slot, in any way."""
        gone = self.ruled_out(masks) or {}
        left = {slot: masks[slot] & ~gone.get(slot, 0) for slot in self.slots}
        return {s: 1 << m.bit_length() - 1 if high else m & -m for s, m in left.items()}

    def argue(self, masks: Masks, wanted: Options) -> tuple[str, Options]:
        board, said = self.board, []
        removes: Options = {}
        for high in (False, True):
            ends = self._extreme(masks, high=high)
            gone = still_open({s: -2 * bit if high else bit - 1 for s, bit in ends.items()}, masks)
            if any(mask & wanted.get(slot, 0) for slot, mask in gone.items()):
                merge(removes, gone)
                said.append(self._in_turn(ends, gone, masks, high=high))
        if any(mask & ~removes.get(slot, 0) for slot, mask in wanted.items()):
            return super().argue(masks, wanted)
        return f"{' '.join(said)} So {words.outcome(board, removes, masks)}.", removes

    def _in_turn(self, ends: dict[int, Mask], gone: Options, masks: Masks, *, high: bool) -> str:
        """From the end that bounds them, up to the last slot that loses something."""
        slots = self.slots[::-1] if high else self.slots
        last = max(place for place, slot in enumerate(slots) if slot in gone)
        bound = "at most" if high else "at least"
        each = (
            f"{words.shown(self.board, slot, masks[slot])}"
            + f" is {bound} {words.digits(self.board, ends[slot])}" * (not is_single(masks[slot]))
            for slot in slots[: last + 1]
        )
        return f"Going {'down' if high else 'up'}: {', then '.join(each)}."
