"""A rule that spans the grid, such as a path's shape or a goblin's walk.

What it rules out in one place rests on few of its slots, so each finding is a step of its own.
"""

from collections.abc import Sequence
from functools import cached_property

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.deduction import Telling
from fpuzzles_bridge.hints.rules import cases
from fpuzzles_bridge.hints.rules.labels import Label
from fpuzzles_bridge.hints.rules.rule import Own
from fpuzzles_bridge.hints.rules.ways import WaysRule
from fpuzzles_bridge.hints.slots import Masks, Options, merge, still_open
from fpuzzles_bridge.logic.terms import Cond
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.solver.literals import Lit, Mask, ranks
from fpuzzles_bridge.solver.problem import Problem

FEW_GROUNDS = 4
"""A finding that rests on more slots is a hard one."""
MOST_TRIMMED = 12
"""Where a finding rests on more slots, they are not tried one by one."""


class WideRule(WaysRule):
    """To try every value takes long, so `narrow` gives only what follows with no search."""

    conflicts = 100

    def __init__(self, board: SlotBoard, label: Label, slots: Sequence[int], truth: Cond) -> None:
        super().__init__(board, label, slots, truth)
        self._grounds: dict[tuple[int, Mask], Options] = {}
        self._orders: dict[Cells, dict[Lit, int]] = {}

    def _bar_repeats(self, problem: Problem) -> None:
        """With every house, the rule would be the whole puzzle."""

    @cached_property
    def _possible(self) -> list[Mask]:
        propagate = self._trials.engine.propagate
        return [
            sum(1 << rank for rank, lit in enumerate(lits) if propagate([lit]) is not None)
            for lits in self._lits
        ]

    @cached_property
    def _denials(self) -> dict[Lit, list[tuple[int, Mask]]]:
        """The values that each literal rules out."""
        found: dict[Lit, list[tuple[int, Mask]]] = {}
        for place, lits in enumerate(self._lits):
            for rank, lit in enumerate(lits):
                found.setdefault(-lit, []).append((place, 1 << rank))
        return found

    def narrow(self, own: Own) -> Sequence[Mask]:
        left = [a & b for a, b in zip(own, self._possible, strict=True)]
        if (implied := self._trials.engine.propagate(self._assumed(own))) is None:
            return [0] * len(own)
        for lit in self._denials.keys() & implied:
            for place, bit in self._denials[lit]:
                left[place] &= ~bit
        return left

    def in_order(self, masks: Masks) -> Options:
        """What is ruled out, in the order in which one thing follows from another."""
        gone = self.ruled_out(masks) or {}
        implied = self._trials.engine.propagate(self._assumed(self.own(masks))) if gone else ()
        found = (self.slots[n] for lit in implied or () for n, _ in self._denials.get(lit, ()))
        turn = {slot: place for place, slot in enumerate(found)}
        return dict(sorted(gone.items(), key=lambda item: turn.get(item[0], -1)))

    def searched(self, masks: Masks, suspects: Options) -> Options:
        """Those of the suspects that a short search rules out."""
        left = self._tried(self.own(masks), tuple(suspects.get(slot, 0) for slot in self.slots))
        return {s: masks[s] & ~m for s, m in zip(self.slots, left, strict=True) if masks[s] & ~m}

    def grounds(self, masks: Masks, wanted: Options | None) -> Options:
        """What the masks have lost, and must have lost for the wanted values to be ruled out."""
        assumed, lits = (
            self._assumed(self.own(masks)),
            dict(zip(self.slots, self._lits, strict=True)),
        )
        targets = [[lits[slot][n]] for slot, mask in (wanted or {}).items() for n in ranks(mask)]
        core: set[Lit] = set()
        # A proof leans on what it is told first, so that should be what lies nearest.
        assumed.sort(key=self._order(self.board.cells(wanted or ())[:1]).__getitem__)
        for target in targets or [[]]:
            is_proved = self._ask([*target, *assumed]) is False
            core.update(self._trials.engine.core() if is_proved else assumed)
        found: Options = {}
        for lit in sorted(core.intersection(assumed), key=abs):
            for place, bit in self._denials[lit]:
                merge(found, {self.slots[place]: bit & ~masks[self.slots[place]]})
        return found

    def breadth(self, masks: Masks, slot: int, mask: Mask) -> int:
        """On how many slots a finding rests. Small grounds that still stand are not sought anew."""
        grounds = self._grounds.get((slot, mask))
        if grounds is None or still_open(grounds, masks) or len(grounds) > FEW_GROUNDS:
            grounds = self._grounds[slot, mask] = self.grounds(masks, {slot: mask})
        return len(grounds)

    def _order(self, near: Cells) -> dict[Lit, int]:
        """How far each literal lies from a cell. A digit counts as further than any layer."""
        if near not in self._orders:
            order = self._orders[near] = {}
            for lit, denied in self._denials.items():
                own = self.board.slots[self.slots[denied[0][0]]]
                steps = (sum(map(abs, a.to(b))) for a in own.cells for b in near)
                order[lit] = min(steps, default=0) + (own.form == "digit") * len(self.board.slots)
        return self._orders[near]

    def needs(self, before: Masks, known: Masks, wanted: Options | None) -> Options:
        return self.grounds([a & b for a, b in zip(before, known, strict=True)], wanted)

    def facts(self, masks: Masks, wanted: Options | None) -> str:
        return words.known(self.board, self.grounds(masks, wanted), masks)

    def _bare(self, grounds: Options) -> list[int]:
        return [own.full & ~grounds.get(slot, 0) for slot, own in enumerate(self.board.slots)]

    def tell(self, masks: Masks, wanted: Options) -> Telling:
        board, grounds = self.board, self.grounds(masks, wanted)
        for slot in list(grounds) if len(grounds) <= MOST_TRIMMED else ():
            fewer = {other: mask for other, mask in grounds.items() if other != slot}
            if self.rules_out(self._bare(fewer), wanted):
                grounds = fewer
        removes, alike = dict(wanted), self.ruled_out(self._bare(grounds)) or {}
        near = set(board.cells([*wanted, *grounds]))
        for slot, mask in alike.items():
            if not grounds or not near.isdisjoint(board.slots[slot].cells):
                merge(removes, {slot: mask & masks[slot]})
        numbers = (slot for slot in removes if slot in board.digit_slots)
        given = words.known(board, dict.fromkeys([*grounds, *numbers]), masks)
        result = words.outcome(board, removes, masks)
        body = f"With {given}, it follows that {result}." if given else f"So {result}."
        if otherwise := cases.by_violations(self, masks, wanted):
            body, removes = otherwise, wanted
        nudge = f"See what that leaves for {words.listed(board.cells(sorted(wanted)))}."
        slots, label = [*wanted, *grounds], self.label
        return Telling(label.technique, label.where, slots, nudge, body, removes, self.lead)
