"""A rule that spans the grid, such as a path's shape or a goblin's walk.

What it rules out in one place rests on few of its slots, so each finding is a step of its own.
"""

from collections.abc import Sequence

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import Board
from fpuzzles_bridge.hints.deduction import Telling
from fpuzzles_bridge.hints.rules.naming import Label
from fpuzzles_bridge.hints.rules.ways import WaysRule
from fpuzzles_bridge.hints.slots import Masks, Options, merge
from fpuzzles_bridge.logic.terms import Cond
from fpuzzles_bridge.solver.literals import ranks
from fpuzzles_bridge.solver.problem import Problem

MOST_TRIMMED = 12
"""Where a finding rests on more slots, they are not tried one by one."""


class WideRule(WaysRule):
    def __init__(self, board: Board, label: Label, slots: Sequence[int], truth: Cond) -> None:
        super().__init__(board, label, slots, truth)

    def _bar_repeats(self, problem: Problem) -> None:
        """With every house, the rule would be the whole puzzle."""

    def grounds(self, masks: Masks, wanted: Options) -> Options:
        """What the masks have lost, and must have lost for the wanted values to be ruled out."""
        assumed, found = self._assumed(self.own(masks)), set()
        for slot, mask in wanted.items():
            for rank in ranks(mask):
                is_proved = self._ask([self._lits[self.slots.index(slot)][rank], *assumed]) is False
                found.update(self._trials.engine.core() if is_proved else assumed)
        found.intersection_update(assumed)
        gone = (sum(1 << n for n, lit in enumerate(lits) if -lit in found) for lits in self._lits)
        return {s: m & ~masks[s] for s, m in zip(self.slots, gone, strict=True) if m & ~masks[s]}

    def needs(self, before: Masks, known: Masks, wanted: Options | None) -> Options:
        return self.grounds([a & b for a, b in zip(before, known, strict=True)], wanted or {})

    def _bare(self, grounds: Options) -> list[int]:
        return [own.full & ~grounds.get(slot, 0) for slot, own in enumerate(self.board.slots)]

    def tell(self, masks: Masks, wanted: Options) -> Telling:
        board, grounds = self.board, self.grounds(masks, wanted)
        for slot in list(grounds) if len(grounds) <= MOST_TRIMMED else ():
            fewer = {other: mask for other, mask in grounds.items() if other != slot}
            if self.rules_out(self._bare(fewer), wanted):
                grounds = fewer
        removes, bare = dict(wanted), self._bare(grounds)
        near = set(board.cells(wanted))
        for slot, mask in (self.ruled_out(masks) or {}).items():
            is_near = not near.isdisjoint(board.slots[slot].cells)
            if is_near and self.rules_out(bare, {slot: mask}):
                merge(removes, {slot: mask})
        given, result = words.known(board, grounds, masks), words.outcome(board, removes, masks)
        body = f"As {given}, the rule can be kept only if {result}." if given else f"So {result}."
        nudge = f"See what that leaves for {words.listed(board.cells(sorted(wanted)))}."
        slots = [*wanted, *grounds]
        return Telling(self.label.technique, self.label.where, slots, nudge, body, removes, self.lead)
