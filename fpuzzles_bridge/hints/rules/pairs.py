"""A rule on two digits, such as a dot or one step of a whisper."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.rules.labels import Label
from fpuzzles_bridge.hints.rules.rule import Own, Rule
from fpuzzles_bridge.hints.slots import Masks, Options, is_single
from fpuzzles_bridge.solver.literals import Mask, ranks
from fpuzzles_bridge.solver.primitives.table import Partners

Tables = tuple[Partners, Partners]


class UnpairedRule(Rule):
    """The digits that a relation pairs with none, such as 5 on a German whisper."""

    def __init__(
        self, board: SlotBoard, label: Label, pairs: Sequence[tuple[int, int]], tables: Tables
    ) -> None:
        self._allowed: dict[int, Mask] = {}
        for two in pairs:
            for slot, table in zip(two, tables[::-1], strict=True):
                self._allowed[slot] = self._allowed.get(slot, -1) & table[board.every_digit]
        super().__init__(board, label, list(self._allowed))

    def narrow(self, own: Own) -> Sequence[Mask]:
        return [mask & self._allowed[slot] for slot, mask in zip(self.slots, own, strict=True)]

    def size(self, masks: Masks) -> int:
        return 0

    def argue(self, masks: Masks, wanted: Options) -> tuple[str, Options]:
        gone = self.ruled_out(masks) or wanted
        digits = words.digits(self.board, reduce(or_, gone.values()), "or")
        return (
            f"No digit can pair with {digits}, so {words.outcome(self.board, gone, masks)}.",
            gone,
        )


class PairRule(Rule):
    def __init__(
        self, board: SlotBoard, label: Label, two: tuple[int, int], tables: Tables
    ) -> None:
        super().__init__(board, label, two)
        self._table = tables[0].by_rank
        repeats = [rank for rank, peers in enumerate(board.peers[two[0]]) if two[1] in peers]
        self._onward, self._back = (
            Partners(tuple(m & ~((n in repeats) << n) for n, m in enumerate(table.by_rank)))
            for table in tables
        )

    def narrow(self, own: Own) -> Sequence[Mask]:
        return own[0] & self._back[own[1]], own[1] & self._onward[own[0]]

    @property
    def mention(self) -> str:
        return (
            self.label.name if self.label.name.endswith("rule") else f"the {self.label.technique}"
        )

    def _lacks(self, slot: int, gone: Mask) -> str:
        """The partners of one digit that is ruled out."""
        partners = (self._onward if slot == self.slots[0] else self._back)[gone]
        if not is_single(gone) or not partners:
            return ""
        needed = words.choices(self.board.slots[slot].values(partners))
        return f", and {words.digits(self.board, gone)} could pair only with {needed}"

    def argue(self, masks: Masks, wanted: Options) -> tuple[str, Options]:
        board, gone, said = self.board, self.ruled_out(masks) or wanted, []
        for slot, other in (self.slots, self.slots[::-1]):
            if slot in wanted:
                would_repeat = any(
                    self._table[n] >> n & 1 for n in ranks(gone[slot] & masks[other])
                )
                left = words.fact(board.slots[other], masks[other])
                result = words.outcome(board, {slot: gone[slot]}, masks)
                if "must" in result and masks[slot] != board.every_digit:
                    result = result.replace(
                        " must", f" ({words.choices(board.slots[slot].values(masks[slot]))}) must"
                    )
                why = " and the two must differ" if would_repeat else self._lacks(slot, gone[slot])
                said.append(f"{left}{why}, so {result}.")
        return " ".join(said), {slot: gone[slot] for slot in wanted}


def pair_rules(
    board: SlotBoard, label: Label, pairs: Sequence[tuple[int, int]], tables: Tables
) -> Iterator[Rule]:
    """A rule on one pair names its cells, where its relation has usual words."""
    if not pairs[1:] and (relation := _relation(tables[0].by_rank, board.grid.digits)):
        label = label._replace(says=relation.format(*board.cells(pairs[0])))
    if any(table[board.every_digit] != board.every_digit for table in tables):
        yield UnpairedRule(board, label, pairs, tables)
    yield from (PairRule(board, label, two, tables) for two in pairs)


@lru_cache(maxsize=256)
def _relation(table: tuple[Mask, ...], digits: tuple[int, ...]) -> str:
    """The usual words for a table, if it has any, with {0} and {1} for the cells."""
    pairs = [
        (x, y, bool(m >> n & 1))
        for x, m in zip(digits, table, strict=True)
        for n, y in enumerate(digits)
    ]
    for says, denies, test in _relations(digits[-1]):
        found = {test(x, y) == fits for x, y, fits in pairs}
        if found == {True} or (denies and found == {False}):
            return says if found == {True} else denies
    return ""


def _relations(top: int) -> Iterator[tuple[str, str, Callable[[int, int], bool]]]:
    both = "{0} and {1}"

    def with_number(n: int) -> Iterator[tuple[str, str, Callable[[int, int], bool]]]:
        yield f"{both} sum to {n}", f"{both} do not sum to {n}", lambda x, y: x + y == n
        yield f"{both} differ by {n}", f"{both} do not differ by {n}", lambda x, y: abs(x - y) == n
        least, most = f"{both} differ by at least {n}", f"{both} differ by at most {n - 1}"
        yield least, most, lambda x, y: abs(x - y) >= n
        times = f"{'double' if n == 2 else f'{n} times'} the other"
        ratio = f"one of {both} is {times}", f"neither of {both} is {times}"
        yield *ratio, lambda x, y: x == n * y or y == n * x

    yield f"{both} are equal", "", lambda x, y: x == y
    yield "{0} is less than {1}", "{0} is at least {1}", lambda x, y: x < y
    yield "{0} is greater than {1}", "{0} is at most {1}", lambda x, y: x > y
    yield f"{both} are consecutive", f"{both} are not consecutive", lambda x, y: abs(x - y) == 1
    yield f"one of {both} is odd and one even", "", lambda x, y: (x + y) % 2 == 1
    for number in range(2, min(2 * top, 40)):
        yield from with_number(number)
