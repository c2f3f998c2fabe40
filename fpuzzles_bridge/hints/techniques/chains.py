"""What if: suppose a value, and follow easy steps until something breaks.

The shortest chains are a clue together with a house or with a second clue.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import Group, SlotBoard
from fpuzzles_bridge.hints.deduction import Deduction, Position, Rank, Telling
from fpuzzles_bridge.hints.rules.book import Rulebook
from fpuzzles_bridge.hints.rules.pairs import PairRule
from fpuzzles_bridge.hints.rules.rule import Rule
from fpuzzles_bridge.hints.rules.ways import WaysRule
from fpuzzles_bridge.hints.rules.wide import WideRule
from fpuzzles_bridge.hints.slots import Masks, Options, bits, is_single, still_open
from fpuzzles_bridge.hints.techniques import pointing, subsets
from fpuzzles_bridge.hints.techniques.clues import ByRule, with_facts
from fpuzzles_bridge.hints.techniques.singles import (
    HiddenSingle,
    NakedSingle,
    Placement,
    hidden_singles,
    naked_singles,
)
from fpuzzles_bridge.hints.trail import Link, Trail
from fpuzzles_bridge.solver.literals import Mask

MOST_ROUNDS = 10
MOST_SLOTS = 18
"""A rule on more slots takes too long to apply again and again."""
FEW_CELLS = 4
"""A link on more open cells counts as longer."""
SHORT = 3
"""The most links of a short chain."""
ENOUGH = 40
MOST_REMEMBERED = 50_000


class Supposition(Placement):
    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return {}


class LayerSupposition(Deduction):
    def __init__(self, board: SlotBoard, slot: int, bit: Mask) -> None:
        self.removes = {slot: board.slots[slot].full & ~bit}

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        return {}


class DeadEnd(NamedTuple):
    """What breaks: a `rule`, or else the `options`, of which one must hold and none is left."""

    says: str
    slots: Sequence[int]
    options: Options
    rule: Rule | None = None

    def needs(self, before: Masks, known: Masks) -> Options:
        return self.rule.needs(before, known, None) if self.rule else self.options

    def told(self, masks: Masks) -> str:
        if self.rule:
            return f"{self.rule.mention} cannot be kept{with_facts(self.rule, masks, None)}"
        return self.says


def _emptied(board: SlotBoard, slot: int) -> DeadEnd:
    says = f"nothing is left for {words.names(board, [slot])}"
    return DeadEnd(says, [slot], {slot: board.slots[slot].full})


class Chain(Deduction):
    def __init__(
        self, board: SlotBoard, slot: int, bit: Mask, start: Position, trail: Trail, end: DeadEnd
    ) -> None:
        self.board, self.slot, self.bit, self.end, self._start = board, slot, bit, end, start
        self.removes = {slot: bit}
        links, _ = trail.lead_up(end.needs(trail.masks, start.masks), start.masks)
        is_used = any(isinstance(x.deduction, Supposition | LayerSupposition) for x in links[:1])
        self._first, self.links = (links[0].wanted, links[1:]) if is_used else ({}, links)
        self.size = sum(_weight(x.deduction, start.masks) for x in self.links)
        self.size += _weight(ByRule(end.rule, {}), start.masks) - 2 if end.rule else 0
        self.rank = Rank.SHORT_CHAIN if self.size <= 2 * SHORT else Rank.LONG_CHAIN

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        trail = supposing(self.board, self._start, self.slot, self.bit)
        for link in self.links:
            trail.apply(link.deduction, _made(link))
        return trail.lead_up(self.end.needs(trail.masks, known), known)[1]

    def tell(self, position: Position, wanted: Options) -> Telling:
        board, own = self.board, self.board.slots[self.slot]
        trail, said = supposing(board, position, self.slot, self.bit), []
        slots, stated, sources = [self.slot], {self.slot}, []
        end = self.end
        # The reader may know more by now, so that the chain breaks sooner.
        for link in takewhile(lambda _: all(trail.masks), self.links):
            deduction, useful = link.deduction, still_open(link.wanted, trail.masks)
            if not useful:
                continue
            if early := _no_place(deduction, trail.masks):
                end = early
                break
            taken = _taken(board, deduction.places, useful)
            if not isinstance(deduction, NakedSingle) or deduction.places not in stated:
                said.append(deduction.link(trail.position, useful) + (taken and f", which {taken}"))
            elif taken:
                said.append(f"{deduction.cell} {taken}")
            trail.apply(deduction, _made(link))
            if isinstance(deduction, ByRule):
                stated.update(slot for slot in useful if is_single(trail.masks[slot]))
                sources.append(deduction.rule)
            slots += useful if deduction.places is None else [deduction.places]
        end = end if all(trail.masks) else _emptied(board, trail.masks.index(0))
        sources += filter(None, [end.rule])
        said.append(end.told(trail.masks))
        then = " ".join(f"Then {each}." for each in said[:-1])
        rules = dict.fromkeys(rule.lead for rule in sources if rule.needs_lead)
        taken = _taken(board, self.slot, still_open(self._first, position.masks))
        body = (
            f"Suppose {words.fact(own, self.bit)}{taken and f', which {taken}'}. "
            f"{then + ' ' * bool(then)}But then {said[-1]}. "
            f"So {words.outcome(board, self.removes, position.masks)}."
        )
        clues = dict.fromkeys(rule.label.where for rule in sources)
        nudge = f"One option for {words.name(own)} soon breaks something"
        nudge += f": follow it through {words.listed(clues)}." if clues else "."
        slots += end.slots
        return Telling(
            "what if", words.name(own), slots, nudge, body, self.removes, " ".join(rules)
        )


def _no_place(deduction: Deduction, masks: Masks) -> DeadEnd | None:
    """The dead end of a hidden single whose one place has lost its digit by now."""
    if not isinstance(deduction, HiddenSingle) or masks[deduction.places] & deduction.bit:
        return None
    return _lacking(deduction.board, deduction.group, deduction.bit)


def _lacking(board: SlotBoard, group: Group, bit: Mask) -> DeadEnd:
    says = f"{group.name} has no place for {words.digits(board, bit)}"
    return DeadEnd(says, group.slots, dict.fromkeys(group.slots, bit))


def _taken(board: SlotBoard, placed: int | None, used: Options) -> str:
    """What a placed digit does for the chain in the cells that see it."""
    peers = [slot for slot in sorted(used) if placed is not None and slot != placed]
    if not peers:
        return ""
    return f"takes {words.digits(board, used[peers[0]])} from {words.names(board, peers)}"


def _weight(link: Deduction, masks: Masks) -> int:
    if isinstance(link, ByRule) and not isinstance(link.rule, WideRule):
        return 2 + max(0, link.rule.size(masks) - FEW_CELLS)
    return 1 if isinstance(link, NakedSingle) else 2


def _made(link: Link) -> Options | None:
    """A digit that is placed leaves all its peers, whether or not the chain needs that."""
    return link.wanted if link.deduction.places is None else None


def _empties(removes: Options, masks: Masks) -> bool:
    return not all(masks[slot] & ~gone for slot, gone in removes.items())


def supposing(board: SlotBoard, start: Position, slot: int, bit: Mask) -> Trail:
    trail = Trail(start)
    trail.apply((Supposition if slot in board.digit_slots else LayerSupposition)(board, slot, bit))
    return trail


class Chains:
    def __init__(self, book: Rulebook) -> None:
        board = self._board = book.board
        self._groups: list[list[Group]] = [[] for _ in board.slots]
        self._rules: list[list[Rule]] = [[] for _ in board.slots]
        for group in board.groups:
            for slot in group.slots:
                self._groups[slot].append(group)
        self._seen: dict[object, list[Deduction]] = {}
        self._all = [r for r in (*book.rules, *book.innies) if isinstance(r, PairRule | WaysRule)]
        # With unknown regions, each clue is a wide rule, and they are too slow together.
        self._wide = [
            rule
            for rule in book.wide
            if not board.scope.regions or min(rule.slots) not in board.digit_slots
        ]

    def find(self, position: Position, suspects: Options, rounds: int) -> list[Deduction]:
        """The chains that break a suspect value in the fewest rounds of easy steps."""
        board, start = self._board, position.copy()
        self._rules = [[] for _ in board.slots]
        if len(self._seen) > MOST_REMEMBERED:
            self._seen.clear()
        small = (rule for rule in self._all if len(rule.open_slots(start.masks)) <= MOST_SLOTS)
        for rule in (*small, *self._wide):
            for slot in rule.slots if rule.rank(start.masks) else ():
                self._rules[slot].append(rule)
        trails = {
            (slot, bit): supposing(board, start, slot, bit)
            for slot, mask in suspects.items()
            for bit in bits(mask)
        }
        runs = {option: self._follow(trail) for option, trail in trails.items()}
        found: list[Deduction] = []
        for _ in range(rounds):
            for option, run in list(runs.items()):
                board.clock.check()
                if isinstance(end := next(run, False), DeadEnd):
                    found.append(Chain(board, *option, start, trails[option], end))
                if end is not None:
                    del runs[option]
                if len(found) >= ENOUGH:
                    break
            if found:
                break
        return found

    def _follow(self, trail: Trail) -> Iterator[DeadEnd | None]:
        """After each round, what has broken, if anything. It ends where nothing more follows."""
        board, masks, stale = self._board, trail.masks, dict[Group, None]()
        while trail.changed:
            changed, trail.changed = sorted(trail.changed), set()
            groups = dict.fromkeys(group for slot in changed for group in self._groups[slot])
            stale |= groups
            found: list[Deduction] = []
            if end := self._dead_end(changed, groups, masks):
                yield end
            digits = (slot for slot in changed if slot in board.digit_slots)
            found += naked_singles(board, trail.position, digits)
            for rule in dict.fromkeys(rule for slot in changed for rule in self._rules[slot]):
                if (removes := rule.ruled_out(masks)) is None:
                    yield DeadEnd("", rule.slots, {}, rule)
                elif removes:
                    found.append(ByRule(rule, removes))
            for group in groups:
                found += hidden_singles(board, trail.position, group) if group.is_full else ()
            if not found:
                found = [each for group in stale for each in self._patterns(group, masks)]
                stale.clear()
            for deduction in found:
                # A digit that has just lost its last place is left to the next round.
                is_new = not isinstance(deduction, Placement) or (
                    deduction.places not in trail.position.placed
                    and masks[deduction.places] & deduction.bit
                )
                if isinstance(deduction, ByRule) and _empties(deduction.removes, masks):
                    yield DeadEnd("", deduction.rule.slots, {}, deduction.rule)
                if is_new and trail.apply(deduction) and not all(masks):
                    yield _emptied(board, masks.index(0))
            yield None

    def _patterns(self, group: Group, masks: Masks) -> list[Deduction]:
        """The naked pairs and triples of a group, and its pointing digits."""
        key = group.slots, *[masks[slot] for slot in group.slots]
        if (found := self._seen.get(key)) is None:
            board = self._board
            found = [each for n in (2, 3) for each in subsets.naked_in(board, group, masks, n)]
            found += pointing.in_house(board, group, masks) if group.is_full else ()
            self._seen[key] = found
        return found

    def _dead_end(
        self, changed: Sequence[int], groups: dict[Group, None], masks: Masks
    ) -> DeadEnd | None:
        board = self._board
        for slot in changed:
            if not masks[slot]:
                return _emptied(board, slot)
        for group in groups:
            anywhere = 0
            for slot in group.slots:
                anywhere |= masks[slot]
            if group.is_full and (missing := board.every_digit & ~anywhere):
                return _lacking(board, group, missing & -missing)
        return None
