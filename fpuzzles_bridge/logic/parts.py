"""Parts, into which a constraint says itself, and those that many kinds have in common."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from fpuzzles_bridge.logic.evaluator import Board, table_of
from fpuzzles_bridge.logic.patterns import Distinct, EachTwo, Related, relation, same
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.spans import Span, span_of
from fpuzzles_bridge.logic.terms import Cond, Term, among, equal, total
from fpuzzles_bridge.model.filling import Violation
from fpuzzles_bridge.model.geometry import Cell, Cells, Pair, names

Fault = tuple[Iterable[Cell], str]
"""Some cells, and a sentence on them that a solver understands."""

Faults = Iterator[Fault]
Unknown = Callable[[Cell], Term]
"""`Scope.digit` or `Scope.value`."""


class Part(NamedTuple):
    """A term that must hold, with the violation's `code`, `cells` and words for when it does not.

    The term alone decides. `say` is the sentence, or makes it from the board, or points out one
    or more narrower faults. A part with no code follows from the others and the grid's houses, and
    only speeds the search.
    """

    term: Cond
    code: str = ""
    cells: Cells = ()
    say: str | Callable[[Board], str | Iterable[Fault | Violation]] = ""


def one_of(code: str, unknown: Unknown, cell: Cell, allowed: Iterable[int], say: str) -> Part:
    """The cell has one of the allowed numbers. In `say`, that is {x} at {a}."""

    def fault(board: Board) -> str:
        number = board.known(unknown(cell))
        return "" if number is None else say.format(a=cell, x=number)

    return Part(among(unknown(cell), allowed), code, (cell,), fault)


def each_pair(code: str, unknown: Unknown, pairs: Sequence[Pair], truth: Cond, say: str) -> Part:
    """Each pair keeps a truth over `X` and `Y`. In `say`, those are {x} at {a} and {y} at {b}."""
    term = Related(relation(truth), tuple([(unknown(a), unknown(b)) for a, b in pairs]))
    return Part(term, code, (), lambda board: pair_faults(board, unknown, pairs, truth, say))


def each_two(
    code: str, unknown: Unknown, cells: Cells, truth: Cond, say: str, *, in_turn: bool = False
) -> Part:
    """As `each_pair`, of each cell and each later one. `in_turn` blames only the next one."""

    def faults(board: Board) -> Faults:
        known = [cell for cell in cells if board.known(unknown(cell)) is not None]
        pairs = pairwise(known) if in_turn else combinations(known, 2)
        return pair_faults(board, unknown, pairs, truth, say)

    return Part(EachTwo(relation(truth), tuple(map(unknown, cells))), code, cells, faults)


def pair_faults(
    board: Board, unknown: Unknown, pairs: Iterable[Sequence[Cell]], truth: Cond, say: str
) -> Faults:
    table = table_of(relation(truth))
    for a, b in pairs:
        x, y = board.known(unknown(a)), board.known(unknown(b))
        if x is not None and y is not None and not table[x, y]:
            parity = "odd" if x % 2 else "even"
            yield (a, b), say.format(a=a, b=b, x=x, y=y, sum=x + y, parity=parity)


def no_repeats(code: str, scope: Scope, cells: Iterable[Cell], where: str) -> Part:
    """No digit repeats in the cells. One that is listed twice counts once."""
    different = tuple(dict.fromkeys(cells))

    def faults(board: Board) -> Faults:
        holders: dict[int, list[Cell]] = {}
        for cell, digit in board.placed(different):
            holders.setdefault(digit, []).append(cell)
        for digit, found in holders.items():
            if len(found) > 1:
                yield found, f"{digit} repeats {where}: {names(found)}"

    return Part(Distinct(scope.digits_in(different)), code, different, faults)


def sums_to(code: str, scope: Scope, cells: Cells, wanted: int, say: str) -> Part:
    """The values sum to `wanted`. `say` leads up to their sum: "the cage at r1c1 sums to"."""
    term = equal(total(scope.values_in(cells)), wanted)
    return Part(term, code, cells, lambda b: f"{say} {written_sum(b, cells, wanted)}, not {wanted}")


def equal_sums(code: str, scope: Scope, groups: Sequence[Cells], what: str) -> Part:
    """The values of each group have one sum."""
    sums = [total(scope.values_in(group)) for group in groups]

    def faults(board: Board) -> Faults:
        bounds = [span_of(amount or 0) for amount in board.numbers(sums)]
        order = sorted(range(len(groups)), key=lambda n: bounds[n].low < bounds[n].high)
        for m, n in combinations(order, 2):
            if bounds[m].low > bounds[n].high or bounds[n].low > bounds[m].high:
                first, second = (
                    f"{names(cells)} make {written_sum(board, cells, other.low)}"
                    for cells, other in ((groups[m], bounds[n]), (groups[n], bounds[m]))
                )
                yield groups[m] + groups[n], f"{what} has unequal sums: {first}, but {second}"
                return

    return Part(same(sums), code, (), faults)


def written_sum(board: Board, cells: Sequence[Cell], wanted: int = 0) -> str:
    """A sum for a message: "1 + 2 = 3", or with empty cells the bound that misses `wanted`."""
    values = board.scope.values_in(cells)
    amount = board.number(total(values))
    if len(cells) < 2 or isinstance(amount, Span):
        return written(board, total(values), wanted)
    return f"{' + '.join(map(str, board.numbers(values)))} = {amount}"


def written(board: Board, term: Term | int, wanted: int = 0) -> str:
    """A number for a message, or while it is open, the bound that misses `wanted`."""
    amount = board.number(term)
    if not isinstance(amount, Span):
        return str(amount)
    return f"at most {amount.high}" if amount.high < wanted else f"at least {amount.low}"
