"""The built-in functions that make one value of many, which unknowns may filter."""

from collections.abc import Callable, Iterator
from itertools import combinations

from fpuzzles_bridge.logic import patterns
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations import iterating
from fpuzzles_bridge.script.language.operations.arithmetic import binary, total
from fpuzzles_bridge.script.language.operations.calling import Call, Folding
from fpuzzles_bridge.script.language.operations.choosing import NUMBERS, choose, each, is_within
from fpuzzles_bridge.script.language.operations.comparing import (
    compare,
    every,
    members,
    some,
    until,
)
from fpuzzles_bridge.script.language.operations.indexing import length
from fpuzzles_bridge.script.language.operations.slips import holds_cells
from fpuzzles_bridge.script.language.state import checked
from fpuzzles_bridge.script.language.values import (
    MISSING,
    UNDEFINED,
    Chosen,
    Entry,
    Filtered,
    Record,
    Stream,
    Value,
    View,
    describe,
    unwrapped,
)


def _whole_of(call: Call, values: Value, fold: Callable[[Value], Value]) -> Value:
    """The fold of a collection, which is undefined where the choice of that collection is."""
    if isinstance(values, Chosen) and not is_within(call.state, values.index, len(values.options)):
        return each(call.state, values, fold)
    return fold(values)


def _numbers(call: Call, found: list[Entry], neutral: int) -> list[t.Expr]:
    state, numbers = call.state, []
    for there, item in found:
        number = call.number(item)
        if there is not True:
            is_count = neutral == 0 and type(number) is int and number == 1
            number = there if is_count else choose(state, there, number, bool(neutral))
        numbers.append(number)
    return numbers


def _sum(call: Call, values: Value, /, start: Value = 0) -> Value:
    def fold(values: Value) -> Value:
        if isinstance(start, NUMBERS):
            numbers = _numbers(call, call.entries(values), 0)
            return total(call.state, [(1, number) for number in (start, *numbers)])
        found = start
        for item in call.items(values):
            found = binary(call.state, "+", found, item)
        return found

    return _whole_of(call, values, fold)


def _prod(call: Call, values: Value, /, *, start: Value = 1) -> Value:
    def fold(values: Value) -> Value:
        factor, unknown = 1, []
        for number in (call.number(start), *_numbers(call, call.entries(values), 1)):
            if isinstance(number, int):
                factor = checked(factor * number)
            else:
                unknown.append(number)
        return call.state.term(t.product([factor, *unknown]))

    return _whole_of(call, values, fold)


def _len(call: Call, values: Value, /) -> Value:
    if isinstance(values, Chosen):
        return each(call.state, values, lambda option: _len(call, option))
    if isinstance(values, Filtered):
        call.charge(len(values.entries))
        is_whole = all(there is True and isinstance(x, NUMBERS) for there, x in values.entries)
        if values.is_set and values.entries and is_whole:
            return call.state.term(t.apply("variety", (item for _, item in values.entries)))
        if values.is_set and (present := _present(call, values)) is not None:
            return total(call.state, [(1, truth) for truth in present])
        return total(call.state, [(1, there) for there, _ in call.entries(values)])
    values = values.of if isinstance(values, View) else unwrapped(values)
    if not isinstance(values, (list, tuple, str, range, dict, set, frozenset)):
        hint = "; write sum(1 for ...)" if isinstance(values, Stream) else ""
        raise mistake(f"{describe(values)} has no length{hint}")
    return length(values)


def _present(call: Call, values: Filtered) -> list[t.Cond] | None:
    """For each number that a set may hold, that it does; None unless those are few."""
    state, items = call.state, [item for _, item in values.entries]
    if not items or not all(isinstance(item, NUMBERS) for item in items):
        return None
    lows, highs, sures = zip(*map(state.span, items), strict=True)
    if not all(sures) or max(highs) - min(lows) >= len(items) // 2:
        return None
    call.charge(20 * len(items) * (max(highs) - min(lows) + 1))
    return [
        t.any_of(t.all_of((there, t.among(item, [number]))) for there, item in values.entries)
        for number in range(min(lows), max(highs) + 1)
    ]


