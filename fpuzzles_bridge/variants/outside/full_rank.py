"""Full rank: the rows and columns, read as numbers from both ends, in order of size."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import number
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import (
    Cond,
    Expr,
    all_of,
    among,
    any_of,
    choice,
    compare,
    element,
    equal,
    implies,
    negation,
    total,
)
from fpuzzles_bridge.model.bases import GridRule, OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.rules.binding.binders.outside_rules import numbered_clue
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings

Number = tuple[Expr, ...]
"""The places of a number, the highest first."""


class FullRank(OutsideClue, frozen=True, tag="full-rank"):
    """Each row and column is read as a number from both ends. The clue is its own line's rank.

    That is one more than the count of smaller numbers. No other equals it, unless `ties`.
    """

    ties: bool = False

    def parts(self, scope: Scope) -> Iterator[Part]:
        sides, own = _sides(scope.grid), scope.values_in(self.cells)
        home = next((side for side in sides if self.cells in side), None)
        others = [line for side in sides for line in side if side is not home or line != self.cells]

        def fault(board: Board) -> str:
            what = f"the number at {scope.grid.side(self.clue)}"
            orders = [_order(scope.values_in(line), own) for line in others]
            rank = board.known(total(less for less, _ in orders) + 1)
            if rank is not None and rank != self.value:
                return f"{what} has rank {rank}, not {self.value}"
            for line, (_, tie) in zip(others, orders, strict=True):
                if not self.ties and board.truth(tie):
                    return f"{what} ties with the one from {line[0]} to {line[-1]}"
            return f"{what} cannot have rank {self.value}"

        if home and _starts_evenly(scope) and 1 <= self.value <= len(others) + 1:
            group, ahead = divmod(self.value - 1, len(sides))
            first = scope.values[group]
            rivals = [_rest(scope, side, first) for side in sides if side is not home]
            ranked = all_of((among(own[0], (first,)), self._ranked(own[1:], rivals, ahead)))
            yield Part(ranked)
        else:
            ranked = self._ranked(own, [scope.values_in(line) for line in others], self.value - 1)
        yield Part(implies(_rim_is_whole(scope), ranked), "rank-wrong", self.cells, fault)

    def _ranked(self, own: Number, rivals: Sequence[Number], ahead: int) -> Cond:
        orders = [_order(rival, own) for rival in rivals]
        untied = () if self.ties else (negation(tie) for _, tie in orders)
        return all_of((equal(total(less for less, _ in orders), ahead), *untied))


class NoRankTies(GridRule, frozen=True, tag="no-rank-ties"):
    """Each row and column is read as a number from both ends. No two of these are equal."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        sides = _sides(scope.grid)
        lines = [line for side in sides for line in side]

        def faults(board: Board) -> Faults:
            for a, b in combinations(lines, 2):
                if board.truth(_order(scope.values_in(a), scope.values_in(b))[1]):
                    ends = f"from {a[0]} to {a[-1]} and from {b[0]} to {b[-1]}"
                    yield dict.fromkeys(a + b), f"the numbers {ends} are equal"

        if _starts_evenly(scope):
            groups = [[_rest(scope, side, first) for side in sides] for first in scope.values]
        else:
            groups = [[scope.values_in(line) for line in lines]]
        pairs = (two for group in groups for two in combinations(group, 2))
        untied = all_of(negation(_order(a, b)[1]) for a, b in pairs)
        if _starts_evenly(scope):
            yield Part(untied)
        yield Part(implies(_rim_is_whole(scope), untied), "rank-tie", (), faults)


@lru_cache(maxsize=8)
def _sides(grid: Grid) -> list[list[Cells]]:
    """The lines that start at the left, the top, the right and the bottom."""
    rows = [grid.row(n + 1) for n in range(grid.rows)]
    columns = [grid.column(n + 1) for n in range(grid.columns)]
    return [rows, columns, *([line[::-1] for line in lines] for lines in (rows, columns))]


def _is_latin_square(grid: Grid) -> bool:
    return grid.latin and grid.rows == grid.columns == len(grid.digits)


def _starts_evenly(scope: Scope) -> bool:
    """Whether each value starts exactly one number on each side, so only four need comparing."""
    cells = scope.grid.cells
    return _is_latin_square(scope.grid) and scope.values_in(cells) == scope.digits_in(cells)


def _rim_is_whole(scope: Scope) -> Cond:
    """The houses see to this. While a Latin square's rim breaks them, no rank is judged."""
    if not _is_latin_square(scope.grid):
        return True
    edges = (scope.digits_in(line[0] for line in side) for side in _sides(scope.grid))
    return _have_each(tuple(edges), scope.grid.digits)


