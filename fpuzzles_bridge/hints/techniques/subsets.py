"""Pairs, triples and quads, naked and hidden, and the fish: X-wing, swordfish and jellyfish.

Each is N things that have only N places between them.
"""

from collections.abc import Iterator, Mapping, Sequence

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import Group, SlotBoard
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.slots import Masks, Options, bits, is_single, still_open
from fpuzzles_bridge.solver.literals import Mask, ranks

_SUBSETS = {2: "pair", 3: "triple", 4: "quad"}
_FISH = {2: "X-wing", 3: "swordfish", 4: "jellyfish"}


class Subset(Deduction):
    """The `digits` fill the `slots` of a group."""

    rank = Rank.SUBSET

    def __init__(self, board: SlotBoard, group: Group, slots: Sequence[int], digits: Mask) -> None:
        self.board, self.group, self.slots, self.digits = board, group, slots, digits
        self.size = 2 * len(slots)
        self.inside = dict.fromkeys(slots, board.every_digit & ~digits)
        self.outside = {slot: digits for slot in group.slots if slot not in slots}

    def _told(self, sort: str, position: Position, nudge: str) -> Telling:
        removes, name = still_open(self.removes, position.masks), self.group.name
        body = f"{words.capital(self.link(position, removes))}."
        technique = f"{sort} {_SUBSETS[len(self.slots)]}"
        return Telling(technique, name, self.group.slots, nudge, body, removes)


class NakedSubset(Subset):
    def __init__(self, board: SlotBoard, group: Group, slots: Sequence[int], digits: Mask) -> None:
        super().__init__(board, group, slots, digits)
        self.removes = self.outside

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return self.inside

    def tell(self, position: Position, wanted: Options) -> Telling:
        count = len(self.slots)
        nudge = f"In {self.group.name}, some {count} cells share just {count} candidates."
        return self._told("naked", position, nudge)

    def link(self, position: Position, wanted: Options) -> str:
        board, masks = self.board, position.masks
        return (
            f"in {self.group.name}, {words.known(board, self.slots, masks)} use up "
            f"{words.digits(board, self.digits)}, so {words.outcome(board, wanted, masks)}"
        )


class HiddenSubset(Subset):
    def __init__(self, board: SlotBoard, group: Group, slots: Sequence[int], digits: Mask) -> None:
        super().__init__(board, group, slots, digits)
        self.removes = self.inside
        self.size += 1

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return self.outside

    def tell(self, position: Position, wanted: Options) -> Telling:
        count = len(self.slots)
        nudge = f"In {self.group.name}, some {count} digits have only {count} places between them."
        return self._told("hidden", position, nudge)

    def link(self, position: Position, wanted: Options) -> str:
        board = self.board
        return (
            f"in {self.group.name}, the digits {words.digits(board, self.digits)} fit only in "
            f"{words.names(board, self.slots)}, so those cells can hold no other"
        )


class Fish(Deduction):
    """In the `base` lines, the digit lies only where the `cover` lines cross them."""

    rank = Rank.FISH

    def __init__(
        self, board: SlotBoard, bit: Mask, base: Sequence[Group], cover: Sequence[Group]
    ) -> None:
        self.board, self.bit, self.base, self.cover, self.size = board, bit, base, cover, len(base)
        based, covered = ({slot for g in lines for slot in g.slots} for lines in (base, cover))
        self.removes = dict.fromkeys(sorted(covered - based), bit)
        self._needs = dict.fromkeys(based - covered, bit)

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return self._needs

    def tell(self, position: Position, wanted: Options) -> Telling:
        board, removes = self.board, still_open(self.removes, position.masks)
        base, cover = (words.listed(g.name for g in lines) for lines in (self.base, self.cover))
        digit = words.digits(board, self.bit)
        body = (
            f"In {base}, the digit {digit} fits only in {cover}. "
            f"That uses up the {digit} of each of those, "
            f"so {words.names(board, removes)} cannot be {digit}."
        )
        nudge = f"In {base}, the places for one digit line up."
        slots = [slot for group in self.base for slot in group.slots]
        return Telling(_FISH[self.size], base, slots, nudge, body, removes)


def _locked(places: Mapping[int, Mask], count: int) -> Iterator[tuple[tuple[int, ...], Mask]]:
    """Each choice of so many things that have as many places between them, with those places."""
    things = [(thing, mask) for thing, mask in places.items() if 1 < mask.bit_count() <= count]

    def extended(
        chosen: tuple[int, ...], union: Mask, first: int
    ) -> Iterator[tuple[tuple[int, ...], Mask]]:
        for place in range(first, len(things)):
            thing, mask = things[place]
            if (more := union | mask).bit_count() <= count:
                if len(chosen) + 1 < count:
                    yield from extended((*chosen, thing), more, place + 1)
                elif more.bit_count() == count:
                    yield (*chosen, thing), more

    return extended((), 0, 0) if len(things) >= count else iter(())


def _places(slots: Sequence[int], bit: Mask, masks: Masks) -> Mask:
    return sum(1 << place for place, slot in enumerate(slots) if masks[slot] & bit)


def naked_in(board: SlotBoard, group: Group, masks: Masks, count: int) -> Iterator[Deduction]:
    for slots, digits in _locked({slot: masks[slot] for slot in group.slots}, count):
        if any(masks[slot] & digits for slot in group.slots if slot not in slots):
            yield NakedSubset(board, group, slots, digits)


def subsets(board: SlotBoard, masks: Masks, count: int) -> Iterator[Deduction]:
    for group in board.groups:
        board.clock.check()
        rest = [slot for slot in group.slots if not is_single(masks[slot])]
        if len(rest) <= count:
            continue
        yield from naked_in(board, group, masks, count)
        if group.is_full:
            places = {bit: _places(group.slots, bit, masks) for bit in bits(board.every_digit)}
            for digits, where in _locked(places, count):
                slots = [group.slots[place] for place in ranks(where)]
                yield HiddenSubset(board, group, slots, sum(digits))


def fish(board: SlotBoard, masks: Masks, count: int) -> Iterator[Deduction]:
    rows, columns = (
        [group for group in board.groups if group.name.startswith(word)] for word in ("row", "col")
    )
    for base, cover in ((rows, columns), (columns, rows)):
        for bit in bits(board.every_digit):
            places = {n: _places(g.slots, bit, masks) for n, g in enumerate(base) if g.is_full}
            for lines, where in _locked(places, count):
                yield Fish(board, bit, [base[n] for n in lines], [cover[n] for n in ranks(where)])
