"""Indexes and slices."""

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations.arithmetic import total
from fpuzzles_bridge.script.language.operations.calling import number
from fpuzzles_bridge.script.language.operations.choosing import cases, each, each_of, select
from fpuzzles_bridge.script.language.operations.comparing import compare
from fpuzzles_bridge.script.language.operations.iterating import is_known, items, known_key
from fpuzzles_bridge.script.language.operations.text import brief
from fpuzzles_bridge.script.language.state import State, checked
from fpuzzles_bridge.script.language.values import (
    Chosen,
    Filtered,
    Record,
    Stream,
    Value,
    View,
    describe,
    unwrapped,
)


def item_at(state: State, collection: Value, index: Value) -> Value:
    if isinstance(collection, dict):
        if type(index) is not Cell and not is_known(state, index):
            return looked_up(state, collection, index)
        if index not in collection:
            raise mistake(f"the dict has no key {brief(state, index)}")
        return collection[index]
    if isinstance(collection, Chosen):
        return each(state, collection, lambda option: item_at(state, option, index))
    if isinstance(index, slice):
        bounds = [cases(state, bound) for bound in (index.start, index.stop, index.step)]
        sequence = _sequence(state, collection)
        return each_of(state, bounds, lambda *known: _slice(state, sequence, slice(*known)))
    sequence = _sequence(state, collection)
    if isinstance(index, (t.Term, Chosen)):
        return select(state, number(state, index), items(state, sequence))
    return sequence[place_in(sequence, index)]


def _sequence(state: State, value: Value) -> Value:
    if isinstance(value, (list, tuple, str, range)):
        return value
    if isinstance(value, Record) and value.cells is not None:
        state.charge(len(value.cells) // 4)
        return unwrapped(value)
    if isinstance(value, Filtered) and not value.is_set:
        return items(state, value)
    is_listable = isinstance(value, (Stream, View, set, frozenset))
    hint = "; write list(...) around it" if is_listable else ""
    raise mistake(f"{describe(value)} cannot be indexed{hint}")


def place_in(sequence: Value, index: Value) -> int:
    if not isinstance(index, int):
        raise mistake(f"this index must be a known number, not {describe(index)}")
    if not -(size := length(sequence)) <= index < size:
        raise mistake(f"index {index} is outside {describe(sequence)} of {size}, counted from 0")
    return index


def length(collection: Value) -> int:
    if isinstance(collection, range) and collection:
        return checked((collection[-1] - collection[0]) // collection.step + 1)
    return len(collection)


def _checked_slice(bounds: slice) -> slice:
    for bound in (bounds.start, bounds.stop, bounds.step):
        if bound is not None and not isinstance(bound, int):
            raise mistake(f"the bounds of this slice must be numbers, not {describe(bound)}")
    if bounds.step == 0:
        raise mistake("the step of a slice cannot be 0")
    return bounds


def _slice(state: State, sequence: Value, bounds: slice) -> Value:
    found = sequence[_checked_slice(bounds)]
    if isinstance(found, range):
        checked(max(map(abs, (found.start, found.stop, found.step))))
        return found
    state.charge(4 + len(found) // 3)
    return state.new(found)


def looked_up(state: State, table: dict[Value, Value], key: Value) -> Value:
    """The value at an unknown key; undefined where the dict has none."""
    state.charge(len(table))
    if isinstance(key, Chosen) and all(type(one) is Cell and one in table for one in key.options):
        return select(state, key.index, [table[option] for option in key.options])
    is_numbered = isinstance(key, t.Term) and set(map(type, table)) == {int}
    if is_numbered and max(table) - (low := min(table)) < len(table):
        return select(state, state.term(key - low), [table[k] for k in sorted(table)])
    matches = [(n, compare(state, "==", key, k)) for n, k in enumerate(table, 1)]
    return select(state, total(state, [*matches, (-1, 1)]), list(table.values()))


def store(state: State, collection: Value, index: Value, value: Value) -> None:
    _check_changeable(state, collection)
    if isinstance(collection, dict):
        collection[known_key(state, index)] = value
    elif isinstance(index, slice):
        found = items(state, value)
        places = range(len(collection))[_checked_slice(index)]
        if places.step != 1 and len(places) != len(found):
            raise mistake(f"this slice has {len(places)} places, but is given {len(found)} items")
        state.charge(len(collection) // 8)
        collection[index] = found
    else:
        collection[place_in(collection, index)] = value
    limits.ITEMS.check(len(collection))


def delete(state: State, collection: Value, index: Value) -> None:
    _check_changeable(state, collection)
    if isinstance(collection, dict):
        item_at(state, collection, known_key(state, index))
    else:
        state.charge(len(collection) // 8)
        index = _checked_slice(index) if isinstance(index, slice) else place_in(collection, index)
    del collection[index]


def _check_changeable(state: State, collection: Value) -> None:
    if not isinstance(collection, (list, dict)):
        raise mistake(f"{describe(collection)} cannot be changed; only a list or a dict can")
    state.change(collection)