@lru_cache(maxsize=8)
def _have_each(edges: tuple[Number, ...], digits: tuple[int, ...]) -> Cond:
    return all_of(any_of(among(x, (digit,)) for x in edge) for edge in edges for digit in digits)


def _rest(scope: Scope, side: Sequence[Cells], first: int) -> Number:
    return _rest_of(tuple(map(scope.values_in, side)), first)


@lru_cache(maxsize=128)
def _rest_of(numbers: tuple[Number, ...], first: int) -> Number:
    """The other places of that one of the numbers which starts with `first`. Clues share them."""
    index: Expr = 0
    for place, each in enumerate(numbers[1:], 1):
        index = choice(among(each[0], (first,)), place, index)
    return tuple(element(index, places) for places in list(zip(*numbers, strict=True))[1:])


def _order(a: Number, b: Number) -> tuple[Cond, Cond]:
    """The truths that `a` is less than `b`, and that they are equal."""
    width = max(len(a), len(b))
    places = zip(*((0,) * (width - len(each)) + each for each in (a, b)), strict=True)
    less: Cond = False
    same: Cond = True
    for x, y in reversed(list(places)):
        agree = equal(x, y)
        less, same = any_of((compare("<", x, y), all_of((agree, less)))), all_of((agree, same))
    return less, same


add_look(
    FullRank,
    "full rank",
    "a green number outside",
    number,
    form="clue",
    colour=("green", "#209030"),
)
add_look(NoRankTies, "no tied ranks")


add_wordings(
    __name__,
    r"""
name full-rank
    called full rank
    means full-rank on outside clue
part lines-as-numbers
    all/each row and column [be] [read] as [<number:places> digit] digit
part both-ends
    [read] (from both end/side/direction | in both direction | from direction of clue)
part rank-order
    [,] [and] rank from smallest [\( 1 \)] to greatest [\( <number:ranks> \)]
part lines-ranked
    [consider/with] <lines-as-numbers> <both-ends> <rank-order> {ordered}
phrase ranked
    [<lines-ranked> [,]] <mark> show (rank of [that] row or column | where in rank that row or column lie) [<ties>] [[,] <lines-ranked> [<ties>]]
part ties
    [,] [that] (tie with no other | no other tie with) {ties=no}
    [,] where equal digit share smallest rank {ties=yes}
rule full-rank ties places ranks
    needs ranked ordered
    on outside clue, outside circle, outside square
say full-rank ties=no: With all rows and columns read as numbers from both ends and ranked from lowest to highest, {marks} gives the rank of its row or column, which ties with no other.
say full-rank: With all rows and columns read as numbers from both ends and ranked from lowest to highest, {marks} gives the rank of its row or column, where equal numbers share the lowest rank.

phrase numbers-untied
    [with] <lines-as-numbers> (from both end | in both direction) [,] no 2 of this digit be equal/same
rule no-rank-ties places
    needs numbers-untied
    on nothing
say no-rank-ties: With all rows and columns read as numbers from both ends, no two of these numbers are equal.
""",  # noqa: E501
)


def _require_plain_numbers(rule: Rule) -> None:
    grid, said = rule.grid, rule.values
    require(grid.rows == grid.columns, "the rows and the columns differ in length")
    require(0 <= grid.digits[0] <= grid.digits[-1] <= 9, "the digits are not those of numbers")
    require(said.get("places", grid.rows) == grid.rows, f"the numbers have {grid.rows} digits")
    require(said.get("ranks", 4 * grid.rows) == 4 * grid.rows, f"there are {4 * grid.rows} ranks")


@binds_each(FullRank, "clue", values=["places", "ranks"])
def _bind_full_rank(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    _require_plain_numbers(rule)
    if "ties" not in rule.values:
        rule.ledger.assume("a row or column with a rank clue ties with no other")
    return numbered_clue(FullRank, figure, rule)


@binds(NoRankTies, values=["places"])
def _bind_no_ties(rule: Rule) -> None:
    _require_plain_numbers(rule)
    rule.add(NoRankTies())


def examples() -> list[Example]:
    tied, untied = "1234341221434321", "1234341223414123"
    return [
        Example(FullRank(FOUR.row(1), Cell(1, 0), 1), untied, {"rank-wrong": tied}, FOUR.cells),
        Example(
            FullRank(FOUR.column(2), Cell(0, 2), 7, ties=True),
            tied,
            {"rank-wrong": untied},
            FOUR.cells,
        ),
        Example(NoRankTies(), untied, {"rank-tie": tied}, FOUR.cells),
    ]
