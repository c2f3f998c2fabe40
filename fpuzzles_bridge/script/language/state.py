"""What one run of a script has spent, and under which condition it stands."""

import gc
from collections.abc import Callable, Sized
from time import thread_time
from typing import Any, TypeVar

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation import spans
from fpuzzles_bridge.logic.evaluation.spans import Span
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.values import Record, Value

_T = TypeVar("_T")
_Sized = TypeVar("_Sized", bound=Sized)
_BATCH = 500
_NEVER = Span(0, 0, sure=False)


class State:
    """`guard` holds on those grids on which Python would come to the present point.

    `matched` gains a figure whenever one is found to be, or to hold, a cell that is sought.
    `labels` has each string that was read as a figure's label, by its `id`, with where it is from.
    """

    __slots__ = (
        "_is_excused",
        "_made",
        "_seconds",
        "_spans",
        "_spent",
        "_sweeps",
        "_time",
        "calls",
        "guard",
        "has_figure_keys",
        "labels",
        "left",
        "matched",
    )

    def __init__(self) -> None:
        self.guard: t.Cond = True
        self.calls = 0
        self.has_figure_keys = False
        self.matched: list[Record] = []
        self.labels: dict[int, tuple[str, Record, str]] = {}
        self.left = self._spent = _BATCH
        self._time, self._seconds = thread_time(), 0.0
        self._sweeps, self._is_excused = _sweeps(), False
        self._made: dict[int, tuple[Value, t.Cond]] = {}
        self._spans: dict[t.Term, Span] = {}

    def charge(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            self.settle()

    def settle(self) -> None:
        """Check the limits, once the steps that were `left` of a batch are spent."""
        self._spent += _BATCH - self.left
        self.left = _BATCH
        limits.STEPS.check(self._spent)
        now, sweeps = thread_time(), _sweeps()
        if sweeps == self._sweeps or self._is_excused:
            self._seconds += now - self._time
        else:  # One sweep of a large heap is the caller's cost, and can outlast the whole limit.
            self._is_excused = True
        self._time = now
        if self._seconds > limits.MILLISECONDS.most / 1000:
            raise limits.MILLISECONDS.error()

    def room(self, items: int) -> None:
        """Pay for a collection before it is made."""
        limits.ITEMS.check(items)
        self.charge(items + 1)

    def new(self, collection: _Sized) -> _Sized:
        """Note a collection that was just made, and so may be changed under the present guard."""
        limits.ITEMS.check(len(collection))
        if self.guard is not True:
            self.charge(4)
            self._made[id(collection)] = collection, self.guard
        return collection

    def label(self, text: str, owner: Record, name: str) -> str:
        """A copy of the text, which is known for the owner's wherever the script takes it."""
        self.charge(8)
        own = text[:1] + text[1:]
        if text[1:]:
            self.labels[id(own)] = own, owner, name
        return own

    def change(self, collection: Value) -> None:
        """Refuse a change that would be made on some grids only."""
        if self.guard is not True and self._made.get(id(collection), (0, 0))[1] is not self.guard:
            raise mistake(
                "a list, dict or set cannot be changed under a condition on unknowns; "
                "write a comprehension such as [x for x in ... if ...], or x if ... else y"
            )

    def under(self, condition: t.Cond, work: Callable[..., _T], *arguments: Any) -> _T:
        """Do work that counts only where the condition holds."""
        if condition is True:
            return work(*arguments)
        guard = self.guard
        self.guard = self.both(guard, condition)
        try:
            return work(*arguments)
        finally:
            self.guard = guard

    def both(self, first: t.Cond, second: t.Cond) -> t.Cond:
        if first is True or second is True:
            return second if first is True else first
        return self.term(t.all_of((first, second)))

    def term(self, term: _T) -> _T:
        """Pay for a term or a number that was just made."""
        steps = limits.TERM_STEPS
        if isinstance(term, t.Term):
            steps += len(term.operands)
            if isinstance(term, t.Sum):
                checked(max(abs(term.constant), *map(abs, term.weights)))
        elif isinstance(term, int):
            checked(term)
        self.charge(steps)
        return term

    def span(self, number: t.Expr) -> Span:
        """Bounds on a number, which is `sure` if it is defined on every grid."""
        waiting = [number]
        while waiting:
            term = waiting[-1]
            if self._known(term) is not None or isinstance(term, int):
                waiting.pop()
                continue
            operands = term.operands
            self.charge(limits.TERM_STEPS + 4 * len(operands))
            found = [span for each in operands if (span := self._known(each)) is not None]
            if len(found) < len(operands):
                waiting += operands
            else:
                span = self._spans[term] = _span(term, found)
                checked(max(-span.low, span.high))
        return self._known(number) or _NEVER

    def _known(self, term: t.Expr) -> Span | None:
        if isinstance(term, int):
            return Span(int(term), int(term))
        if isinstance(term, t.Truth):
            return spans.EITHER
        if isinstance(term, t.Var):
            return Span(term.field.values[0], term.field.values[-1])
        return self._spans.get(term)

    def defined(self, number: t.Expr) -> t.Cond:
        return self.span(number).sure or self.term(t.equal(number, number))


def checked(number: int) -> int:
    if abs(number) > limits.LARGEST:
        raise limits.DIGITS.error()
    return number


def check_power(base: int, exponent: int) -> None:
    """Refuse a power that is too large even to work out."""
    if (abs(base).bit_length() - 1) * max(exponent, 0) > limits.LARGEST.bit_length():
        raise limits.DIGITS.error()


def _span(term: t.Term, operands: list[Span]) -> Span:
    found: spans.Amount
    if isinstance(term, t.Sum):
        found = spans.weighted_sum(operands, term.weights, term.constant)
    elif isinstance(term, t.Apply):
        sizes = [max(-span.low, span.high) for span in operands]
        if term.operation == "power":
            check_power(sizes[0], operands[1].high)
        elif term.operation == "product":
            check_power(2, sum(max(size.bit_length() - 1, 0) for size in sizes))
        found = spans.applied(term.operation, operands)
    elif isinstance(term, t.If):
        found = spans.hull(operands[1:])
    elif isinstance(term, t.Element):
        low, high, sure = operands[0]
        items = operands[1:][max(low, 0) : max(high + 1, 0)]
        found = spans.hull(items, sure=sure and len(items) == high - low + 1)
    else:
        found = Span(-limits.LARGEST, limits.LARGEST, sure=False)
    return _NEVER if found is None else spans.span_of(found)


def _sweeps() -> int:
    """How often the garbage collector has gone through all objects."""
    return int(gc.get_stats()[-1]["collections"])
