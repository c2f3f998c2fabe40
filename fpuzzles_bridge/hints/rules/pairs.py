"""A rule on two digits, such as a dot or one step of a whisper."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import Board
from fpuzzles_bridge.hints.rules.naming import Label
from fpuzzles_bridge.hints.rules.rule import Own, Rule
from fpuzzles_bridge.hints.slots import Masks, Options, is_single, merge
from fpuzzles_bridge.solver.literals import Mask, ranks
from fpuzzles_bridge.solver.primitives.table import Partners


class PairRule(Rule):
    def __init__(
        self, board: Board, label: Label, a: int, b: int, tables: tuple[Partners, Partners]
    ) -> None:
        super().__init__(board, label, (a, b))
        self._table = tables[0].by_rank
        repeats = [rank for rank, peers in enumerate(board.peers[a]) if b in peers]
        self._onward, self._back = (
            Partners(tuple(m & ~((n in repeats) << n) for n, m in enumerate(table.by_rank)))
            for table in tables
        )

    def narrow(self, own: Own) -> Sequence[Mask]:
        return own[0] & self._back[own[1]], own[1] & self._onward[own[0]]

    @property
    def statement(self) -> str:
        relation = _relation(self._table, self.board.grid.digits)
        return relation.format(*self.board.cells(self.slots)) or self.label.says

    def argue(self, masks: Masks, wanted: Options) -> tuple[str, Options]:
        board, gone, said = self.board, self.ruled_out(masks) or wanted, []
        removes: Options = {}
        for slot, other in (self.slots, self.slots[::-1]):
            if slot in wanted:
                own = {slot: gone[slot]}
                merge(removes, own)
                result = words.outcome(board, own, masks)
                if masks[other] == board.every_digit:
                    said.append(f"whatever {words.names(board, [other])} is, {result}")
                    continue
                left = words.fact(board.slots[other], masks[other])
                would_repeat = any(self._table[n] >> n & 1 for n in ranks(gone[slot] & masks[other]))
                differ = " and they see each other" * would_repeat
                was = words.choices(board.slots[slot].values(masks[slot]))
                is_narrow = is_single(masks[slot] & ~gone[slot]) or "must" in result
                of = f" (it had {was})" * (is_narrow and masks[slot] != board.every_digit)
                said.append(f"{left}{differ}, so {result}{of}")
        return " ".join(f"{words.capital(each)}." for each in said), removes


@lru_cache(maxsize=256)
def _relation(table: tuple[Mask, ...], digits: tuple[int, ...]) -> str:
    """The usual words for a table, if it has any, with {0} and {1} for the cells."""
    pairs = [(x, y, bool(m >> n & 1)) for x, m in zip(digits, table, strict=True) for n, y in enumerate(digits)]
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
