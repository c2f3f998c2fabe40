"""Parts, into which a constraint says itself, and those that many kinds have in common."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from fpuzzles_bridge.logic.evaluation.evaluator import Board, table_of, unmet
from fpuzzles_bridge.logic.evaluation.spans import Span, span_of
from fpuzzles_bridge.logic.patterns import (
    Covers,
    Distinct,
    EachTwo,
    Related,
    X,
    Y,
    distinct,
    relation,
    same,
)
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, Expr, Term, any_of, element, equal, total, unequal
from fpuzzles_bridge.model.filling import Violation
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, names

Fault = tuple[Iterable[Cell], str]
"""Some cells, and a sentence on them that a solver understands."""

Faults = Iterator[Fault]
Unknown = Callable[[Cell], Term]
"""`Scope.digit` or `Scope.value`."""

Say = str | Callable[[Cell, Cell, int, int], str]
"""The sentence on two cells that do not fit, which have {x} at {a} and {y} at {b}."""

BOTH = "{x} at {a} and {y} at {b}"

Group = tuple[str, frozenset[int]]
"""Some numbers, after what a message calls one of them."""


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


def with_number(term: Expr, say: str) -> Callable[[Board], str]:
    """A sentence in which {x} is the term's number. While that is open, there is none."""
    return lambda board: "" if (x := board.known(term)) is None else say.format(x=x)


def is_number(code: str, term: Expr, wanted: int, cells: Cells, say: str) -> Part:
    """The term equals `wanted`. In `say`, {x} is what it is instead."""
    return Part(equal(term, wanted), code, cells, lambda b: say.format(x=written(b, term, wanted)))


def each_pair(code: str, unknown: Unknown, pairs: Sequence[Cells], truth: Cond, say: Say) -> Part:
    """Each pair of cells keeps a truth over `X` and `Y`."""
    term = Related(relation(truth), tuple([(unknown(a), unknown(b)) for a, b in pairs]))
    return Part(term, code, (), lambda board: _misfits(board, unknown, pairs, term.relation, say))


def each_two(
    code: str, unknown: Unknown, cells: Cells, truth: Cond, say: Say, *, in_turn: bool = False
) -> Part:
    """As `each_pair`, of each cell and each later one. `in_turn` blames only the next one."""
    term = EachTwo(relation(truth), tuple(map(unknown, cells)))

    def faults(board: Board) -> Faults:
        known = [cell for cell in cells if board.known(unknown(cell)) is not None]
        pairs = pairwise(known) if in_turn else combinations(known, 2)
        return _misfits(board, unknown, pairs, term.relation, say)

    return Part(term, code, cells, faults)


def _misfits(
    board: Board, unknown: Unknown, pairs: Iterable[Cells], truth: Cond, say: Say
) -> Faults:
    table = table_of(truth)
    for a, b in pairs:
        x, y = board.known(unknown(a)), board.known(unknown(b))
        if x is not None and y is not None and not table[x, y]:
            yield (
                (a, b),
                say.format(a=a, b=b, x=x, y=y) if isinstance(say, str) else say(a, b, x, y),
            )


def no_repeats(code: str, unknown: Unknown, cells: Iterable[Cell], where: str) -> Part:
    """Nothing repeats in the cells. One that is listed twice counts once, and a blank never."""
    different = tuple(dict.fromkeys(cells))
    terms = tuple(map(unknown, different))
    blank = 0 if terms and getattr(getattr(terms[0], "field", None), "blanks", False) else None

    def faults(board: Board) -> Faults:
        holders: dict[int | None, list[Cell]] = {}
        for cell in different:
            holders.setdefault(board.known(unknown(cell)), []).append(cell)
        for number, found in holders.items():
            if number not in (None, blank) and len(found) > 1:
                yield found, f"{number} repeats {where}: {names(found)}"

    if blank is None:
        return Part(Distinct(terms), code, different, faults)
    return Part(
        EachTwo(relation(any_of((unequal(X, Y), equal(X, blank)))), terms), code, different, faults
    )


def houses(grid: Grid) -> list[Part]:
    """No digit repeats in a row, a column or a box."""
    digit = Scope(grid).digit
    return [
        no_repeats(f"{name.split()[0]}-repeat", digit, cells, f"in {name}")
        for name, cells in grid.units.items()
    ]


def all_unlike(code: str, cells: Cells, sort: Mapping[Cell, Expr], why: str) -> Part:
    """No two of the cells are of one sort, such as low or high."""

    def faults(board: Board) -> Faults:
        for (a, x), (b, y) in combinations(board.placed(cells), 2):
            if board.truth(equal(sort[a], sort[b])):
                yield (a, b), f"{x} at {a} and {y} at {b} {why}"

    return Part(distinct(sort[cell] for cell in cells), code, cells, faults)


def includes(code: str, unknown: Unknown, cells: Cells, groups: Sequence[Group], say: str) -> Part:
    """Each group is met by a cell of its own. `say` leads up to those that are not."""
    term = Covers(tuple(map(unknown, cells)), tuple([group for _, group in groups]))

    def fault(board: Board) -> str:
        called = {group: name for name, group in groups}
        return f"{say} {' and '.join(called[group] for group in unmet(term, board))}"

    return Part(term, code, cells, fault)


def each_of(numbers: Iterable[int]) -> list[Group]:
    return [(str(number), frozenset((number,))) for number in numbers]


def points_at(
    code: str, scope: Scope, pointer: Cell, targets: Cells, digit: int, say: str, astray: str
) -> Part:
    """The pointer's value is some N, and the Nth of the targets holds `digit`.

    The pointer has {x} at {a}, and its target {y} at {b}. `astray` is said where it has none.
    """
    place = scope.value(pointer)

    def faults(board: Board) -> Faults:
        if (x := board.known(place)) is not None and not 1 <= x <= len(targets):
            yield (pointer,), astray.format(a=pointer, x=x)
        elif x is not None:
            for b, y in board.placed([targets[x - 1]]):
                yield (pointer, b), say.format(a=pointer, b=b, x=x, y=y)

    return Part(
        equal(element(place - 1, scope.digits_in(targets)), digit), code, (pointer,), faults
    )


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


def written(board: Board, term: Expr, wanted: int = 0) -> str:
    """A number for a message, or while it is open, the bound that misses `wanted`."""
    amount = board.number(term)
    if not isinstance(amount, Span):
        return str(amount)
    return f"at most {amount.high}" if amount.high < wanted else f"at least {amount.low}"
