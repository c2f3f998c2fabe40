"""Names: which frame holds each, and what is said of one that none does."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake, suggestion
from fpuzzles_bridge.script.language.host import Host
from fpuzzles_bridge.script.language.library.builtins import ABSENT, BUILTINS
from fpuzzles_bridge.script.language.parsing import Node, ScriptText
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.values import MISSING, OUTER, Frame, Value

Code = Callable[[Frame], Value]
"""A node, made ready to run."""
Maker = Callable[["Namespace", Any], Code]

UNSETTLED = object()
"""The value of a variable that is set on some grids only."""


@dataclass
class Program:
    """What all the code of one run has in common. `makers` has one for each sort of expression."""

    source: ScriptText
    host: Host
    state: State
    makers: dict[type, Maker]
    words: Frame = field(default_factory=dict)

    def prepare(self, node: Node) -> None:
        """Pay for making a node ready to run."""
        try:
            self.state.charge(limits.NODE_STEPS)
        except InputError as error:
            raise self.source.placed(node, error) from None

    def word(self, name: str, known: Iterable[str]) -> Value:
        """The host's or the built-in value of a name."""
        found = self.host.lookup(name)
        if found is MISSING and (found := BUILTINS.get(name, MISSING)) is MISSING:
            if name in ABSENT:
                raise mistake(f"scripts have no {name}; {ABSENT[name]}")
            hint = suggestion(name, {*known, *self.host.names(), *BUILTINS} - {name})
            raise mistake(f"the name {name[:40]} is not known{hint}")
        self.words[name] = found
        return found


@dataclass
class Namespace:
    """The names that one frame holds. The script's own top level has no `outer`."""

    program: Program
    names: frozenset[str]
    outer: Namespace | None = None

    def within(self, names: Iterable[str]) -> Namespace:
        return Namespace(self.program, frozenset(names), self)

    def visible(self) -> Iterator[str]:
        yield from self.names
        if self.outer:
            yield from self.outer.visible()

    def reader(self, node: ast.Name) -> Code:
        name, program, words = node.id, self.program, self.program.words
        holder, hops = self, 0
        while name not in holder.names and holder.outer:
            holder, hops = holder.outer, hops + 1

        def unset(found: Value) -> Value:
            try:
                if found is UNSETTLED:
                    raise mistake(
                        f"{name} is set only under a condition on unknowns; set it before that too"
                    )
                if holder.outer:
                    raise mistake(f"{name} is read before this function sets it")
                return words[name] if name in words else program.word(name, self.visible())
            except InputError as error:
                raise program.source.placed(node, error) from None

        def word(frame: Frame) -> Value:
            return words[name] if name in words else unset(MISSING)

        def near(frame: Frame) -> Value:
            found = frame.get(name, MISSING)
            return unset(found) if found is MISSING or found is UNSETTLED else found

        def far(frame: Frame) -> Value:
            for _ in way:
                frame = frame[OUTER]
            found = frame.get(name, MISSING)
            return unset(found) if found is MISSING or found is UNSETTLED else found

        way = (None,) * hops
        return word if name not in holder.names else far if hops else near


def assigned(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The names that statements or targets set in their own frame."""
    waiting = list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.FunctionDef):
            yield node.name
        elif isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                yield node.id
        elif isinstance(node, (ast.stmt, ast.Tuple, ast.List, ast.Starred)):
            waiting += ast.iter_child_nodes(node)
