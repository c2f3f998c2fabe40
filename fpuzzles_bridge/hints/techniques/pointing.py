"""A digit that a house or a clue must hold, and the cells that see all its places there."""

from collections.abc import Iterator, Sequence

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import Group, SlotBoard
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.rules.book import Rulebook
from fpuzzles_bridge.hints.rules.sums import SetsRule
from fpuzzles_bridge.hints.rules.ways import WaysRule
from fpuzzles_bridge.hints.slots import Masks, Options, bits, is_single, merge, still_open
from fpuzzles_bridge.solver.literals import Mask


class Pointing(Deduction):
    rank = Rank.POINTING

    def __init__(self, board: SlotBoard, slots: Sequence[int], bit: Mask, masks: Masks) -> None:
        self.board, self.slots, self.bit = board, slots, bit
        places = self._places(masks)
        self.size, self.removes = len(places), board.seeing_all(places, bit)

    def _places(self, masks: Masks) -> tuple[int, ...]:
        return tuple([slot for slot in self.slots if masks[slot] & self.bit])

    def _aimed_at(self, masks: Masks) -> Options:
        return still_open(self.board.seeing_all(self._places(masks), self.bit), masks)

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        peers, rank = self.board.peers, self.bit.bit_length() - 1
        return {s: self.bit for s in self.slots if not peers[s][rank].issuperset(wanted)}

    def _result(self, masks: Masks, removes: Options) -> str:
        board, places = self.board, self._places(masks)
        sights = {board.odd_sight(a, b) for a in places for b in removes} - {""}
        them = "it" if len(places) == 1 else "both" if len(places) == 2 else "all of these"
        return (
            f"{words.names(board, removes)} {'see' if len(removes) > 1 else 'sees'} {them}"
            + f" (counting {words.listed(sorted(sights))})" * bool(sights)
            + f", and so cannot be {words.digits(board, self.bit)}"
        )


class HousePointing(Pointing):
    def __init__(self, board: SlotBoard, group: Group, bit: Mask, masks: Masks) -> None:
        super().__init__(board, group.slots, bit, masks)
        self.name = group.name

    def tell(self, position: Position, wanted: Options) -> Telling:
        removes = self._aimed_at(position.masks)
        body = f"{words.capital(self.link(position, removes))}."
        nudge = f"All the places for one digit in {self.name} are seen by some other cells."
        technique = "claiming" if self.name.startswith(("row", "column")) else "pointing"
        return Telling(technique, self.name, self.slots, nudge, body, removes)

    def link(self, position: Position, wanted: Options) -> str:
        board, masks = self.board, position.masks
        places, digit = words.names(board, self._places(masks), "or"), words.digits(board, self.bit)
        return f"the {digit} of {self.name} is in {places}; {self._result(masks, wanted)}"


class CluePointing(Pointing):
    def __init__(self, rule: SetsRule | WaysRule, bit: Mask, masks: Masks) -> None:
        super().__init__(rule.board, rule.slots, bit, masks)
        self.rule = rule
        self.size += 2 if isinstance(rule, SetsRule) else 4

    def without(self, masks: Masks) -> list[Mask]:
        return [mask & ~self.bit if slot in self.slots else mask for slot, mask in enumerate(masks)]

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        needed = self.rule.needs(self.without(before), self.without(known), None)
        merge(needed, super().needs(before, known, wanted))
        return needed

    def tell(self, position: Position, wanted: Options) -> Telling:
        board, rule, masks = self.board, self.rule, position.masks
        digit, places = words.digits(board, self.bit), self._places(masks)
        given = words.known(board, rule.slots, masks)
        if isinstance(rule, SetsRule):
            why = f"{rule.combinations(masks)}, so it needs the digit {digit}"
        elif rule.rules_out(self.without([own.full for own in board.slots]), None):
            why = f"It needs the digit {digit}"
        elif ways := rule.ways(masks):
            why = f"With {given}, {ways}, so it needs the digit {digit}"
        else:
            why = f"With {given}, it cannot be filled without the digit {digit}"
        removes = self._aimed_at(masks)
        body = f"{why}, in {words.names(board, places, 'or')}. {self._result(masks, removes)}."
        nudge = "It needs a certain digit, and some other cells see all the places for that."
        return Telling("pointing", rule.label.where, self.slots, nudge, body, removes, rule.lead)


def in_house(board: SlotBoard, group: Group, masks: Masks) -> Iterator[Deduction]:
    """Whether they rule out anything new depends on the cells outside the house."""
    for bit in bits(_unplaced(group.slots, masks)):
        places = tuple([slot for slot in group.slots if masks[slot] & bit])
        if len(board.seeing_all(places, bit)) + len(places) > len(group.slots):
            yield HousePointing(board, group, bit, masks)


def pointing(book: Rulebook, masks: Masks) -> Iterator[Deduction]:
    board = book.board
    for group in board.groups:
        yield from in_house(board, group, masks) if group.is_full else ()
    for rule in (*book.rules, *book.innies):
        if not isinstance(rule, SetsRule | WaysRule) or max(rule.slots) not in board.digit_slots:
            continue
        for bit in bits(_unplaced(rule.slots, masks)) if (rank := rule.rank(masks)) else ():
            found = CluePointing(rule, bit, masks)
            if still_open(found.removes, masks) and rule.rules_out(found.without(masks), None):
                found.rank = max(found.rank, rank or found.rank)
                yield found


def _unplaced(slots: Sequence[int], masks: Masks) -> Mask:
    anywhere = settled = 0
    for slot in slots:
        anywhere |= masks[slot]
        settled |= masks[slot] if is_single(masks[slot]) else 0
    return anywhere & ~settled
