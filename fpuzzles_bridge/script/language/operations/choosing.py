"""Values that unknowns choose, and work on each of their options."""

from collections.abc import Callable, Sequence

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.values import (
    UNDEFINED,
    Chosen,
    Closure,
    Filtered,
    Function,
    Stream,
    Value,
    View,
    describe,
    unwrapped,
)

NUMBERS = (int, t.Term)
TRUTHS = (bool, t.Truth)


def truth(state: State, value: Value) -> t.Cond:
    """What Python's `bool` would make of a value."""
    if isinstance(value, TRUTHS):
        return value
    if isinstance(value, t.Term):
        return state.term(t.as_truth(value))
    if isinstance(value, Chosen):
        return t.as_truth(each(state, value, lambda option: truth(state, option)))
    if isinstance(value, Filtered):
        state.charge(len(value.entries))
        return state.term(t.any_of(there for there, _ in value.entries))
    if isinstance(value, (Function, Closure)):
        raise mistake(f"{describe(value)} is not a truth; call it, as in {value.name}(...)")
    if isinstance(value, Stream):
        raise mistake("a generator is not a truth; write all(...) or any(...) around it")
    return bool(value.of if isinstance(value, View) else unwrapped(value))


def choose(state: State, condition: t.Cond, then: Value, otherwise: Value) -> Value:
    if isinstance(condition, bool) or then is otherwise:
        return then if condition is True else otherwise
    if isinstance(then, NUMBERS) and isinstance(otherwise, NUMBERS):
        if isinstance(then, TRUTHS) and isinstance(otherwise, TRUTHS):
            return state.term(_either(state, condition, then, otherwise))
        return state.term(_number_either(state, condition, then, otherwise))
    state.charge(limits.TERM_STEPS)
    return Chosen(condition, (otherwise, then))


def _either(state: State, condition: t.Truth, then: t.Cond, otherwise: t.Cond) -> t.Expr:
    if then is True or then is condition:
        return t.any_of((condition, otherwise))
    if otherwise is False or otherwise is condition:
        return t.all_of((condition, then))
    if otherwise is True:
        return t.implies(condition, then)
    cases = state.both(condition, then), state.both(t.negation(condition), otherwise)
    return t.any_of(cases)


def _number_either(state: State, condition: t.Truth, then: t.Expr, otherwise: t.Expr) -> t.Expr:
    """A running total stays a flat sum: what both branches share is taken out of the choice."""
    if not isinstance(then, t.Sum) and not isinstance(otherwise, t.Sum):
        return t.If(condition, then, otherwise)
    (first, a), (second, b) = _addends(then), _addends(otherwise)
    state.charge(len(first) + len(second))
    shared = {term: weight for term, weight in first.items() if second.get(term) == weight}
    if not shared:
        return t.If(condition, then, otherwise)
    rests = [
        state.term(t.linear(((w, term) for term, w in own.items() if term not in shared), constant))
        for own, constant in ((first, a), (second, b))
    ]
    return t.linear([*((w, term) for term, w in shared.items()), (1, t.If(condition, *rests))])


def _addends(number: t.Expr) -> tuple[dict[t.Term, int], int]:
    """The weight of each term in a sum, and its constant."""
    if isinstance(number, t.Sum):
        return dict(zip(number.terms, number.weights, strict=True)), number.constant
    return ({}, number) if isinstance(number, int) else ({number: 1}, 0)


def select(state: State, index: t.Expr, options: Sequence[Value]) -> Value:
    """The option at an unknown index. It is undefined past either end."""
    state.charge(limits.TERM_STEPS + 2 * len(options))
    if isinstance(index, int):
        return options[index] if 0 <= index < len(options) else UNDEFINED
    if isinstance(index, t.Truth) and len(options) == 2:
        return choose(state, index, options[1], options[0])
    if not options:
        return UNDEFINED
    if all(option is options[0] for option in options) and is_within(state, index, len(options)):
        return options[0]
    if all(isinstance(option, TRUTHS) for option in options):
        sure = [n for n, option in enumerate(options) if option is True]
        cases = [t.among(index, sure)] if sure else []
        for n, option in enumerate(options):
            if not isinstance(option, bool):
                cases.append(state.both(t.equal(index, n), option))
        return state.term(t.any_of(cases))
    if all(isinstance(option, NUMBERS) for option in options):
        return t.element(index, options)
    return Chosen(index, tuple(options))


def is_within(state: State, index: t.Expr, count: int) -> bool:
    """Whether an index picks one of so many options on every grid."""
    low, high, sure = state.span(index)
    return sure and low >= 0 and high < count


def each(state: State, value: Value, work: Callable[[Value], Value]) -> Value:
    """What the work makes of a value, or of whichever option of it is chosen."""
    if not isinstance(value, Chosen):
        return work(value)
    low, high, _ = state.span(value.index)
    results = []
    for n, option in enumerate(value.options):
        state.charge(limits.TERM_STEPS)
        if low <= n <= high:
            if option is not UNDEFINED:
                option = state.under(t.equal(value.index, n), each, state, option, work)
            results.append(option)
    if {isinstance(found, TRUTHS) for found in results if found is not UNDEFINED} == {True}:
        results = [found is not UNDEFINED and found for found in results]
    return select(state, value.index - low if low > 0 else value.index, results)


def cases(state: State, value: Value) -> Value:
    """An unknown number as a choice among plain ones, and any other value as it is."""
    if not isinstance(value, t.Term):
        return value
    if isinstance(value, t.Truth):
        return Chosen(value, (False, True))
    low, high, _ = state.span(value)
    limits.CASES.check(high - low + 1)
    return Chosen(state.term(value - low), range(low, high + 1))


def each_of(state: State, values: Sequence[Value], work: Callable[..., Value]) -> Value:
    """As `each`, for work that takes several values."""
    state.charge(len(values))
    for n, value in enumerate(values):
        if isinstance(value, Chosen):
            before, after = values[:n], values[n + 1 :]
            break
    else:
        return work(*values)
    return each(state, value, lambda option: each_of(state, [*before, option, *after], work))
