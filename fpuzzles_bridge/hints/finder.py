"""The techniques in order of ease."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from fpuzzles_bridge.hints.deduction import Deduction, Rank
from fpuzzles_bridge.hints.referee import Referee
from fpuzzles_bridge.hints.rules.book import Rulebook
from fpuzzles_bridge.hints.slots import Masks, still_open
from fpuzzles_bridge.hints.techniques import chains, clues, pointing, subsets
from fpuzzles_bridge.hints.techniques.cores import Cores
from fpuzzles_bridge.hints.techniques.search import by_search
from fpuzzles_bridge.hints.trail import Trail

Technique = Callable[[], Iterable[Deduction]]

MOST_GROUNDS = 10
"""A finding of one wide rule that rests on more slots is harder than a chain."""


class Finder:
    """`reached` is the hardest rank to which it has had to turn."""

    def __init__(self, book: Rulebook, referee: Referee) -> None:
        self._book, self._referee = book, referee
        # Each question on unknown regions is a puzzle of its own.
        self._searchable = [] if book.board.scope.regions else book.wide
        self._waiting: list[Deduction] = []
        self.reached = Rank.SINGLE

    def easy(self, trail: Trail) -> bool:
        """Make all the deductions of the easiest named technique that has any."""
        for technique in self._named(trail.masks):
            self._book.board.clock.check()
            found = sorted(technique(), key=lambda each: (each.rank, each.size))
            found = [each for each in found if still_open(each.removes, trail.masks)]
            if found:
                for deduction in found:
                    if deduction.rank == found[0].rank:
                        trail.apply(deduction)
                return True
        return False

    def _named(self, masks: Masks) -> Iterator[Technique]:
        book, board = self._book, self._book.board
        yield partial(clues.by_rules, book.rules, masks, Rank.CLUE)
        wide = clues.by_wide_rules(book.wide, masks)
        yield lambda: [each for each in wide if each.rank == Rank.CLUE]
        pointers = list(pointing.pointing(book, masks))
        yield lambda: [each for each in pointers if each.rank == Rank.POINTING]
        yield from (partial(subsets.subsets, board, masks, count) for count in (2, 3))
        yield partial(clues.by_rules, (*book.rules, *book.innies), masks, Rank.SUM)
        yield lambda: pointers
        yield lambda: wide
        yield partial(subsets.subsets, board, masks, 4)
        yield from (partial(subsets.fish, board, masks, count) for count in (2, 3, 4))
        yield partial(clues.by_rules, book.rules, masks, Rank.FISH)

    @cached_property
    def _chains(self) -> chains.Chains:
        return chains.Chains(self._book)

    @cached_property
    def _cores(self) -> Cores:
        return Cores(self._book)

    def hard(self, trail: Trail, known: Masks) -> bool:
        """Make one deduction that takes a search. Others that it finds wait their turn.

        The trail must be the same on every call. False where nothing more is forced.
        """
        masks = trail.masks
        self._waiting = [each for each in self._waiting if still_open(each.removes, masks)]
        if not self._waiting:
            self._waiting = self._sweep(trail, known)
            if not self._waiting:
                return False
            self.reached = max(self.reached, min(each.rank for each in self._waiting))

        def cost(deduction: Deduction) -> int:
            left = min(
                (masks[slot] & ~gone).bit_count() for slot, gone in deduction.removes.items()
            )
            return deduction.size + left

        return trail.apply(min(self._waiting, key=cost))

    def _sweep(self, trail: Trail, known: Masks) -> list[Deduction]:
        masks = trail.masks
        if not (suspects := self._referee.suspects(masks)):
            return []
        wide = clues.by_wide_rules(self._searchable, masks, suspects)
        if found := [each for each in wide if each.size <= MOST_GROUNDS]:
            return found
        self.reached = max(self.reached, Rank.SHORT_CHAIN)
        if found := self._chains.find(trail.position, suspects, chains.MOST_ROUNDS):
            return found
        if wide:
            return wide
        self.reached = max(self.reached, Rank.SEVERAL_RULES)
        self._cores.take_for_granted(known)
        if found := self._cores.find(masks, suspects):
            return found
        return by_search(self._book.board, self._referee, masks)
