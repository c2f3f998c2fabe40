"""Comparisons and `in`. Each gives a term where Python's answer depends on unknowns."""

from collections.abc import Iterable

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations.calling import CELL_HINT
from fpuzzles_bridge.script.language.operations.choosing import NUMBERS, each, each_of
from fpuzzles_bridge.script.language.operations.iterating import (
    ATOMS,
    as_set,
    entries,
    is_known,
    items,
)
from fpuzzles_bridge.script.language.operations.slips import (
    check_alike,
    check_comparable,
    check_sought,
)
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.values import (
    Chosen,
    Entry,
    Filtered,
    Record,
    Stream,
    Value,
    View,
    as_one_cell,
    describe,
    is_cell,
    unwrapped,
)


def every(state: State, truths: Iterable[t.Cond]) -> t.Cond:
    return state.term(t.all_of(_paid(state, truths)))


def some(state: State, truths: Iterable[t.Cond]) -> t.Cond:
    return state.term(t.any_of(_paid(state, truths)))


def until(state: State, deciding: bool, truths: Iterable[t.Cond]) -> t.Cond:
    """`any` or `all` of truths that the script makes on demand, each if none before it decides."""
    guard, found = state.guard, []
    for truth in truths:
        state.charge(3)
        if truth is deciding:
            state.guard = guard
            return deciding
        if isinstance(truth, t.Truth):
            found.append(truth)
            goes_on = t.negation(truth) if deciding else truth
            if isinstance(state.guard, t.Truth) and isinstance(goes_on, t.Truth):
                goes_on = t.And((state.guard, goes_on))  # To flatten it would be quadratic.
            state.guard = state.term(goes_on)
    state.guard = guard
    return (some if deciding else every)(state, found)


def _paid(state: State, truths: Iterable[t.Cond]) -> Iterable[t.Cond]:
    for truth in truths:
        state.charge(2 + len(truth.truths) if isinstance(truth, (t.And, t.Or)) else 2)
        yield truth


def is_set(value: Value) -> bool:
    if isinstance(value, View):
        return value.part != "values"
    return value.is_set if isinstance(value, Filtered) else isinstance(value, (set, frozenset))


