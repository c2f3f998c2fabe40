"""What all small rules have in common."""

from collections.abc import Sequence
from operator import itemgetter

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.deduction import Rank, Telling
from fpuzzles_bridge.hints.rules.labels import OWN_RULE, Label
from fpuzzles_bridge.hints.slots import Masks, Options, bits, is_single
from fpuzzles_bridge.solver.literals import Mask

Own = tuple[Mask, ...]
"""What is left for each of a rule's own slots."""

MOST_REMEMBERED = 20_000


class Rule:
    """A rule on some `slots`. It remembers what it has made of each set of candidates."""

    def __init__(self, board: SlotBoard, label: Label, slots: Sequence[int]) -> None:
        self.board, self.label, self.slots = board, label, tuple(slots)
        self._read = itemgetter(*slots, slots[0])
        self._seen: dict[Own, Options | None] = {}

    def own(self, masks: Masks) -> Own:
        return tuple(self._read(masks)[:-1])

    def open_slots(self, masks: Masks) -> list[int]:
        return [slot for slot in self.slots if not is_single(masks[slot])]

    def size(self, masks: Masks) -> int:
        """How much a reader has to take in."""
        return len(self.open_slots(masks))

    def rank(self, masks: Masks) -> Rank | None:
        """How hard it is to use here; None while a person would not."""
        return Rank.CLUE

    def ruled_out(self, masks: Masks) -> Options | None:
        """The values that cannot keep the rule; None if nothing can."""
        key = self._read(masks)
        if key not in self._seen:
            if len(self._seen) > MOST_REMEMBERED:
                self._seen.clear()
            left = self.narrow(key[:-1])
            gone = zip(self.slots, key, left, strict=False)
            self._seen[key] = {s: a & ~b for s, a, b in gone if a & ~b} if all(left) else None
        return self._seen[key]

    def narrow(self, own: Own) -> Sequence[Mask]:
        """What is left for each slot. Where the rule cannot be kept, that is nothing for some."""
        raise NotImplementedError

    def rules_out(self, masks: Masks, wanted: Options | None) -> bool:
        """Whether the `wanted` values cannot keep the rule, or with None, whether nothing can."""
        if (gone := self.ruled_out(masks)) is None or wanted is None:
            return gone is None
        return not any(mask & masks[slot] & ~gone.get(slot, 0) for slot, mask in wanted.items())

    def needs(self, before: Masks, known: Masks, wanted: Options | None) -> Options:
        """As `Deduction.needs`. Each value is put back that the argument can do without."""
        masks = list(known)
        for slot in self.slots:
            masks[slot] &= before[slot]
        for slot in self.slots:
            if gone := known[slot] & ~masks[slot]:
                for back in (gone,) if is_single(gone) else (gone, *bits(gone)):
                    kept = masks[slot]
                    masks[slot] |= back
                    if kept != masks[slot] and not self.rules_out(masks, wanted):
                        masks[slot] = kept
        return {slot: known[slot] & ~masks[slot] for slot in self.slots}

    @property
    def statement(self) -> str:
        """The rule, as it follows the clue's name."""
        return self.label.says

    @property
    def mention(self) -> str:
        """What a chain calls the rule."""
        is_terse = self.statement != self.label.says
        return f"{self.label.name} ({self.statement})" if is_terse else self.label.name

    @property
    def needs_lead(self) -> bool:
        """Whether a chain that uses the rule must first say what it is."""
        return self.label.technique == OWN_RULE

    @property
    def lead(self) -> str:
        name, said = words.capital(self.label.name), self.statement.rstrip(".")
        return f"{name}: {said}." if said else f"{name}."

    def facts(self, masks: Masks, wanted: Options | None) -> str:
        """What a chain quotes of the position where it uses the rule."""
        return words.known(self.board, [s for s in self.slots if s not in (wanted or ())], masks)

    def argue(self, masks: Masks, wanted: Options) -> tuple[str, Options]:
        """Why the wanted values are ruled out, and all that the same words rule out."""
        raise NotImplementedError

    def tell(self, masks: Masks, wanted: Options) -> Telling:
        body, removes = self.argue(masks, wanted)
        nudge = f"See what that leaves for {words.listed(self.board.cells(sorted(wanted)))}."
        label = self.label
        return Telling(label.technique, label.where, self.slots, nudge, body, removes, self.lead)
