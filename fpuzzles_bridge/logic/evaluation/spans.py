"""What is known of a number while some of its unknowns are open."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fpuzzles_bridge.logic.terms import Comparison, Operation


class Span(NamedTuple):
    """A number from `low` to `high` if it is defined, which is certain only where `sure`."""

    low: int
    high: int
    sure: bool = True


Amount = int | Span | None
"""A number that is known, one that is not yet, or None for one that is undefined."""

EITHER = Span(0, 1)


def span_of(amount: int | Span) -> Span:
    return amount if isinstance(amount, Span) else Span(amount, amount)


def settled(span: Span) -> int | Span:
    return span.low if span.sure and span.low == span.high else span


def hull(amounts: Iterable[Amount], *, sure: bool = True) -> Amount:
    """A number that is one of these."""
    listed = list(amounts)
    spans = [span_of(amount) for amount in listed if amount is not None]
    if not spans:
        return None
    lows, highs, sures = zip(*spans, strict=True)
    return settled(Span(min(lows), max(highs), sure and len(spans) == len(listed) and all(sures)))


def weighted_sum(spans: Iterable[Span], weights: Iterable[int], constant: int = 0) -> Span:
    low = high = constant
    sure = True
    for span, weight in zip(spans, weights, strict=True):
        low += weight * (span.low if weight > 0 else span.high)
        high += weight * (span.high if weight > 0 else span.low)
        sure = sure and span.sure
    return Span(low, high, sure)


def applied(operation: Operation, spans: Sequence[Span]) -> Amount:
    """Bounds on the result of an operation.

    >>> applied("product", [Span(-2, 3), Span(4, 5)])
    Span(low=-10, high=15, sure=True)
    """
    sure = all(span.sure for span in spans)
    if operation in ("quotient", "remainder", "power"):
        return hull(_by_cases(operation, *spans), sure=sure)
    return settled(Span(*_bounds(operation, spans), sure))


def _bounds(operation: Operation, spans: Sequence[Span]) -> tuple[int, int]:
    lows, highs, _ = zip(*spans, strict=True)
    if operation == "abs":
        return max(lows[0], -highs[0], 0), max(-lows[0], highs[0])
    if operation == "min":
        return min(lows), min(highs)
    if operation == "max":
        return max(lows), max(highs)
    if operation == "spread":
        return max(max(lows) - min(highs), 0), max(highs) - min(lows)
    if operation == "variety":
        known = [span.low for span in spans if span.low == span.high]
        return len(set(known)) or 1, len(set(known)) + len(spans) - len(known)
    low = high = 1
    for span in spans:
        corners = [a * b for a in (low, high) for b in span[:2]]
        low, high = min(corners), max(corners)
    return low, high


def _by_cases(operation: Operation, a: Span, b: Span) -> Iterable[Amount]:
    """What may come of a negative second operand, of 0, and of a positive one."""
    if b.low <= 0 <= b.high:
        yield 1 if operation == "power" else None
    for low, high in ((b.low, min(b.high, -1)), (max(b.low, 1), b.high)):
        if low > high:
            continue
        if operation == "quotient":
            yield from (x // y for x in a[:2] for y in (low, high))
        elif operation == "remainder":
            yield Span(0, high - 1) if low > 0 else Span(low + 1, 0)
        elif low < 0:
            yield None
        elif a.low >= 0:
            yield Span(a.low**low, a.high**high)
        else:
            most = max(-a.low, a.high) ** high
            yield Span(-most, most)


def compared(comparison: Comparison, a: Span, b: Span) -> bool | None:
    """Whether the comparison holds; None while that is open."""
    if comparison in (">", ">="):
        a, b = b, a
    if comparison in ("==", "!="):
        meet, are_one = a.low <= b.high and b.low <= a.high, a.low == a.high == b.low == b.high
        may, must = (meet, are_one) if comparison == "==" else (not are_one, not meet)
    else:
        gap = len(comparison) == 1
        may, must = a.low + gap <= b.high, a.high + gap <= b.low
    return may and (True if must and a.sure and b.sure else None)
