"""Comprehensions and generator expressions."""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations import iterating
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.syntax.expressions import (
    condition,
    expression,
    placed,
    refuse,
    several,
)
from fpuzzles_bridge.script.language.syntax.namespaces import Code, Maker, Namespace, assigned
from fpuzzles_bridge.script.language.syntax.targets import setter
from fpuzzles_bridge.script.language.values import (
    OUTER,
    Entry,
    Filtered,
    Frame,
    Stream,
    Value,
)


def _comprehension(scope: Namespace, node: Any) -> Code:
    state, loops = scope.program.state, node.generators
    if any(loop.is_async for loop in loops) or len(loops) > limits.NESTING.most:
        refuse(scope, node, "a comprehension can have only a few plain `for` clauses")
    inner = scope.within(assigned(loop.target for loop in loops))
    is_dict = isinstance(node, ast.DictComp)
    result = several(inner, [node.key, node.value]) if is_dict else expression(inner, node.elt)
    sources = [expression(inner if n else scope, loop.iter) for n, loop in enumerate(loops)]
    setters = [setter(inner, loop.target) for loop in loops]
    filters = [[condition(inner, test) for test in loop.ifs] for loop in loops]
    size = scope.program.source.sizes.__getitem__
    prices = [2 + size(loop.target) + sum(map(size, loop.ifs)) for loop in loops]
    later = [*(size(loop.iter) + 6 for loop in loops[1:]), size(node) - sum(map(size, loops))]

    def walk(frame: Frame, n: int, found: Any, around: t.Cond) -> Iterator[Entry]:
        assign, tests, price, is_last = setters[n], filters[n], prices[n], n + 1 == len(loops)
        for there, item in found:
            state.charge(price)
            assign(frame, item)
            if around is not True:
                there = state.both(around, there)
            for test in tests:
                holds = test(frame) if there is True else state.under(there, test, frame)
                if (there := holds if there is True else state.both(there, holds)) is False:
                    break
            else:
                state.left -= later[n]
                if is_last:
                    yield (
                        there,
                        result(frame) if there is True else state.under(there, result, frame),
                    )
                else:
                    source = state.under(there, sources[n + 1], frame)
                    yield from walk(frame, n + 1, iterating.entries(state, source), there)

    def run(frame: Frame) -> Value:
        state.charge(16)
        first = iterating.entries(state, sources[0](frame))
        stream = Stream(walk({OUTER: frame}, 0, first, True), state.guard)
        return _GATHERERS[type(node)](state, stream)

    return placed(scope, node, run)


def _listed(state: State, stream: Stream) -> Value:
    found = iterating.collected(state, stream)
    return found if isinstance(found, Filtered) else state.new(found)


def _tabled(state: State, stream: Stream) -> Value:
    found = {}
    for there, (key, value) in stream.entries:
        if there is not True:
            raise mistake("a dict cannot be filtered by unknowns; write key: x if ... else y")
        found[iterating.known_key(state, key)] = value
        limits.ITEMS.check(len(found))
    return state.new(found)


_GATHERERS: dict[type, Callable[[State, Stream], Value]] = {
    ast.GeneratorExp: lambda state, stream: stream,
    ast.ListComp: _listed,
    ast.SetComp: iterating.as_set,
    ast.DictComp: _tabled,
}


MAKERS: dict[type, Maker] = dict.fromkeys(_GATHERERS, _comprehension)
