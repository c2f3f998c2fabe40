"""Walking collections, and making them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations.choosing import is_within, select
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
)

ATOMS = frozenset((int, bool, Cell, str, type(None)))
_FILTERED = (
    "unknowns decide which items this has, so they have no fixed places; "
    "it can go into for, in, sum, len, all, any, min, max, prod, set and distinct"
)


def entries(state: State, value: Value) -> Iterable[Entry]:
    """The items in order, each after the truth that it is there. The caller pays for each."""
    if isinstance(value, Stream):
        if value.is_taken:
            raise mistake("this generator is used up; to use it twice, keep list(...) of it")
        value.is_taken = True
        return value.entries
    if isinstance(value, Filtered):
        return _without_repeats(state, value) if value.is_set else value.entries
    if isinstance(value, Chosen):
        return _chosen_entries(state, value)
    return zip(repeat(True), _plain(state, value))


def _plain(state: State, value: Value) -> Iterable[Value]:
    if isinstance(value, (list, tuple, range, str)):
        return value
    if isinstance(value, (set, frozenset)):
        state.charge(2 * len(value))
        if set(map(type, value)) in ({int}, {Cell}):
            return sorted(value)
        return sorted(value, key=lambda item: _rank(state, item))
    if isinstance(value, dict):
        return _unchanged(value)
    if isinstance(value, View):
        of = value.of
        views: dict[str, Iterable[Value]] = {"keys": of, "values": of.values(), "items": of.items()}
        return _unchanged(views[value.part])
    if isinstance(value, Record) and value.cells is not None:
        return value.cells
    raise mistake(f"expected a list or the like, not {describe(value)}")


def _unchanged(view: Iterable[Value]) -> Iterator[Value]:
    try:
        yield from view
    except RuntimeError:
        raise mistake("a dict changed in a loop over it; loop over list(...) of it") from None


def _rank(state: State, key: Value) -> tuple[int, Value]:
    """Puts all keys in one order, so that a set is walked alike in every run."""
    state.charge(4)
    if isinstance(key, Record) and not is_cell(key):
        return 5, key.serial
    if isinstance(key := as_one_cell(key), tuple):
        return 3, [_rank(state, item) for item in key]
    if isinstance(key, frozenset):
        return 4, sorted(_rank(state, item) for item in key)
    return (0, 0) if key is None else (2 if isinstance(key, str) else 1, key)


def _without_repeats(state: State, members: Filtered) -> Iterator[Entry]:
    # Comparing walks collections in its turn.
    from fpuzzles_bridge.script.language.operations.comparing import contains

    for n, (there, item) in enumerate(members.entries):
        is_repeat = contains(state, Filtered(members.entries[:n]), item)
        if (is_first := state.both(there, t.negation(is_repeat))) is not False:
            yield is_first, item


def _chosen_entries(state: State, chosen: Chosen) -> Iterator[Entry]:
    """The options are laid over each other, flush at the end at which they agree."""
    options = [
        state.under(t.equal(chosen.index, n), listed_entries, state, option)
        for n, option in enumerate(chosen.options)
    ]
    longest = max(options, key=len)
    is_ragged = any(len(option) < len(longest) for option in options)
    if is_ragged and not is_within(state, chosen.index, len(options)):
        raise mistake(
            "an index that may be out of range picks among lists of different lengths; "
            "loop over the indexes, and write `if index == n:`"
        )
    at_end = all(option[-1][1] is longest[-1][1] for option in options if option)
    for n, (_, filler) in enumerate(longest):
        place = n - len(longest) if at_end else n
        layer = [o[place] if -len(o) <= place < len(o) else (False, filler) for o in options]
        theres, found = zip(*layer, strict=True)
        there = all(each is True for each in theres) or select(state, chosen.index, theres)
        if there is not False:
            yield there, select(state, chosen.index, found)


def listed_entries(state: State, value: Value) -> list[Entry]:
    found = []
    for entry in entries(state, value):
        found.append(entry)
        state.charge(2)
        if len(found) > limits.ITEMS.most:
            raise limits.ITEMS.error()
    return found


def walk(state: State, value: Value) -> Iterator[Value]:
    """The items on demand, where it is certain which they are."""
    return _certain(state, entries(state, value))


def _certain(state: State, found: Iterable[Entry]) -> Iterator[Value]:
    for there, item in found:
        if there is not True:
            raise mistake(_FILTERED)
        state.charge(2)
        yield item


def items(state: State, value: Value) -> list[Value]:
    """A new list of the items, where it is certain which they are."""
    found = collected(state, value)
    if isinstance(found, Filtered):
        raise mistake(_FILTERED)
    return found


def collected(state: State, value: Value) -> list[Value] | Filtered:
    """What `list` makes of a value."""
    if isinstance(value, (list, tuple)):
        state.room(len(value))
        return list(value)
    found = listed_entries(state, value)
    if all(there is True for there, _ in found):
        return [item for _, item in found]
    return Filtered(found)


def is_known(state: State, key: Value, depth: int = 0) -> bool:
    """Whether a key is free of unknowns. Pays for hashing it, and refuses what is no key."""
    if type(key) in ATOMS:
        state.charge(1 + len(key) // 64 if type(key) is str else 1)
        return True
    if isinstance(key, Record):
        state.charge(12)
        state.has_figure_keys = True
        return True
    if isinstance(key, (tuple, frozenset)):
        limits.DEPTH.check(depth)
        state.charge(2)
        return sum(not is_known(state, item, depth + 1) for item in key) == 0
    if isinstance(key, (t.Term, Chosen, Filtered)):
        return False
    raise mistake(f"{describe(key)} cannot be in a set or be a dict's key; use a tuple")


def known_key(state: State, key: Value) -> Value:
    if not is_known(state, key):
        raise mistake(
            "an unknown cannot be stored as a key; to count, write sum(x == n for x in ...)"
        )
    return key


def as_set(state: State, value: Value) -> set[Value] | Filtered:
    """What `set` makes of a value."""
    is_open_set = isinstance(value, Filtered) and value.is_set
    found: Sequence[Entry] = value.entries if is_open_set else listed_entries(state, value)
    members, is_plain = set(), True
    for there, item in found:
        if is_known(state, item) and there is True:
            members.add(item)
        else:
            is_plain = False
    return state.new(members) if is_plain else Filtered(found, is_set=True)


def unpacked(state: State, value: Value, count: int, star: int | None) -> Sequence[Value]:
    """The values for `count` targets, of which the one at `star` takes a list of the rest."""
    found = value if type(value) is tuple and star is None else items(state, value)
    if star is None and len(found) == count:
        return found
    if star is None or len(found) < count - 1:
        wanted = count if star is None else f"at least {count - 1}"
        raise mistake(f"expected {wanted} values to unpack, but there are {len(found)}")
    end = len(found) - (count - star - 1)
    return [*found[:star], state.new(found[star:end]), *found[end:]]
