"""Deductions in the order in which they were made, so that the idle ones can be left out."""

from collections.abc import Iterator
from typing import NamedTuple

from fpuzzles_bridge.hints.deduction import Deduction, Position
from fpuzzles_bridge.hints.slots import Masks, Options, merge, still_open


class Link(NamedTuple):
    """A deduction, with that part of its result which is of use."""

    deduction: Deduction
    wanted: Options


class Trail:
    """`changed` gathers the slots that lose a value."""

    def __init__(self, start: Position) -> None:
        self.position = start.copy()
        self.masks = self.position.masks
        self.changed: set[int] = set()
        self._log: list[tuple[Deduction, Masks, Options]] = []

    def apply(self, deduction: Deduction, only: Options | None = None) -> bool:
        """Make the deduction, and say whether it had anything new."""
        removed = still_open(deduction.removes if only is None else only, self.masks)
        if deduction.places is not None:
            self.position.placed.add(deduction.places)
        if removed:
            self._log.append((deduction, tuple(self.masks), removed))
            self.position.remove(removed)
            self.changed.update(removed)
        return bool(removed)

    def catch_up(self, position: Position) -> None:
        """Take over what has become known elsewhere."""
        self.position.remove({slot: ~mask for slot, mask in enumerate(position.masks)})
        self.position.placed |= position.placed

    def results(self) -> Iterator[Options]:
        """What each deduction has ruled out, the earliest first."""
        return (removed for _, _, removed in self._log)

    def lead_up(self, wanted: Options, known: Masks) -> tuple[list[Link], Options]:
        """The deductions that lead from `known` to `wanted`, and what they take from the start."""
        wanted, links = still_open(wanted, known), []
        for deduction, before, removed in reversed(self._log):
            if not wanted:
                break
            if used := {
                s: both for s, mask in removed.items() if (both := mask & wanted.get(s, 0))
            }:
                links.append(Link(deduction, used))
                wanted = {s: rest for s, mask in wanted.items() if (rest := mask & ~used.get(s, 0))}
                merge(wanted, still_open(deduction.needs(before, known, used), known))
        return links[::-1], wanted