def compare(state: State, sign: t.Comparison, a: Value, b: Value, depth: int = 0) -> t.Cond:
    if isinstance(a, NUMBERS) and isinstance(b, NUMBERS):
        state.charge(2 if type(a) is type(b) is int else limits.TERM_STEPS)
        return t.compare(sign, a, b)
    state.charge(2)
    if type(a) is type(b) and type(a) in (Cell, str):
        state.charge(len(a) // 64)
        if state.labels and sign in ("==", "!="):
            check_comparable(state, a, b)
        return t.COMPARISONS[sign](a, b)
    limits.DEPTH.check(depth)
    state.charge(8)
    if isinstance(a, Chosen) or isinstance(b, Chosen):
        return t.as_truth(each_of(state, (a, b), lambda x, y: compare(state, sign, x, y, depth)))
    if sign == "==":
        return _equal(state, a, b, depth + 1)
    if sign == "!=":
        differ = t.negation(_equal(state, a, b, depth + 1))
        return every(state, (differ, _defined(state, a), _defined(state, b)))
    if sign in (">", ">="):
        a, b = b, a
    if _are_places(a, b):
        a, b = as_one_cell(a), as_one_cell(b)
    return _before(state, unwrapped(a), unwrapped(b), len(sign) == 2, depth + 1)


def _are_places(a: Value, b: Value) -> bool:
    """Whether a figure among the two stands for its cell here, and not for a list of that."""
    return (is_cell(a) or type(a) is tuple) and (is_cell(b) or type(b) is tuple)


def _equal(state: State, a: Value, b: Value, depth: int) -> t.Cond:
    if a is None or b is None:
        return a is b
    if is_cell(a) and is_cell(b):
        if is_same := bool(as_one_cell(a) == as_one_cell(b)):
            state.matched += (each for each in (a, b) if isinstance(each, Record))
        return is_same
    if is_set(a) and is_set(b):
        a, b = as_set(state, a), as_set(state, b)
        if isinstance(a, set) and isinstance(b, set):
            check_alike(state, a, b)
            return a == b
        return state.both(_subset(state, a, b), _subset(state, b, a))
    check_comparable(state, a, b)
    if isinstance(a, Record) and isinstance(b, Record):
        return a is b
    a, b = map(as_one_cell if _are_places(a, b) else unwrapped, (a, b))
    if any(isinstance(a, kind) and isinstance(b, kind) for kind in (list, tuple)):
        pairs = zip(a, b, strict=False)
    elif isinstance(a, dict) and isinstance(b, dict):
        if not all(is_known(state, key) and key in b for key in a):
            return False
        pairs = zip(a.values(), map(b.get, a), strict=True)
    else:
        return bool(a == b) if type(a) is type(b) is range else a is b
    return len(a) == len(b) and every(state, (compare(state, "==", x, y, depth) for x, y in pairs))


def _defined(state: State, value: Value, depth: int = 0) -> t.Cond:
    """That no number in the value is undefined."""
    limits.DEPTH.check(depth)
    state.charge(2)
    if isinstance(value, t.Term):
        return state.defined(value)
    if isinstance(value, Chosen):
        return t.as_truth(each(state, value, lambda option: _defined(state, option, depth)))
    if isinstance(value, Filtered):
        found = ((there, _defined(state, item, depth + 1)) for there, item in value.entries)
        return every(state, (t.implies(*pair) for pair in found))
    if type(value) in (list, tuple):
        return every(state, (_defined(state, item, depth + 1) for item in value))
    return True


def _before(state: State, a: Value, b: Value, or_equal: bool, depth: int) -> t.Cond:
    if is_set(a) and is_set(b):
        a, b = as_set(state, a), as_set(state, b)
        return state.both(_subset(state, a, b), or_equal or t.negation(_subset(state, b, a)))
    if not any(isinstance(a, kind) and isinstance(b, kind) for kind in (list, tuple)):
        hint = CELL_HINT if Cell in (type(a), type(b)) else ""
        raise mistake(f"{describe(a)} and {describe(b)} have no order{hint}")
    tied: t.Cond = True
    ways = []
    for x, y in zip(a, b, strict=False):
        if (same := compare(state, "==", x, y, depth)) is not True:
            ways.append(state.both(tied, compare(state, "<", x, y, depth)))
            if (tied := state.both(tied, same)) is False:
                break
    return some(state, [*ways, state.both(tied, len(a) < len(b) + or_equal)])


def members(state: State, value: Value) -> Iterable[Entry]:
    """As `entries`, for a use to which repeats make no difference."""
    return value.entries if isinstance(value, Filtered) else entries(state, value)


def _subset(state: State, a: Value, b: Value) -> t.Cond:
    found = members(state, a)
    return every(state, (t.implies(there, contains(state, b, item)) for there, item in found))


def contains(state: State, collection: Value, item: Value) -> t.Cond:
    if isinstance(collection, View) and collection.part == "keys":
        collection = collection.of
    if isinstance(collection, (dict, set, frozenset)):
        if isinstance(item, set):
            item = frozenset(items(state, item))
        if is_known(state, item):
            return has_key(state, collection, item)
    elif isinstance(collection, str):
        return _in_text(state, collection, item)
    elif isinstance(collection, range) and isinstance(item, NUMBERS):
        return _in_range(state, collection, item)
    elif isinstance(collection, Record) and collection.cells is not None:
        if (is_within := contains(state, unwrapped(collection), item)) is True:
            state.matched.append(collection)
        return is_within
    if isinstance(collection, (list, tuple, set, frozenset, dict)):
        state.charge(2 + len(collection) // 3)
        kinds = set(map(type, collection))
        if kinds == {type(item)} and type(item) in (int, Cell):
            return item in collection
        if kinds == {int} and isinstance(item, t.Term) and len(collection) <= limits.CASES.most:
            state.charge(limits.TERM_STEPS + 2 * len(collection))
            return t.among(item, collection)
    found = members(state, collection)
    matches = (state.both(there, compare(state, "==", x, item)) for there, x in found)
    return until(state, True, matches) if type(collection) is Stream else some(state, matches)


def has_key(state: State, keys: Value, key: Value) -> bool:
    """Whether a set or a dict has a known key."""
    if key not in keys:
        check_sought(state, key, keys)
        return False
    if state.has_figure_keys and is_cell(key):
        state.charge(len(keys) // 2)
        state.matched += (each for each in keys if isinstance(each, Record) and each == key)
    return True


def _in_text(state: State, text: str, part: Value) -> t.Cond:
    if isinstance(part, Chosen):
        return t.as_truth(each(state, part, lambda one: _in_text(state, text, one)))
    if not isinstance(part, str):
        raise mistake(f"only a string can be in a string, not {describe(part)}")
    state.charge(search_steps(text, part))
    return part in text


def search_steps(text: str, part: str) -> int:
    return 1 + len(text) * (1 + len(part) // 16) // 16


def _in_range(state: State, numbers: range, item: t.Expr) -> t.Cond:
    if isinstance(item, int):
        return int(item) in numbers
    if not numbers[50:]:
        state.charge(limits.TERM_STEPS + 2 * len(numbers))
        return t.among(item, numbers)
    low, high = sorted((numbers[0], numbers[-1]))
    in_step = abs(numbers.step) == 1 or t.equal(state.term(item - low) % abs(numbers.step), 0)
    return every(state, (item >= low, item <= high, in_step))


def lacks(state: State, collection: Value, item: Value) -> t.Cond:
    """`not in`, which like `!=` is false of what is undefined."""
    found = contains(state, collection, item)
    if found is True or (found is False and type(item) in ATOMS and type(collection) is not Chosen):
        return not found
    return every(state, (t.negation(found), _defined(state, item), _defined(state, collection)))


def identical(state: State, a: Value, b: Value) -> t.Cond:
    if isinstance(a, Chosen) or isinstance(b, Chosen):
        return t.as_truth(each_of(state, (a, b), lambda x, y: identical(state, x, y)))
    if a is None or b is None or type(a) is type(b) is bool:
        return a is b
    if isinstance(a, Record) and isinstance(b, Record):
        return a is b
    if type(a) is type(b) and type(a) in (list, dict, set):
        return a is b
    raise mistake("`is` is for None; to compare values, write == or !=")
