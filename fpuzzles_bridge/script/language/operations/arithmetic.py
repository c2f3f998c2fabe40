"""The operators that make numbers and collections."""

import operator
from collections.abc import Callable, Iterable

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations.calling import CELL_HINT, number
from fpuzzles_bridge.script.language.operations.choosing import NUMBERS, TRUTHS, cases, each_of
from fpuzzles_bridge.script.language.operations.comparing import contains, is_set, members
from fpuzzles_bridge.script.language.operations.iterating import (
    as_set,
    items,
    known_key,
    listed_entries,
)
from fpuzzles_bridge.script.language.operations.slips import check_alike
from fpuzzles_bridge.script.language.state import State, check_power, checked
from fpuzzles_bridge.script.language.values import (
    Chosen,
    Entry,
    Filtered,
    Value,
    describe,
    unwrapped,
)

PLAIN: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
}
_OPERATIONS: dict[str, t.Operation] = {"//": "quotient", "%": "remainder", "**": "power"}


def binary(state: State, sign: str, a: Value, b: Value) -> Value:
    if isinstance(a, int) and isinstance(b, int):
        return _known(sign, a, b)
    if isinstance(a, NUMBERS) and isinstance(b, NUMBERS):
        return state.term(_unknown(state, sign, a, b))
    if isinstance(a, Chosen) or isinstance(b, Chosen):
        return each_of(state, (a, b), lambda x, y: binary(state, sign, x, y))
    if isinstance(a, Cell) or isinstance(b, Cell):
        raise mistake(f"{sign} does not work on a cell{CELL_HINT}, and for its place, cell.row")
    state.charge(6)
    a, b = unwrapped(a), unwrapped(b)
    if sign == "+" and type(a) is type(b) and isinstance(a, (list, tuple, str)):
        _room(state, a, len(a) + len(b))
        return state.new(a + b)
    if sign == "+" and all(isinstance(x, (list, Filtered)) and not is_set(x) for x in (a, b)):
        return Filtered(state.new(listed_entries(state, a) + listed_entries(state, b)))
    if sign == "*":
        for sequence, times in ((a, b), (b, a)):
            if isinstance(sequence, (list, tuple, str)) and isinstance(times, NUMBERS):
                return each_of(state, (sequence, cases(state, times)), _repeater(state))
    if sign in "&|^-" and is_set(a) and is_set(b):
        return combined(state, sign, a, b)
    if sign == "|" and isinstance(a, dict) and isinstance(b, dict):
        return state.new({known_key(state, k): v for each in (a, b) for k, v in each.items()})
    hint = "; write an f-string" if str in (type(a), type(b)) else ""
    raise mistake(f"{sign} does not work on {describe(a)} and {describe(b)}{hint}")


def _room(state: State, like: Value, size: int) -> None:
    if isinstance(like, str):
        limits.TEXT.check(size)
        state.charge(size // 8)
    else:
        limits.ITEMS.check(size)
        state.charge(size // 3)


def _repeater(state: State) -> Callable[[Value, int], Value]:
    def repeated(sequence: Value, times: int) -> Value:
        times = max(times, 0) if sequence else 0
        _room(state, sequence, len(sequence) * times)
        return state.new(sequence * times)

    return repeated


def _known(sign: str, a: int, b: int) -> int:
    if sign in ("//", "%") and not b:
        raise mistake("this divides by 0")
    if sign in ("**", "<<", ">>"):
        if b < 0:
            raise mistake(f"the number after {sign} cannot be negative, as all numbers are whole")
        if sign != ">>" and a:
            check_power(a if sign == "**" else 2, b)
        else:
            b = min(b, 2 * limits.LARGEST.bit_length())
    return checked(PLAIN[sign](a, b))


def _unknown(state: State, sign: str, a: t.Expr, b: t.Expr) -> t.Expr:
    state.charge(limits.TERM_STEPS)
    if sign in ("+", "-"):
        return t.linear(((1, a), (1 if sign == "+" else -1, b)))
    if sign == "*":
        return t.product((a, b))
    if sign in _OPERATIONS:
        return t.apply(_OPERATIONS[sign], (a, b))
    if sign in "&|^" and isinstance(a, TRUTHS) and isinstance(b, TRUTHS):
        return t.unequal(a, b) if sign == "^" else (t.all_of if sign == "&" else t.any_of)((a, b))
    if sign in ("<<", ">>"):
        return _unknown(state, "*" if sign == "<<" else "//", a, binary(state, "**", 2, b))
    raise mistake(
        f"{sign} joins truths, and not unknown numbers; put each comparison in brackets, "
        "or write `and`, `or` or % 2"
    )


def signed(state: State, factor: int, value: Value) -> t.Expr:
    """A number times 1 or -1, which is no longer a truth."""
    found = number(state, value)
    return factor * found if isinstance(found, int) else total(state, [(factor, found)])


def total(state: State, weighted: Iterable[tuple[int, t.Expr]]) -> t.Expr:
    listed = list(weighted)
    state.charge(sum(len(term.terms) if isinstance(term, t.Sum) else 1 for _, term in listed))
    return state.term(t.linear(listed))


def combined(state: State, sign: str, a: Value, b: Value) -> Value:
    """The union, intersection or difference of two collections, as a set."""
    is_frozen = isinstance(a, frozenset)
    a, b = as_set(state, a), as_set(state, b)
    if isinstance(a, set) and isinstance(b, set):
        if sign != "|":
            check_alike(state, a, b)
        found = PLAIN[sign](a, b)
        return state.new(frozenset(found) if is_frozen else found)

    def kept(first: Value, second: Value) -> Iterable[Entry]:
        for there, item in members(state, first):
            is_shared = sign != "|" and contains(state, second, item)
            is_kept = state.both(there, is_shared if sign == "&" else t.negation(is_shared))
            state.charge(2)
            if is_kept is not False:
                yield is_kept, item

    return Filtered(state.new([*kept(a, b), *(kept(b, a) if sign in "|^" else ())]), is_set=True)


def augmented(state: State, sign: str, a: Value, b: Value) -> Value:
    """`a += b` and its like, which change a list, dict or set in place."""
    if isinstance(a, Filtered) or (isinstance(a, Chosen) and _may_change(state, a)):
        raise mistake(f"{describe(a)} cannot be changed; write x = x {sign} ...")
    if not isinstance(a, (list, dict, set)):
        return binary(state, sign, a, b)
    state.change(a)
    if isinstance(a, list) and sign == "+":
        a += items(state, b)
        return state.new(a)
    found = binary(state, sign, a, b)
    if type(found) is not type(a):
        raise mistake(f"{describe(a)} cannot be changed by unknowns; write x = x {sign} ...")
    a.clear()
    (a.extend if isinstance(a, list) else a.update)(found)
    return a


def _may_change(state: State, value: Value) -> bool:
    state.charge(2)
    if isinstance(value, Chosen):
        return any(_may_change(state, option) for option in value.options)
    return isinstance(value, (list, dict, set, Filtered))
