"""A cell with one digit left, and a digit with one cell left."""

from collections.abc import Iterable, Iterator

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import Group, SlotBoard
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.slots import Masks, Options, bits, is_single
from fpuzzles_bridge.solver.literals import Mask


class Placement(Deduction):
    rank = Rank.SINGLE
    places: int

    def __init__(self, board: SlotBoard, slot: int, bit: Mask) -> None:
        self.board, self.places, self.bit = board, slot, bit
        self.removes = dict.fromkeys(board.peers[slot][bit.bit_length() - 1], bit)
        self.removes[slot] = board.every_digit & ~bit

    @property
    def cell(self) -> str:
        return words.names(self.board, [self.places])

    @property
    def digit(self) -> str:
        return words.digits(self.board, self.bit)


class NakedSingle(Placement):
    size = 2

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return {self.places: known[self.places] & ~self.bit}

    def tell(self, position: Position, wanted: Options) -> Telling:
        board, slot = self.board, self.places
        plain, odd, struck = 0, [], 0
        for bit in bits(board.every_digit & ~self.bit):
            if (seer := _seer(board, position, slot, bit)) is None:
                struck |= bit
            elif sight := board.odd_sight(slot, seer):
                odd.append(f"{words.shown(board, seer, bit)} (by {sight})")
            else:
                plain |= bit
        seen = [*map(str, board.slots[slot].values(plain)), *odd]
        why = [f"it sees {words.listed(seen)}"] * bool(seen)
        verb = "is" if is_single(struck) else "are"
        why += [f"{words.digits(board, struck)} {verb} already ruled out"] * bool(struck)
        body = f"{self.cell} is {self.digit}, its last candidate"
        body += f": {'; '.join(why)}." if plain or odd else "."
        nudge = f"{self.cell} has only one candidate left."
        return Telling("naked single", self.cell, [slot], nudge, body, {})

    def link(self, position: Position, wanted: Options) -> str:
        return f"{self.cell} is left with {self.digit}"


class HiddenSingle(Placement):
    def __init__(self, board: SlotBoard, slot: int, bit: Mask, group: Group, size: int = 1) -> None:
        super().__init__(board, slot, bit)
        self.group, self.size = group, size

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return {slot: self.bit for slot in self.group.slots if slot != self.places}

    def tell(self, position: Position, wanted: Options) -> Telling:
        board, group = self.board, self.group
        others = [s for s in group.slots if s != self.places and s not in position.placed]
        if not others:
            nudge = f"{words.capital(group.name)} has only one empty cell."
            body = f"{self.cell} is {self.digit}, the only digit that {group.name} lacks."
            return Telling("last digit", group.name, group.slots, nudge, body, {})
        blocked: dict[int | None, list[int]] = {}
        for slot in others:
            blocked.setdefault(_seer(board, position, slot, self.bit), []).append(slot)
        struck, why = blocked.pop(None, []), []
        for seer, slots in blocked.items():
            assert seer is not None
            sights = dict.fromkeys(filter(None, (board.odd_sight(seer, s) for s in slots)))
            by = f" (counting {words.listed(sights)})" * bool(sights)
            why.append(f"{words.shown(board, seer, self.bit)} sees {words.names(board, slots)}{by}")
        why += [f"it is already ruled out of {words.names(board, struck)}"] * bool(struck)
        body = f"In {group.name}, the {self.digit} fits only in {self.cell}: {'; '.join(why)}."
        nudge = f"One digit has only one place left in {group.name}."
        return Telling("hidden single", group.name, group.slots, nudge, body, {})

    def link(self, position: Position, wanted: Options) -> str:
        return f"the {self.digit} of {self.group.name} must go in {self.cell}"


def _seer(board: SlotBoard, position: Position, slot: int, bit: Mask) -> int | None:
    """A cell that holds the digit and sees the slot, by a row, column or box if one does."""
    peers = board.peers[slot][bit.bit_length() - 1] & position.placed
    holders = [peer for peer in sorted(peers) if position.masks[peer] == bit]
    return min(holders, key=lambda peer: bool(board.odd_sight(slot, peer)), default=None)


def naked_singles(
    board: SlotBoard, position: Position, slots: Iterable[int]
) -> Iterator[Placement]:
    masks, placed = position.masks, position.placed
    for slot in slots:
        if masks[slot] and is_single(masks[slot]) and slot not in placed:
            yield NakedSingle(board, slot, masks[slot])


def hidden_singles(board: SlotBoard, position: Position, group: Group) -> Iterator[Placement]:
    masks, once, twice = position.masks, 0, 0
    for slot in group.slots:
        twice |= once & masks[slot]
        once |= masks[slot]
    for slot in group.slots:
        if (lone := masks[slot] & once & ~twice) and slot not in position.placed:
            is_last = sum(each not in position.placed for each in group.slots) == 1
            size = (
                0 if is_last else 3 if is_single(masks[slot]) else 1 if "box" in group.name else 2
            )
            yield HiddenSingle(board, slot, lone & -lone, group, size)


def singles(board: SlotBoard, position: Position) -> list[Placement]:
    """The easiest come first."""
    found = list(naked_singles(board, position, board.digit_slots))
    for group in board.groups:
        found += hidden_singles(board, position, group) if group.is_full else ()
    return sorted(found, key=lambda single: single.size)
