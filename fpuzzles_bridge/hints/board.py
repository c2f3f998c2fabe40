"""A puzzle's slots, and which cells may not share a digit."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from fpuzzles_bridge.hints.slots import Options, Slot, slots_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.literals import Mask, ranks


class Group(NamedTuple):
    """Cells whose digits all differ. Where it `is_full`, it holds every digit."""

    name: str
    slots: tuple[int, ...]
    is_full: bool


class SlotBoard:
    """`peers[slot][rank]` are the cells that lose that digit once the slot holds it.

    `apart` has each two cells that a rule keeps from sharing some digits, though no group does.
    """

    def __init__(self, scope: Scope, clock: Clock) -> None:
        self.scope, self.grid, self.clock = scope, scope.grid, clock
        self.slots: list[Slot] = slots_of(scope)
        self.index = {slot.term: number for number, slot in enumerate(self.slots)}
        self.digit_slots = range(len(self.grid.cells))
        self.every_digit: Mask = (1 << len(self.grid.digits)) - 1
        self.groups: list[Group] = []
        self.apart: dict[tuple[int, int], tuple[Mask, str]] = {}
        self.peers = [[set[int]() for _ in self.grid.digits] for _ in self.digit_slots]
        self._seeing: dict[tuple[tuple[int, ...], Mask], Options] = {}

    def add_group(self, name: str, slots: tuple[int, ...]) -> None:
        self.groups.append(Group(name, slots, len(slots) == len(self.grid.digits)))
        for slot in slots:
            for peers in self.peers[slot]:
                peers.update(other for other in slots if other != slot)

    def keep_apart(self, a: int, b: int, digits: Mask, name: str) -> None:
        if new := sum(1 << rank for rank in ranks(digits) if b not in self.peers[a][rank]):
            before, _ = self.apart.get((a, b), (0, ""))
            self.apart[a, b] = self.apart[b, a] = before | new, name
            for rank in ranks(new):
                self.peers[a][rank].add(b)
                self.peers[b][rank].add(a)

    def seeing_all(self, slots: tuple[int, ...], bit: Mask) -> Options:
        """The cells that lose the digit, whichever of the slots holds it."""
        if (found := self._seeing.get((slots, bit))) is None:
            peers = [self.peers[slot][bit.bit_length() - 1] for slot in slots] or [set()]
            found = self._seeing[slots, bit] = dict.fromkeys(sorted(set.intersection(*peers)), bit)
        return found

    def all_differ(self, slots: Sequence[int]) -> bool:
        return all(b in peers for a, b in combinations(slots, 2) for peers in self.peers[a])

    def cells(self, slots: Iterable[int]) -> Cells:
        return tuple(dict.fromkeys(cell for slot in slots for cell in self.slots[slot].cells))

    def slots_at(self, cells: Cells) -> tuple[int, ...]:
        return tuple(self.index[self.scope.digit(cell)] for cell in cells)

    def odd_sight(self, a: int, b: int) -> str:
        """The rule by which two cells see each other, unless that is a row, a column or a box."""
        if (a, b) in self.apart:
            return self.apart[a, b][1]
        name = next((g.name for g in self.groups if a in g.slots and b in g.slots), "")
        return "" if name in self.grid.units else name
