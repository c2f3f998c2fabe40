"""What every technique finds, and how it is told."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from fpuzzles_bridge.hints.slots import Masks, Options


class Rank(IntEnum):
    """How hard a step is."""

    SINGLE = 1
    CLUE = 2
    POINTING = 3
    SUBSET = 4
    SUM = 5
    FISH = 6
    SHORT_CHAIN = 7
    LONG_CHAIN = 8
    SEVERAL_RULES = 9
    SEARCH = 10


class Position:
    """What is left for each slot, and the cells whose digits are written in."""

    __slots__ = ("masks", "placed")

    def __init__(self, masks: Masks, placed: set[int]) -> None:
        self.masks, self.placed = list(masks), set(placed)

    def copy(self) -> "Position":
        return Position(self.masks, self.placed)

    def remove(self, options: Options) -> None:
        for slot, mask in options.items():
            self.masks[slot] &= ~mask


class Telling(NamedTuple):
    """A deduction in words.

    `where` names the place to look at, whose cells are those of `slots`, and holds no number of a
    clue. The `nudge` says why without the result. The whole argument is the `lead`, which steps
    on one clue have in common, and then the `body`.
    """

    technique: str
    where: str
    slots: Sequence[int]
    nudge: str
    body: str
    removes: Options
    lead: str = ""


class Deduction:
    """It rules out `removes`. One that `places` a cell also rules its digit out of the peers.

    Among those of one `rank`, a smaller `size` is easier.
    """

    rank: Rank
    removes: Options
    size: int = 0
    places: int | None = None

    def needs(self, before: Masks, known: Masks, wanted: Options) -> Options:
        """What must be ruled out of `known` first, if it is to rule out `wanted`.

        All of that is gone in `before`, where the deduction was found.
        """
        raise NotImplementedError

    def tell(self, position: Position, wanted: Options) -> Telling:
        """The words for a position that has what it needs. It may rule out more than `wanted`."""
        raise NotImplementedError

    def link(self, position: Position, wanted: Options) -> str:
        """The same in a few words, as a link of a chain."""
        return self.tell(position, wanted).body