def _quantifier(deciding: bool) -> Callable[[Call, Value], Value]:
    def truths(call: Call, values: Value) -> Iterator[t.Cond]:
        state = call.state
        for there, item in members(state, values):
            if type(item) in (list, tuple) and any(isinstance(x, t.Truth) for x in item[:50]):
                raise mistake("a list of truths is not a truth; put it in all(...) or any(...)")
            if there is True:
                yield call.truth(item)
            else:
                holds = call.truth(item)
                yield state.both(there, holds) if deciding else state.term(t.implies(there, holds))

    def quantify(call: Call, values: Value, /) -> Value:
        return _whole_of(call, values, lambda one: until(call.state, deciding, truths(call, one)))

    return quantify


def _extreme(name: t.Operation) -> Callable[..., Value]:
    def extreme(call: Call, *values: Value, key: Value = None, default: Value = MISSING) -> Value:
        if not values or (values[1:] and default is not MISSING):
            raise mistake(f"{name} takes one list and perhaps a default, or two or more values")

        def fold(values: Value) -> Value:
            found = call.entries(values)
            if not found and default is MISSING:
                raise mistake(f"{name} is given nothing; add default=...")
            is_plain = all(there is True and isinstance(x, NUMBERS) for there, x in found)
            if found and is_plain and key is None and any(isinstance(x, t.Term) for _, x in found):
                return call.state.term(t.apply(name, _flattened(call, name, found)))
            return _best(call, name, found, key, UNDEFINED if default is MISSING else default)

        return _whole_of(call, values if values[1:] else values[0], fold)

    return extreme


def _flattened(call: Call, name: t.Operation, found: list[Entry]) -> Iterator[t.Expr]:
    """The operands, so that a running `max` does not nest."""
    for _, item in found:
        operands = item.terms if isinstance(item, t.Apply) and item.operation == name else (item,)
        call.charge(len(operands))
        yield from operands


def _best(call: Call, name: t.Operation, found: list[Entry], key: Value, default: Value) -> Value:
    """The first item that no other beats."""
    state = call.state
    ranks = [x if key is None else state.under(there, call.invoke, key, x) for there, x in found]
    if not found:
        return default
    theres = [there for there, _ in found]
    if key is None and all(isinstance(x, NUMBERS) for x in ranks):
        if all(there is True for there in theres):
            return min(ranks) if name == "min" else max(ranks)
        spans = [state.span(rank) for rank in ranks]
        worst = max(s.high for s in spans) if name == "min" else min(s.low for s in spans)
        filled = [choose(state, there, x, worst) for there, x in found]
        return choose(state, some(state, theres), state.term(t.apply(name, filled)), default)
    (seen, best), top = found[0], ranks[0]
    for (there, item), rank in zip(found[1:], ranks[1:], strict=True):
        beats = compare(state, "<" if name == "min" else ">", rank, top)
        wins = state.both(there, t.implies(seen, beats))
        best, top = choose(state, wins, item, best), choose(state, wins, rank, top)
        seen = seen is True or some(state, (seen, there))
    return choose(state, seen, best, default)


def _pairwise_test(sign: t.Comparison) -> Callable[..., Value]:
    def test(call: Call, *values: Value) -> Value:
        state = call.state

        def fold(values: Value) -> t.Cond:
            found = call.entries(values)
            listed = [item for _, item in found]
            if all(there is True and isinstance(item, NUMBERS) for there, item in found):
                if not any(isinstance(item, t.Term) for item in listed):
                    count = len(iterating.as_set(state, listed))  # type: ignore[arg-type]
                    return count <= 1 if sign == "==" else count == len(listed)
                return state.term((patterns.same if sign == "==" else patterns.distinct)(listed))
            _check_not_cells(listed)
            pairs = combinations(found, 2)
            return every(
                state,
                (
                    t.implies(state.both(p, q), compare(state, sign, a, b))
                    for (p, a), (q, b) in pairs
                ),
            )

        return _whole_of(call, values[0] if len(values) == 1 else values, fold)

    return test


def _check_not_cells(values: list[Value]) -> None:
    if values and all(isinstance(x, (Cell, Record)) or holds_cells(x) for x in values):
        raise mistake("this compares cells, not their digits; write digit(c) for c in ...")


FOLDS = [
    Folding("sum", _sum, "pure"),
    Folding("prod", _prod, "pure"),
    Folding("len", _len, "pure"),
    Folding("all", _quantifier(deciding=False), "pure"),
    Folding("any", _quantifier(deciding=True), "pure"),
    Folding("min", _extreme("min"), "pure"),
    Folding("max", _extreme("max"), "pure"),
    Folding("same", _pairwise_test("=="), "pure"),
    Folding("distinct", _pairwise_test("!="), "pure"),
]
