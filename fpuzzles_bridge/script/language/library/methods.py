"""Attributes. A name is only ever looked up in the tables here, or asked of a host's record."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake, suggestion
from fpuzzles_bridge.script.language.library.builtins import table
from fpuzzles_bridge.script.language.library.sorting import in_order
from fpuzzles_bridge.script.language.operations import comparing, indexing, iterating, text
from fpuzzles_bridge.script.language.operations.arithmetic import augmented, combined, total
from fpuzzles_bridge.script.language.operations.calling import Call, Folding
from fpuzzles_bridge.script.language.operations.choosing import choose, each
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.values import (
    MISSING,
    UNDEFINED,
    Chosen,
    Filtered,
    Function,
    Parameters,
    Record,
    Value,
    View,
    describe,
    is_cell,
)

Body = Callable[..., Value]
"""A method, which takes the `Call`, its owner and the arguments."""


def attribute(state: State, owner: Value, name: str) -> Value:
    if type(owner) is Cell and name in Cell._fields:
        return owner.row if name == "row" else owner.column
    state.charge(10)
    if isinstance(owner, Chosen):
        return each(state, owner, lambda option: attribute(state, option, name))
    if isinstance(owner, Record) and (found := owner.attribute(name)) is not MISSING:
        if isinstance(found, (list, dict, set)):
            state.room(len(found))
            return state.new(found.copy())
        is_label = name in owner.labels and isinstance(found, str)
        return state.label(found, owner, name) if is_label else found
    methods = _methods(owner)
    if name not in methods:
        own = owner.attribute_names() if isinstance(owner, Record) else ()
        known = [*own, *methods, *(Cell._fields if type(owner) is Cell else ())]
        hint = suggestion(name, known) or (f"; it has {', '.join(known)}" if known else "")
        if is_cell(owner) and name in ("digit", "value"):
            hint = f"; write {name}(cell)"
        elif name == "format":
            hint = "; write an f-string"
        raise mistake(f"{describe(owner)} has no attribute {name[:40]}{hint}")
    body = methods[name]
    method = Folding(name, lambda call, /, *a, **k: body(call, owner, *a, **k), "pure")
    method.parameters = _parameters(body)
    return method


@cache
def _parameters(body: Body) -> Parameters:
    found = Function("", body).parameters
    return replace(
        found, positional=found.positional[1:], required=found.required - {found.positional[0]}
    )


def _methods(owner: Value) -> dict[str, Body]:
    if isinstance(owner, Record):
        return {} if owner.cells is None else _FIGURE
    if isinstance(owner, Filtered):
        return _FROZEN if owner.is_set else {"count": _count}
    return METHODS.get(type(owner), {})


def _count(call: Call, owner: Value, item: Value, /) -> t.Expr:
    state = call.state
    found = [state.both(p, comparing.compare(state, "==", x, item)) for p, x in call.entries(owner)]
    return total(state, [(1, match) for match in found])


def _index(call: Call, owner: Value, item: Value, /) -> Value:
    """Undefined on a grid on which the item is not there."""
    state, passed = call.state, []
    found: Value = UNDEFINED
    for n, other in enumerate(iterating.walk(state, owner)):
        if (match := comparing.compare(state, "==", other, item)) is True:
            found = n
            break
        if match is not False:
            passed.append((match, n))
    if found is UNDEFINED and not passed:
        raise mistake("the item is not in the list; test with `in` first")
    for match, n in reversed(passed):
        found = choose(state, match, n, found)
    return found


def _append(call: Call, owner: list[Value], item: Value, /) -> None:
    call.state.change(owner)
    owner.append(item)
    limits.ITEMS.check(len(owner))


def _extend(call: Call, owner: list[Value], items: Value, /) -> None:
    augmented(call.state, "+", owner, items)


def _insert(call: Call, owner: list[Value], index: Value, item: Value, /) -> None:
    place = call.whole(index)
    indexing.store(call.state, owner, slice(place, place), [item])


def _pop(call: Call, owner: list[Value], index: Value = -1, /) -> Value:
    call.state.change(owner)
    if (place := indexing.place_in(owner, index)) != -1:
        call.charge(len(owner) // 32)
    return owner.pop(place)


def _remove(call: Call, owner: list[Value], item: Value, /) -> None:
    if not isinstance(place := _index(call, owner, item), int):
        raise mistake("unknowns decide what to remove; write [x for x in ... if x != ...]")
    _pop(call, owner, place)


def _reverse(call: Call, owner: list[Value], /) -> None:
    indexing.store(call.state, owner, slice(None), owner[::-1])


def _sort(call: Call, owner: Value, /, *, key: Value = None, reverse: Value = False) -> None:
    indexing.store(call.state, owner, slice(None), in_order(call, owner, key=key, reverse=reverse))


def _clear(call: Call, owner: Value, /) -> None:
    call.state.change(owner)
    owner.clear()


def _copy(call: Call, owner: Value, /) -> Value:
    if isinstance(owner, dict):
        return table(call, owner)
    if isinstance(owner, (list, Record)):
        return call.state.new(call.items(owner))
    return combined(call.state, "|", owner, ())


def _get(call: Call, owner: dict[Value, Value], key: Value, default: Value = None, /) -> Value:
    state = call.state
    if iterating.is_known(state, key):
        return owner[key] if comparing.has_key(state, owner, key) else default
    is_there = comparing.contains(state, owner, key)
    return choose(state, is_there, indexing.looked_up(state, owner, key), default)


def _setdefault(call: Call, owner: Value, key: Value, default: Value = None, /) -> Value:
    if iterating.known_key(call.state, key) not in owner:
        indexing.store(call.state, owner, key, default)
    return owner[key]


def _take(call: Call, owner: Value, key: Value, default: Value = MISSING, /) -> Value:
    is_there = comparing.has_key(call.state, owner, iterating.known_key(call.state, key))
    if not is_there and default is not MISSING:
        return default
    found = indexing.item_at(call.state, owner, key)
    indexing.delete(call.state, owner, key)
    return found


def _update(call: Call, owner: Value, pairs: Value = (), /, **named: Value) -> None:
    for key, value in (table(call, pairs) | named).items():
        indexing.store(call.state, owner, key, value)


def _add(call: Call, owner: set[Value], item: Value, /) -> None:
    call.state.change(owner)
    if not iterating.is_known(call.state, item):
        raise mistake("an unknown cannot be added to a set; gather a list, and take set(...) of it")
    owner.add(item)
    limits.ITEMS.check(len(owner))


def _add_all(call: Call, owner: set[Value], /, *others: Value) -> None:
    for other in others:
        for item in call.items(other):
            _add(call, owner, item)


def _discard(call: Call, owner: set[Value], item: Value, /) -> None:
    call.state.change(owner)
    if comparing.has_key(call.state, owner, iterating.known_key(call.state, item)):
        owner.remove(item)


def _withdraw(call: Call, owner: set[Value], item: Value, /) -> None:
    if iterating.known_key(call.state, item) not in owner:
        raise mistake("the item is not in the set; write discard")
    _discard(call, owner, item)


def _pop_first(call: Call, owner: set[Value], /) -> Value:
    if not owner:
        raise mistake("the set is empty")
    _discard(call, owner, first := call.items(owner)[0])
    return first


def _combining(sign: str) -> Body:
    def combine(call: Call, owner: Value, /, *others: Value) -> Value:
        for other in others:
            owner = combined(call.state, sign, owner, other)
        return owner if others else _copy(call, owner)

    return combine


def _including(sign: t.Comparison) -> Body:
    return lambda call, owner, other, /: comparing.compare(
        call.state, sign, owner, iterating.as_set(call.state, other)
    )


def _join(call: Call, owner: str, parts: Value, /) -> str:
    found = call.items(parts)
    for part in found:
        if not isinstance(part, str):
            raise mistake(f"join needs strings, not {describe(part)}; write str(...) around each")
    return text.joined(call.state, (owner + p if n else p for n, p in enumerate(found)))


def _textual(method: Body) -> Body:
    """A method of Python's own strings, which is handed nothing but strings and numbers."""

    def apply(call: Call, owner: str, /, *arguments: Value) -> Value:
        call.charge(8 + len(owner) // 4)
        for argument in arguments:
            for part in call.items(argument) if type(argument) is tuple else [argument]:
                if part is not None and not isinstance(part, (str, int)):
                    raise mistake(f"{method.__name__} cannot take {describe(part)}")
                call.charge(comparing.search_steps(owner, part) if isinstance(part, str) else 1)
        if method is str.replace and [type(each) for each in arguments[:2]] == [str, str]:
            old, new = arguments[:2]
            limits.TEXT.check(len(owner) + owner.count(old) * (len(new) - len(old)))
        try:
            found = method(owner, *arguments)
        except (TypeError, ValueError, OverflowError) as error:
            raise mistake(f"{method.__name__} failed: {error}") from None
        if isinstance(found, list):
            call.charge(2 * len(found))
            return call.state.new(found)
        return text.joined(call.state, [found]) if isinstance(found, str) else found

    return apply


_SEQUENCE: dict[str, Body] = {"count": _count, "index": _index}
_FIGURE: dict[str, Body] = {**_SEQUENCE, "copy": _copy}
_FROZEN: dict[str, Body] = {
    "union": _combining("|"),
    "intersection": _combining("&"),
    "difference": _combining("-"),
    "symmetric_difference": lambda call, owner, other, /: combined(call.state, "^", owner, other),
    "issubset": _including("<="),
    "issuperset": _including(">="),
    "isdisjoint": lambda call, owner, other, /: t.negation(
        call.truth(combined(call.state, "&", owner, other))
    ),
    "copy": _copy,
}
_TEXTUAL: tuple[Body, ...] = (
    *(str.lower, str.upper, str.title, str.capitalize, str.strip, str.lstrip, str.rstrip),
    *(str.split, str.splitlines, str.partition, str.replace, str.removeprefix, str.removesuffix),
    *(str.startswith, str.endswith, str.find, str.index, str.count),
    *(str.isdigit, str.isalpha, str.islower, str.isupper, str.isspace),
)
_STRING: dict[str, Body] = {"join": _join, **{each.__name__: _textual(each) for each in _TEXTUAL}}
METHODS: dict[type, dict[str, Body]] = {
    tuple: _SEQUENCE,
    range: _SEQUENCE,
    list: {
        **_FIGURE,
        "append": _append,
        "extend": _extend,
        "insert": _insert,
        "pop": _pop,
        "remove": _remove,
        "reverse": _reverse,
        "sort": _sort,
        "clear": _clear,
    },
    dict: {
        "keys": lambda call, owner, /: View(owner, "keys"),
        "values": lambda call, owner, /: View(owner, "values"),
        "items": lambda call, owner, /: View(owner, "items"),
        "get": _get,
        "setdefault": _setdefault,
        "pop": _take,
        "update": _update,
        "copy": _copy,
        "clear": _clear,
    },
    frozenset: _FROZEN,
    set: {
        **_FROZEN,
        "add": _add,
        "update": _add_all,
        "discard": _discard,
        "remove": _withdraw,
        "pop": _pop_first,
        "clear": _clear,
    },
    str: _STRING,
}
