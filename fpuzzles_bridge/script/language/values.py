"""The values of a script that Python does not have."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter, signature
from itertools import count
from sys import maxsize
from typing import Any, Final, Literal, TypeAlias

from fpuzzles_bridge.logic.terms import Apply, Cond, Expr, Term, Truth
from fpuzzles_bridge.model.geometry import Cell

Value: TypeAlias = Any
Entry: TypeAlias = tuple[Cond, Value]
"""An item of a collection, after the truth that it is there."""
Frame: TypeAlias = dict[str, Value]
"""The variables of a call or a comprehension. Under `OUTER` is the frame around it."""

OUTER: Final = ""
MISSING: Final[Any] = object()
UNDEFINED: Final = Apply("quotient", (0, 0))
"""The number that is undefined on every grid."""

_serials = count()


@dataclass(frozen=True)
class Parameters:
    """What a function takes. `rest` and `others` are the names after `*` and `**`."""

    positional: tuple[str, ...]
    named: tuple[str, ...]
    required: frozenset[str]
    rest: str | None = None
    others: str | None = None

    @cached_property
    def counts(self) -> range:
        """How many arguments a call with no keywords may have."""
        if not self.required.issubset(self.positional):
            return range(0)
        return range(len(self.required), maxsize if self.rest else len(self.positional) + 1)


class Function:
    """A word of the host, or a built-in one. `body` takes `call`, a `Call`, and the arguments.

    `effect` says what becomes of a call that depends on unknowns, as under `if digit(c) > 4:`.
    - "pure": it only works out a value, so it is made, and once for each option of a `Chosen`.
    - "guarded": it is made, and the body must heed `Call.guard`.
    - "fixed": it is refused.

    Where the body has `**fields`, `keywords` lists the names that those may have.
    """

    def __init__(
        self,
        name: str,
        body: Callable[..., Value],
        effect: Literal["pure", "guarded", "fixed"] = "fixed",
        keywords: Iterable[str] | None = None,
    ) -> None:
        self.name, self.body, self.effect = name, body, effect
        self.keywords = None if keywords is None else tuple(keywords)

    @cached_property
    def parameters(self) -> Parameters:
        found = list(signature(self.body).parameters.values())[1:]

        def names(*kinds: object) -> tuple[str, ...]:
            return tuple(each.name for each in found if each.kind in kinds)

        positional = names(Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
        named = names(Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
        bare = frozenset(each.name for each in found if each.default is Parameter.empty)
        rest = next(iter(names(Parameter.VAR_POSITIONAL)), None)
        others = next(iter(names(Parameter.VAR_KEYWORD)), None)
        if self.keywords is not None:
            return Parameters(positional, named + self.keywords, bare - {rest, others}, rest)
        return Parameters(positional, named, bare - {rest, others}, rest, others)


class Record:
    """A thing of the host, such as a cage. With `cells` it also acts as a list of those.

    A subclass may work out `attribute` on demand. A record of one cell stands for that cell, also
    as a key. Any other equals no record but itself. One that `is_mark` is of a sort that always has
    one cell, and the order of the cells means something in one that `is_directed`. Its `labels` are
    the attributes that hold one of a few known words.
    """

    is_mark = False
    is_directed = False
    labels: tuple[str, ...] = ()

    def __init__(
        self, kind: str, attributes: Mapping[str, Value], cells: Sequence[Value] | None = None
    ) -> None:
        self.kind, self.attributes, self.cells = kind, attributes, cells
        self.serial = next(_serials)

    def attribute(self, name: str) -> Value:
        """The attribute's value, or `MISSING`."""
        return self.attributes.get(name, MISSING)

    def attribute_names(self) -> Iterable[str]:
        return self.attributes

    def misnamed(self, label: str, other: Value) -> str:
        """Why it is a slip to compare one of the `labels` with the other value, if it is."""
        return ""

    def decides(self, truth: Truth) -> None:
        """Hear that a match with its cell went into a truth, as in `truth == (cell in marks)`."""

    def __hash__(self) -> int:
        return hash(as_one_cell(self)) if is_cell(self) else self.serial

    def __eq__(self, other: object) -> bool:
        return self is other or (is_cell(self) and as_one_cell(self) == as_one_cell(other))


@dataclass(slots=True, eq=False)
class Closure:
    """A function of the script's own."""

    name: str
    parameters: Parameters
    defaults: Frame
    body: Callable[[Frame], Value]
    outer: Frame


@dataclass(slots=True, eq=False)
class Chosen:
    """The option at an unknown `index`, counted from 0; undefined past either end."""

    index: Expr
    options: Sequence[Value]


@dataclass(slots=True, eq=False)
class Filtered:
    """A list or a set of which unknowns decide what it holds. A set's entries may repeat."""

    entries: Sequence[Entry]
    is_set: bool = False


@dataclass(slots=True, eq=False)
class Stream:
    """What a generator expression or `zip` gives: entries that are made on demand, once."""

    entries: Iterator[Entry]
    guard: Cond
    is_taken: bool = False


@dataclass(slots=True, eq=False)
class View:
    """The keys, values or items of a dict, as they are whenever they are read."""

    of: dict[Value, Value]
    part: Literal["keys", "values", "items"]


_KINDS: dict[type, str] = {
    type(None): "None",
    bool: "a truth",
    int: "a number",
    str: "a string",
    list: "a list",
    tuple: "a tuple",
    range: "a range",
    dict: "a dict",
    set: "a set",
    frozenset: "a frozenset",
    Cell: "a cell",
    Stream: "a generator",
    View: "a view of a dict",
}


def describe(value: Value) -> str:
    """What sort of thing a value is, for a message.

    >>> describe([1, 2])
    'a list'
    """
    if isinstance(value, Term):
        return "an unknown truth" if isinstance(value, Truth) else "an unknown number"
    if isinstance(value, Record):
        return f"{'an' if value.kind[:1] in 'aeiou' else 'a'} {value.kind}"
    if isinstance(value, (Function, Closure)):
        return f"the function {value.name}"
    if isinstance(value, Filtered):
        return "a set of unknowns" if value.is_set else "a list that is filtered by unknowns"
    if isinstance(value, Chosen):
        while isinstance(value, Chosen) and value.options:
            value = value.options[-1]
        return f"{'a value' if isinstance(value, Chosen) else describe(value)} that unknowns choose"
    return _KINDS.get(type(value), "a value")


def is_cell(value: Value) -> bool:
    """Whether it is a cell, or a figure that stands for one."""
    return type(value) is Cell or (isinstance(value, Record) and len(value.cells or ()) == 1)


def as_one_cell(value: Value) -> Value:
    """A figure of one cell as that cell, and any other value as it is."""
    is_one = isinstance(value, Record) and is_cell(value)
    return value.cells[0] if is_one else value


def unwrapped(value: Value) -> Value:
    """A figure as its list of cells, and any other value as it is."""
    return list(value.cells) if isinstance(value, Record) and value.cells is not None else value
