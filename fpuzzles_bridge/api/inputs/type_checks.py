"""Values from a user's program as the types that the model declares. Its classes check none."""

import operator
import reprlib
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from msgspec import Struct, structs

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Point
from fpuzzles_bridge.variants import KINDS

_WORDS = {
    int: "a whole number",
    float: "a number",
    bool: "True or False",
    str: "a text",
    NoneType: "None",
    Constraint: "an instance of a class in fpuzzles_bridge.kinds",
}


def as_type(value: Any, annotation: Any, place: str) -> Any:
    """The value as that type, or an `InputError` that calls it `place`.

    A list may stand for a tuple, and a name or a row and column for a cell.

    >>> as_type(["r1c2", (3, 4)], tuple[Cell, ...], "cells")
    (Cell(row=1, column=2), Cell(row=3, column=4))
    """
    if annotation in (Any, object):
        return value
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return _one_of(value, annotation, place)
    if origin is Literal:
        if isinstance(value, str | int) and value in parts:
            return value
    elif origin is tuple:
        if _is_ordered(value):
            return _items(tuple(value), parts, place)
    elif annotation is Constraint:
        if isinstance(value, Constraint) and KINDS.get(value.kind) is type(value):
            return _rebuilt(value, place)
    elif isinstance(value, Struct) and isinstance(value, origin or annotation):
        return _rebuilt(value, place)
    else:
        with suppress(TypeError, ValueError):
            return _simple(value, origin or annotation)
    raise _refusal(value, annotation, place)


def _simple(value: Any, kind: type) -> Any:
    """Raises `TypeError` or `ValueError` for a value of another type."""
    if kind is Cell and isinstance(value, str):
        return Cell.parse(value)
    if kind is Cell and _is_ordered(value):
        return Cell(*(_simple(number, int) for number in value))
    if kind is Point:
        return Point(*(_simple(number, float) for number in value))
    if isinstance(value, bool) and kind in (int, float):
        raise TypeError
    if kind is int:
        return operator.index(value)
    if not isinstance(value, int | float if kind is float else kind):
        raise TypeError
    return value


def _is_ordered(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | Set)


def _items(items: tuple[Any, ...], parts: tuple[Any, ...], place: str) -> tuple[Any, ...]:
    types = parts[:1] * len(items) if parts[-1] is ... else parts
    if len(types) != len(items):
        raise InputError("bad-puzzle", f"{place} must have {len(types)} items, not {len(items)}")
    return tuple(as_type(item, types[n], f"{place}[{n}]") for n, item in enumerate(items))


def _one_of(value: object, union: Any, place: str) -> Any:
    for choice in get_args(union):
        with suppress(InputError):
            return as_type(value, choice, place)
    raise _refusal(value, union, place)


def _rebuilt(value: Struct, place: str) -> Struct:
    """Building it anew runs its own checks again, now on values of the right types."""
    fields = _fields(type(value))
    return type(value)(
        **{f.name: as_type(getattr(value, f.name), f.type, f"{place}.{f.name}") for f in fields}
    )


_fields = cache(structs.fields)


def _refusal(value: object, annotation: Any, place: str) -> InputError:
    complaint = f"{place} must be {_described(annotation)}, not {reprlib.repr(value)}"
    return InputError("bad-puzzle", complaint)


def _described(annotation: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return " or ".join(map(_described, parts))
    if origin is Literal:
        return " or ".join(map(repr, parts))
    if origin is tuple:
        return "a tuple or list"
    return _WORDS.get(annotation) or f"a {annotation.__name__}"
