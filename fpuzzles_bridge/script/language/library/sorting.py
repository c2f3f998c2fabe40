"""`sorted`, which on unknowns is a network of comparisons."""

from functools import cmp_to_key

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language.operations.calling import Call
from fpuzzles_bridge.script.language.operations.choosing import NUMBERS, choose
from fpuzzles_bridge.script.language.operations.comparing import compare
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.values import Value


class _OpenOrderError(Exception):
    """The order of two items depends on unknowns."""


def in_order(call: Call, values: Value, /, *, key: Value = None, reverse: Value = False) -> Value:
    state, found, is_reversed = call.state, call.items(values), bool(call.whole(reverse))
    ranks = found if key is None else [call.invoke(key, item) for item in found]
    state.charge(8 + len(found) * len(found).bit_length() // 3)

    def order(m: int, n: int) -> int:
        if not isinstance(is_less := compare(state, "<", ranks[m], ranks[n]), bool):
            raise _OpenOrderError
        return -is_less

    is_simple = set(map(type, ranks)) in ({int}, {Cell})
    by: Value = ranks.__getitem__ if is_simple else cmp_to_key(order)
    try:
        places = sorted(range(len(found)), key=by, reverse=is_reversed)
    except _OpenOrderError:
        return state.new(_network(state, found, None if key is None else ranks, is_reversed))
    return state.new([found[place] for place in places])


def _network(
    state: State, found: list[Value], keys: list[Value] | None, is_reversed: bool
) -> list[Value]:
    """Neighbours swap in turn, so that equal items keep their order."""
    is_numeric = keys is None and all(isinstance(item, NUMBERS) for item in found)
    ranks = found if keys is None else keys
    for turn in range(len(found)):
        for n in range(turn % 2, len(found) - 1, 2):
            a, b = ranks[n : n + 2]
            if is_numeric:
                low, high = (state.term(t.apply(name, (a, b))) for name in ("min", "max"))
                found[n : n + 2] = (high, low) if is_reversed else (low, high)
                continue
            swaps = compare(state, "<", a, b) if is_reversed else compare(state, "<", b, a)
            for row in (found,) if keys is None else (found, keys):
                a, b = row[n : n + 2]
                row[n : n + 2] = choose(state, swaps, b, a), choose(state, swaps, a, b)
    return found
