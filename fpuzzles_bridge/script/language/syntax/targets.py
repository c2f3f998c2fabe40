"""What an assignment or a loop sets."""

import ast
import re
from collections.abc import Callable

from fpuzzles_bridge.script.language.operations import indexing, iterating
from fpuzzles_bridge.script.language.syntax.expressions import refuse, subscript
from fpuzzles_bridge.script.language.syntax.namespaces import Namespace
from fpuzzles_bridge.script.language.values import (
    Frame,
    Value,
)

Setter = Callable[[Frame, Value], None]


def setter(scope: Namespace, node: ast.expr) -> Setter:
    """The target of an assignment or a loop."""
    scope.program.prepare(node)
    state = scope.program.state
    if isinstance(node, ast.Name):
        name = node.id
        if re.fullmatch(r"(?i)r\d+c\d+", name):
            refuse(scope, node, f"{name} is a cell; write require(digit({name}) == ...)")

        def set_name(frame: Frame, value: Value) -> None:
            frame[name] = value

        return set_name
    if isinstance(node, ast.Subscript):
        collection, index = subscript(scope, node)
        return lambda frame, value: indexing.store(state, collection(frame), index(frame), value)
    if not isinstance(node, (ast.Tuple, ast.List)):
        refuse(scope, node, "only a name, an item or a tuple of those can be assigned to")
    stars = [n for n, each in enumerate(node.elts) if isinstance(each, ast.Starred)]
    if stars[1:]:
        refuse(scope, node, "only one target can have a *")
    setters = [setter(scope, n.value if isinstance(n, ast.Starred) else n) for n in node.elts]
    star = stars[0] if stars else None

    def unpack(frame: Frame, value: Value) -> None:
        values = iterating.unpacked(state, value, len(setters), star)
        for assign, item in zip(setters, values, strict=False):
            assign(frame, item)

    return unpack
