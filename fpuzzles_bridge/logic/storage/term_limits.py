"""The limits on a term from outside, which keep both interpreters within time and memory."""

from math import comb

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.evaluation.spans import Span, span_of
from fpuzzles_bridge.logic.layers import Along, Connected, Flood, is_rigid
from fpuzzles_bridge.logic.patterns import Accepts, Distinct, ListedMachine, Same
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError

_MOST_LISTED = 140
"""The solver works in binary on two numbers that each have about so many values."""


def check_term(term: t.Term, empty: Board) -> None:
    """Raise `InputError` for a term that we cannot take. Its operands must have passed."""
    if isinstance(term, t.Holds):
        inner = t.subterms(*(part.term for part in term.constraint.parts(empty.scope)))
        if term.constraint.declares or any(map(is_rigid, inner)):
            complaint = "shapes a layer or sets values, so it can only be stated by itself"
            raise InputError("bad-constraint", f"the {term.constraint.kind} rule {complaint}")
        empty.scope.bulk += sum(_bulk(each, empty) for each in inner)
    else:
        if not isinstance(term, t.Truth):
            _check_size(term, empty)
        empty.scope.bulk += _bulk(term, empty)
    limits.TERM_BULK.check(empty.scope.bulk)


def _span(term: t.Expr, empty: Board) -> Span:
    return span_of(empty.number(term) or 0)


def _size(term: t.Expr, empty: Board) -> int:
    low, high, _ = _span(term, empty)
    return max(-low, high)


def _check_size(term: t.Term, empty: Board) -> None:
    if isinstance(term, t.Apply) and term.operation in ("power", "product"):
        # A bound from below comes first, since the number itself may be too large to work out.
        sizes = [_size(operand, empty) for operand in term.operands]
        bits = [max(size.bit_length() - 1, 0) for size in sizes]
        least = sum(bits) if term.operation == "product" else max(bits[0], 1) * sizes[1]
        limits.TERM_DIGITS.check(least * 3 // 10)
    limits.TERM_DIGITS.check(len(str(_size(term, empty))))


def _bulk(term: t.Term, empty: Board) -> int:
    """Roughly the clauses that the term takes, beyond those of its operands."""
    operands = [operand for operand in term.operands if not isinstance(operand, int)]
    if isinstance(term, t.And | t.Or | t.Not):
        return len(operands)
    if isinstance(term, Connected | Flood):
        return 50 * len(term.cells)
    if isinstance(term, Along):
        branching = 7 if term.route.moves == "king" else 3
        return 50 * len(empty.grid.cells) * int(branching ** min(max(term.line.reach - 1, 2), 9))
    if isinstance(term, Accepts) and isinstance(term.machine, ListedMachine):
        return len(term.machine.moves) * len(term.terms) // 4
    if (
        isinstance(term, t.Sum)
        and set(term.weights) == {1}
        and all(isinstance(x, t.Truth) for x in operands)
    ):
        return len(operands) * (len(operands) + 40)
    spans = [_span(operand, empty) for operand in operands]
    counts = [min(span.high - span.low + 1, _MOST_LISTED) for span in spans]
    is_product = isinstance(term, t.Apply) and term.operation not in ("abs", "min", "max", "spread")
    if len(operands) > 1 and (is_product or isinstance(term, t.Sum)):
        width = max(_size(each, empty) for each in (term, *operands)).bit_length()
        if is_product:
            return sum(counts) * max(*counts, min(2**width, _MOST_LISTED)) + 12 * width**2
        return min(sum(counts), 2 * _MOST_LISTED) * sum(counts) + 12 * width * len(counts)
    if isinstance(term, Same | Distinct):
        return max(4 * sum(counts), 3 * comb(len(counts), 2))
    return 4 * sum(counts) + len(getattr(term, "values", ()))
