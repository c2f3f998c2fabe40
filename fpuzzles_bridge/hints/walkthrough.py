"""A solve, from one thing that the reader can write down to the next.

Deductions are made on a trail that the reader does not see. Once they settle something, only
those that it needs are told, in the words that fit what the reader knows by then.
"""

import re
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.entries import Entry
from fpuzzles_bridge.hints.finder import Finder
from fpuzzles_bridge.hints.referee import Referee
from fpuzzles_bridge.hints.rules.book import Rulebook
from fpuzzles_bridge.hints.slots import Options, is_single, merge, still_open
from fpuzzles_bridge.hints.techniques.singles import NakedSingle, Placement, singles
from fpuzzles_bridge.hints.trail import Link, Trail
from fpuzzles_bridge.solver.literals import Mask

GOALS_COMPARED = 6
LONGEST_MERGED = 400


class Told(NamedTuple):
    """A proved step. `settled` has the value of each slot that it places or decides."""

    telling: Telling
    rank: Rank
    settled: Options


class Walkthrough:
    """`position` is what the reader knows."""

    def __init__(self, book: Rulebook, referee: Referee, entries: Sequence[Entry]) -> None:
        self._board, self._referee = book.board, referee
        self.finder = Finder(book, referee)
        self.position = Position([slot.full for slot in book.board.slots], set())
        for entry in entries:
            self.position.remove({entry.slot: ~entry.mask})
            if entry.digit is not None:
                self._place(NakedSingle(book.board, entry.slot, entry.mask))
        self._deep = Trail(self.position)

    def _place(self, single: Placement) -> None:
        self.position.remove(single.removes)
        self.position.placed.add(single.places)

    @property
    def is_full(self) -> bool:
        return len(self.position.placed) == len(self._board.digit_slots)

    def advance(self, marked: Collection[int], layers: Options) -> list[Told]:
        """The steps to the next digit, value of `layers`, or candidate that a marked cell loses.

        There are none where no more of these holds in every solution.
        """
        masks = self.position.masks
        if self.is_full and not any(self._is_forced(*goal) for goal in layers.items()):
            return []
        # What was hard to find earlier may be easy by now, so the named techniques start afresh.
        trail = Trail(self.position)
        while not (links := self._goal(trail, marked, layers)):
            if self.finder.easy(trail):
                continue
            if trail is not self._deep:
                trail = self._deep
                trail.catch_up(self.position)
            elif not self.finder.hard(trail, masks):
                return []
        return _shortened([told for link in links if (told := self._tell(link))], self._board)

    def _is_forced(self, slot: int, values: Mask) -> bool:
        """Whether an open slot has one of the values, and the same, in every solution."""
        mask = self.position.masks[slot]
        if is_single(mask):
            return False
        left = mask & ~self._referee.false_values(slot)
        return is_single(left) and bool(left & values)

    def _goal(self, trail: Trail, marked: Collection[int], layers: Options) -> list[Link]:
        """The easiest way to something that can be written down, if the trail has got so far."""
        known, masks = self.position.masks, trail.masks
        goals: list[tuple[Options, Deduction | None]] = [
            (single.needs(masks, known, {}), single)
            for single in singles(self._board, trail.position)[:GOALS_COMPARED]
        ]

        def recorded(removed: Options) -> Options:
            found = {slot: mask for slot, mask in removed.items() if slot in marked}
            for slot in removed.keys() & layers.keys():
                if is_single(masks[slot]) and masks[slot] & layers[slot]:
                    found[slot] = ~masks[slot]
            return still_open(found, known)

        gains = filter(None, map(recorded, trail.results() if marked or layers else ()))
        goals += [(wanted, None) for wanted in islice(gains, GOALS_COMPARED)]
        ways = []
        for wanted, single in goals:
            links, _ = trail.lead_up(wanted, known)
            ways.append([*links, Link(single, {})] if single else links)
            if not links:
                return ways[-1]
        return min(ways, key=_effort, default=[])

    def _tell(self, link: Link) -> Told | None:
        deduction, masks = link.deduction, self.position.masks
        wanted = still_open(link.wanted, masks)
        if not wanted and deduction.places is None:
            return None
        telling = deduction.tell(self.position, wanted)
        if isinstance(deduction, Placement):
            slot = deduction.places
            self._referee.prove({slot: deduction.removes[slot]})
            self._place(deduction)
            return Told(telling, deduction.rank, {slot: deduction.bit})
        self._referee.prove(telling.removes)
        self.position.remove(telling.removes)
        layered = (slot for slot in telling.removes if slot not in self._board.digit_slots)
        return Told(telling, deduction.rank, {s: masks[s] for s in layered if is_single(masks[s])})


def _shortened(steps: list[Told], board: SlotBoard) -> list[Told]:
    """A naked single does not argue again what the step before it has just said."""
    if len(steps) < 2 or steps[-1].telling.technique != "naked single":
        return steps
    *before, (telling, rank, settled) = steps
    [(slot, bit)] = settled.items()
    cell, digit = words.names(board, [slot]), words.digits(board, bit)
    if not re.search(rf"\b{cell}(?: \([^()]*\))? must be {digit}[.;]", before[-1].telling.body):
        return steps
    return [*before, Told(telling._replace(body=f"So write {digit} in {cell}."), rank, settled)]


def _effort(links: Sequence[Link]) -> tuple[int, int]:
    deductions = [link.deduction for link in links]
    return max(x.rank for x in deductions), sum(2 * x.rank + x.size for x in deductions)


def merged(steps: Sequence[Told]) -> list[Told]:
    """Steps that follow each other with one lead are one step."""
    found: list[Told] = []
    for step in steps:
        last, new = found[-1].telling if found else None, step.telling
        is_alike = last and (last.lead, last.technique) == (new.lead, new.technique)
        is_short = last and len(last.body) + len(new.body) <= LONGEST_MERGED
        if not (last and last.lead and is_alike and is_short) or step.rank >= Rank.SHORT_CHAIN:
            found.append(step)
            continue
        removes, before = dict(last.removes), found.pop()
        merge(removes, new.removes)
        body, slots = f"{last.body} {new.body}", [*last.slots, *new.slots]
        telling = last._replace(slots=slots, body=body, removes=removes)
        found.append(Told(telling, max(step.rank, before.rank), before.settled | step.settled))
    return found
