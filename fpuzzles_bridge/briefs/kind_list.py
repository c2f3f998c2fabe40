"""Each kind as a script calls it, with its meaning."""

import inspect
from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.script import kinds

_WORKED_OUT = ("clue", "others", "exempt")


def kind_lines() -> Iterator[str]:
    for word, kind in sorted(kinds.KIND_WORDS.items()):
        meaning = " ".join(inspect.cleandoc(kind.__doc__ or "").split())
        yield f"- `{word}({', '.join(_arguments(kind))})` {meaning}"


def _arguments(kind: type[Constraint]) -> Iterator[str]:
    """
    >>> list(_arguments(kinds.KIND_WORDS["whisper"]))
    ['cells', 'closed=False', 'difference=5']
    """
    if kind.most_cells != 0:
        yield "cell" if kind.most_cells == 1 else "cells"
    for name, field in kinds.fields_of(kind).items():
        if name not in _WORKED_OUT:
            is_open = kinds.is_needed(field) or field.default == ()
            yield f"{name}={'...' if is_open else repr(field.default)}"
